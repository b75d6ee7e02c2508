"""Choosing a cell font so that text fits its box."""

import functools
import textwrap
from typing import NamedTuple

from retro.video.modes import Mode

# Its graphics are two lines short of the 25 rows of 14 that its text has.
_HERCULES_SHORTFALL = 2


class Lettering(NamedTuple):
    font: str
    rows: int
    scale: tuple[int, int]

    @property
    def width(self) -> int:
        return 8 * self.scale[0]

    @property
    def height(self) -> int:
        return self.rows * self.scale[1]


def _faces(mode: Mode) -> list[tuple[str, int, int]]:
    """Font, rows and vertical repeat of what this mode's own machine wrote in, tallest first."""
    if mode.is_amiga:
        return [("amiga", 8, 2), ("amiga", 8, 1)] if mode.height > 400 else [("amiga", 8, 1)]
    return [(f"8x{rows}", rows, 1) for rows in (16, 14, 8) if rows * 25 <= max(mode.height, 200) + _HERCULES_SHORTFALL]


@functools.cache
def letterings(mode: Mode, size: int) -> list[Lettering]:
    """The choices from `size` times the normal text downwards."""
    return [
        Lettering(font, rows, (times, times * repeat))
        for times in range(max(size, 1), 0, -1)
        for font, rows, repeat in _faces(mode)
        if times == 1 or rows * repeat * 25 > mode.height * 0.7
    ]


class Fit(NamedTuple):
    lettering: Lettering
    lines: tuple[str, ...]
    whole: bool


@functools.lru_cache(maxsize=1024)
def fit_text(text: str, width: int, height: int, mode: Mode, size: int, wrap: bool) -> Fit:
    """The largest lettering in which all of the text fits; failing that, as much as fits in the smallest."""
    for lettering in letterings(mode, size):
        columns, rows = max(width // lettering.width, 1), height // lettering.height
        lines = text.split("\n")
        if wrap:
            lines = [line for paragraph in lines for line in textwrap.wrap(paragraph, columns) or [""]]
        if len(lines) <= rows and all(len(line) * lettering.width <= width for line in lines):
            return Fit(lettering, tuple(lines), whole=True)
    return Fit(lettering, tuple(line[:columns] for line in lines[: max(rows, 1)]), whole=False)
