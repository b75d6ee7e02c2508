"""Painting the still pictures ahead of the first frame."""

from collections.abc import Iterator

from games.darts30.art.colors import ROOM, STAGE
from games.darts30.art.darts import rehearse
from games.darts30.art.opening import paint_title
from games.darts30.art.results import paint_stage
from games.darts30.art.room import lay_out, paint_room
from retro import Canvas


def paint_backdrops(canvas: Canvas) -> Iterator[float]:
    """The title comes first, and is all that the first frame needs. Each later step stands alone."""
    canvas.layer(paint_title, keep=True)
    yield 1
    for scores_on_left in (False, True):
        canvas.recolor(ROOM)
        canvas.layer(paint_room, scores_on_left, keep=True)
        yield 1
    for seat in range(2):
        canvas.recolor(ROOM)
        rehearse(canvas, lay_out(canvas, False).board, seat)
        yield 1
    canvas.recolor(STAGE)
    canvas.layer(paint_stage, keep=True)
    yield 1
