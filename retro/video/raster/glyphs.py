"""Text in cell fonts and stroked fonts. Positions are relative to the viewport."""

from typing import Annotated

import numpy as np
from numba import types
from numpy.typing import NDArray

from retro.video.pen import SOLID_LINE_BITS, Pen
from retro.video.raster.jit import Pixels, Short, Text, inlined, kernel, routine
from retro.video.raster.lines import thin_line
from retro.video.raster.simd import BITS_AS_BYTES, EVERY_BYTE, divide, load_word, peek, poke, store_word

Starts = Annotated[NDArray[np.int32], types.int32[::1]]
Strokes = Annotated[NDArray[np.int32], types.int32[:, ::1]]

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
def _block(pixels: Pixels, pen: Pen, left: int, top: int, width: int, height: int) -> None:
    for y in range(max(top, pen.top), min(top + height, pen.bottom + 1)):
        for x in range(max(left, pen.left), min(left + width, pen.right + 1)):
            poke(pixels, y * pixels.shape[1] + x, pen.color)


@routine
def _cells(
    pixels: Pixels, pen: Pen, glyphs: Pixels, text: Text, x: int, y: int, sx: int, sy: int, upward: int, whole: int
) -> None:
    """With `whole`, BGI's clipping: no part of a cell is drawn unless all of it fits."""
    x, y, rows = x + pen.origin_x, y + pen.origin_y, glyphs.shape[1]
    if whole and x < 0:
        return
    width, height = 8 * sx, rows * sy
    for i in range(len(text)):
        left, top = (x, y - (i + 1) * height) if upward else (x + i * width, y)
        right, bottom = left + width - 1, top + height - 1
        fits = (left - pen.left) | (pen.right - right) | (top - pen.top) | (pen.bottom - bottom) >= 0
        if fits and sx * sy == 1 and not upward:
            _plain_glyph(pixels, glyphs, text[i], top * pixels.shape[1] + left, pen.color)
        elif fits or not (whole or right < pen.left or left > pen.right):
            for bit in range(8 * rows):
                row, column = bit >> 3, bit & 7
                if peek(glyphs, text[i] * rows + row) << column & 0x80:
                    u, v = (row, 7 - column) if upward else (column, row)
                    _block(pixels, pen, left + u * sx, top + v * sy, sx, sy)


@kernel
def cell_text(pixels: Pixels, pen: Pen, glyphs: Pixels, text: Text, x: Short, y: Short, sx: Short, sy: Short) -> None:
    _cells(pixels, pen, glyphs, text, x, y, sx, sy, 0, 0)


@kernel
def bitmap_text(pixels: Pixels, pen: Pen, glyphs: Pixels, text: Text, x: Short, y: Short) -> None:
    """BGI's default font, justified about the point."""
    size, horiz, vert = pen.text_size, pen.text_horiz, pen.text_vert
    height = 8 * size
    width = height * len(text)
    if pen.text_upward:
        left, top = x - (height // 2 - 1 if horiz == 1 else height), y + width * vert // 2
    else:
        left, top = x - width * horiz // 2 + (horiz == 1), y - height * (2 - vert) // 2
    _cells(pixels, pen, glyphs, text, left, top, size, size, pen.text_upward, 1)


@kernel
def stroked_text(
    pixels: Pixels,
    pen: Pen,
    starts: Starts,
    strokes: Strokes,
    text: Text,
    x: int,
    y: int,
    scale: tuple[int, int, int, int],
    upward: int,
) -> None:
    """Each glyph starts where the one before left the pen, so rounding adds up along the text, as in BGI."""
    x, y = x + pen.origin_x, y + pen.origin_y
    for i in range(len(text)):
        start_x, start_y = x, y
        for stroke in range(starts[text[i]], starts[text[i] + 1]):
            u, v = divide(strokes[stroke, 0] * scale[0], scale[1]), divide(strokes[stroke, 1] * scale[2], scale[3])
            to_x, to_y = (start_x - v, start_y - u) if upward else (start_x + u, start_y - v)
            if strokes[stroke, 2]:
                thin_line(pixels, pen, x, y, to_x, to_y, pen.color, SOLID_LINE_BITS)
            x, y = to_x, to_y
