"""Indices to RGB or RGBA.

`colors` is [rows, 2, 256]: what each index shows on even and on odd columns. It has one row for the whole screen, or
one for each of the screen's when a copper list is running. A pixel of the output takes `depth` bytes, 3 or 4. Every
store is a word wide and the next overwrites its excess, so the output needs a spare word at its end. Each kernel
returns whether its arrays were large enough.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Array
from retro.video.raster.arrays import Pixels
from retro.video.raster.simd import WORD, load_word, peek, store_word

Colors = Annotated[NDArray[np.uint32], Array(np.uint32, 3)]
Pairs = Annotated[NDArray[np.int64], Array(np.int64, 1)]
Output = Annotated[NDArray[np.uint8], Array(np.uint8, 1)]

# What each of HAM's four operations keeps of the pixel on the left: nothing, or all but blue, red or green.
_HELD = (np.array([[0, 0, 0, 0], [1, 1, 0, 1], [0, 1, 1, 1], [1, 0, 1, 1]], np.uint8) * 255).view(np.uint32).ravel()
_LOW_NIBBLES = 0x0F0F0F0F0F0F0F0F


@inlined
def _pair(colors: Colors, row: int, even: int, odd: int, depth: int) -> int:
    return int(np.int64(colors[row, 0, even]) & (1 << 8 * depth) - 1 | np.int64(colors[row, 1, odd]) << 8 * depth)


@inlined
def _has_room(pixels: Pixels, colors: Colors, output: Output, depth: int) -> bool:
    rows, parities, indices = colors.shape
    return (
        rows > 0 and parities >= 2 and indices >= 256 and 3 <= depth <= 4 and len(output) >= pixels.size * depth + WORD
    )


@kernel
def scan(pixels: Pixels, colors: Colors, output: Output, depth: int) -> bool:
    if not _has_room(pixels, colors, output, depth):
        return False
    height, width = pixels.shape
    for y in range(height):
        row = min(y, len(colors) - 1)
        last = (y + 1) * width - 1
        for x in range(y * width, last, 2):
            store_word(output, x * depth, _pair(colors, row, peek(pixels, x), peek(pixels, x + 1), depth))
        if width & 1:
            store_word(output, last * depth, colors[row, 0, peek(pixels, last)])
    return True


@kernel
def scan_sixteen(pixels: Pixels, colors: Colors, output: Output, depth: int, pairs: Pairs) -> bool:
    """For sixteen colours, no copper and whole words of pixels, where `pairs` has room for every two neighbours."""
    if not _has_room(pixels, colors, output, depth) or pixels.size % WORD or len(pairs) < 256:
        return False
    for both in range(256):
        pairs[both] = _pair(colors, 0, both & 15, both >> 4, depth)
    for at in range(0, pixels.size, WORD):
        word = load_word(pixels, at) & _LOW_NIBBLES
        word |= word >> 4
        for i in range(WORD // 2):
            store_word(output, (at + 2 * i) * depth, pairs[word >> 16 * i & 0xFF])
    return True


@kernel
def scan_ham(pixels: Pixels, colors: Colors, output: Output, depth: int) -> bool:
    """Entries 16 to 63 hold the one gun that they replace. Each row starts from register 0."""
    if not _has_room(pixels, colors, output, depth):
        return False
    height, width = pixels.shape
    for y in range(height):
        row = min(y, len(colors) - 1)
        shown = colors[row, 0, 0]
        for x in range(y * width, (y + 1) * width):
            index = peek(pixels, x)
            shown = shown & _HELD[index >> 4 & 3] | colors[row, 0, index]
            store_word(output, x * depth, shown)
    return True
