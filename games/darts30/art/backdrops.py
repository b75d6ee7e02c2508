"""Painting the still pictures ahead of the first frame."""

from collections.abc import Iterator

from games.darts30.art.colors import STAGE, STREET
from games.darts30.art.darts import rehearse
from games.darts30.art.opening import paint_title
from games.darts30.art.results import paint_stage
from games.darts30.art.room import lay_out, paint_room
from retro import Canvas


def paint_backdrops(canvas: Canvas) -> Iterator[float]:
    canvas.layer(paint_room, False, keep=True)
    yield 0.2
    canvas.layer(paint_room, True, keep=True)
    yield 0.35
    rehearse(canvas, lay_out(canvas, False).board)
    yield 0.5
    canvas.recolor(STREET)
    canvas.layer(paint_title, keep=True)
    yield 0.75
    canvas.recolor(STAGE)
    canvas.layer(paint_stage, keep=True)
    yield 1
