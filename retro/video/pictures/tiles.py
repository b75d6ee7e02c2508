"""A map's tiles, and a layer of cells that puts them in their places."""

import bisect
import functools
import itertools
import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.video.gamut import Bytes
from retro.video.pictures.colors import NO_PALETTE
from retro.video.pictures.lattices import Lattice
from retro.video.pictures.picture import Picture, visible_pixels

EMPTY = -1
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 4, 2, 1

Cells = NDArray[np.int32]
Area = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels and with the edges included."""
Matcher = Callable[[Picture], tuple[Bytes, int]]
"""Gives a picture in a screen's indices, and the index that is clear."""


@dataclass(frozen=True, eq=False)
class Tile:
    """What a map knows of one tile."""

    picture: Picture | None = field(default=None, repr=False)
    """None for an empty cell, and for a number that no tileset uses."""
    type: str = ""
    """Its class in Tiled."""
    properties: Mapping[str, Any] = field(default_factory=dict)
    animation: Sequence[tuple[int, int]] = ()
    """The number of each tile that it shows in turn, and for how many milliseconds."""
    objects: Sequence[dict[str, Any]] = ()
    """The shapes of Tiled's collision editor, as a map's objects are, measured from the picture's top left."""
    offset: tuple[int, int] = (0, 0)
    """How far right and down of its cell it is drawn."""


class Tileset:
    """All the tiles of a map, which its copies share. Each list and table has one more at its end, for `EMPTY`."""

    def __init__(self, tiles: Sequence[Tile], grid: tuple[int, int]) -> None:
        self.tiles, self.grid = (*tiles, Tile()), grid
        width, height = grid
        sizes = [(tile.picture.width, tile.picture.height) if tile.picture else grid for tile in self.tiles]
        self.sizes = np.array(sizes, np.int64)
        self.offsets = np.array([tile.offset for tile in self.tiles], np.int64)
        self.is_odd = (self.sizes != grid).any(axis=1) | self.offsets.any(axis=1)
        """Whether a tile does anything but fill its cell."""
        self.has_odd = bool(self.is_odd.any())
        self.reach = int(self.sizes.max() + np.abs(self.offsets).max())
        """No tile has a pixel further than this from its cell."""
        blank = np.zeros((height, width), np.bool_)
        self.clear = Picture(np.zeros((height, width, 3), np.uint8), NO_PALETTE, "rgb", "vga256", mask=blank)
        self.pictures = tuple(tile.picture or self.clear for tile in tiles)
        self._frame_ends = {
            number: list(itertools.accumulate(milliseconds for _, milliseconds in tile.animation))
            for number, tile in enumerate(tiles)
            if tile.animation
        }

    def __deepcopy__(self, _: object) -> Self:
        return self

    def check(self, cells: NDArray[np.integer[Any]]) -> None:
        if len(wrong := cells[(cells < EMPTY) | (cells >= len(self.pictures))]):
            raise InputError(
                f"there is no tile {wrong[0]}: they go from 0 to {len(self.pictures) - 1}, and -1 is empty"
            )

    def frame(self, number: int, seconds: float) -> int:
        if (ends := self._frame_ends.get(number)) is None:
            return number
        # Rounded, since a tick's time may fall just short of the millisecond on which a frame begins.
        place = bisect.bisect(ends, round(seconds * 1000) % ends[-1]) if ends[-1] else 0
        return self.tiles[number].animation[place][0]

    def frames(self, cells: Cells, seconds: float) -> Cells:
        if not self._frame_ends:
            return cells
        shown = np.array([*range(len(self.pictures)), EMPTY], np.int32)
        shown[list(self._frame_ends)] = [self.frame(number, seconds) for number in self._frame_ends]
        return shown[cells]

    @functools.cached_property
    def strip(self) -> tuple[Picture, Cells]:
        """The tiles that fill a cell, one below another after a clear one; and each number's place among them."""
        fills = ~self.is_odd & [tile.picture is not None for tile in self.tiles]
        pictures = [self.clear, *itertools.compress(self.pictures, fills)]
        rgb = np.concatenate([one.rgb() for one in pictures])
        mask = np.concatenate([visible_pixels(one) for one in pictures])
        return Picture(rgb, NO_PALETTE, "rgb", pictures[-1].mode, mask=mask), (fills.cumsum() * fills).astype(np.int32)


class Placed(NamedTuple):
    """A cell's tile, and the pixels of the map that it takes up."""

    row: int
    column: int
    number: int
    flips: int
    x: int
    y: int
    width: int
    height: int


