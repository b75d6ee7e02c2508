"""A test card in the manner of a television station's. On a true picture its disc is round and its grid square."""

import numpy as np

from retro import Box, Canvas
from retro.builtin.testcard.page import Page

_BARS = ("yellow", "light cyan", "light green", "light magenta", "light red", "light blue")
_GREYS = ("black", "dark gray", "light gray", "white")
_SQUARES_DOWN = 14
_RADIUS = 12 / _SQUARES_DOWN


def _grid(canvas: Canvas, box: Box) -> None:
    """All but the disc."""
    x, y = canvas.plane(box)
    column, row = np.floor(x * _SQUARES_DOWN / 2 + 0.5), np.floor(y * _SQUARES_DOWN / 2 + 0.5)
    outermost, is_dark = column.max(), (column + row) % 2 == 1
    is_border = (abs(column) == outermost) | (abs(row) == row.max())
    is_left, is_right = ((column == side * (outermost - 2)) & (abs(row) <= 5) for side in (-1, 1))
    is_corner = (abs(column) == outermost - 3) & np.isin(abs(row), (4, 5))
    is_line = (np.diff(column, prepend=column[0]) != 0) | (np.diff(row, axis=0, prepend=row[:1]) != 0)
    radius = np.sqrt(x * x + y * y)
    parts = {
        None: radius < _RADIUS - 1 / box.height,
        "grid": is_line | (radius < _RADIUS + 1.5 / box.height),
        "black": is_border & is_dark,
        "white": is_border,
        "blue": is_corner & (y < 0),
        "brown": is_corner,
        "cyan": is_left & (y < 0),
        "red": is_left,
        "green": is_right & (y < 0),
        "magenta": is_right,
    }
    which = np.select(list(parts.values()), list(range(len(parts))), len(parts))
    canvas.put(canvas.shade([*parts, "dark gray"], 0, which), box.left, box.top)


def _stripes(canvas: Canvas, box: Box, colors: tuple[str, ...]) -> None:
    for stripe, color in zip(box.columns(len(colors)), colors, strict=True):
        canvas.fill(stripe, color)


def _disc(canvas: Canvas, box: Box) -> None:
    mode, bands = canvas.mode, box.rows(12)
    canvas.fill(box, "white")
    _stripes(canvas, bands[2], ("black", "light gray") * 8)
    _stripes(canvas, box.part(0, 3 / 12, 1, 5.5 / 12), _BARS)
    for patch, period in zip(box.part(0, 6.5 / 12, 1, 8 / 12).columns(6), (8, 6, 4, 3, 2, 1), strict=True):
        canvas.pixels[patch.slices] = np.arange(patch.width) // period % 2 * canvas.ink["white"]
    _stripes(canvas, bands[8], _GREYS)
    canvas.fill(bands[11], "yellow")
    canvas.fill(bands[11].part(0.46, 0, 0.54, 1), "red")

    middle, cross = box.part(0, 5.5 / 12, 1, 6.5 / 12), box.part(0.46, 4.5 / 12, 0.54, 7.5 / 12)
    canvas.fill(middle, "black")
    canvas.fill(cross, "black")
    x, y = box.center
    canvas.setcolor(canvas.ink["white"])
    canvas.lines([(box.left, y, box.right, y), (x, cross.top, x, cross.bottom)])
    canvas.lines([(cell.left, middle.top, cell.left, middle.bottom) for cell in middle.columns(12)])

    name = box.part(0.29, 0.055, 0.71, 0.15)
    canvas.fill(name, "black")
    canvas.label("R E T R O", name, "white", size=2)
    canvas.fill(bands[9], "black")
    canvas.label(mode.name.upper(), bands[9], "white")
    canvas.label(f"◄ {mode.width}x{mode.height} ►", bands[10], "black")


def _paint(canvas: Canvas, box: Box) -> None:
    half_width = _RADIUS / 2 / canvas.mode.picture_aspect
    _disc(canvas, box.part(0.5 - half_width, 0.5 - _RADIUS / 2, 0.5 + half_width, 0.5 + _RADIUS / 2))
    _grid(canvas, box)


PAGE = Page("Test card", None, _paint)
