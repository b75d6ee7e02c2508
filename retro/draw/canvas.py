"""The screen that a scene draws on: the other chapters of this folder, with text that fits its box."""

from typing import Literal

from retro.draw.artwork import Artwork
from retro.draw.bob import Bob
from retro.draw.box import Box
from retro.draw.few_colors import FewColors
from retro.draw.lettering import fit_text
from retro.draw.scheme import Named
from retro.draw.strokes import fitted_strokes
from retro.video.constants import Font
from retro.video.screen import Screen

_ACROSS, _DOWN = Named(left=0, center=1, right=2), Named(top=0, center=1, bottom=2)


class Canvas(FewColors, Artwork):
    """A `Screen` with a cartridge's inks and ramps, layout by proportion, text that fits, and cached layers."""

    def label(
        self,
        text: str,
        box: Box,
        color: int | str,
        *,
        align: Literal["left", "center", "right"] = "center",
        valign: Literal["top", "center", "bottom"] = "center",
        size: int = 1,
        wrap: bool = False,
        shadow: int | str | None = None,
    ) -> Box:
        """Writes in the mode's own cell font, at `size` times its normal size or the largest below that which fits.

        Returns the box that the text covers.
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be a string, not {type(text).__name__}")
        box = box if isinstance(box, Box) else Box(*box)
        lettering, lines, whole = fit_text(text, box.width, box.height, self._mode, size, wrap)
        if not whole:
            self.cut_text.append(text)
        font, scale, cell_width, cell_height = lettering.font, lettering.scale, lettering.width, lettering.height
        across = _ACROSS[align]
        top = box.top + (box.height - len(lines) * cell_height) * _DOWN[valign] // 2
        width = max(map(len, lines)) * cell_width
        left = box.left + (box.width - width) * across // 2
        covered = Box(left, top, left + width - 1, top + len(lines) * cell_height - 1)
        if self._surface.max_color <= 3:
            color, shadow = self.legible(covered, color) if text.strip() else color, None
        before = self.getcolor()
        for offset, ink in ((1, shadow), (0, color)):
            if ink is not None:
                self.setcolor(self._index(ink))
                for row, line in enumerate(lines):
                    left = box.left + (box.width - len(line) * cell_width) * across // 2
                    Screen.celltext(self, left + offset, top + row * cell_height + offset, line, font, scale=scale)
        self.setcolor(before)
        return covered

    def strokes(
        self, text: str, width: int, height: int, ink: int | str, font: int = Font.TRIPLEX_FONT, weight: float = 0.06
    ) -> Bob | None:
        """Stroked lettering that fills that size, anchored at its middle, with a pen of `weight` times its height.

        None if it would be too small to read, or is not ASCII.
        """
        return self.cached(fitted_strokes, text, width, height, self._index(ink), font, weight)
