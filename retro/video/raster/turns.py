"""Bobs that are turned and scaled. Each pixel of the screen shows the image's pixel that lies under its centre.

`angle`, in degrees, and `scale` come times `TURN_UNIT`. The sines are worked out here, so as to be the same everywhere.
"""

from typing import Any, NamedTuple

from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Short
from retro.video.pen import TURN_UNIT, Pen
from retro.video.raster.arrays import Pixels
from retro.video.raster.ham import TrueColors
from retro.video.raster.simd import peek, poke
from retro.video.raster.window import window_of

_BITS = 33
"""The binary places of a position in the image."""
_HALF = 1 << _BITS - 1
_QUARTER_TURN = 90 * TURN_UNIT
_RADIANS = 3.141592653589793 / 2 / _QUARTER_TURN
_LEAST_SCALE = TURN_UNIT >> 16
_SLACK = 1e-6


class Sweep(NamedTuple):
    """The pixels that the bob may cover, and where they lie in its image."""

    left: int
    top: int
    width: int
    height: int
    u: int
    v: int
    """The first pixel's position across and down the image."""
    u_step: int
    v_step: int
    """What a pixel to the right adds. One down adds (-v_step, u_step)."""


@inlined
def _cosine_and_sine(angle: int) -> tuple[float, float]:
    """By their series, from the nearest right angle."""
    quarters = (angle + _QUARTER_TURN // 2) // _QUARTER_TURN
    radians, cosine, sine = (angle - quarters * _QUARTER_TURN) * _RADIANS, 1.0, 1.0
    for power in range(12, 0, -2):
        cosine = 1 - cosine * (radians * radians / (power * (power - 1)))
        sine = 1 - sine * (radians * radians / (power * (power + 1)))
    sine *= radians
    if quarters & 1:
        cosine, sine = -sine, cosine
    return (-cosine, -sine) if quarters & 2 else (cosine, sine)


@inlined
def _sweep(page: NDArray[Any], pen: Pen, image: NDArray[Any], x: int, y: int, angle: int, scale: int) -> Sweep:
    window, (height, width) = window_of(page, pen), image.shape
    (cosine, sine), size = _cosine_and_sine(angle), max(scale, _LEAST_SCALE) / TURN_UNIT
    twice_x, twice_y = 2 * (x + pen.origin_x) + width, 2 * (y + pen.origin_y) + height
    across = int((abs(cosine) * width + abs(sine) * height) * size / 2) + 1
    down = int((abs(sine) * width + abs(cosine) * height) * size / 2) + 1
    left, top = max((twice_x >> 1) - across, window.left), max((twice_y >> 1) - down, window.top)
    columns = min((twice_x >> 1) + across, window.right) + 1 - left
    rows = min((twice_y >> 1) + down, window.bottom) + 1 - top if columns > 0 and scale >= _LEAST_SCALE else 0
    u_half, v_half = int(cosine / size * _HALF), int(sine / size * _HALF)
    dx, dy = 2 * left + 1 - twice_x, 2 * top + 1 - twice_y
    u, v = width * _HALF + dx * u_half - dy * v_half, height * _HALF + dx * v_half + dy * u_half
    return Sweep(left, top, columns, rows, u, v, 2 * u_half, 2 * v_half)


@inlined
def _steps_within(start: int, step: int, pixels: int) -> tuple[float, float]:
    """After how many steps a position enters the image, and after how many it leaves, along one of its sides."""
    pace = 1 / step if step else 1e9
    one, other = -start * pace, ((pixels << _BITS) - start) * pace
    return min(one, other), max(one, other)


@inlined
def _holds(image: NDArray[Any], u: int, v: int) -> bool:
    return bool(0 <= u < image.shape[1] << _BITS and 0 <= v < image.shape[0] << _BITS)


@inlined
def _run(sweep: Sweep, image: NDArray[Any], row: int) -> tuple[int, int, int, int]:
    """The first column of a row that shows the image, how many do, and that first one's position in the image."""
    u, v = sweep.u - row * sweep.v_step, sweep.v + row * sweep.u_step
    u_enters, u_leaves = _steps_within(u, sweep.u_step, image.shape[1])
    v_enters, v_leaves = _steps_within(v, sweep.v_step, image.shape[0])
    first = int(min(max(u_enters, v_enters, 0.0), sweep.width) + 1 - _SLACK)
    end = int(max(min(u_leaves, v_leaves, sweep.width - 1.0), -1.0) + 1 + _SLACK)
    # The floats only estimate. Whole numbers decide, and so keep every read inside the image.
    while first < end and not _holds(image, u + first * sweep.u_step, v + first * sweep.v_step):
        first += 1
    while first < end and not _holds(image, u + (end - 1) * sweep.u_step, v + (end - 1) * sweep.v_step):
        end -= 1
    return sweep.left + first, end - first, u + first * sweep.u_step, v + first * sweep.v_step


@kernel
def turned_bob(pixels: Pixels, pen: Pen, x: Short, y: Short, image: Pixels, clear: int, angle: int, scale: int) -> None:
    """The image turns about its middle, which is where it would be if its top left corner were at (x, y)."""
    sweep, mask = _sweep(pixels, pen, image, x, y, angle, scale), pen.max_color
    for row in range(sweep.height):
        left, count, u, v = _run(sweep, image, row)
        start = (sweep.top + row) * pixels.shape[1] + left
        for at in range(start, start + count):
            index, under = peek(image, (v >> _BITS) * image.shape[1] + (u >> _BITS)), peek(pixels, at)
            poke(pixels, at, under ^ (under ^ index & mask) & -int(index != clear))  # a branch would often mislead
            u, v = u + sweep.u_step, v + sweep.v_step


@kernel
def turned_colors(plane: TrueColors, pen: Pen, x: Short, y: Short, colors: TrueColors, angle: int, scale: int) -> None:
    """The same for the true colours of hold-and-modify, which are clear where they are below 0."""
    sweep = _sweep(plane, pen, colors, x, y, angle, scale)
    for row in range(sweep.height):
        left, count, u, v = _run(sweep, colors, row)
        for column in range(left, left + count):
            if colors[v >> _BITS, u >> _BITS] >= 0:
                plane[sweep.top + row, column] = colors[v >> _BITS, u >> _BITS]
            u, v = u + sweep.u_step, v + sweep.v_step
