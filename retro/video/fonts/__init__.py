"""The built-in fonts, read from `fonts/`. That folder's CREDITS.md gives their sources and file formats."""

from functools import cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.files import own_data
from retro.video.fonts.chr_file import read_chr
from retro.video.fonts.cp437 import encode
from retro.video.fonts.strokes import StrokedFont

__all__ = ["CELL_FONTS", "STROKED_FONTS", "StrokedFont", "cell_font", "encode", "read_chr", "stroked_font"]

CELL_FONTS = ("bgi", "8x8", "8x14", "8x16", "amiga")
STROKED_FONTS = (
    "triplex", "small", "sans-serif", "gothic", "script", "simplex", "triplex-script", "complex", "european", "bold",
)  # fmt: skip


@cache
def cell_font(name: str) -> NDArray[np.uint8]:
    """[256, rows] glyphs eight pixels wide: one byte a row, with the high bit leftmost."""
    if name not in CELL_FONTS:
        raise InputError(f"unknown cell font {name!r}; the cell fonts are {', '.join(CELL_FONTS)}")
    rows = "".join(line.partition(":")[2] for line in _lines(f"cell-{name}.txt"))
    return np.frombuffer(bytearray.fromhex(rows), np.uint8).reshape(256, -1)


@cache
def stroked_font(number: int) -> StrokedFont:
    """The face that stands for BGI's font `number`, from 1 to 10."""
    if not 1 <= number <= len(STROKED_FONTS):
        raise InputError(f"no stroked font {number}; they are numbered 1 to {len(STROKED_FONTS)}")
    metrics, *lines = _lines(f"stroked-{STROKED_FONTS[number - 1]}.txt")
    _, top, _, bottom = metrics.split()
    codes, paths = zip(*(line.split(":") for line in lines), strict=True)
    numbers = "".join(paths).replace("M", "0,").replace("L", "1,").replace(",", " ")
    rows = np.fromstring(numbers, np.int32, sep=" ").reshape(-1, 3)[:, [1, 2, 0]]
    ends = list(accumulate(path.count(",") for path in paths))
    glyphs = {
        int(code, 16): (int(rows[end - 1, 0]), rows[start:end])
        for code, (start, end) in zip(codes, pairwise([0, *ends]), strict=True)
    }
    return StrokedFont.from_glyphs(int(top), int(bottom), glyphs)


def _lines(filename: str) -> list[str]:
    return own_data("fonts").joinpath(filename).read_text("ascii").splitlines()
