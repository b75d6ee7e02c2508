"""Maps from the Tiled editor, saved as JSON or exported as CSV.

A JSON map numbers tiles from 1 across all its tilesets, with 0 for empty. A CSV file numbers them from 0, with -1. In
both, the top three bits of 32 say how a tile is flipped.
"""

import base64
import contextlib
import functools
import json
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.files import StrPath, decode, naming, read_bytes, read_text
from retro.formats.pictures import load_image
from retro.video.gamut import split_rgb
from retro.video.pictures.picture import Picture
from retro.video.pictures.tilemap import EMPTY, FLIP_DIAGONAL, Layer, TileMap

MAX_FILE_BYTES = 32 << 20
MAX_CELLS = 1 << 24
"""In all layers together."""
MAX_TILES = 1 << 16

_FLIP_SHIFT = 29
_NUMBER_BITS = (1 << 28) - 1
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32

Json = dict[str, Any]
Codes = NDArray[np.int64]


def load_map(path: StrPath, tiles: Sequence[Picture] | None = None) -> TileMap:
    """A map from Tiled's JSON, with the tilesets that it names, or from its CSV, for which you give the `tiles`.

    A bad file raises `InputError`, with its name and the cause.
    """
    if tiles is not None:
        tiles = TileMap([[EMPTY]], tiles).tiles  # a fault in these is not the file's
    text = decode(read_bytes(path, MAX_FILE_BYTES)).text
    with naming(path):
        if "\0" in text:
            raise InputError("a binary file, not a JSON or CSV map")
        if text.lstrip().startswith("<"):
            raise InputError("Tiled's XML maps are not supported; save it as a JSON map")
        if not text.lstrip().startswith("{"):
            codes = _csv_codes(text)
            if tiles is None:
                raise InputError("a CSV map names no tileset; give load_map the tiles too")
            return _with_layers({"": _layer(codes, codes != EMPTY, 0)}, tiles)
        try:
            return _json_map(_parsed(text), Path(path).parent, tiles)
        except InputError:
            raise
        except KeyError as error:
            raise InputError(f"not as Tiled saves a map: {error} is missing") from None
        except (TypeError, ValueError, AttributeError, OverflowError, RecursionError, zlib.error) as error:
            raise InputError(f"not as Tiled saves a map: {error}") from None


def _layer(codes: Codes, is_filled: NDArray[np.bool_], first: int) -> Layer:
    cells = np.where(is_filled, (codes & _NUMBER_BITS) - first, EMPTY).astype(np.int32)
    return Layer(cells, (is_filled * (codes >> _FLIP_SHIFT & 7)).astype(np.uint8))


def _with_layers(layers: dict[str, Layer], tiles: Sequence[Picture]) -> TileMap:
    level = TileMap([[EMPTY]], tiles)
    for layer in layers.values():
        level._check(layer.cells)
        if tiles[0].width != tiles[0].height and (layer.flips & FLIP_DIAGONAL).any():
            raise InputError("a tile is turned by a quarter, which only square tiles can be")
    level._layers = layers
    return level


def _check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"more than the limit of {MAX_CELLS:,} cells")


def _csv_codes(text: str) -> Codes:
    """A spreadsheet may have changed the separator, and added blanks at the right and the foot. Other blanks are -1."""
    text = text.replace(";", ",").replace("\t", ",")
    _check_cells(text.count(",") + text.strip().count("\n") + 1)
    lines = enumerate(text.split("\n"), 1)
    rows = {number: line.split(",") for number, line in lines if line.strip() and not line.startswith("sep=")}
    width = len(next(iter(rows.values()), []))
    codes, filled, known = [], [], {"": EMPTY}
    for number, row in rows.items():
        cells = [cell.strip(' "') for cell in row]
        if len(cells) < width or any(cells[width:]):
            raise InputError(f"line {number}: {len(cells)} cells, where the first row has {width}")
        known |= {cell: _csv_code(cell, number) for cell in dict.fromkeys(cells) if cell not in known}
        codes.append([known[cell] for cell in cells[:width]])
        filled.append(list(map(bool, cells[:width])))
    if not np.any(filled):
        raise InputError("the file is empty")
    last_row, last_column = np.argwhere(filled).max(axis=0)
    return np.array(codes, np.int64)[: last_row + 1, : last_column + 1]


