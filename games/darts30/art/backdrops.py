"""Painting the still pictures before they are wanted."""

from collections.abc import Callable, Iterator
from functools import partial

from games.darts30.art.board import paint_board
from games.darts30.art.colors import ROOM, STAGE
from retro import Canvas, Ramp


def paint_backdrops(canvas: Canvas) -> Iterator[float]:
    """The first frame paints what it shows by itself. Frames may come between these steps, so each stands alone."""
    yield 1
    from games.darts30.art.results import paint_stage
    from games.darts30.art.room import lay_out, paint_room
    from games.darts30.art.throws import rehearse

    view = lay_out(canvas, False).board
    steps: list[tuple[dict[str, Ramp], Callable[[], object]]] = [
        (ROOM, partial(paint_board, canvas, view)),
        *((ROOM, partial(canvas.layer, paint_room, scores_on_left, keep=True)) for scores_on_left in (False, True)),
        *((ROOM, partial(rehearse, canvas, view, seat)) for seat in (0, 1)),
        (STAGE, partial(canvas.layer, paint_stage, keep=True)),
    ]
    for colors, step in steps:
        canvas.recolor(colors)
        step()
        yield 1
