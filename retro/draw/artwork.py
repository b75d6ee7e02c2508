"""Art from files, in a cartridge's colours."""

from collections.abc import Hashable
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.inks import Colors, Ink, Ramp
from retro.draw.mixing import LEVELS, best_mixtures, cells, seen, tiles
from retro.draw.sheet import Sheet
from retro.video.gamut import Bytes, nearest_showable, split_rgb
from retro.video.modes import Mode
from retro.video.screen.pictures import Pictures

if TYPE_CHECKING:
    from retro.video.pictures import Picture

# Small art is lost in any pattern finer than a chequer.
_PATTERN_STEPS = 2
_RAMPS_SHARE = 4


class Artwork(Sheet):
    def __init__(self, mode: str | Mode = "vga", colors: Colors | None = None) -> None:
        super().__init__(mode, colors)
        self._pictures = _SchemePictures(self)


class _SchemePictures(Pictures):
    """Matches a picture to the registers that neither the copper nor cycling changes, or to patterns of a few."""

    def __init__(self, sheet: Sheet) -> None:
        super().__init__(sheet._surface, sheet._palette)
        self._sheet = sheet

    def _matching_key(self) -> Hashable:
        steady = self._sheet._scheme.registers.steady
        return self._sheet._scheme, self._palette.colors.take(steady, axis=0, mode="clip").tobytes()

    def _match(self, rgb: Bytes, usable: NDArray[np.int64] | None = None) -> Bytes:
        steady = self._sheet._scheme.registers.steady
        if self._mode.colors > 4:
            return super()._match(rgb, steady)
        # Five bits a gun are plenty for so few patterns, and bound the work for a photograph.
        packed, which = np.unique((rgb >> 3) @ np.array([1 << 16, 1 << 8, 1]), return_inverse=True)
        colors = (split_rgb(packed) << 3 | split_rgb(packed) >> 2).astype(np.uint8)
        if self._mode.colors == 2:
            patterns = tiles(0, 1, seen(colors)[:, 0] / seen([255] * 3)[0], 1, _PATTERN_STEPS)
        else:
            patterns = best_mixtures(colors, self._palette.registers(), steady, 1, _PATTERN_STEPS)
        matched: Bytes = patterns[which.reshape(rgb.shape[:2]), cells(*rgb.shape[:2])]
        for name, ink in self._sheet._named_colors.items():
            if isinstance(ink, Ink):
                pattern = self._sheet._scheme.table(name)[LEVELS // 2].take(cells(*rgb.shape[:2]))
                np.copyto(matched, pattern, where=(rgb == split_rgb(ink.color)).all(axis=2))
        return matched


def palette_colors(palette: "Picture | ArrayLike") -> Bytes:
    """[n, 3]: a palette's entries, or a picture's visible pixels."""
    from retro.video.pictures import Picture  # most cartridges never need it

    if isinstance(palette, Picture):
        return palette.rgb()[palette._visible()]
    colors = np.asarray(palette)
    if colors.shape[1:] != (3,) or colors.dtype.kind not in "iu" or ((colors < 0) | (colors > 255)).any():
        raise ValueError("palette must be what load_image or load_palette returns, or rows of red, green and blue")
    return colors.astype(np.uint8)


def with_palette(colors: Colors, palette: "Picture | ArrayLike", mode: Mode) -> Colors:
    """The named colours, and then as many of the palette's as there is room for, or the best to stand for them all."""
    from retro.video.pictures.quantize import best_registers

    has_ramps = any(isinstance(color, Ramp) for color in colors.values())
    room = mode.registers - len(colors) - has_ramps * (mode.registers // _RAMPS_SHARE)
    wanted = palette_colors(palette)
    if mode.colors <= 4 or room <= 0 or not len(wanted):
        return colors
    if hasattr(palette, "mask") or len(wanted) > room:
        wanted = best_registers(nearest_showable(wanted, mode), replace(mode, colors=room, registers=room))
    return {**colors, **{f"palette {number}": int.from_bytes(rgb.tobytes()) for number, rgb in enumerate(wanted)}}
