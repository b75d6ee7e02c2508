"""Still pictures in all 4,096 colours, under things that move.

A pixel in a register's colour breaks the chain of modifications to its right. So the canvas keeps the colours that the
picture should show, and encodes them only when all of a frame is drawn.
"""

import numpy as np
from numpy.typing import NDArray

from retro.draw.mixing import BAYER, CELLS, Floats
from retro.draw.scheme import Scheme
from retro.video.gamut import Bytes, widen
from retro.video.raster import kernels

TrueColors = NDArray[np.int16]

MODIFIED = 63
"""Stands in a pixel whose colour is in the true colours, until it is encoded."""
NO_COLOR = -1

_SHIFTS = np.array([8, 4, 0], np.int16)
# A pixel can modify only one gun. So red and blue are dithered by row, which costs nothing, and green alone by pixel.
_ROW_THRESHOLDS = np.array([0.3, 0.7])


def to_nibbles(rgb: Floats | Bytes, ranks: Bytes) -> TrueColors:
    """[..., 3] colours as 0xRGB, dithered by each pixel's rank in the pattern."""
    is_odd_row = np.isin(ranks, BAYER[1::2])
    threshold = np.repeat(_ROW_THRESHOLDS[is_odd_row.astype(np.intp)][..., None], 3, axis=-1)
    threshold[..., 1] = 0.2 + 0.6 * (ranks + 0.5) / CELLS
    packed: TrueColors = (np.minimum(rgb / 17 + threshold, 15).astype(np.int16) << _SHIFTS).sum(axis=-1, dtype=np.int16)
    return packed


def all_colors() -> Bytes:
    """[4096, 3], by 0xRGB."""
    return widen(np.arange(4096)[:, None] >> _SHIFTS & 15, 4)


class Encoder:
    def __init__(self, scheme: Scheme, shape: tuple[int, ...]) -> None:
        registers = scheme.registers
        self._registers = np.full(scheme.mode.registers, NO_COLOR, np.int64)
        self._registers[registers.steady] = (registers.colors[registers.steady] >> 4 << _SHIFTS).sum(axis=1)
        self._nearest = scheme.nearest(all_colors()).astype(np.int64)
        self._last_asked = np.full(shape, np.iinfo(np.int16).min, np.int16)
        self._last_encoded = np.zeros(shape, np.uint8)

    def encode(self, pixels: Bytes, colors: TrueColors) -> None:
        kernels().encode_ham(pixels, colors, self._registers, self._nearest, self._last_asked, self._last_encoded)
