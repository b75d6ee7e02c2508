"""Stroked lettering that fills a box, thickened as Pascal programmers did it: by writing it again a pixel along."""

import functools
import math
from typing import NamedTuple

import numpy as np

from retro.video.constants import Justify
from retro.video.screen import Screen
from retro.video.screen.typesetter import Typesetter

_CAPITAL = 21
"""In the stroked fonts' own units."""
_FEWEST_ROWS = 12
"""Strokes clot in a capital lower than this."""
_NARROWEST = 0.75
"""How far letters are condensed before they are made smaller."""


class Strokes(NamedTuple):
    text: str
    font: int
    weight: float
    across: float
    down: float
    """Pixels for each of the font's units."""

    def write(self, typesetter: Typesetter, x: int, y: int) -> None:
        """Centred on that pixel."""
        pen_width, pen_height = (
            max(math.ceil(scale * _CAPITAL * self.weight - 0.3), 1) for scale in (self.across, self.down)
        )
        rows = round(self.down * _CAPITAL)
        typesetter.choose(self.font, 0, 0)
        if rows >= pen_height:
            typesetter.set_user_scale((round(self.across * 100), 100, rows - pen_height, _CAPITAL))
        typesetter.justify(Justify.LEFT_TEXT, Justify.BOTTOM_TEXT)
        # The fonts are spaced for a thin pen, so each letter moves on by what the thick one adds.
        codes, added = self.text.encode(), pen_width - 1
        left = x + 1 - (typesetter.width(codes) + added * len(codes)) // 2
        for place in range(len(codes)):
            start = left + typesetter.width(codes[:place]) + added * place
            for right, up in np.ndindex(pen_width, pen_height):
                typesetter.write(start + right, y + (rows - 1) // 2 - up, codes[place : place + 1])


def fit_strokes(text: str, width: int, height: int, font: int, weight: float, aspect: float) -> Strokes | None:
    """None if the lettering could not be read. `aspect` is a pixel's width over its height."""
    ruler = _ruler(font)
    length = ruler.textwidth(text) + len(text) * weight * _CAPITAL
    across = min(height / _CAPITAL / aspect, (width - 2) / max(length, 1))
    down = min(height / _CAPITAL, across * aspect / _NARROWEST)
    if down * _CAPITAL < _FEWEST_ROWS or not text.isascii():
        return None
    return Strokes(text, ruler.gettextsettings().font, weight, across, down)


@functools.cache
def _ruler(font: int) -> Screen:
    """Measures text at one pixel a unit, without disturbing the caller's text style."""
    ruler = Screen("ega320")
    ruler.settextstyle(font, 0, 4)
    return ruler
