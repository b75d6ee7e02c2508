"""Painting the still pictures ahead of the first frame."""

from collections.abc import Iterator

from games.darts30.art.opening import paint_title
from games.darts30.art.results import paint_results
from games.darts30.art.room import paint_room
from retro import Canvas, Font


def paint_backdrops(canvas: Canvas) -> Iterator[float]:
    canvas.layer(paint_title)
    yield 0.25
    canvas.layer(paint_room, False)
    yield 0.5
    canvas.layer(paint_room, True)
    yield 0.75
    canvas.layer(paint_results)
    canvas.settextstyle(Font.TRIPLEX_SCR_FONT)  # the one font that no backdrop has loaded
    yield 1
