"""Ellipses and arcs.

BGI walks one quarter of the outline with integer arithmetic and mirrors it. An arc is the part of that outline whose
points sort between its two ends. Offsets (u, v) are from the centre, with v pointing up.
"""

from typing import NamedTuple

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import SHORT_MAX, Short
from retro.video.pen import SOLID_FILL_BITS, Pen
from retro.video.raster.angles import SINE_BITS, SINES
from retro.video.raster.arrays import Pixels, Table, count_rows
from retro.video.raster.fills import brush_of, dot, span
from retro.video.raster.simd import divide, poke
from retro.video.raster.window import Window, holds, window_of

# What an arc keeps of the outline.
_NOTHING, _END_ALONE, _PART, _WHOLE = range(4)

# What `_order` allows for each quarter. BGI's own 2000 muddles the quarters of radii above 1000. Arcs keep that quirk;
# slices so large overflow BGI's buffer, and get room enough to come out whole.
_BGI_QUARTER, _WIDE_QUARTER = 2000, 1 << 17


class _Walk(NamedTuple):
    """A point on the way from (0, ry) round the outline a*u*u + b*v*v = m. The walk is over when v is negative."""

    u: int
    v: int
    a: int
    b: int
    excess: int
    """a*u*u + b*v*v - m, kept up to date by additions, as are the two products."""
    au: int
    bv: int


@inlined
def _begin(rx: int, ry: int) -> _Walk:
    """The rounding of a and b gives BGI's ellipses their shape."""
    rx, ry = max(rx, 1), max(ry, 1)
    m = 100 * max(rx, ry) * max(rx, ry)
    a, b = m // (rx * rx), m // (ry * ry)
    return _Walk(0, ry, a, b, b * ry * ry - m, 0, b * ry)


@inlined
def _step(walk: _Walk) -> _Walk:
    u, v, a, b, excess, au, bv = walk
    rightwards, downwards = 2 * au + a, b - 2 * bv
    diagonal = excess + rightwards + downwards
    if au < bv and diagonal + excess + rightwards < 0:
        return _Walk(u + 1, v, a, b, excess + rightwards, au + a, bv)
    if au >= bv and diagonal + excess + downwards > 1:
        return _Walk(u, v - 1, a, b, excess + downwards, au, bv - b)
    return _Walk(u + 1, v - 1, a, b, diagonal, au + a, bv - b)


@inlined
def _order(u: int, v: int, quarter: int) -> int:
    """Rises anticlockwise round the outline, for radii up to half of `quarter`."""
    if v >= 0:
        return v - u if u >= 0 else quarter - u - v
    return 3 * quarter + u + v if u >= 0 else 2 * quarter + u - v


@inlined
def _is_between(order: int, first: int, last: int) -> bool:
    return first <= order <= last if first < last else order >= first or order <= last


@routine
def _aim(pen: Pen, start: int, end: int, rx: int, ry: int, quarter: int) -> tuple[int, int, int]:
    """Stores the arc's ends in the pen. Returns what it keeps of the outline, and the order of both ends."""
    sweep = (end - start) & 0xFFFF
    if sweep == 0:
        return _NOTHING, 0, 0
    pen.arc_start_u, pen.arc_start_v = rx * SINES[(start + 90) % 360] >> SINE_BITS, ry * SINES[start % 360] >> SINE_BITS
    pen.arc_end_u, pen.arc_end_v = rx * SINES[(end + 90) % 360] >> SINE_BITS, ry * SINES[end % 360] >> SINE_BITS
    first, last = _order(pen.arc_start_u, pen.arc_start_v, quarter), _order(pen.arc_end_u, pen.arc_end_v, quarter)
    if sweep == 1 or (sweep < 350 and first == last):
        return _END_ALONE, first, last
    return _WHOLE if first == last else _PART, first, last


@inlined
def _mirrored(u: int, v: int, corner: int) -> tuple[int, int]:
    return -u if corner & 1 else u, v if corner & 2 else -v


@inlined
def _is_clear_of_edges(window: Window, cx: int, cy: int, rx: int, ry: int) -> bool:
    """Allows for a radius of 0 counting as 1, and for u overshooting its radius by up to 1%."""
    across, down = rx + (rx >> 6) + 2, ry + 1
    return holds(window, cx - across, cy - down, cx + across, cy + down)


