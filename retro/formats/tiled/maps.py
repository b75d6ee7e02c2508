"""From the fields of a map to a `TileMap`."""

import functools
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from msgspec import structs

from retro.errors import InputError
from retro.files import naming
from retro.formats.tiled import saved
from retro.formats.tiled.cells import check_cells, chunk_codes, refuse_sixth_turns, split_code, split_codes
from retro.formats.tiled.objects import describe, with_template
from retro.formats.tiled.projection import Extent, Projection, projection_of
from retro.formats.tiled.reading import located, properties_of, read_file
from retro.formats.tiled.tilesets import Tilesets
from retro.video.gamut import Bytes
from retro.video.pictures.size import check_size
from retro.video.pictures.tilemap import TileMap, map_of
from retro.video.pictures.tiles import EMPTY, Cells, Layer, Tile, Tileset

MAX_LAYERS = 1024
MAX_OBJECTS = 1 << 16
MAX_OBJECT_PARTS = 1 << 21
"""Properties and points, which a template or a tile hands on to any number of objects."""


def build_map(fields: saved.Map, folder: Path, given: Tileset | None) -> TileMap:
    """`given` has pictures to take the place of the tilesets' own."""
    check_size(*(grid := (fields.tilewidth, fields.tileheight)))
    layers = list(_flattened(fields.layers, saved.Layer("group")))
    if len(layers) > MAX_LAYERS:
        raise InputError(f"more than the limit of {MAX_LAYERS:,} layers")
    if sum(len(layer.objects) for layer in layers) > MAX_OBJECTS:
        raise InputError(f"more than the limit of {MAX_OBJECTS:,} objects")
    tile_layers = _named([layer for layer in layers if layer.type == "tilelayer"] or [saved.Layer("", chunks=[])])
    extent, grids = _grids(fields, tile_layers)
    projection = projection_of(fields, extent)

    tilesets = Tilesets(fields.tilesets, folder, grid, with_pictures=given is None)
    for name, (cells, _) in grids.items():
        with naming(f"the layer {name!r}"):
            if given:
                given.check(cells)
            tilesets.require(np.unique(cells[cells != EMPTY]).tolist())
    objects = _Objects(tilesets, folder, projection).of(layers)

    tiles = _with_pictures(tilesets.tiles, given) if given else tilesets.tiles
    if lattice := projection.lattice:
        grid, order = (lattice.width, lattice.height), (1, 1)
    else:
        grid = given.grid if given else grid
        order = (-1 if "left" in fields.renderorder else 1), (-1 if "up" in fields.renderorder else 1)
    tileset = Tileset([_with_frames(tile, len(tiles)) for tile in tiles], grid)

    def built(name: str, one: saved.Layer) -> Layer:
        offset, parallax = (one.offsetx, one.offsety), (one.parallaxx, one.parallaxy)
        return Layer(tileset, *grids[name], one.visible, offset, parallax, order, lattice)

    level = map_of({name: built(name, one) for name, one in tile_layers.items()})
    level.objects, level.properties = objects, properties_of(fields)
    level.images = [_image(layer, folder, projection.origin) for layer in layers if layer.image]
    others = {layer.name: layer for layer in reversed(layers)}
    level.layer_properties = {name: properties_of(layer) for name, layer in (others | tile_layers).items()}
    return level


def _flattened(layers: list[saved.Layer], group: saved.Layer) -> Iterator[saved.Layer]:
    """From back to front, each with what its groups add to its place and take from its visibility."""
    for layer in layers:
        placed = structs.replace(
            layer,
            visible=group.visible and layer.visible and layer.opacity > 0,
            offsetx=group.offsetx + layer.offsetx,
            offsety=group.offsety + layer.offsety,
            parallaxx=group.parallaxx * layer.parallaxx,
            parallaxy=group.parallaxy * layer.parallaxy,
        )
        yield placed
        yield from _flattened(layer.layers, placed)


def _named(layers: list[saved.Layer]) -> dict[str, saved.Layer]:
    by_name: dict[str, saved.Layer] = {}
    for layer in layers:
        name = layer.name
        while name in by_name:
            name = f"{name} {len(by_name) + 1}"
        by_name[name] = layer
    return by_name


