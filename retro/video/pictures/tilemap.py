"""A level made of tiles."""

import copy
import math
from collections.abc import Collection, Container, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from retro.errors import InputError
from retro.video.gamut import Bytes
from retro.video.pictures.picture import Picture
from retro.video.pictures.tiles import EMPTY, Area, Cells, Layer, Matcher, Tile, Tileset

_TOLERANCE = 1e-6
"""Sums of floats may leave a box this far inside a wall that it only touches."""
_FAR = 1 << 40
_UNSET = (False, "false", "0")

_Span = tuple[float, float]


class TileMap:
    """A grid of tile numbers, where -1 is empty, and the pictures that they stand for. `Screen.puttiles` draws it.

    `cells` is [rows, columns]. A game that changes the cells should play on a `copy`.
    """

    objects: list[dict[str, Any]]
    """What a Tiled map's object layers hold, each with its `name`, `type`, `x`, `y`, `width`, `height` and more."""
    images: list[dict[str, Any]]
    """A Tiled map's image layers, which `puttiles` does not draw: `name`, `path`, `x`, `y`, `parallax`, `visible`."""
    properties: dict[str, Any]
    """A Tiled map's own custom properties."""
    layer_properties: dict[str, dict[str, Any]]
    """Those of its layers of every kind, by the layer's name."""

    def __init__(self, cells: ArrayLike, tiles: Sequence[Picture]) -> None:
        tileset = tileset_of(tiles)
        try:
            grid = np.array(cells)
        except ValueError:
            raise InputError("cells must be rows of one length") from None
        if grid.ndim != 2 or grid.size == 0 or grid.dtype.kind not in "iu":
            raise InputError("cells must be rows of whole numbers")
        tileset.check(grid)
        self._hold({"": Layer(tileset, grid.astype(np.int32), np.zeros(grid.shape, np.uint8))})

    def _hold(self, layers: dict[str, Layer]) -> None:
        self._layers, self._front = layers, next(reversed(layers.values()))
        self._tileset, self._seconds = self._front.tileset, 0.0
        self.objects, self.images, self.properties, self.layer_properties = [], [], {}, {}

    @property
    def tiles(self) -> Sequence[Picture]:
        """The pictures, by number."""
        return self._tileset.pictures

    @property
    def grid(self) -> tuple[int, int]:
        """A cell's width and height."""
        return self._tileset.grid

    @property
    def layers(self) -> dict[str, Cells]:
        """Each layer's cells by its name, from the back to the front. They are live, and writable."""
        return {name: layer.cells for name, layer in self._layers.items()}

    @property
    def cells(self) -> Cells:
        """The cells of the front layer, or of the only one."""
        return self._front.cells

    @property
    def width(self) -> int:
        """In pixels."""
        return self._front.lattice.size[0] if self._front.lattice else int(self.cells.shape[1]) * self.grid[0]

    @property
    def height(self) -> int:
        """In pixels."""
        return self._front.lattice.size[1] if self._front.lattice else len(self.cells) * self.grid[1]

    def copy(self) -> "TileMap":
        """A map with cells and objects of its own, and the same tiles."""
        return copy.deepcopy(self)

    def tile(self, number: int) -> Tile:
        """A tile's `type`, `properties`, `animation` and collision `objects`. For -1 they are all empty."""
        self._tileset.check(np.array([number]))
        return self._tileset.tiles[number]

    def tiles_with(self, name: str) -> frozenset[int]:
        """The numbers of the tiles that are of that class, or have a property of that name which is not false."""
        tiles = enumerate(self._tileset.tiles[:-1])
        return frozenset(at for at, tile in tiles if tile.type == name or tile.properties.get(name, 0) not in _UNSET)

    def animated(self, seconds: float) -> "TileMap":
        """The same map, with the same cells, for `puttiles` to draw as its animated tiles look at that time."""
        view = copy.copy(self)
        view._seconds = seconds
        return view

    def frame(self, number: int, seconds: float) -> Picture:
        """The picture that a tile shows at that time, which for a tile without an animation is its own."""
        self.tile(number)
        return self._tileset.clear if number == EMPTY else self.tiles[self._tileset.frame(number, seconds)]

    def at(self, x: float, y: float, layer: str | None = None) -> int:
        """The number of the tile that is drawn at a pixel of the map, by the front layer or a named one; or -1."""
        cell = self.cell_at(x, y, layer)
        return EMPTY if cell is None else int(self._layer(layer).cells[cell])

    def cell_at(self, x: float, y: float, layer: str | None = None) -> tuple[int, int] | None:
        """The row and column that hold what `at` finds, so that it can be changed. Outside the layer it is None."""
        one = self._layer(layer)
        across, down = one.corner()
        return one.cell_at(math.floor(x) + across, math.floor(y) + down)

    def cell_center(self, row: int, column: int, layer: str | None = None) -> tuple[int, int]:
        """The pixel of the map in the middle of a cell, of the front layer or a named one."""
        one = self._layer(layer)
        (x, y), (across, down) = one.cell_corner(row, column), one.corner()
        return int(x + self.grid[0] // 2 - across), int(y + self.grid[1] // 2 - down)

    def slide(
        self,
        box: tuple[float, float, float, float],
        across: float,
        down: float,
        walls: Container[int] | None = None,
        layer: str | None = None,
    ) -> tuple[float, float]:
        """How far a box can go, first across and then down, before it meets a wall. Its edges are included.

        A wall is a tile whose number is in `walls`, or without them any tile; in the named layer, or else in any.
        A wall that the box is already inside does not hold it.
        """
        if self._front.lattice:
            raise ValueError("slide needs rectangular cells; in this map, ask `at` what lies where the feet would go")
        left, top, right, bottom = box
        if not all(map(math.isfinite, box)) or right < left or bottom < top or math.isnan(across) or math.isnan(down):
            raise ValueError(f"cannot slide {tuple(box)}, as left, top, right and bottom, by {across} and {down}")
        width, height = round(right - left + 1, 9), round(bottom - top + 1, 9)
        swept = left + min(across, 0), top + min(down, 0), right + max(across, 0) + 1, bottom + max(down, 0) + 1
        near = list(self._walls(swept, walls, layer))
        across = _allowed(left, width, across, [sides for sides, rows in near if _overlaps(top, height, rows)])
        down = _allowed(top, height, down, [rows for sides, rows in near if _overlaps(left + across, width, sides)])
        return across, down

    def camera(self, x: float, y: float, width: int, height: int) -> tuple[int, int]:
        """The top left corner of a view of that size that is centred on (x, y), but stays inside the map."""
        left, top = min(x - width / 2, self.width - width), min(y - height / 2, self.height - height)
        return int(max(left, 0)), int(max(top, 0))

    def _layer(self, name: str | None) -> Layer:
        if name is not None and name not in self._layers:
            raise KeyError(f"the map has no layer {name!r}, only {', '.join(map(repr, self._layers))}")
        return self._front if name is None else self._layers[name]

    def _walls(
        self, area: Sequence[float], walls: Container[int] | None, layer: str | None
    ) -> Iterator[tuple[_Span, _Span]]:
        """Where each that touches an area begins and ends, across and down."""
        left, top, right, bottom = (math.floor(min(max(edge, -_FAR), _FAR)) for edge in area)
        for one in self._layers.values() if layer is None else [self._layer(layer)]:
            across, down = one.corner()
            for tile in one.placed((left + across, top + down, right + across, bottom + down)):
                if walls is None or tile.number in walls:
                    x, y = tile.x - across, tile.y - down
                    yield (x, x + tile.width), (y, y + tile.height)

    def _images(
        self, window: Area, camera: tuple[float, float], layer: str | None, match: Matcher
    ) -> Iterator[tuple[int, int, Bytes, int]]:
        """For `puttiles`: places on the screen, each with indices and the one that is clear, from back to front."""
        left, top, right, bottom = window
        for one in [one for one in self._layers.values() if one.visible] if layer is None else [self._layer(layer)]:
            across, down = one.corner(*camera)
            area = left + across, top + down, right + across, bottom + down
            for x, y, indices, clear in one.images(area, self._seconds, match):
                yield x - across, y - down, indices, clear


def map_of(layers: dict[str, Layer]) -> TileMap:
    level = TileMap.__new__(TileMap)
    level._hold(layers)
    return level


def tileset_of(pictures: Sequence[Picture]) -> Tileset:
    if not isinstance(pictures, Collection) or not all(isinstance(picture, Picture) for picture in pictures):
        raise TypeError("tiles must be a list of pictures, such as a sheet's `cells` gives")
    if len(sizes := {(picture.width, picture.height) for picture in pictures}) != 1:
        raise InputError("a map needs one or more tiles, all of one size")
    return Tileset([Tile(picture) for picture in pictures], sizes.pop())


def _overlaps(start: float, length: float, wall: _Span) -> bool:
    return start + length > wall[0] + _TOLERANCE and start < wall[1] - _TOLERANCE


def _allowed(start: float, length: float, wanted: float, walls: list[_Span]) -> float:
    """The part of a move along one axis that brings the box up to the nearest wall in its way."""
    if wanted > 0:
        return min([wanted, *(gap for near, _ in walls if (gap := near - length - start) > -_TOLERANCE)])
    return max([wanted, *(gap for _, near in walls if (gap := near - start) < _TOLERANCE)]) if wanted else wanted
