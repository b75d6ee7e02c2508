"""Straight lines, by BGI's rules or the Amiga blitter's.

All put pixel i of n at floor((2im + n) / 2n) along the minor axis. Drivers differ in where they start, which decides
how ties round, and in the end of the pattern that they read first.
"""

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import SHORT_MIN, Short
from retro.video.pen import FROM_LEFT, FROM_TOP, SOLID_LINE_BITS, Pen
from retro.video.raster.arrays import Column, Pixels, Table, count_rows
from retro.video.raster.simd import divide, peek, poke
from retro.video.raster.window import Window, window_of

_LEFT, _RIGHT, _ABOVE, _BELOW = 1, 2, 4, 8
# Each end needs two moves, or a few more where rounding carries it past a corner.
_MOST_CLIPPING_MOVES = 16
_FRACTION_BITS = 32


@inlined
def _sides_beyond(window: Window, x: int, y: int) -> int:
    left, top, right, bottom = window
    return _LEFT * (x < left) | _RIGHT * (x > right) | _ABOVE * (y < top) | _BELOW * (y > bottom)


@inlined
def _move_to_edge(window: Window, x: int, y: int, dx: int, dy: int, sides: int) -> tuple[int, int]:
    if sides & (_LEFT | _RIGHT):
        edge = window.left if sides & _LEFT else window.right
        return edge, y + divide((edge - x) * dy, dx)
    edge = window.top if sides & _ABOVE else window.bottom
    return x + divide((edge - y) * dx, dy), edge


@inlined
def _rasterise(pixels: Pixels, pen: Pen, x1: int, y1: int, x2: int, y2: int, color: int, bits: int) -> None:
    if (pen.line_start == FROM_TOP) & (y2 < y1) | (pen.line_start == FROM_LEFT) & (x2 <= x1):
        x1, y1, x2, y2 = x2, y2, x1, y1
    width = pixels.shape[1]
    major, major_step = abs(x2 - x1), 1 if x2 >= x1 else -1
    minor, minor_step = abs(y2 - y1), width if y2 >= y1 else -width
    if minor > major:
        major, major_step, minor, minor_step = minor, minor_step, major, major_step
    # Rounding the slope up keeps exact ties on the far side, and the error never adds up to a pixel.
    slope = divide(minor << _FRACTION_BITS, major) + 1 if major else 0
    drift = 1 << (_FRACTION_BITS - 1)
    along = y1 * width + x1
    if bits == SOLID_LINE_BITS and not pen.xor:
        for _ in range(major + 1):
            poke(pixels, along + (drift >> _FRACTION_BITS) * minor_step, color)
            along += major_step
            drift += slope
        return
    kept, bit_order = 0xFF * pen.xor, 15 * pen.dashes_from_high_bit
    for i in range(major + 1):
        if bits >> (i & 15 ^ bit_order) & 1:
            offset = along + (drift >> _FRACTION_BITS) * minor_step
            poke(pixels, offset, peek(pixels, offset) & kept ^ color)
        along += major_step
        drift += slope


@routine
def thin_line(pixels: Pixels, pen: Pen, x1: int, y1: int, x2: int, y2: int, color: int, bits: int) -> None:
    """Takes screen coordinates. BGI clips by moving the ends, so a clipped line is not a part of the whole one."""
    dx, dy, window = x2 - x1, y2 - y1, window_of(pixels, pen)
    for _ in range(_MOST_CLIPPING_MOVES):
        first, second = _sides_beyond(window, x1, y1), _sides_beyond(window, x2, y2)
        if first & second:
            return
        if first:
            x1, y1 = _move_to_edge(window, x1, y1, dx, dy, first)
        elif second:
            x2, y2 = _move_to_edge(window, x2, y2, dx, dy, second)
        else:
            _rasterise(pixels, pen, x1, y1, x2, y2, color, bits)
            return


@routine
def styled_line(pixels: Pixels, pen: Pen, x1: int, y1: int, x2: int, y2: int, color: int) -> None:
    flat = abs(x2 - x1) >= abs(y2 - y1)
    for shift in range(-pen.thick, pen.thick + 1):
        x, y = pen.origin_x + (0 if flat else shift), pen.origin_y + (shift if flat else 0)
        thin_line(pixels, pen, x + x1, y + y1, x + x2, y + y2, color, pen.line_bits)


@kernel
def move(_pixels: Pixels, pen: Pen, /, x: Short, y: Short) -> None:
    pen.cursor_x, pen.cursor_y = pen.from_x, pen.from_y = x, y


@kernel
def line(pixels: Pixels, pen: Pen, /, x1: Short, y1: Short, x2: Short, y2: Short) -> None:
    styled_line(pixels, pen, x1, y1, x2, y2, pen.color)


@inlined
def ends_from_pen(pen: Pen, from_x: int, from_y: int, x: int, y: int) -> tuple[int, int, int, int]:
    """Those of a line from the pen to a new point, in the driver's order."""
    return (x, y, from_x, from_y) if pen.draws_back_to_pen else (from_x, from_y, x, y)


@inlined
def _wrapped(value: int) -> int:
    return (value - SHORT_MIN & 0xFFFF) + SHORT_MIN


@kernel
def line_to(pixels: Pixels, pen: Pen, /, x: Short, y: Short) -> None:
    """Long text can leave the pen beyond 16 bits, where BGI's would have wrapped round."""
    x1, y1, x2, y2 = ends_from_pen(pen, _wrapped(pen.from_x), _wrapped(pen.from_y), x, y)
    styled_line(pixels, pen, x1, y1, x2, y2, pen.color)
    move(pixels, pen, x, y)


@kernel
def rectangle(pixels: Pixels, pen: Pen, /, left: Short, top: Short, right: Short, bottom: Short) -> None:
    styled_line(pixels, pen, left, top, right, top, pen.color)
    styled_line(pixels, pen, right, top, right, bottom, pen.color)
    styled_line(pixels, pen, right, bottom, left, bottom, pen.color)
    styled_line(pixels, pen, left, bottom, left, top, pen.color)


@kernel
def lines(pixels: Pixels, pen: Pen, ends: Table, colors: Column) -> None:
    """`colors` has one entry a line, or none to use the pen's."""
    for i in range(count_rows(ends, 4)):
        color = colors[i] if i < len(colors) else pen.color
        styled_line(pixels, pen, ends[i, 0], ends[i, 1], ends[i, 2], ends[i, 3], color)
