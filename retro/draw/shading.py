"""From arrays of light along ramps to pixels, and to the copper's moves."""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.box import Box
from retro.draw.mixing import CELLS, LEVELS, dither_ranks
from retro.draw.scheme import Scheme
from retro.video.arguments import Integers
from retro.video.bob import CLEAR, Bob
from retro.video.gamut import Bytes
from retro.video.raster import kernels

Ramps = str | Sequence[str | None]
Tint = tuple[int | str, ArrayLike]


class Shades(NamedTuple):
    """What `Canvas.shade` and `Canvas.paint` are asked for. The arrays broadcast to the box's size."""

    box: Box
    """Its place on the screen says where in the dither pattern it starts."""
    names: tuple[str | None, ...]
    light: ArrayLike
    which: ArrayLike = 0
    cover: ArrayLike | None = None
    tint: Tint | None = None

    def levels(self) -> NDArray[np.int32]:
        return np.asarray(np.clip(self.light, 0, 1) * (LEVELS - 1) + 0.5).astype(np.int32)

    def table_rows(self) -> NDArray[np.int32]:
        """For tables that have a row for each level of each name."""
        return self.levels() + np.asarray(self.which, np.int32) * LEVELS

    def ranks(self) -> Bytes:
        return dither_ranks(self.box.height, self.box.width, self.box.top, self.box.left)


def ramp_names(ramps: Ramps) -> tuple[str | None, ...]:
    return (ramps,) if isinstance(ramps, str) else tuple(ramps)


def dithered(scheme: Scheme, shades: Shades) -> Bytes:
    """[height, width] indices, which are `CLEAR` where there is no ramp or no cover."""
    box, light = shades.box, np.asarray(shades.light)
    image = np.empty((max(box.height, 0), max(box.width, 0)), np.uint8)
    arrays = _grid(light, np.float64), _grid(shades.which, np.int32), _grid(shades.cover, np.float64)
    tables, ranks = _tables(scheme, shades.names), _corner_ranks(box.top & 3, box.left & 3)
    if not kernels().dither(image, tables, ranks, *arrays, light.dtype == np.float32, CLEAR):
        raise ValueError(f"the shades must fit {box.width}x{box.height} pixels, and which be below {len(tables)}")
    return image


def _grid(values: ArrayLike | None, dtype: type[np.generic]) -> NDArray[Any]:
    """With rows and columns, of which either may be one that stands for all."""
    array = np.ascontiguousarray(1 if values is None else values, dtype)
    if array.ndim > 2:
        raise ValueError(f"shades must have rows and columns, not the shape {array.shape}")
    return array if array.ndim == 2 else array[None]


@functools.cache
def _corner_ranks(top: int, left: int) -> Bytes:
    return dither_ranks(4, 4, top, left)


@functools.lru_cache(maxsize=256)
def _tables(scheme: Scheme, names: tuple[str | None, ...]) -> Bytes:
    clear = np.full((LEVELS, CELLS), CLEAR, np.uint8)
    return np.stack([clear if name is None else scheme.table(name) for name in names])


def give_to_copper(scheme: Scheme, shades: Shades, bob: Bob) -> bytes:
    """Puts the copper's registers into a bob, where its ramps have any, and returns the moves that colour them."""
    moves = b""
    for number, name in enumerate(shades.names):
        if name and (register := scheme.registers.copper.get(scheme.ramps[name].copper or "")) is not None:
            bob.image[bob.mask & (np.asarray(shades.which) == number)] = register
            by_row = np.broadcast_to(shades.levels(), bob.image.shape).sum(axis=1) // bob.image.shape[1]
            moves += _copper_moves(shades.box.top, register, scheme.true_shades[name][by_row], scheme.mode.height)
    return moves


def _copper_moves(first_row: int, register: int, rgb: Bytes, screen_height: int) -> bytes:
    rows = np.arange(first_row, first_row + len(rgb))
    # Four bits a gun would leave broad steps, so neighbouring lines round different ways.
    nibbles = np.minimum(rgb / 17 + np.where(rows % 2, 0.7, 0.3)[:, None], 15).astype(np.int64)
    moves: Integers = np.column_stack([rows, np.full(len(rows), register), nibbles @ [256, 16, 1]]).astype(np.int64)
    return moves[(rows >= 0) & (rows < screen_height)].tobytes()
