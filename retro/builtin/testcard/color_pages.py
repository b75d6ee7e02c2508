"""The pages for a mode's own colours: its registers, and what patterns of dots add to them."""

import itertools

import numpy as np

from retro import Box, Canvas, Mode
from retro.builtin.testcard.page import Page, line_height, tiles

_CLOCKS = 4
"""CGA's dots of 640 a line, to one cycle of NTSC's colour carrier."""
_MIXTURES = 9
_CGA_INKS = ("black", "cyan", "magenta", "white")


def _palette(canvas: Canvas, box: Box) -> None:
    mode = canvas.mode
    if mode.fixed_colors:
        _mixtures(canvas, box.inset(8, 4).part(0, 0.42, 1, 1))
        box = box.part(0, 0, 1, 0.42)
    count = mode.registers if mode.is_ham else mode.colors
    columns = 16 if count > 64 else min(count, 8)
    cells = [cell for row in box.inset(6, 4).rows(count // columns) for cell in row.columns(columns)]
    for color, cell in enumerate(cells):
        swatch = cell.inset(1) if count > 32 else cell.inset(2)._replace(bottom=cell.bottom - line_height(canvas) - 2)
        canvas.putimage(swatch.left, swatch.top, np.full((swatch.height, swatch.width), color, np.uint8))
        if not color:
            canvas.bevel(swatch, "frame", "frame")
        if count <= 32:
            canvas.label(str(color), cell._replace(top=swatch.bottom + 1), "light gray")


def _mixtures(canvas: Canvas, box: Box) -> None:
    """A row for each pair of colours, from all of one to all of the other."""
    pairs = list(itertools.combinations(range(canvas.mode.colors), 2))
    for (first, second), row in zip(pairs, box.rows(len(pairs)), strict=True):
        row = row.inset(0, 1)
        share = np.arange(row.width) * _MIXTURES // row.width / (_MIXTURES - 1)
        is_second = canvas.shade("white", np.zeros((row.height, 1)), cover=share).mask
        canvas.pixels[row.slices] = np.where(is_second, second, first)
        canvas.bevel(row, "white", "white")


def _palette_note(mode: Mode) -> str:
    if mode.fixed_colors:
        return f"{mode.colors} fixed colours, and their mixtures"
    return mode.summary.replace("their ", "") if mode.gun_bits else "16 fixed colours"


def _composite(canvas: Canvas, box: Box) -> None:
    """Every pattern that repeats with the carrier. A television takes such fine detail for colour."""
    period = _CLOCKS if canvas.mode.width >= 640 else _CLOCKS // 2
    inks = [0, canvas.ink["white"]] if period == _CLOCKS else [canvas.ink[name] for name in _CGA_INKS]
    patterns = list(itertools.product(range(len(inks)), repeat=period))
    captions = ["".join(map(str, pattern)) for pattern in patterns]
    for pattern, tile in zip(patterns, tiles(canvas, box, captions, 4), strict=True):
        canvas.pixels[tile.slices] = np.take(inks, pattern)[np.arange(tile.left, tile.right + 1) % period]


PALETTE = Page("Palette", _palette_note, _palette)
COMPOSITE = Page(
    "Artefact colours",
    lambda mode: "16 colours on a composite monitor" if mode.chipset == "cga" else "Only with CGA: plain stripes here",
    _composite,
)