def _grids(fields: saved.Map, layers: dict[str, saved.Layer]) -> tuple[Extent, dict[str, tuple[Cells, Bytes]]]:
    """An infinite map stores only the chunks that were drawn on. Returns the cells that they span, and its layers."""
    chunks = {name: _chunks(fields, name, layer) for name, layer in layers.items()}
    whole = saved.Chunk(max(fields.width, 1), max(fields.height, 1), [])
    every = [chunk for listed in chunks.values() for chunk in listed if chunk.width and chunk.height] or [whole]
    left, top = min(chunk.x for chunk in every), min(chunk.y for chunk in every)
    columns, rows = max(chunk.x + chunk.width for chunk in every), max(chunk.y + chunk.height for chunk in every)
    check_cells((rows - top) * (columns - left) * len(layers))
    check_cells(sum(chunk.width * chunk.height for chunk in every))  # they may overlap
    grids = {}
    for name, layer in layers.items():
        codes = np.zeros((rows - top, columns - left), np.uint32)
        with naming(f"the layer {name!r}"):
            for chunk in (chunk for chunk in chunks[name] if chunk.width and chunk.height):
                x, y = chunk.x - left, chunk.y - top
                codes[y : y + chunk.height, x : x + chunk.width] = chunk_codes(chunk, layer)
            if fields.orientation == "hexagonal":
                refuse_sixth_turns(codes)
        grids[name] = split_codes(codes)
    return Extent(top, left, rows - top, columns - left), grids


def _chunks(fields: saved.Map, name: str, layer: saved.Layer) -> list[saved.Chunk]:
    is_blank = not layer.data or (isinstance(layer.data, str) and layer.data.isspace())
    if layer.chunks is not None or (fields.infinite and is_blank):
        return layer.chunks or []
    width = fields.width if layer.width is None else layer.width
    height = fields.height if layer.height is None else layer.height
    if layer.data is None or not (is_blank or (width and height)):
        raise InputError(f"the layer {name!r}: its {'data' if layer.data is None else 'width or height'} is missing")
    return [saved.Chunk(width, height, layer.data, int(layer.x), int(layer.y))]


def _with_pictures(tiles: list[Tile], given: Tileset) -> list[Tile]:
    known = tiles + [Tile()] * (len(given.pictures) - len(tiles))
    return [replace(tile, picture=picture) for tile, picture in zip(known, given.pictures, strict=False)]


def _with_frames(tile: Tile, count: int) -> Tile:
    """An animation may be left over from a larger sheet. Had a cell or an object used it, that would have been told."""
    return tile if all(number < count for number, _ in tile.animation) else replace(tile, animation=())


def _image(layer: saved.Layer, folder: Path, origin: tuple[int, int]) -> dict[str, Any]:
    return {
        "name": layer.name,
        "path": Path(os.path.normpath(folder / layer.image.replace("\\", "/"))),
        "x": layer.x + layer.offsetx - origin[0],
        "y": layer.y + layer.offsety - origin[1],
        "parallax": (layer.parallaxx, layer.parallaxy),
        "visible": layer.visible,
    }


class _Objects:
    def __init__(self, tilesets: Tilesets, folder: Path, projection: Projection) -> None:
        self._tilesets, self._folder, self._projection = tilesets, folder, projection
        self._template = functools.cache(self._read_template)

    def of(self, layers: list[saved.Layer]) -> list[dict[str, Any]]:
        objects, parts = [], 0
        for layer in layers:
            for place, one in enumerate(layer.objects, 1):
                with naming(f"the layer {layer.name!r}, object {one.id or place}"):
                    objects.append(described := self._described(one, layer))
                parts += len(described) + len(described.get("tiled_outline", described["outline"]))
                if parts > MAX_OBJECT_PARTS:
                    raise InputError(f"its objects have more than the limit of {MAX_OBJECT_PARTS:,} values and points")
        return objects

    def _described(self, one: saved.Object, layer: saved.Layer) -> dict[str, Any]:
        if one.template:
            one = with_template(one, self._template(located(self._folder, one.template, "its template")))
        placed = functools.partial(describe, one, layer=layer, projection=self._projection)
        number, flips = split_code(one.gid or 0)
        if number == EMPTY:
            return placed()
        self._tilesets.require([number])
        tiles, alignment = self._tilesets.tiles, self._tilesets.alignment(number)
        if alignment == "unspecified":
            alignment = "bottom" if self._projection.is_isometric else "bottomleft"
        tile = tiles[number] if number < len(tiles) else None
        return placed(number=number, flips=flips, tile=tile, alignment=alignment)

    def _read_template(self, path: Path) -> saved.Object:
        """A template numbers its tile by a tileset of its own."""
        template = read_file(path, saved.Template)
        one, tileset = template.object, template.tileset
        if not (one.gid and tileset):
            return one
        with naming(path):
            first = self._tilesets.first_of(tileset, path.parent)
        return structs.replace(one, gid=one.gid - tileset.firstgid + first + 1)
