"""Bobs: images with one transparent colour, clipped to the window."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel, routine
from retro.native.parameters import Array, Short
from retro.video.pen import Pen
from retro.video.raster.arrays import Pixels, Table, count_rows
from retro.video.raster.simd import EVERY_BYTE, WIDE, WORD, overlay_one, overlay_wide, overlay_word
from retro.video.raster.window import window_of

Image = Annotated[NDArray[np.uint8], Array(np.uint8, 2, has_stand_ins=True)]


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


@inlined
def _color_bits(image: Pixels, transparent: int) -> int:
    """Those that any of its opaque pixels has."""
    bits, key = np.uint8(0), np.uint8(transparent & 0xFF)
    for at in range(image.size):
        color = image.flat[at]
        bits = np.uint8(bits | (np.uint8(0) if color == key else color))
    return int(bits)


@kernel
def bob(pixels: Pixels, pen: Pen, /, x: Short, y: Short, image: Image, transparent: Short = 0) -> bool:
    """Declines colours that the adapter must see, and a part of the screen, which it would read as it drew on it."""
    if pen.foreign_bits & 0xFF and pen.foreign_bits & _color_bits(image, transparent):
        return False
    if -image.size < int(np.int64(image.ctypes.data) - np.int64(pixels.ctypes.data)) < pixels.size:
        return False
    _bob(pixels, pen, image, x, y, transparent)
    return True


@kernel
def bobs(pixels: Pixels, pen: Pen, image: Pixels, places: Table, transparent: int) -> None:
    for i in range(count_rows(places, 2)):
        _bob(pixels, pen, image, places[i, 0], places[i, 1], transparent)
