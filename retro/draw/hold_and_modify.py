"""Still pictures in all 4,096 colours, under things that move.

A pixel in a register's colour breaks the chain of modifications to its right. So the canvas keeps the colours that the
picture should show, and encodes them only when all of a frame is drawn.
"""

import functools

import numpy as np

from retro.draw.inker import Inker, Mask, TrueColors
from retro.draw.mixing import BAYER, CELLS, LEVELS, Floats, towards
from retro.draw.scheme import Scheme
from retro.draw.shading import Shades, dithered
from retro.video.bob import CLEAR, Bob, Turn
from retro.video.gamut import Bytes, widen
from retro.video.raster import kernels
from retro.video.screen.surface import Area

MODIFIED = 63
"""Stands in a pixel whose colour is in the true colours, until it is encoded."""
NO_COLOR = -1

_SHIFTS = np.array([8, 4, 0], np.int16)
# A pixel can modify only one gun. So red and blue are dithered by row, which costs nothing, and green alone by pixel.
_BY_ROW = np.array([0.7 if rank in BAYER[1::2] else 0.3 for rank in range(CELLS)])
_THRESHOLDS = _BY_ROW, 0.2 + 0.6 * (np.arange(CELLS) + 0.5) / CELLS, _BY_ROW
"""For each gun, by rank in the pattern."""


class HoldAndModifyInker(Inker):
    _encoder: "_Encoder | None" = None

    def still(self, shades: Shades) -> Bob:
        image = dithered(self.scheme, shades)
        rgb: Floats | Bytes = _true_shades(self.scheme, shades.names).take(shades.table_rows(), axis=0)
        if shades.tint:
            rgb = towards(rgb, self.rgb(shades.tint[0]), np.clip(shades.tint[1], 0, 1)[..., None])
        return Bob(np.where(image == CLEAR, image, np.uint8(MODIFIED)), true_colors=_to_nibbles(rgb, shades.ranks()))

    def keep_colors(self, bob: Bob, x: int, y: int, turn: Turn) -> None:
        colors = np.where(bob.image == MODIFIED, np.asarray(bob.true_colors, np.int16), np.int16(NO_COLOR))
        kernels().turned_colors(self._plane(), self._surface.pen, x, y, np.ascontiguousarray(colors), *turn)

    def copy_colors(self, colors: TrueColors | None, where: Mask | None = None) -> None:
        if where is None:
            self.true_colors = None if colors is None else colors.copy()
        elif colors is not None:
            np.copyto(self._plane(), colors, where=where)

    def _plane(self) -> TrueColors:
        if self.true_colors is None:
            self.true_colors = np.full(self._surface.pixels.shape, NO_COLOR, np.int16)
        return self.true_colors

    def darken(self, area: Area, where: Mask | bool, strength: float, color: int) -> None:
        super().darken(area, where, strength, color)
        if self.true_colors is not None:
            colors = self.true_colors[area]
            np.copyto(colors, _true_shadows(strength, color).take(colors), where=where)

    def finish(self) -> None:
        if self.true_colors is not None:
            if self._encoder is None or self._encoder.scheme is not self.scheme:
                self._encoder = _Encoder(self.scheme, self._surface.pixels.shape)
            self._encoder.encode(self._surface.pixels, self.true_colors)


class _Encoder:
    """It remembers the last frame, most of whose rows are wanted again."""

    def __init__(self, scheme: Scheme, shape: tuple[int, ...]) -> None:
        self.scheme, registers = scheme, scheme.registers
        self._registers = np.full(scheme.mode.registers, NO_COLOR, np.int64)
        self._registers[registers.steady] = (registers.colors[registers.steady] >> 4 << _SHIFTS).sum(axis=1)
        self._nearest = scheme.nearest(_all_colors()).astype(np.int64)
        self._last_asked = np.full(shape, np.iinfo(np.int16).min, np.int16)
        self._last_encoded = np.zeros(shape, np.uint8)

    def encode(self, pixels: Bytes, colors: TrueColors) -> None:
        kernels().encode_ham(pixels, colors, self._registers, self._nearest, self._last_asked, self._last_encoded)


def _to_nibbles(rgb: Floats | Bytes, ranks: Bytes) -> TrueColors:
    """[..., 3] colours as 0xRGB, dithered by each pixel's rank in the pattern."""
    packed = np.zeros(ranks.shape, np.int16)
    for gun, thresholds in enumerate(_THRESHOLDS):
        packed <<= 4
        packed |= np.minimum(rgb[..., gun] / 17 + thresholds.take(ranks), 15).astype(np.int16)
    return packed


@functools.cache
def _all_colors() -> Bytes:
    """[4096, 3], by 0xRGB."""
    return widen(np.arange(4096)[:, None] >> _SHIFTS & 15, 4)


@functools.lru_cache(maxsize=256)
def _true_shades(scheme: Scheme, names: tuple[str | None, ...]) -> Bytes:
    clear = np.zeros((LEVELS, 3), np.uint8)
    return np.vstack([clear if name is None else scheme.true_shades[name] for name in names])


@functools.lru_cache(maxsize=256)
def _true_shadows(strength: float, color: int) -> TrueColors:
    """By 0xRGB. The last entry leaves `NO_COLOR` as it is."""
    nibbles = np.rint(towards(_all_colors(), color, strength) / 17).astype(np.int16)
    return np.append(nibbles @ [256, 16, 1], NO_COLOR).astype(np.int16)
