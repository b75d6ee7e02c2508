"""BGI's flood fill, which keeps no record of where it has been: it stops wherever the screen already looks filled.

A row on which the fill paints only colour 0 cannot be told from an empty one, so there the flood always carries on,
but never turns back. It can then reach a span by very many routes; the `seen` marks make it take only the first.
In four colours, only a row whose pattern byte is 0 counts as blank.
"""

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import Short
from retro.video.pen import Pen
from retro.video.raster.arrays import Column, Pixels
from retro.video.raster.fills import Brush, brush_of, fill_word, span
from retro.video.raster.simd import EVERY_BYTE, WIDE, first_equal, first_unequal, peek, poke, rotate
from retro.video.raster.window import holds

_UP, _DOWN = 1, 2


@inlined
def _run_end(pixels: Pixels, row: int, x: int, limit: int, border: int) -> int:
    """The last column up to `limit` of the run of non-border pixels at x."""
    while x < limit and row + x + WIDE < pixels.size:
        clear = first_equal(pixels, row + x + 1, border * EVERY_BYTE)
        if clear < WIDE:
            return min(x + clear, limit)
        x += WIDE
    while x < limit and peek(pixels, row + x + 1) != border:
        x += 1
    return min(x, limit)


@inlined
def _looks_filled(pixels: Pixels, row: int, x: int, last: int, word: int) -> bool:
    if last - x < WIDE:
        while x <= last and peek(pixels, row + x) == rotate(word, x) & 0xFF:
            x += 1
        return x > last
    tail, head = last + 1 - WIDE, rotate(word, x)
    while x < tail and first_unequal(pixels, row + x, head) == WIDE:
        x += WIDE
    return x >= tail and first_unequal(pixels, row + tail, rotate(word, tail)) == WIDE


@routine
def _paint_span(pixels: Pixels, brush: Brush, left: int, right: int, y: int, border: int) -> tuple[int, int]:
    """Widens a run of non-border pixels as far as it goes, and paints it."""
    row = y * pixels.shape[1]
    while left > brush.window.left and peek(pixels, row + left - 1) != border:
        left -= 1
    right = _run_end(pixels, row, right, brush.window.right, border)
    span(pixels, brush, left, right, y)
    return left, right


@inlined
def _pack(left: int, right: int, y: int, direction: int) -> int:
    return left | right << 16 | y << 32 | direction << 48


@kernel
def flood(pixels: Pixels, pen: Pen, x: Short, y: Short, border: int, stack: Column, seen: Pixels) -> None:
    """No span is scanned from twice in one direction, and a row has at most one span for every two pixels. So it can
    finish if `stack` has an entry a pixel and two for the seed. `seen` has a byte a pixel, and starts clear."""
    brush, width = brush_of(pixels, pen, pen.fill_color), pixels.shape[1]
    window, x, y = brush.window, x + pen.origin_x, y + pen.origin_y
    has_room = len(stack) >= 2 and seen.size >= pixels.size and max(pixels.shape) <= 0xFFFF
    if not (has_room and holds(window, x, y, x, y)) or peek(pixels, y * width + x) == border:
        return
    left, right = _paint_span(pixels, brush, x, x, y, border)
    stack[0], stack[1] = _pack(left, right, y, _UP), _pack(left, right, y, _DOWN)
    pending = 2
    while pending:
        pending -= 1
        scan = stack[pending]
        left, right, direction = scan & 0xFFFF, scan >> 16 & 0xFFFF, scan >> 48
        y = (scan >> 32 & 0xFFFF) + (1 if direction == _DOWN else -1)
        if not window.top <= y <= window.bottom:
            continue
        # BGI does not look along the window's own side columns.
        x = left + (left == window.left)
        last = min(max(right - (right == window.right), x), window.right)
        row, word = y * width, fill_word(brush, y)
        blank = pen.fill_bits >> 8 * (y & 7) & 0xFF == 0 if pen.max_color == 3 else word == 0
        while x <= last and pending + 2 <= len(stack):
            if peek(pixels, row + x) == border:
                x += 1
                continue
            end = _run_end(pixels, row, x, last, border)
            if blank or not _looks_filled(pixels, row, x, end, word):
                left, right = _paint_span(pixels, brush, x, end, y, border)
                if not blank:
                    stack[pending], stack[pending + 1] = (
                        _pack(left, right, y, direction),
                        _pack(left, right, y, direction ^ (_UP | _DOWN)),
                    )
                    pending += 2
                elif not peek(seen, row + left) & direction:
                    poke(seen, row + left, peek(seen, row + left) | direction)
                    stack[pending] = _pack(left, right, y, direction)
                    pending += 1
            x = end + 2
