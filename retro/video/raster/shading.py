"""Smooth noise, and dithering shades of light.

Their floats are only added, multiplied and divided, which every processor rounds alike.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Array
from retro.video.raster.arrays import Pixels

Line = Annotated[NDArray[np.float64], Array(np.float64, 1)]
Field = Annotated[NDArray[np.float64], Array(np.float64, 2)]
Choices = Annotated[NDArray[np.int32], Array(np.int32, 2)]
Tiles = Annotated[NDArray[np.uint8], Array(np.uint8, 3)]

_FARTHEST = 2.0**40
_CELLS = 16


@inlined
def _floor(value: float) -> int:
    if not -_FARTHEST < value < _FARTHEST:
        return 0
    return int(value) - (value < int(value))


@inlined
def _eased(value: float) -> float:
    part = value - _floor(value)
    return part * part * (3 - 2 * part)


@inlined
def _grain(column: int, row: int) -> float:
    """As `retro.grain`."""
    mixed = column * 374761 + row * 668265 & 0xFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    return ((mixed ^ mixed >> 16) & 0xFFF) / 0xFFF - 0.5


@inlined
def _fill_strip(xs: Line, row: int, strips: Field) -> None:
    """The noise along a whole-numbered row, which is kept by whether that is odd."""
    last, left, right = 0, 0.0, 0.0
    for x in range(len(xs)):
        column, across = _floor(xs[x]), _eased(xs[x])
        if not x or column != last:
            last, left, right = column, _grain(column, row), _grain(column + 1, row)
        strips[row & 1, x] = left * (1 - across) + right * across


@kernel
def clouds(xs: Line, ys: Line, strips: Field, noise: Field) -> None:
    """`noise` has a row for each y and a column for each x, and `strips`, which is work space, two such rows."""
    if noise.shape != (len(ys), len(xs)) or strips.shape != (2, len(xs)):
        return
    last = 0
    for y in range(len(ys)):
        row, down = _floor(ys[y]), _eased(ys[y])
        for needed in range(row, row + 2):
            if not y or not last <= needed <= last + 1:
                _fill_strip(xs, needed, strips)
        last, upper, lower = row, row & 1, ~row & 1
        for x in range(len(xs)):
            noise[y, x] = strips[upper, x] * (1 - down) + strips[lower, x] * down


@inlined
def _broadcasts(shape: tuple[int, ...], image: Pixels) -> bool:
    return (shape[0] == 1 or shape[0] == image.shape[0]) and (shape[1] == 1 or shape[1] == image.shape[1])


@inlined
def _level(light: float, highest: int, is_single: int) -> int:
    """Single floats are rounded as such, as numpy would round them."""
    light = min(light, 1.0) if light > 0 else 0.0
    if is_single:
        return int(np.float32(light) * np.float32(highest) + np.float32(0.5))
    return int(light * highest + 0.5)


@kernel
def dither(
    image: Pixels, tiles: Tiles, ranks: Pixels, light: Field, which: Choices, cover: Field, is_single: int, clear: int
) -> bool:
    """Fills an image from [ramps, levels, 16] tiles, by the 4x4 `ranks` of its top left corner.

    `light`, `which` and `cover` broadcast to it. It declines if they do not, or if `which` names no ramp.
    """
    ramps, levels, cells = tiles.shape
    if ranks.shape != (4, 4) or cells != _CELLS or not 0 < levels <= 256:
        return False
    if not (_broadcasts(light.shape, image) and _broadcasts(which.shape, image) and _broadcasts(cover.shape, image)):
        return False
    light_x, which_x, cover_x = light.shape[1] > 1, which.shape[1] > 1, cover.shape[1] > 1
    for y in range(image.shape[0]):
        light_y, which_y, cover_y = y * (len(light) > 1), y * (len(which) > 1), y * (len(cover) > 1)
        for x in range(image.shape[1]):
            ramp, rank = which[which_y, x * which_x], ranks[y & 3, x & 3] & _CELLS - 1
            if not -ramps <= ramp < ramps:
                return False
            index = tiles[ramp, _level(light[light_y, x * light_x], levels - 1, is_single), rank]
            image[y, x] = clear if cover[cover_y, x * cover_x] * _CELLS <= rank + 0.5 else index
    return True
