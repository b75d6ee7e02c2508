"""Lettering beyond the cell font: chalk, gilt signwriting, and names squeezed to fit."""

from collections.abc import Sequence

import numpy as np

from retro import Bob, Box, Canvas, Font

_GILT_WEIGHT = 0.085
_CELL, _SQUEEZED_CELL = 8, 6


def write_figures(canvas: Canvas, text: str, box: Box, ink: str) -> None:
    """Plain, even strokes, centred, with capitals as tall as the box or as near as its width allows."""
    _write(canvas, text, box, ink, Font.SIMPLEX_FONT, 0.11)


def write_heading(canvas: Canvas, text: str, box: Box) -> None:
    _write(canvas, text, box, "white", Font.TRIPLEX_SCR_FONT, 0.065)


def _write(canvas: Canvas, text: str, box: Box, ink: str, font: int, weight: float) -> None:
    if strokes := canvas.strokes(text, box.width, box.height, ink, font, weight):
        canvas.put(strokes, *box.center)
    else:
        canvas.label(text, box, ink, size=1 + box.height // 16)


def write_gilt(canvas: Canvas, text: str, box: Box) -> None:
    """Gold leaf with a bright upper edge, standing clear of its ground."""
    strokes = canvas.strokes(text, box.width, box.height, "black", weight=_GILT_WEIGHT)
    if not strokes:
        canvas.label(text, box, "yellow", size=1 + box.height // 16, shadow="black")
        return
    (x, y), mask = box.center, strokes.mask
    edged = strokes.outlined(canvas.ink["black"])
    for depth in range(2 + box.height // 24):
        canvas.put(edged, x + depth, y + depth)
    face = Box(0, 0, mask.shape[1] - 1, mask.shape[0] - 1).moved(x - strokes.x, y - strokes.y)
    canvas.gradient(face, "gilt", 0.92, 0.15, where=mask)
    canvas.put(canvas.cached(_gleam, text, box.width, box.height), x, y)


def _gleam(canvas: Canvas, text: str, width: int, height: int) -> Bob:
    strokes = canvas.strokes(text, width, height, "black", weight=_GILT_WEIGHT)
    assert strokes
    mask = np.pad(strokes.mask, 1)
    is_top, is_foot = strokes.mask & ~mask[:-2, 1:-1], strokes.mask & ~mask[2:, 1:-1]
    return canvas.shade(("white", "amber"), 0, ~is_top, cover=is_top | is_foot).anchored(strokes.x, strokes.y)


def write_name(canvas: Canvas, name: str, box: Box, ink: str) -> None:
    """Centred. One that is too long for its box is squeezed, and then cut short with a full stop."""
    if len(name) * _CELL <= box.width:
        canvas.label(name, box, ink)
        return
    room = box.width // _SQUEEZED_CELL
    canvas.put(
        canvas.cached(_squeezed, name if len(name) <= room else f"{name[: room - 1]}.", box.height, ink), *box.center
    )


def name_plates(box: Box, names: Sequence[str]) -> list[Box]:
    """Level room for two names. They have half each, unless one needs more and the other can spare it."""
    first, second = (len(name) * _SQUEEZED_CELL for name in names)
    half = box.width // 2
    split = box.left + max(min(half, box.width - second), min(first, max(half, box.width - second)))
    return [box._replace(right=split - 1), box._replace(left=split)]


def _squeezed(canvas: Canvas, text: str, height: int, ink: str) -> Bob:
    """The cell fonts' uprights are two pixels thick, so every letter can spare the inner column of each of an o's."""
    plain, letter_o = (canvas.bob(_draw_from_the_middle, words, height) for words in (text, "o"))
    spare = 1 - letter_o.x, letter_o.image.shape[1] - 2 - letter_o.x
    column = np.arange(plain.mask.shape[1]) - plain.x
    mask = plain.mask[:, ~np.isin(column % _CELL, spare)]
    return canvas.shade(ink, 0, cover=mask).anchored(mask.shape[1] // 2, plain.y)


def _draw_from_the_middle(canvas: Canvas, text: str, height: int) -> None:
    x, y = canvas.box().center
    canvas.label(text, Box(x, y - height // 2, canvas.getmaxx(), y - height // 2 + height - 1), "black", align="left")
