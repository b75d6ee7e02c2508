"""Text in cell fonts and stroked fonts. Positions are relative to the viewport."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import Array, Short, Text
from retro.video.pen import SOLID_LINE_BITS, Pen
from retro.video.raster.arrays import Column, Pixels
from retro.video.raster.lines import ends_from_pen, thin_line
from retro.video.raster.simd import BITS_AS_BYTES, EVERY_BYTE, divide, load_word, peek, poke, store_word
from retro.video.raster.window import Window, holds, window_of

Starts = Annotated[NDArray[np.int32], Array(np.int32, 1)]
Strokes = Annotated[NDArray[np.int32], Array(np.int32, 2)]

_BITS_AS_MASK = BITS_AS_BYTES * 0xFF


@inlined
def _plain_glyph(pixels: Pixels, glyphs: Pixels, code: int, offset: int, color: int) -> None:
    rows, width = glyphs.shape[1], pixels.shape[1]
    # Eight rows at a time unroll. A 14-row font's second eight overlap its first.
    first = 0
    while first < rows:
        first = min(first, rows - 8)
        bits = load_word(glyphs, code * rows + first)
        for row in range(8):
            at, ink = offset + (first + row) * width, _BITS_AS_MASK[bits >> 8 * row & 0xFF]
            store_word(pixels, at, load_word(pixels, at) & ~ink | color * EVERY_BYTE & ink)
        first += 8


@inlined
def _block(pixels: Pixels, window: Window, left: int, top: int, width: int, height: int, color: int) -> None:
    for y in range(max(top, window.top), min(top + height, window.bottom + 1)):
        for x in range(max(left, window.left), min(left + width, window.right + 1)):
            poke(pixels, y * pixels.shape[1] + x, color)


@routine
def _any_glyph(
    pixels: Pixels, pen: Pen, glyphs: Pixels, code: int, x: int, y: int, sx: int, sy: int, turned: int
) -> None:
    """Enlarged, clipped or turned on its side."""
    rows, window, color = glyphs.shape[1], window_of(pixels, pen), pen.color
    for bit in range(8 * rows):
        row, column = bit >> 3, bit & 7
        if peek(glyphs, code * rows + row) << column & 0x80:
            u, v = (row, 7 - column) if turned else (column, row)
            _block(pixels, window, x + u * sx, y + v * sy, sx, sy, color)


@inlined
def _fits(window: Window, left: int, top: int, width: int, height: int) -> bool:
    return holds(window, left, top, left + width - 1, top + height - 1)


@kernel
def cell_text(pixels: Pixels, pen: Pen, glyphs: Pixels, text: Text, x: Short, y: Short, sx: Short, sy: Short) -> None:
    left, top, rows, window = x + pen.origin_x, y + pen.origin_y, glyphs.shape[1], window_of(pixels, pen)
    for i in range(len(text)):
        code = peek(text, i)
        if code < len(glyphs):
            if sx * sy == 1 and rows >= 8 and _fits(window, left, top, 8, rows):
                _plain_glyph(pixels, glyphs, code, top * pixels.shape[1] + left, pen.color)
            elif window.left - 8 * sx < left <= window.right:
                _any_glyph(pixels, pen, glyphs, code, left, top, sx, sy, 0)
        left += 8 * sx


@kernel
def bitmap_text(pixels: Pixels, pen: Pen, glyphs: Pixels, x: Short, y: Short, text: Text) -> None:
    """BGI's default font, justified about the point. A cell is drawn only if all of it fits."""
    if len(glyphs) < 256 or glyphs.shape[1] != 8:
        return
    sx, sy, direction, horiz, vert = pen.text_across, pen.text_down, pen.text_direction, pen.text_horiz, pen.text_vert
    width, height, length = 8 * sx, 8 * sy, 8 * sx * len(text)
    if direction == 1:
        x, y, dx, dy = x - (height // 2 - 1 if horiz == 1 else height), y + length * vert // 2, 0, -width
    else:
        x, y, dx, dy = x - length * horiz // 2 + (horiz == 1), y - height * (2 - vert) // 2, width, 0
    pen.from_x, pen.from_y = x, y + dy * len(text)
    x, y, color, window = x + pen.origin_x, y + pen.origin_y + dy, pen.color, window_of(pixels, pen)
    for i in range(len(text) if x >= 0 else 0):
        code = peek(text, i)
        if code == 0:
            break
        if _fits(window, x, y, width, height):
            if sx == 1 and sy == 1 and direction == 0:
                _plain_glyph(pixels, glyphs, code, y * pixels.shape[1] + x, color)
            else:
                _any_glyph(pixels, pen, glyphs, code, x, y, sx, sy, direction)
        x, y = x + dx, y + dy


@kernel
def plain_text(pixels: Pixels, pen: Pen, glyphs: Pixels, /, x: Short, y: Short, text: Text) -> bool:
    """Declines all but the default font."""
    if pen.text_stroked or pen.text_in_python:
        return False
    bitmap_text(pixels, pen, glyphs, x, y, text)
    return True


@kernel
def stroked_text(
    pixels: Pixels, pen: Pen, starts: Starts, strokes: Strokes, text: Text, x: int, y: int, scale: Column
) -> None:
    """Each glyph starts where the one before left the pen, so rounding adds up along the text, as in BGI."""
    if len(starts) < 257 or strokes.shape[1] < 3 or len(scale) < 4 or min(scale[1], scale[3]) < 1:
        return
    x, y, upward = x + pen.origin_x, y + pen.origin_y, pen.text_direction != 0
    for i in range(len(text)):
        start_x, start_y = x, y
        for stroke in range(max(starts[text[i]], 0), min(starts[text[i] + 1], len(strokes))):
            u, v = divide(strokes[stroke, 0] * scale[0], scale[1]), divide(strokes[stroke, 1] * scale[2], scale[3])
            to_x, to_y = (start_x - v, start_y - u) if upward else (start_x + u, start_y - v)
            if strokes[stroke, 2]:
                x1, y1, x2, y2 = ends_from_pen(pen, x, y, to_x, to_y)
                thin_line(pixels, pen, x1, y1, x2, y2, pen.color, SOLID_LINE_BITS)
            x, y = to_x, to_y
    pen.from_x, pen.from_y = x - pen.origin_x, y - pen.origin_y
