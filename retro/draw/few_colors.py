"""Keeping a cartridge legible in four or two colours, though it was drawn for sixteen.

BGI itself masks some colours and saturates others there, so that a yellow dot vanishes and all fills are alike. On a
canvas, a colour that the mode lacks is drawn as an ink would be, and text always stands out from its ground.
"""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np

from retro.draw.box import Box
from retro.draw.inker import Inker, Mask
from retro.draw.inks import Ink
from retro.draw.mixing import BAYER, CELLS, LEVELS, best_mixtures, dither_ranks, mixed_tiles, perceived
from retro.draw.scheme import PatternedInk, Scheme
from retro.video.arguments import Integers
from retro.video.bob import CLEAR
from retro.video.constants import FillStyle
from retro.video.gamut import RGBI_COLORS, Bytes, split_rgb
from retro.video.palette import Palette
from retro.video.screen.style import Style
from retro.video.screen.surface import Area, Surface

# Small art is lost in any pattern finer than a chequer.
_ART_PATTERN_STEPS = 2


class _PatternedStyle(Style):
    def set_fill(self, style: int, color: int) -> None:
        """BGI's patterns have colour 0 in their gaps, so an ink that mixes two others stays solid."""
        if isinstance(color, PatternedInk) and style == FillStyle.SOLID_FILL and not color.tile.min():
            self.user_pattern = np.packbits(np.tile(color.tile[BAYER], (2, 2)) > 0).tobytes()
            style = FillStyle.USER_FILL
        super().set_fill(style, color)


class PatternInker(Inker):
    def __init__(self, surface: Surface, palette: Palette, style: Style) -> None:
        super().__init__(surface, palette, _PatternedStyle(surface))
        self._highest = surface.max_color
        surface.pen.foreign_bits, surface.pen.text_in_python = ~surface.max_color, True

    def color(self, name: str, color: Any) -> int:
        index = self.index(name, color)
        return index if 0 <= index <= self._highest else _inks(self.scheme)[index & 0xFF]

    def color_array(self, name: str, colors: Any) -> Integers:
        return np.asarray(_indices(self.scheme).take(self.indices(name, colors) & 0xFF), np.int64)

    def image(self, name: str, image: Any) -> Bytes:
        return _indices(self.scheme).take(super().image(name, image))

    def cut_out(self, image: Any, transparent: Any) -> tuple[Bytes, int]:
        indices, clear = super().image("image", image), self.clear_index(transparent)
        return np.where(indices == clear, np.uint8(CLEAR), _indices(self.scheme).take(indices)), CLEAR

    def match(self, rgb: Bytes, shown: Bytes) -> Bytes:
        scheme, ranks = self.scheme, dither_ranks(*rgb.shape[:2])
        # Five bits a gun are plenty for so few patterns, and bound the work for a photograph.
        packed, which = np.unique((rgb >> 3) @ np.array([1 << 16, 1 << 8, 1]), return_inverse=True)
        colors = (split_rgb(packed) << 3 | split_rgb(packed) >> 2).astype(np.uint8)
        if self._highest == 1:
            patterns = mixed_tiles(0, 1, perceived(colors)[:, 0] / perceived([255] * 3)[0], 1, _ART_PATTERN_STEPS)
        else:
            patterns = best_mixtures(colors, perceived(shown), scheme.registers.steady, 1, _ART_PATTERN_STEPS)
        matched: Bytes = patterns[which.reshape(rgb.shape[:2]), ranks]
        for name, ink in scheme.colors.items():
            if isinstance(ink, Ink):
                pattern = scheme.table(name)[LEVELS // 2].take(ranks)
                np.copyto(matched, pattern, where=(rgb == split_rgb(ink.color)).all(axis=2))
        return matched

    def legible(self, box: Box, ink: int) -> int:
        index, highest = self.color("ink", ink), self._highest
        ground = self._under(box)
        counts = np.bincount(ground.ravel() & highest, minlength=highest + 1)
        commonest = int(counts.argmax())
        if counts[commonest] < ground.size:
            self._under(box.inset(-1))[:] = commonest = 0 if index else highest
        return index if index != commonest else 0 if index else highest

    def _under(self, box: Box) -> Bytes:
        return self._surface.pixels[self._surface.overlap(box.left, box.top, box.height, box.width)[0]]

    def write(self, draw: Callable[[], None]) -> None:
        """Drawing the text is the one sure way to find where BGI's fonts and justification put it."""
        pixels, style = self._surface.pixels, self.style
        color, picture = style.color, pixels.copy()
        pixels.fill(0)
        style.set_color(1)
        try:
            draw()
            rows, columns = np.flatnonzero(pixels.any(axis=1)), np.flatnonzero(pixels.any(axis=0))
        finally:
            pixels[:] = picture
            style.set_color(color)
        if len(rows):
            covered, view = Box(int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1])), self._surface.viewport
            style.set_color(self.legible(covered.moved(-view.left, -view.top), color))
            draw()
            style.set_color(color)

    def darken(self, area: Area, where: Mask | bool, strength: float, color: int) -> None:
        """A pattern of dots in the shadow's own colour."""
        under = self._surface.pixels[area]
        dots = dither_ranks(len(under), under.shape[1], area[0].start, area[1].start) < CELLS * strength
        np.copyto(under, _nearest(self.scheme, color), where=where & dots)


@functools.lru_cache(maxsize=256)
def _nearest(scheme: Scheme, color: int) -> Bytes:
    return scheme.nearest(split_rgb([color]))


@functools.lru_cache(maxsize=32)
def _inks(scheme: Scheme) -> list[int]:
    """By index: the mode's own, then the cartridge's colours in the order of their names, then BGI's sixteen."""
    mode = scheme.mode
    sixteen = {str(index): int.from_bytes(rgb.tobytes()) for index, rgb in enumerate(RGBI_COLORS)}
    standard = list(Scheme(mode, sixteen, scheme.registers.colors).inks.values())
    # Beyond sixteen, nothing is known of a colour but that it is not the background.
    inks = [*standard, *[mode.colors - 1] * (256 - len(standard))]
    named = list(scheme.inks.values())[:256]
    inks[: len(named)] = named
    inks[: mode.colors] = range(mode.colors)
    return inks


@functools.lru_cache(maxsize=32)
def _indices(scheme: Scheme) -> Bytes:
    return np.array(_inks(scheme), np.uint8)
