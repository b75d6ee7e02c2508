"""Bobs: images with one transparent colour, clipped to the window."""

import numpy as np

from retro.native.language import kernel, routine
from retro.native.parameters import Short
from retro.video.pen import Pen
from retro.video.raster.arrays import Pixels, Table, count_rows
from retro.video.raster.simd import EVERY_BYTE, WIDE, WORD, overlay_one, overlay_wide, overlay_word
from retro.video.raster.window import window_of


@routine
def _bob(pixels: Pixels, pen: Pen, image: Pixels, x: int, y: int, transparent: int) -> None:
    x, y, window = x + pen.origin_x, y + pen.origin_y, window_of(pixels, pen)
    left, top = max(x, window.left), max(y, window.top)
    length = min(x + image.shape[1], window.right + 1) - left
    key, mask = (transparent & 0xFF) * EVERY_BYTE, pen.max_color * EVERY_BYTE
    for row in range(top, min(y + image.shape[0], window.bottom + 1)):
        target, source, i = row * pixels.shape[1] + left, (row - y) * image.shape[1] + left - x, 0
        while i + WIDE <= length:
            overlay_wide(pixels, target + i, image, source + i, key, mask)
            i += WIDE
        while i + WORD <= length:
            overlay_word(pixels, target + i, image, source + i, key, mask)
            i += WORD
        while i < length:
            overlay_one(pixels, target + i, image, source + i, key, mask)
            i += 1


@kernel
def bob(pixels: Pixels, pen: Pen, /, x: Short, y: Short, image: Pixels, transparent: Short = 0) -> bool:
    """Declines an image that is a part of the screen, of which it would read what it has just drawn."""
    if -image.size < int(np.int64(image.ctypes.data) - np.int64(pixels.ctypes.data)) < pixels.size:
        return False
    _bob(pixels, pen, image, x, y, transparent)
    return True


@kernel
def bobs(pixels: Pixels, pen: Pen, image: Pixels, places: Table, transparent: int) -> None:
    for i in range(count_rows(places, 2)):
        _bob(pixels, pen, image, places[i, 0], places[i, 1], transparent)
