"""Tiled's XML (TMX maps, TSX tilesets and TX templates), in the shape of its JSON. Every value is still text."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError, fromstring
from xml.parsers.expat import ErrorString

from retro.errors import InputError

Json = dict[str, Any]

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def parse_xml(text: str) -> Json:
    if "<!ENTITY" in text:  # a few lines of them can stand for gigabytes
        raise InputError("it declares XML entities, which Tiled never does")
    try:
        root = fromstring(text.lstrip())
    except ParseError as error:
        line = error.position[0] + text[: text.index("<")].count("\n")
        raise InputError(f"line {line}: this is not whole XML: {ErrorString(error.code)}") from None
    return _fields(root) | {"type": root.tag}


def _fields(element: Element) -> Json:
    """Its attributes, and each child where JSON would have it. An empty attribute is as good as none."""
    fields: Json = {name: value for name, value in element.items() if value or name in ("name", "type")}
    if element.tag == "map":
        fields["layers"] = []
    for child in element:
        match element.tag, child.tag:
            case _, "properties":
                fields.setdefault("properties", []).extend(map(_property, child.iterfind("property")))
            case _, "property":  # as Tiled wrote an object's, when it was in Java
                fields.setdefault("properties", []).append(_property(child))
            case "map" | "group", kind if kind in _LAYER_TYPES:
                fields.setdefault("layers", []).append(_fields(child) | {"type": _LAYER_TYPES[kind]})
            case ("map", "tileset") | ("tileset", "tile") | ("objectgroup", "object"):
                fields.setdefault(f"{child.tag}s", []).append(_fields(child))
            case ("template", "tileset" | "object") | ("tile", "objectgroup") | ("tileset", "tileoffset"):
                fields[child.tag] = _fields(child)
            case _, "image":
                fields |= _image(child)
            case "layer", "data":
                chunks = [chunk.attrib | {"data": _data(chunk, child)} for chunk in child.iterfind("chunk")]
                fields |= child.attrib | ({"chunks": chunks} if chunks else {"data": _data(child, child)})
            case "tile", "animation":
                fields["animation"] = [frame.attrib for frame in child.iterfind("frame")]
            case "object", "ellipse" | "capsule" | "point":
                fields[child.tag] = True
            case "object", "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                fields[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "object", "text":
                fields["text"] = {"text": child.text or ""}
    return fields


def _property(element: Element) -> Json:
    """Text of several lines is the element's content."""
    if element.get("type") == "list":
        return element.attrib | {"value": [_property(item) for item in element.iterfind("item")]}
    return _fields(element) | {"value": element.get("value", element.text or "")}


def _image(element: Element) -> Json:
    embedded = element.findtext("data")
    source = f"data:;base64,{embedded}" if embedded else element.get("source", "")
    return {"image": source, "transparentcolor": element.get("trans", "")}


def _data(holder: Element, data: Element) -> str | list[str]:
    return holder.text or "" if data.get("encoding") else [tile.get("gid", "0") for tile in holder.iterfind("tile")]