@routine
def _thin_arc(pixels: Pixels, pen: Pen, x: int, y: int, start: int, end: int, rx: int, ry: int) -> None:
    if rx < 0 or ry < 0:
        return
    pen.arc_x, pen.arc_y = pen.from_x, pen.from_y = x, y
    cx, cy, color, window = x + pen.origin_x, y + pen.origin_y, pen.dot_color, window_of(pixels, pen)
    kept, first, last = _aim(pen, start, end, rx, ry, _BGI_QUARTER)
    walk = _begin(rx, ry)
    if kept == _END_ALONE:
        dot(pixels, window, cx + pen.arc_end_u, cy - pen.arc_end_v, color)
    elif kept == _WHOLE and _is_clear_of_edges(window, cx, cy, rx, ry):
        width = pixels.shape[1]
        while walk.v >= 0:
            for corner in range(4):
                u, v = _mirrored(walk.u, walk.v, corner)
                poke(pixels, (cy - v) * width + cx + u, color)
            walk = _step(walk)
    elif kept != _NOTHING:
        while walk.v >= 0:
            for corner in range(4):
                u, v = _mirrored(walk.u, walk.v, corner)
                if kept == _WHOLE or _is_between(_order(u, v, _BGI_QUARTER), first, last):
                    dot(pixels, window, cx + u, cy - v, color)
            walk = _step(walk)


@kernel
def ellipse(pixels: Pixels, pen: Pen, /, x: Short, y: Short, start: Short, end: Short, rx: Short, ry: Short) -> bool:
    """Declines a thick one."""
    if not pen.thick:
        _thin_arc(pixels, pen, x, y, start, end, rx, ry)
    return not pen.thick


@kernel
def arc(pixels: Pixels, pen: Pen, /, x: Short, y: Short, start: Short, end: Short, radius: Short) -> bool:
    ry = min(divide(radius * pen.aspect_x, max(pen.aspect_y, 1)), SHORT_MAX)
    return ellipse(pixels, pen, x, y, start, end, radius, ry)


@kernel
def circle(pixels: Pixels, pen: Pen, /, x: Short, y: Short, radius: Short) -> bool:
    return arc(pixels, pen, x, y, 0, 360, radius)


@kernel
def arc_points(pen: Pen, points: Table, start: Short, end: Short, rx: Short, ry: Short) -> int:
    """Lists an arc's pixels relative to its centre, in BGI's order and with its duplicates. Returns how many."""
    quarter = _BGI_QUARTER if 2 * max(rx, ry) <= _BGI_QUARTER else _WIDE_QUARTER
    kept, first, last = _aim(pen, start, end, rx, ry, quarter)
    room = count_rows(points, 2)
    if kept == _END_ALONE and room:
        points[0, 0], points[0, 1] = pen.arc_end_u, -pen.arc_end_v
        return 1
    walk, count = _begin(rx, ry), 0
    while walk.v >= 0:
        for corner in range(4):
            u, v = _mirrored(walk.u, walk.v, corner)
            if count < room and _is_between(_order(u, v, quarter), first, last):
                points[count, 0], points[count, 1] = u, -v
                count += 1
        walk = _step(walk)
    return count


@kernel
def fill_ellipse(pixels: Pixels, pen: Pen, /, x: Short, y: Short, rx: Short, ry: Short) -> bool:
    """Paints the interior, but declines to finish with a thick outline."""
    if rx < 0 or ry < 0:
        return True
    pen.arc_x, pen.arc_y = pen.from_x, pen.from_y = x, y
    pen.arc_start_u, pen.arc_start_v, pen.arc_end_u, pen.arc_end_v = rx, 0, rx, 0
    cx, cy, color = x + pen.origin_x, y + pen.origin_y, pen.dot_color
    window, brush = window_of(pixels, pen), brush_of(pixels, pen, pen.fill_color)
    outlined = not pen.thick and (brush.bits != SOLID_FILL_BITS or brush.color != color)
    unclipped, width = _is_clear_of_edges(window, cx, cy, rx, ry), pixels.shape[1]
    walk = _begin(rx, ry)
    while walk.v >= 0:
        first, last, v = walk.u, walk.u, walk.v
        while walk.v == v:
            last, walk = walk.u, _step(walk)
        span(pixels, brush, cx - last, cx + last, cy - v)
        span(pixels, brush, cx - last, cx + last, cy + v)
        while outlined and first <= last:
            for corner in range(4):
                u, up = _mirrored(first, v, corner)
                if unclipped:
                    poke(pixels, (cy - up) * width + cx + u, color)
                else:
                    dot(pixels, window, cx + u, cy - up, color)
            first += 1
    return not pen.thick
