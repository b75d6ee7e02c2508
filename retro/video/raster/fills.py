"""Dots, spans and bars. A fill pattern is anchored to the screen, and its clear bits paint colour 0."""

from typing import NamedTuple

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import Short
from retro.video.pen import DARKEST_BLUE, SOLID_FILL_BITS, Pen
from retro.video.raster.arrays import Column, Pixels, Table, count_rows
from retro.video.raster.simd import (
    BITS_AS_BYTES,
    EVERY_BYTE,
    LINE,
    WIDE,
    WORD,
    poke,
    rotate,
    store_4,
    store_16,
    store_line,
    store_wide,
    store_word,
    zero,
)
from retro.video.raster.window import Window, holds, window_of


class Brush(NamedTuple):
    """The window and the pen's fill, in registers."""

    window: Window
    bits: int
    color: int


@inlined
def brush_of(pixels: Pixels, pen: Pen, color: int) -> Brush:
    return Brush(window_of(pixels, pen), pen.fill_bits, color)


@inlined
def dot(pixels: Pixels, window: Window, x: int, y: int, color: int) -> None:
    """Takes screen coordinates."""
    if holds(window, x, y, x, y):
        poke(pixels, y * pixels.shape[1] + x, color)


@inlined
def fill_word(brush: Brush, y: int) -> int:
    """What the fill paints in the first eight columns of a row."""
    return int(BITS_AS_BYTES[brush.bits >> 8 * (y & 7) & 0xFF]) * brush.color


@inlined
def _paint_run(pixels: Pixels, at: int, stop: int, head: int, middle: int, tail: int) -> None:
    """Takes offsets, and the word to paint at the first, at any multiple of eight, and at the last.

    It uses the widest stores that fit. The last overlaps the one before, which is quicker than finishing singly.
    """
    length = stop - at
    if length >= LINE:
        store_line(pixels, at, head)
        at = (at | LINE - 1) + 1
        while at < stop - LINE:
            store_line(pixels, at, middle)
            at += LINE
        store_line(pixels, stop - LINE, tail)
    elif length >= WIDE:
        store_wide(pixels, at, head)
        store_wide(pixels, stop - WIDE, tail)
    elif length >= 16:
        store_16(pixels, at, head)
        store_16(pixels, stop - 16, tail)
    elif length >= WORD:
        store_word(pixels, at, head)
        store_word(pixels, stop - WORD, tail)
    elif length >= 4:
        store_4(pixels, at, head)
        store_4(pixels, stop - 4, tail >> 32)
    elif length > 0:
        poke(pixels, at, head)
        poke(pixels, at + (length >> 1), rotate(head, length >> 1))
        poke(pixels, stop - 1, tail >> 56)


@inlined
def span(pixels: Pixels, brush: Brush, left: int, right: int, y: int) -> None:
    """Takes screen coordinates, both ends included."""
    window = brush.window
    if window.top <= y <= window.bottom:
        row, left, end = y * pixels.shape[1], max(left, window.left), min(right, window.right) + 1
        if brush.bits == SOLID_FILL_BITS:
            word = brush.color * EVERY_BYTE
            _paint_run(pixels, row + left, row + end, word, word, word)
        else:
            word = fill_word(brush, y)
            _paint_run(pixels, row + left, row + end, rotate(word, left), rotate(word, -row), rotate(word, end))


@routine
def _bar(pixels: Pixels, pen: Pen, brush: Brush, x1: int, y1: int, x2: int, y2: int) -> None:
    window = brush.window
    left, end = max(min(x1, x2) + pen.origin_x, window.left), min(max(x1, x2) + pen.origin_x, window.right) + 1
    top, bottom = max(min(y1, y2) + pen.origin_y, window.top), min(max(y1, y2) + pen.origin_y, window.bottom)
    if left >= end:
        return
    width = pixels.shape[1]
    # Rows that share a pattern row are painted together, so that their words are worked out once.
    period = 1 if brush.bits == SOLID_FILL_BITS else 8
    for first in range(top, min(top + period, bottom + 1)):
        word, row = fill_word(brush, first), first * width
        head, middle, tail = rotate(word, left), rotate(word, -row), rotate(word, end)
        while row <= bottom * width:
            _paint_run(pixels, row + left, row + end, head, middle, tail)
            row += period * width


@kernel
def bar(pixels: Pixels, pen: Pen, /, left: Short, top: Short, right: Short, bottom: Short) -> None:
    _bar(pixels, pen, brush_of(pixels, pen, pen.fill_color), left, top, right, bottom)


@kernel
def bars(pixels: Pixels, pen: Pen, corners: Table, colors: Column) -> None:
    """`colors` has one entry a bar, or none to use the pen's."""
    for i in range(count_rows(corners, 4)):
        brush = brush_of(pixels, pen, colors[i] if i < len(colors) else pen.fill_color)
        _bar(pixels, pen, brush, corners[i, 0], corners[i, 1], corners[i, 2], corners[i, 3])


@kernel
def clear(pixels: Pixels, pen: Pen, /) -> bool:
    """Also sends the cursor home. It declines to finish in two colours, where Hercules clears both pages."""
    zero(pixels, pixels.size)
    pen.cursor_x = pen.cursor_y = pen.from_x = pen.from_y = 0
    return pen.max_color > 1


@kernel
def pixel(pixels: Pixels, pen: Pen, /, x: Short, y: Short, color: int) -> bool:
    may_be_blue = color >= DARKEST_BLUE and (color == 0xFF or pen.max_color < 0xFF)
    if color & pen.foreign_bits or (pen.foreign_bits and may_be_blue):
        return False
    dot(pixels, window_of(pixels, pen), x + pen.origin_x, y + pen.origin_y, color & pen.max_color)
    return True


@kernel
def dots(pixels: Pixels, pen: Pen, xs: Column, ys: Column, colors: Column) -> None:
    window, x, y, mask = window_of(pixels, pen), pen.origin_x, pen.origin_y, pen.max_color
    for i in range(min(len(xs), len(ys), len(colors))):
        dot(pixels, window, x + xs[i], y + ys[i], colors[i] & mask)