def _csv_code(cell: str, line: int) -> int:
    with contextlib.suppress(ValueError):
        code = float(cell)
        # Flipping a tile left for right sets the sign bit.
        if code.is_integer() and (EMPTY <= code < 1 << 32 or -(1 << 31) <= code < -_NUMBER_BITS):
            return int(code)
    raise InputError(f"line {line}: expected a tile's number or -1, found {cell[:40]!r}")


def _parsed(text: str) -> Json:
    try:
        return dict(json.loads(text))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: {error.msg}") from None


def _json_map(saved: Json, folder: Path, tiles: Sequence[Picture] | None) -> TileMap:
    if saved.get("type") == "tileset":
        raise InputError("a tileset, not a map")
    if saved.get("orientation", "orthogonal") != "orthogonal":
        raise InputError(f"only orthogonal maps are supported, not {saved['orientation']!r}")
    size = width, height = saved["tilewidth"], saved["tileheight"]
    flattened = list(_flattened(saved["layers"], {}))
    tile_layers = [layer for layer in flattened if layer["type"] == "tilelayer"]
    if not tile_layers:
        raise InputError("the map has no tile layer")
    # An infinite map stores only the chunks that were drawn on. Its top left one becomes (0, 0).
    chunks = [chunk for layer in tile_layers for chunk in layer.get("chunks", [layer])]
    if any(min(chunk["width"], chunk["height"]) < 0 for chunk in chunks):
        raise InputError("a layer's width or height is negative")
    _check_cells(sum(chunk["width"] * chunk["height"] for chunk in chunks))  # they may overlap
    left, top = (min((chunk.get(axis, 0) for chunk in chunks), default=0) for axis in "xy")
    columns = max((chunk.get("x", 0) + chunk["width"] - left for chunk in chunks), default=1)
    rows = max((chunk.get("y", 0) + chunk["height"] - top for chunk in chunks), default=1)
    _check_cells(rows * columns * len(tile_layers))

    layers: dict[str, Layer] = {}
    for layer in tile_layers:
        codes = np.zeros((rows, columns), np.int64)
        for chunk in layer.get("chunks", [layer]):
            x, y = chunk.get("x", 0) - left, chunk.get("y", 0) - top
            codes[y : y + chunk["height"], x : x + chunk["width"]] = _chunk_codes(chunk, layer)
        name = layer["name"]
        while name in layers:
            name = f"{name} {len(layers) + 1}"
        layers[name] = replace(_layer(codes, codes != 0, 1), **layer["placing"])

    used = {number for layer in layers.values() for number in np.unique(layer.cells).tolist()}
    level = _with_layers(layers, _all_tiles(saved["tilesets"], folder, size, used) if tiles is None else tiles)
    origin = left * width, top * height
    level.objects = [_object(one, layer, origin) for layer in flattened for one in layer.get("objects", [])]
    return level


def _flattened(layers: list[Json], group: Json) -> Iterator[Json]:
    """The layers inside any groups, each with the `placing` that it and its groups give it."""
    (x, y), (across, down) = group.get("offset", (0, 0)), group.get("parallax", (1, 1))
    for layer in layers:
        placing = {
            "visible": group.get("visible", True) and layer.get("visible", True),
            "offset": (x + layer.get("offsetx", 0), y + layer.get("offsety", 0)),
            "parallax": (across * float(layer.get("parallaxx", 1)), down * float(layer.get("parallaxy", 1))),
        }
        yield from _flattened(layer["layers"], placing) if "layers" in layer else [layer | {"placing": placing}]


