"""Figures that take more than one kernel, or work space. Angles are whole degrees, anticlockwise from three o'clock."""

import numpy as np

from retro.native.parameters import SHORT_MAX
from retro.video.arguments import Integers
from retro.video.pen import SOLID_LINE_BITS, Pen
from retro.video.raster.angles import SINE_BITS, SINES
from retro.video.screen.surface import Surface

PEN_COLOR: Integers = np.empty(0, np.int64)
"""No colours of their own: the batch kernels then use the pen's."""

_UNSIGNED = 0xFFFF


def path(surface: Surface, points: Integers, closed: bool = False, filled: bool = False, outlined: bool = True) -> None:
    edges = np.empty((len(points), 6), np.int64)
    surface.kernels.path(surface.pixels, surface.pen, points, edges, closed, filled, outlined)


def flood(surface: Surface, x: int, y: int, border: int) -> None:
    stack, seen = np.empty(surface.pixels.size + 2, np.int64), np.zeros_like(surface.pixels)
    surface.kernels.flood(surface.pixels, surface.pen, x, y, border, stack, seen)


def bar3d(surface: Surface, left: int, top: int, right: int, bottom: int, depth: int, with_top: bool) -> None:
    pixels, pen = surface.pixels, surface.pen
    (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
    surface.kernels.bars(pixels, pen, np.array([(left + 1, top + 1, right - 1, bottom - 1)], np.int64), PEN_COLOR)
    # For the edges BGI sorts the corners again, as unsigned numbers.
    if left < 0 <= right:
        left, right = right, left
    if top < 0 <= bottom:
        top, bottom = bottom, top
    surface.kernels.rectangle(pixels, pen, left, top, right, bottom)
    pen.from_x, pen.from_y = right, bottom
    if depth > 0:
        rise = 3 * depth // 4
        far_left, far_right, far_top = left + depth, right + depth, top - rise
        pen.from_x, pen.from_y = far_right, far_top
        edges = [(right, bottom, far_right, bottom - rise), (far_right, bottom - rise, far_right, far_top)]
        if with_top:
            edges += [
                (far_right, far_top, far_left, far_top),
                (far_left, far_top, left, top),
                (right, top, far_right, far_top),
            ]
        _lines(surface, edges)


def yradius_of(pen: Pen, radius: int) -> int:
    """A circle's radius from top to bottom."""
    return max(-1, min(radius * pen.aspect_x // pen.aspect_y, SHORT_MAX))


def ellipse(surface: Surface, x: int, y: int, start: int, end: int, xradius: int, yradius: int) -> None:
    """A thick one is a solid thick line for every degree."""
    pen = surface.pen
    if not pen.thick:
        surface.kernels.ellipse(surface.pixels, pen, x, y, start, end, xradius, yradius)
    elif xradius >= 0 and yradius >= 0:
        _remember_arc(pen, x, y, _offsets(np.array([start, end]), xradius, yradius))
        angles = np.arange(start, (end + 360 if end & _UNSIGNED <= start & _UNSIGNED else end) + 1, dtype=np.int64)
        bits, pen.line_bits = pen.line_bits, SOLID_LINE_BITS
        path(surface, _offsets(angles, xradius, yradius) + np.array([x, y]))
        pen.line_bits = bits


def filled_ellipse(surface: Surface, x: int, y: int, xradius: int, yradius: int) -> None:
    surface.kernels.fill_ellipse(surface.pixels, surface.pen, x, y, xradius, yradius)
    if surface.pen.thick:
        ellipse(surface, x, y, 0, 360, xradius, yradius)


def slice_angles(start: int, end: int) -> tuple[int, int]:
    """As BGI takes them: unsigned, and in rising order."""
    first, last = sorted(((start & _UNSIGNED) % 360, end if end == 360 else (end & _UNSIGNED) % 360))
    return first, last


def sector(surface: Surface, filled: bool, x: int, y: int, start: int, end: int, xradius: int, yradius: int) -> None:
    """`start` is from 0 to 360, and `end` up to a whole turn after it."""
    if xradius < 0 or yradius < 0:
        return
    for quarter in range(0, end, 90):
        turn = quarter // 360 * 360
        first, last = max(start, quarter) - turn, min(end, quarter + 90) - turn
        if first < last:
            points = _arc_offsets(surface, first, last, xradius, yradius) + np.array([x, y])
            path(surface, np.append(points, [(x, y)], axis=0), closed=True, filled=filled, outlined=False)
            path(surface, points)
    ends = _offsets(np.array([start, end]), xradius, yradius) * (start != end)
    _remember_arc(surface.pen, x, y, ends)
    _lines(surface, [(x, y, x + dx, y + dy) for dx, dy in ends])


def _lines(surface: Surface, ends: list[tuple[int, int, int, int]]) -> None:
    surface.kernels.lines(surface.pixels, surface.pen, np.array(ends, np.int64), PEN_COLOR)


def _offsets(angles: Integers, xradius: int, yradius: int) -> Integers:
    """The pixels at those angles, relative to the centre."""
    return np.stack(
        [xradius * SINES[(angles + 90) % 360] >> SINE_BITS, -(yradius * SINES[angles % 360] >> SINE_BITS)], 1
    )


def _arc_offsets(surface: Surface, start: int, end: int, xradius: int, yradius: int) -> Integers:
    # Every step of the quarter moves u or v, u overshoots its radius by under 1%, and each point has four mirrors.
    points = np.empty((4 * (2 * xradius + yradius + 8), 2), np.int64)
    return points[: surface.kernels.arc_points(surface.pen, points, start, end, xradius, yradius)]


def _remember_arc(pen: Pen, x: int, y: int, ends: Integers) -> None:
    pen.arc_x, pen.arc_y = pen.from_x, pen.from_y = x, y
    (pen.arc_start_u, pen.arc_start_v), (pen.arc_end_u, pen.arc_end_v) = (ends * np.array([1, -1])).tolist()
