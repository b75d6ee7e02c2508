"""Dots, spans and bars. A fill pattern is anchored to the screen, and its clear bits paint colour 0."""

from typing import NamedTuple

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import Short
from retro.video.pen import SOLID_FILL_BITS, Pen
from retro.video.raster.arrays import Column, Pixels, Table
from retro.video.raster.simd import (
    BITS_AS_BYTES,
    WIDE,
    WORD,
    poke,
    rotate,
    store_wide,
    store_word,
    zero,
)


class Brush(NamedTuple):
    """The pen's window and fill, in registers. The compiler would read the pen itself again after every store."""

    left: int
    top: int
    right: int
    bottom: int
    bits: int
    color: int


@inlined
def brush_of(pen: Pen, color: int) -> Brush:
    return Brush(pen.left, pen.top, pen.right, pen.bottom, pen.fill_bits, color)


@inlined
def dot(pixels: Pixels, brush: Brush, x: int, y: int, color: int) -> None:
    """Takes screen coordinates."""
    if (x - brush.left) | (brush.right - x) | (y - brush.top) | (brush.bottom - y) >= 0:
        poke(pixels, y * pixels.shape[1] + x, color)


@inlined
def fill_word(brush: Brush, y: int) -> int:
    """What the fill paints in the first eight columns of a row."""
    return int(BITS_AS_BYTES[brush.bits >> 8 * (y & 7) & 0xFF]) * brush.color


@inlined
def paint_run(pixels: Pixels, row: int, left: int, end: int, word: int) -> None:
    """Uses the widest stores that fit. The last overlaps the one before, which is quicker than finishing singly."""
    head, tail, at, stop = rotate(word, left), rotate(word, end), row + left, row + end
    if end - left >= WIDE:
        store_wide(pixels, at, head)
        at = (at | WIDE - 1) + 1  # from here on no store straddles two lines of the processor's cache
        middle = rotate(word, at - row)
        while at < stop - WIDE:
            store_wide(pixels, at, middle)
            at += WIDE
        store_wide(pixels, stop - WIDE, tail)
    elif end - left >= WORD:
        while at < stop - WORD:
            store_word(pixels, at, head)
            at += WORD
        store_word(pixels, stop - WORD, tail)
    else:
        while at < stop:
            poke(pixels, at, head)
            head, at = head >> 8, at + 1


@inlined
def span(pixels: Pixels, brush: Brush, left: int, right: int, y: int) -> None:
    """Takes screen coordinates, both ends included."""
    if brush.top <= y <= brush.bottom:
        paint_run(pixels, y * pixels.shape[1], max(left, brush.left), min(right, brush.right) + 1, fill_word(brush, y))


@routine
def _bar(pixels: Pixels, pen: Pen, brush: Brush, x1: int, y1: int, x2: int, y2: int) -> None:
    left, end = max(min(x1, x2) + pen.origin_x, brush.left), min(max(x1, x2) + pen.origin_x, brush.right) + 1
    top, bottom = max(min(y1, y2) + pen.origin_y, brush.top), min(max(y1, y2) + pen.origin_y, brush.bottom)
    width = pixels.shape[1]
    # Rows that share a pattern row are painted together, so that their word is worked out once.
    period = 1 if brush.bits == SOLID_FILL_BITS else 8
    for first in range(top, min(top + period, bottom + 1)):
        word, row = fill_word(brush, first), first * width
        while row <= bottom * width:
            paint_run(pixels, row, left, end, word)
            row += period * width


@kernel
def bar(pixels: Pixels, pen: Pen, /, left: Short, top: Short, right: Short, bottom: Short) -> None:
    _bar(pixels, pen, brush_of(pen, pen.fill_color), left, top, right, bottom)


@kernel
def bars(pixels: Pixels, pen: Pen, corners: Table, colors: Column) -> None:
    """`colors` has one entry a bar, or none to use the pen's."""
    for i in range(len(corners)):
        brush = brush_of(pen, colors[i] if len(colors) else pen.fill_color)
        _bar(pixels, pen, brush, corners[i, 0], corners[i, 1], corners[i, 2], corners[i, 3])


@kernel
def clear(pixels: Pixels, pen: Pen, /) -> bool:
    """Also sends the cursor home. It declines to finish in two colours, where Hercules clears both pages."""
    zero(pixels, pixels.size)
    pen.cursor_x = pen.cursor_y = pen.from_x = pen.from_y = 0
    return pen.max_color > 1


@kernel
def pixel(pixels: Pixels, pen: Pen, /, x: Short, y: Short, color: int) -> None:
    dot(pixels, brush_of(pen, 0), x + pen.origin_x, y + pen.origin_y, color & pen.max_color)


@kernel
def dots(pixels: Pixels, pen: Pen, xs: Column, ys: Column, colors: Column) -> None:
    brush, x, y, mask = brush_of(pen, 0), pen.origin_x, pen.origin_y, pen.max_color
    for i in range(len(xs)):
        dot(pixels, brush, x + xs[i], y + ys[i], colors[i] & mask)