def _chunk_codes(chunk: Json, layer: Json) -> Codes:
    codes, count = chunk["data"], chunk["width"] * chunk["height"]
    if isinstance(codes, str):
        data = base64.b64decode(codes)
        if (compression := layer.get("compression")) in ("zlib", "gzip"):
            data = zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, 4 * count + 4)
        elif compression:
            raise InputError(f"the compression {compression!r} is not supported; set the tile layer format to CSV")
        codes = np.frombuffer(data, "<u4", len(data) // 4)
    if len(codes) != count:
        raise InputError(f"the layer {layer['name']!r} does not hold {chunk['width']}x{chunk['height']} cells")
    return np.array(codes, np.int64).reshape(chunk["height"], chunk["width"])


def _object(saved: Json, layer: Json, origin: tuple[int, int]) -> Json:
    """Tiled places a tile by its foot and anything else by its top. Here all go by the top."""
    x, y = layer["placing"]["offset"]
    width, height = saved.get("width", 0), saved.get("height", 0)
    return {one["name"]: one["value"] for one in saved.get("properties", [])} | {
        "name": saved.get("name", ""),
        "type": saved.get("type") or saved.get("class", ""),
        "x": saved["x"] + x - origin[0],
        "y": saved["y"] + y - origin[1] - height * ("gid" in saved),
        "width": width,
        "height": height,
    }


def _all_tiles(tilesets: list[Json], folder: Path, size: tuple[int, int], used: set[int]) -> list[Picture]:
    """Those of all the tilesets, by number. One of another size, such as an object's, is left clear."""
    found: dict[int, Picture] = {}
    for entry in tilesets:
        source = folder / entry["source"] if "source" in entry else None
        pictures = _pictures(entry, folder) if source is None else _pictures(_read_tileset(source), source.parent)
        found |= {entry["firstgid"] - 1 + number: picture for number, picture in pictures}
    if max(found, default=0) >= MAX_TILES:
        raise InputError(f"more than the limit of {MAX_TILES:,} tiles")
    fitting = {number: tile for number, tile in found.items() if (tile.width, tile.height) == size}
    if odd := [found[number] for number in used & found.keys() - fitting.keys()]:
        raise InputError(f"a tile of {odd[0].width}x{odd[0].height} is used, but the map's are {size[0]}x{size[1]}")
    if not fitting:
        raise InputError("the map has no tileset")
    sample = next(iter(fitting.values()))
    clear = replace(sample, mask=np.zeros((sample.height, sample.width), np.bool_))
    return [fitting.get(number, clear) for number in range(max(fitting) + 1)]


def _read_tileset(path: Path) -> Json:
    """Tiled saves a tileset as XML unless told otherwise, even beside a JSON map."""
    text = read_text(path, MAX_FILE_BYTES)
    with naming(path):
        if not text.lstrip().startswith("<"):
            return _parsed(text)
        try:
            root = ElementTree.fromstring(text)
        except ElementTree.ParseError as error:
            raise InputError(error) from None

    def with_image(element: ElementTree.Element) -> Json:
        image = element.find("image")
        more = {} if image is None else {"image": image.get("source"), "transparentcolor": image.get("trans")}
        return element.attrib | more

    return with_image(root) | {"tiles": [with_image(tile) for tile in root.findall("tile")]}


def _pictures(tileset: Json, folder: Path) -> Iterator[tuple[int, Picture]]:
    """A tileset is one sheet, or a collection with a file, or a part of one, for each tile."""
    if "image" not in tileset:
        load = functools.cache(load_image)
        for tile in tileset.get("tiles", []):
            image = load(folder / tile["image"])
            whole = {"x": 0, "y": 0, "width": image.width, "height": image.height}
            yield int(tile["id"]), image.crop(*(int(tile.get(key, whole[key])) for key in whole))
        return
    sheet = load_image(folder / tileset["image"])
    if clear := tileset.get("transparentcolor"):
        sheet = replace(sheet, mask=sheet._visible() & (sheet.rgb() != split_rgb(int(clear[-6:], 16))).any(axis=2))
    width, height, margin, spacing = (
        int(tileset.get(key, 0)) for key in ("tilewidth", "tileheight", "margin", "spacing")
    )
    if sheet.width * sheet.height > MAX_TILES * width * height > 0:
        raise InputError(f"more than the limit of {MAX_TILES:,} tiles")
    yield from enumerate(sheet.cells(width, height, margin=margin, spacing=spacing))