@dataclass(eq=False)
class Layer:
    tileset: Tileset
    cells: Cells
    flips: Bytes
    visible: bool = True
    offset: tuple[float, float] = (0, 0)
    parallax: tuple[float, float] = (1, 1)
    """The share of the camera's movement that it makes."""
    order: tuple[int, int] = (1, 1)
    """The ways, across and down, in which its tiles are drawn. Where they overlap, the later is in front."""
    lattice: Lattice | None = None
    """None where the cells are plain rectangles, side by side."""

    def __post_init__(self) -> None:
        self._is_plain = not (self.lattice or self.tileset.has_odd or self._turns_oblongs(self.flips))
        """Whether every tile just fills its cell, whatever a game puts in the cells."""

    def corner(self, x: float = 0, y: float = 0) -> tuple[int, int]:
        """Its own pixel that is at the top left of a camera."""
        return math.floor(x * self.parallax[0] - self.offset[0]), math.floor(y * self.parallax[1] - self.offset[1])

    def cell_at(self, x: int, y: int) -> tuple[int, int] | None:
        """The row and column of the tile at one of its own pixels, or else of the cell, if there is one."""
        covering = [] if self._is_plain else self.placed((x, y, x, y))
        for one in reversed(covering):
            if self._is_opaque(one, x, y):
                return one.row, one.column
        if covering and not self.lattice:  # on a lattice, a tile's clear corners belong to its neighbours
            return covering[-1].row, covering[-1].column
        width, height = self.tileset.grid
        row, column = self.lattice.cell_at(x, y) if self.lattice else (y // height, x // width)
        if not (0 <= row < len(self.cells) and 0 <= column < self.cells.shape[1]):
            return None
        is_drawn_elsewhere = not (self._is_plain or self.lattice) and self.cells[row, column] != EMPTY
        return None if is_drawn_elsewhere else (row, column)

    def cell_corner(self, row: Any, column: Any) -> tuple[Any, Any]:
        """The top left pixel of a cell, or of each of an array of them."""
        width, height = self.tileset.grid
        return self.lattice.corner(row, column) if self.lattice else (column * width, row * height)

    def placed(self, area: Area, seconds: float | None = None) -> list[Placed]:
        """The tiles that touch those of its own pixels, from back to front. A tile stands on its cell's bottom left."""
        first_row, first_column, cells, flips = self._part(area, 0 if self._is_plain else self.tileset.reach, seconds)
        rows, columns = (cells != EMPTY).nonzero()
        numbers, turns = cells[rows, columns], flips[rows, columns]
        rows, columns = rows.astype(np.int64) + first_row, columns.astype(np.int64) + first_column
        sizes, (across, down) = self.tileset.sizes[numbers], self.tileset.offsets[numbers].T
        width, height = np.where(turns[:, None] & FLIP_DIAGONAL, sizes[:, ::-1], sizes).T
        cell_x, cell_y = self.cell_corner(rows, columns)
        x, y = cell_x + across, cell_y + self.tileset.grid[1] - height + down
        left, top, right, bottom = area
        touches = (x <= right) & (x + width > left) & (y <= bottom) & (y + height > top)
        table = np.array([rows, columns, numbers, turns, x, y, width, height]).T[touches]
        in_order = np.lexsort((cell_x[touches] * self.order[0], cell_y[touches] * self.order[1]))
        return list(map(Placed._make, table[in_order].tolist()))

    def images(self, area: Area, seconds: float, match: Matcher) -> Iterator[tuple[int, int, Bytes, int]]:
        """What draws those of its own pixels: places, indices and the index that is clear."""
        if self._is_plain or not (self.lattice or self._has_odd_near(area, seconds)):
            yield from self._assembled(area, seconds, match)
            return
        for one in self.placed(area, seconds):
            indices, clear = match(self.tileset.pictures[one.number])
            yield one.x, one.y, np.ascontiguousarray(_flipped(indices, one.flips)), clear

    def _has_odd_near(self, area: Area, seconds: float) -> bool:
        _, _, cells, flips = self._part(area, self.tileset.reach, seconds)
        return bool(self.tileset.is_odd[cells].any()) or self._turns_oblongs(flips)

    def _turns_oblongs(self, flips: Bytes) -> bool:
        width, height = self.tileset.grid
        return width != height and bool((flips & FLIP_DIAGONAL).any())

    def _assembled(self, area: Area, seconds: float, match: Matcher) -> Iterator[tuple[int, int, Bytes, int]]:
        """One image of all the cells, which is many times quicker than drawing each."""
        row, column, cells, flips = self._part(area, 0, seconds)
        if not cells.size:
            return
        (width, height), (strip, places) = self.tileset.grid, self.tileset.strip
        indices, clear = match(strip)
        blocks = indices.reshape(-1, height, width).take(places[cells], axis=0)
        for turn in np.unique(flips[flips > 0]).tolist() if flips.any() else ():
            blocks[flips == turn] = _flipped(blocks[flips == turn], turn)
        image = blocks.swapaxes(1, 2).reshape(len(cells) * height, cells.shape[1] * width)
        yield column * width, row * height, np.ascontiguousarray(image), clear

    def _part(self, area: Area, margin: int, seconds: float | None) -> tuple[int, int, Cells, Bytes]:
        """The first row and column within a margin of an area, and the cells and flips from there."""
        left, top, right, bottom = area[0] - margin, area[1] - margin, area[2] + margin, area[3] + margin
        if self.lattice:
            rows, columns = zip(*(self.lattice.near(x, y) for x in (left, right) for y in (top, bottom)), strict=True)
            row, last_row, column, last_column = min(rows) - 1, max(rows) + 1, min(columns) - 1, max(columns) + 1
        else:
            width, height = self.tileset.grid
            row, last_row, column, last_column = top // height, bottom // height, left // width, right // width
        row, column = min(max(row, 0), len(self.cells)), min(max(column, 0), self.cells.shape[1])
        part = np.s_[row : max(last_row + 1, 0), column : max(last_column + 1, 0)]
        self.tileset.check(cells := self.cells[part])
        return row, column, cells if seconds is None else self.tileset.frames(cells, seconds), self.flips[part]

    def _is_opaque(self, one: Placed, x: int, y: int) -> bool:
        mask = self.tileset.pictures[one.number].mask
        return mask is None or bool(_flipped(mask, one.flips)[y - one.y, x - one.x])


def _flipped(images: NDArray[Any], flips: int) -> NDArray[Any]:
    turned = images.swapaxes(-1, -2) if flips & FLIP_DIAGONAL else images
    return turned[..., :: -1 if flips & FLIP_DOWN else 1, :: -1 if flips & FLIP_ACROSS else 1]
