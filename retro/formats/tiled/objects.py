"""Tiled's objects, as the dicts that a game reads."""

import math
from typing import Any

from msgspec import structs

from retro.formats.tiled import saved
from retro.formats.tiled.projection import FLAT, Projection, scaled
from retro.formats.tiled.reading import properties_of
from retro.video.pictures.tiles import FLIP_ACROSS, FLIP_DOWN, Tile

_SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")
_BY_POINTS = ("point", "polygon", "polyline")
_NO_LAYER = saved.Layer("objectgroup")


def with_template(one: saved.Object, template: saved.Object) -> saved.Object:
    own = {name: value for name, value in structs.asdict(one).items() if value is not None}
    if own.keys() & {"type", "class_"}:
        own = {"type": None, "class_": None} | own
    if own.keys() & set(_SHAPES):
        own = dict.fromkeys(_SHAPES) | own
    return structs.replace(template, **own | {"properties": properties_of(template) | properties_of(one)})


def describe(
    one: saved.Object,
    *,
    layer: saved.Layer = _NO_LAYER,
    projection: Projection = FLAT,
    number: int | None = None,
    flips: int = 0,
    tile: Tile | None = None,
    alignment: saved.Alignment = "topleft",
) -> dict[str, Any]:
    """Tiled gives the place of the point that `alignment` names, and turns about that. Here all go by the top left."""
    tile = tile or Tile()
    own_size = (tile.picture.width, tile.picture.height) if tile.picture else (0, 0)
    width, height = one.width or own_size[0], one.height or own_size[1]
    left = -_share(alignment, "left", "right", width) + scaled(tile.offset[0], width, own_size[0])
    top = -_share(alignment, "top", "bottom", height) + scaled(tile.offset[1], height, own_size[1])
    x, y = projection.pixel(one.x, one.y)
    x, y = x + layer.offsetx, y + layer.offsety

    shape = next((name for name in _SHAPES if getattr(one, name)), "rectangle") if number is None else "tile"
    points = [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
    if shape in _BY_POINTS:
        points = [(point.x, point.y) for point in one.polygon or one.polyline or [saved.Point(0, 0)]]
    if projection.is_isometric and shape not in ("tile", "text"):  # it lies on the ground
        points = [projection.step(u, v) for u, v in points]
        if shape not in _BY_POINTS:
            (left, *_, right), (top, *_, bottom) = map(sorted, zip(*points, strict=True))
            width, height = right - left, bottom - top
    if one.rotation:
        cosine, sine = math.cos(math.radians(one.rotation)), math.sin(math.radians(one.rotation))
        # Rounded, so that a quarter turn is exact, and the same with any system's sine.
        points = [(round(u * cosine - v * sine, 6), round(u * sine + v * cosine, 6)) for u, v in points]

    properties = {**tile.properties, **properties_of(one)}
    kind = one.type or one.class_ or tile.type
    basics = {"name": one.name or "", "type": kind, "x": x + left, "y": y + top, "width": width, "height": height}
    more = {
        "id": one.id,
        "layer": layer.name,
        "tile": number,
        "flipped": (bool(flips & FLIP_ACROSS), bool(flips & FLIP_DOWN)),
        "template": one.template,
        "alignment": alignment,
        "rotation": one.rotation or 0,
        "visible": layer.visible and one.visible is not False,
        "shape": shape,
        "outline": [(x + u, y + v) for u, v in points],
        "text": one.text.text if one.text else "",
        "properties": properties,
    }
    return properties | basics | {f"tiled_{key}" if key in properties else key: value for key, value in more.items()}


def _share(alignment: str, start: str, end: str, length: float) -> float:
    return 0 if start in alignment else length if end in alignment else scaled(length, 1, 2)
