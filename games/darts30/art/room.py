"""The playing screen's layout, and the parts of it that never change."""

from typing import NamedTuple

from games.darts30.art import throw_bar
from games.darts30.art.board import BoardView, paint_board
from games.darts30.art.props import paint_pint
from games.darts30.art.surfaces import inset, paint_chalkboard, paint_ledge, paint_panelling, slate_within
from retro import Box, Canvas

_LEDGE_TOP, _LEDGE_FOOT = 0.775, 0.805
_SCORES_WIDTH = 0.335


class Room(NamedTuple):
    wall: Box
    board: BoardView
    frame: Box
    slate: Box
    pint: Box
    message: Box
    bar: Box
    hint: Box


def lay_out(canvas: Canvas, scores_on_left: bool) -> Room:
    def box(left: float, top: float, right: float, bottom: float) -> Box:
        return canvas.box(1 - right, top, 1 - left, bottom) if scores_on_left else canvas.box(left, top, right, bottom)

    frame = box(1 - _SCORES_WIDTH, 0.012, 0.994, 0.758)
    return Room(
        box(0, 0, 1 - _SCORES_WIDTH, _LEDGE_TOP),
        BoardView.within(canvas, inset(canvas, box(0.03, 0, 1 - _SCORES_WIDTH, _LEDGE_TOP), 2)),
        frame,
        slate_within(canvas, frame),
        pint=box(0.008, 0.635, 0.088, 0.786),
        message=canvas.box(0.0125, 0.812, 0.9875, 0.858),
        bar=canvas.box(0.0125, 0.9, 0.9875, 0.94),
        hint=canvas.box(0.0125, 0.952, 0.9875, 0.997),
    )


def paint_room(canvas: Canvas, scores_on_left: bool) -> None:
    room, lamp_x = canvas.cached(lay_out, scores_on_left), 0.3 if scores_on_left else -0.4
    paint_panelling(canvas, canvas.box(bottom=_LEDGE_TOP), lamp_x * 1.7)
    paint_board(canvas, room.board)
    paint_chalkboard(canvas, room.frame)
    paint_ledge(canvas, canvas.box(top=_LEDGE_TOP, bottom=_LEDGE_FOOT), lamp_x)
    paint_pint(canvas, room.pint)
    canvas.gradient(canvas.box(top=_LEDGE_FOOT, bottom=0.88), "lacquer", 0.15, 0.8)
    canvas.gradient(canvas.box(top=0.88), "lacquer", 0.8, 0.1)
    throw_bar.draw_track(canvas, room.bar)
