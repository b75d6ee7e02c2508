"""Stroked lettering that fills a box, thickened as Pascal programmers did it: by writing it again a pixel along."""

import math

import numpy as np

from retro.draw.bob import Bob
from retro.draw.sheet import Sheet
from retro.video.constants import Justify
from retro.video.screen import Screen

_CAPITAL = 21
"""In the stroked fonts' own units."""
_FEWEST_ROWS = 12
"""Strokes clot in a capital lower than this."""
_NARROWEST = 0.75
"""How far letters are condensed before they are made smaller."""


def fitted_strokes(sheet: Sheet, text: str, width: int, height: int, ink: int, font: int, weight: float) -> Bob | None:
    aspect, ruler = sheet.mode.pixel_aspect, sheet.cached(_ruler, font)
    across = min(height / _CAPITAL / aspect, (width - 2) / (ruler.textwidth(text) + 3))
    down = min(height / _CAPITAL, across * aspect / _NARROWEST)
    if down * _CAPITAL < _FEWEST_ROWS or not text.isascii():
        return None
    return sheet.bob(_write, text, ink, font, weight, across, down)


def _ruler(sheet: Sheet, font: int) -> Screen:
    """Measures text at one pixel a unit, without disturbing the caller's text style."""
    ruler = Screen("ega320")
    ruler.settextstyle(font, 0, 4)
    return ruler


def _write(sheet: Sheet, text: str, ink: int, font: int, weight: float, across: float, down: float) -> None:
    pen_width, pen_height = (max(math.ceil(scale * _CAPITAL * weight - 0.3), 1) for scale in (across, down))
    (x, y), rows = sheet.box().center, round(down * _CAPITAL)
    sheet.settextstyle(font, 0, 0)
    sheet.setusercharsize(round(across * 100), 100, rows - pen_height, _CAPITAL)
    sheet.settextjustify(Justify.CENTER_TEXT, Justify.BOTTOM_TEXT)
    sheet.setcolor(ink)
    for right, up in np.ndindex(pen_width, pen_height):
        # A canvas's own would wipe the last copy away, to keep this one legible.
        Screen.outtextxy(sheet, x + right - pen_width // 2, y + (rows - 1) // 2 - up, text)
