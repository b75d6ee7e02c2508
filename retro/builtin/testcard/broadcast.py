"""A test card in the manner of a television station's. On a true picture its disc is round and its grid square."""

import numpy as np

from retro import Box, Canvas, Color
from retro.builtin.testcard.page import Page, area, block, plane

_BARS = (Color.YELLOW, Color.LIGHTCYAN, Color.LIGHTGREEN, Color.LIGHTMAGENTA, Color.LIGHTRED, Color.LIGHTBLUE)
_GREYS = (Color.BLACK, Color.DARKGRAY, Color.LIGHTGRAY, Color.WHITE)
_SQUARES_DOWN = 14
_RADIUS = 12 / _SQUARES_DOWN


def _grid(canvas: Canvas, box: Box) -> None:
    x, y = plane(canvas, box)
    column, row = np.floor(x * _SQUARES_DOWN / 2 + 0.5), np.floor(y * _SQUARES_DOWN / 2 + 0.5)
    pixels, outermost = area(canvas, box), column.max()
    pixels[:] = Color.DARKGRAY
    for side, upper, lower in ((-1, Color.CYAN, Color.RED), (1, Color.GREEN, Color.MAGENTA)):
        wing = (column == side * (outermost - 2)) & (abs(row) <= 5)
        pixels[wing] = np.where(y < 0, upper, lower)[wing]
    for end, color in ((-1, Color.BLUE), (1, Color.BROWN)):
        pixels[(abs(column) == outermost - 3) & (row * end >= 4) & (row * end <= 5)] = color
    border = (abs(column) == outermost) | (abs(row) == row.max())
    pixels[border] = np.where((column + row) % 2, Color.BLACK, Color.WHITE)[border]
    pixels[:, 1:][np.diff(column, axis=1) != 0] = Color.LIGHTGRAY
    pixels[1:][np.diff(row, axis=0) != 0] = Color.LIGHTGRAY


def _stripes(canvas: Canvas, box: Box, colors: tuple[int, ...]) -> None:
    for stripe, color in zip(box.columns(len(colors)), colors, strict=True):
        block(canvas, stripe, color)


def _disc(canvas: Canvas, box: Box) -> None:
    mode, bands = canvas.mode, box.rows(12)
    block(canvas, box, Color.WHITE)
    _stripes(canvas, bands[2], (Color.BLACK, Color.LIGHTGRAY) * 8)
    _stripes(canvas, box.part(0, 3 / 12, 1, 5.5 / 12), _BARS)
    for patch, period in zip(box.part(0, 6.5 / 12, 1, 8 / 12).columns(6), (8, 6, 4, 3, 2, 1), strict=True):
        area(canvas, patch)[:] = np.arange(patch.width) // period % 2 * Color.WHITE
    _stripes(canvas, bands[8], _GREYS)
    block(canvas, bands[11], Color.YELLOW)
    block(canvas, bands[11].part(0.46, 0, 0.54, 1), Color.RED)

    middle, cross = box.part(0, 5.5 / 12, 1, 6.5 / 12), box.part(0.46, 4.5 / 12, 0.54, 7.5 / 12)
    block(canvas, middle, Color.BLACK)
    block(canvas, cross, Color.BLACK)
    x, y = box.center
    canvas.setcolor(Color.WHITE)
    canvas.lines([(box.left, y, box.right, y), (x, cross.top, x, cross.bottom)])
    canvas.lines([(cell.left, middle.top, cell.left, middle.bottom) for cell in middle.columns(12)])

    name = box.part(0.29, 0.055, 0.71, 0.15)
    block(canvas, name, Color.BLACK)
    canvas.label("R E T R O", name, Color.WHITE, size=2)
    block(canvas, bands[9], Color.BLACK)
    canvas.label(mode.name.upper(), bands[9], Color.WHITE)
    canvas.label(f"◄ {mode.width}x{mode.height} ►", bands[10], Color.BLACK)


def _paint(canvas: Canvas, box: Box) -> None:
    half_width = _RADIUS / 2 / canvas.mode.picture_aspect
    _disc(canvas, box.part(0.5 - half_width, 0.5 - _RADIUS / 2, 0.5 + half_width, 0.5 + _RADIUS / 2))
    disc, inside = canvas.pixels.copy(), np.hypot(*plane(canvas, box)) < _RADIUS - 1 / box.height
    _grid(canvas, box)
    canvas.pixels[inside] = disc[inside]


PAGE = Page("Test card", None, _paint)
