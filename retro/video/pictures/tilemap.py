"""A level made of tiles."""

import copy
import functools
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.errors import InputError
from retro.video.gamut import Bytes
from retro.video.pictures.colors import NO_PALETTE
from retro.video.pictures.picture import Picture

EMPTY = -1
FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL = 4, 2, 1


@dataclass(eq=False)
class Layer:
    cells: NDArray[np.int32]
    flips: Bytes
    visible: bool = True
    offset: tuple[float, float] = (0, 0)
    parallax: tuple[float, float] = (1, 1)
    """The share of the camera's movement that it makes."""


@dataclass(eq=False)
class _Sheet:
    """What all copies of a map have in common."""

    tiles: Sequence[Picture] = field(repr=False)

    def __deepcopy__(self, _: object) -> "_Sheet":
        return self

    @functools.cached_property
    def strip(self) -> Picture:
        """The tiles one below another, and last a clear one, which `EMPTY` picks."""
        rgb = np.concatenate([tile.rgb() for tile in (*self.tiles, self.tiles[0])])
        mask = np.concatenate([*(tile._visible() for tile in self.tiles), np.zeros_like(self.tiles[0]._visible())])
        return Picture(rgb, NO_PALETTE, "rgb", self.tiles[0].mode, mask=mask)


class TileMap:
    """A grid of tile numbers, where -1 is empty, and the pictures that they stand for. `Screen.puttiles` draws it.

    `cells` is [rows, columns]. A game that changes the cells should play on a `copy`.
    """

    objects: list[dict[str, Any]]
    """What a Tiled map's object layers hold: `name`, `type`, `x`, `y`, `width`, `height` and their own properties."""

    def __init__(self, cells: ArrayLike, tiles: Sequence[Picture]) -> None:
        if not isinstance(tiles, Collection) or not all(isinstance(tile, Picture) for tile in tiles):
            raise TypeError("tiles must be a list of pictures, such as a sheet's `cells` gives")
        if len({(tile.width, tile.height) for tile in tiles}) != 1:
            raise InputError("a map needs one or more tiles, all of one size")
        self._sheet = _Sheet(tuple(tiles))
        self._layers: dict[str, Layer] = {}
        self.objects = []
        try:
            grid = np.array(cells)
        except ValueError:
            raise InputError("cells must be rows of one length") from None
        if grid.ndim != 2 or grid.size == 0 or grid.dtype.kind not in "iu":
            raise InputError("cells must be rows of whole numbers")
        self._check(grid)
        self._layers[""] = Layer(grid.astype(np.int32), np.zeros(grid.shape, np.uint8))

    @property
    def tiles(self) -> Sequence[Picture]:
        """The pictures, by number."""
        return self._sheet.tiles

    @property
    def layers(self) -> dict[str, NDArray[np.int32]]:
        """Each layer's cells by its name, from the back to the front. They are live, and writable."""
        return {name: layer.cells for name, layer in self._layers.items()}

    @property
    def cells(self) -> NDArray[np.int32]:
        """The cells of the front layer, or of the only one."""
        return next(reversed(self._layers.values())).cells

    @property
    def width(self) -> int:
        """In pixels."""
        return int(self.cells.shape[1]) * self.tiles[0].width

    @property
    def height(self) -> int:
        """In pixels."""
        return len(self.cells) * self.tiles[0].height

    def copy(self) -> "TileMap":
        """A map with cells and objects of its own, and the same tiles."""
        return copy.deepcopy(self)

    def at(self, x: float, y: float, layer: str | None = None) -> int:
        """The tile's number at a pixel of the map, in the front layer or a named one. Outside the map it is -1."""
        cells = self.cells if layer is None else self._named(layer).cells
        row, column = int(y // self.tiles[0].height), int(x // self.tiles[0].width)
        return int(cells[row, column]) if 0 <= row < len(cells) and 0 <= column < cells.shape[1] else EMPTY

    def camera(self, x: float, y: float, width: int, height: int) -> tuple[int, int]:
        """The top left corner of a view of that size that is centred on (x, y), but stays inside the map."""
        left, top = min(x - width / 2, self.width - width), min(y - height / 2, self.height - height)
        return int(max(left, 0)), int(max(top, 0))

    def _named(self, name: str) -> Layer:
        if name not in self._layers:
            raise KeyError(f"the map has no layer {name!r}, only {', '.join(map(repr, self._layers))}")
        return self._layers[name]

    def _check(self, cells: NDArray[np.integer[Any]]) -> None:
        if len(wrong := cells[(cells < EMPTY) | (cells >= len(self.tiles))]):
            raise InputError(f"there is no tile {wrong[0]}: they go from 0 to {len(self.tiles) - 1}, and -1 is empty")

    def _assemble(
        self, strip: Bytes, layer: Layer, left: int, top: int, right: int, bottom: int
    ) -> tuple[int, int, Bytes]:
        """The place in the map, and the indices, of the whole tiles that cover those pixels. `strip` is the sheet's."""
        width, height = self.tiles[0].width, self.tiles[0].height
        column, row = max(left // width, 0), max(top // height, 0)
        part = np.s_[row : max(bottom // height + 1, 0), column : max(right // width + 1, 0)]
        cells, flips = layer.cells[part], layer.flips[part]
        self._check(cells)
        blocks = strip.reshape(-1, height, width).take(cells, axis=0)
        if flips.any():
            if (turned := flips & FLIP_DIAGONAL > 0).any():
                blocks[turned] = blocks[turned].swapaxes(1, 2)
            for flip, axis in ((FLIP_ACROSS, 2), (FLIP_DOWN, 1)):
                blocks[flips & flip > 0] = np.flip(blocks[flips & flip > 0], axis)
        image = blocks.swapaxes(1, 2).reshape(len(cells) * height, cells.shape[1] * width)
        return column * width, row * height, np.ascontiguousarray(image)
