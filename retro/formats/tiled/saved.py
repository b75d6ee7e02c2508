"""The fields of Tiled's files, as its JSON names them. `xml_files` puts its XML into the same shape.

Before Tiled 1.2, properties and a tileset's tiles were tables by name or number, and not lists. From 1.9, a `type` may
be called `class`.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from retro.video.pictures.size import MAX_SIDE

_FAR = 1 << 30

Number = Annotated[int, Meta(ge=-_FAR, le=_FAR)] | Annotated[float, Meta(ge=-_FAR, le=_FAR)]
Whole = Annotated[int, Meta(ge=-_FAR, le=_FAR)]
Count = Annotated[int, Meta(ge=0, le=_FAR)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]
Shift = Annotated[int, Meta(ge=-MAX_SIDE, le=MAX_SIDE)]
Code = Annotated[int, Meta(ge=-(1 << 31), lt=1 << 32)]
"""A tile's number from 1 across all the tilesets, or 0 for none. The top three bits of 32 say how it is flipped."""
Alignment = Literal[
    "unspecified", "topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"
]


class Property(Struct):
    name: str = ""
    type: str = "string"
    value: Any = ""
    properties: "list[Property] | None" = None
    """The members of a class, in XML."""


class WithProperties(Struct, kw_only=True):
    properties: list[Property] | dict[str, Any] | None = None
    propertytypes: dict[str, str] = {}


class Point(Struct):
    x: Number
    y: Number


class Text(Struct):
    text: str = ""


class Object(WithProperties):
    """What is None may come from its template."""

    id: Count = 0
    x: Number = 0
    y: Number = 0
    template: str | None = None
    name: str | None = None
    type: str | None = None
    class_: str | None = field(default=None, name="class")
    gid: Code | None = None
    width: Number | None = None
    height: Number | None = None
    rotation: Number | None = None
    visible: bool | None = None
    ellipse: bool | None = None
    capsule: bool | None = None
    point: bool | None = None
    polygon: list[Point] | None = None
    polyline: list[Point] | None = None
    text: Text | None = None


class Chunk(Struct):
    width: Count
    height: Count
    data: list[Code] | str
    x: Whole = 0
    y: Whole = 0


class Layer(WithProperties):
    type: str
    name: str = ""
    visible: bool = True
    opacity: Number = 1
    offsetx: Number = 0
    offsety: Number = 0
    parallaxx: Number = 1
    parallaxy: Number = 1
    x: Number = 0
    y: Number = 0
    width: Count | None = None
    height: Count | None = None
    data: list[Code] | str | None = None
    chunks: list[Chunk] | None = None
    encoding: str = ""
    compression: str = ""
    objects: list[Object] = []
    image: str = ""
    layers: "list[Layer]" = []


class Frame(Struct):
    tileid: Count
    duration: Count


class Shapes(Struct):
    objects: list[Object] = []


class Tile(WithProperties):
    id: Count = 0
    type: str = ""
    class_: str = field(default="", name="class")
    image: str = ""
    transparentcolor: str = ""
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    animation: list[Frame] = []
    objectgroup: Shapes | None = None


class Offset(Struct):
    x: Shift = 0
    y: Shift = 0


class Tileset(Struct):
    """In a map or a template, it may have nothing but `firstgid` and the `source` that holds the rest."""

    firstgid: Annotated[int, Meta(ge=1, le=_FAR)] = 1
    source: str = ""
    name: str = ""
    image: str = ""
    transparentcolor: str = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    tileoffset: Offset = field(default_factory=Offset)
    objectalignment: Alignment = "unspecified"
    tilerendersize: Literal["tile", "grid"] = "tile"
    fillmode: Literal["stretch", "preserve-aspect-fit"] = "stretch"
    tiles: list[Tile] | dict[Count, Tile] = []
    tileproperties: dict[Count, dict[str, Any]] = {}
    tilepropertytypes: dict[Count, dict[str, str]] = {}


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Map(WithProperties):
    tilewidth: Side
    tileheight: Side
    layers: list[Layer]
    tilesets: list[Tileset] = []
    width: Count = 0
    height: Count = 0
    infinite: bool = False
    orientation: str = "orthogonal"
    staggeraxis: Literal["x", "y"] = "y"
    staggerindex: Literal["odd", "even"] = "odd"
    hexsidelength: Annotated[int, Meta(ge=0, le=MAX_SIDE)] = 0
    renderorder: Literal["right-down", "right-up", "left-down", "left-up"] = "right-down"
