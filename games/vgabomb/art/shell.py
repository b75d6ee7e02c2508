"""A shell in the air, and the arc that it leaves."""

import numpy as np

from games.vgabomb.art import figures
from games.vgabomb.art.palette import SIDE_INKS
from games.vgabomb.art.view import CEILING, Pixels, View
from games.vgabomb.rules.ballistics import Flight
from games.vgabomb.rules.field import WIDTH, Point, Side
from retro import Box, Canvas, FillStyle

_TRAIL_STEP = 0.05
_TAIL = 15
_ROW = 1024  # Wider than any picture, so that a pixel can be one number.
_DASHES = ((34, 20), (20, 5))
"""For each side's last arc, the metres from one dash to the next and the length of each."""


def draw_arc(canvas: Canvas, flight: Flight, side: Side) -> None:
    canvas.putpixels(*canvas.cached(_arc, flight, side))


def _arc(canvas: Canvas, flight: Flight, side: Side) -> tuple[Pixels, Pixels, Pixels]:
    """Columns, rows and inks: dashes for the left side and dots for the right, edged in black to show on any sky."""
    view, (period, length) = View(canvas), _DASHES[side]
    xs, ys = flight.path.at(np.linspace(0, flight.seconds, 1500, dtype=np.float64))
    travelled = np.cumsum(np.sqrt(np.diff(xs, prepend=xs[0]) ** 2 + np.diff(ys, prepend=ys[0]) ** 2))
    shown = (travelled % period < length) & (xs >= 0) & (xs < WIDTH) & (ys < CEILING)
    columns, rows = view.pixels(xs[shown], ys[shown])
    thickness = [across + down * _ROW for across in range(canvas.dot[0]) for down in range(canvas.dot[1])]
    dots = np.unique((rows * _ROW + columns)[:, None] + thickness)
    edge = np.setdiff1d(dots + _ROW + 1, dots)
    rows, columns = np.divmod(np.concatenate((edge, dots)), _ROW)
    return columns, rows, np.repeat((canvas.ink["black"], canvas.ink[SIDE_INKS[side]]), (len(edge), len(dots)))


def _trail(canvas: Canvas, flight: Flight) -> tuple[Pixels, Pixels, Pixels]:
    """Each step's column and row, and a dot's box there."""
    xs, ys = View(canvas).pixels(*flight.path.at(np.arange(0, flight.seconds, _TRAIL_STEP, dtype=np.float64)))
    return xs, ys, np.column_stack((xs, ys, xs + canvas.dot[0] - 1, ys + canvas.dot[1] - 1))


def _tail_inks(canvas: Canvas) -> Pixels:
    return np.array([canvas.tone("fire", 0.3 + 0.6 * step / _TAIL) for step in range(_TAIL)])


def draw_trail(canvas: Canvas, flight: Flight, seconds: float) -> None:
    (xs, ys, _), steps = canvas.cached(_trail, flight), int(seconds / _TRAIL_STEP) + 1
    canvas.putpixels(xs[:steps:2], ys[:steps:2], canvas.ink["white"])


def draw_shell(view: View, flight: Flight, seconds: float, side: Side, is_piece: bool = False) -> None:
    """The shell with its trail, or a marker at the edge that it is beyond."""
    canvas, steps = view.canvas, int(seconds / _TRAIL_STEP) + 1
    draw_trail(canvas, flight, seconds)
    tail = canvas.cached(_trail, flight)[2][:steps][-_TAIL:]
    canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink["black"])
    canvas.bars(tail, canvas.cached(_tail_inks)[-len(tail) :])
    x, y = flight.path.at(seconds)
    if is_piece:
        view.disc(x, y, 4, canvas.ink["white"])
    elif y > CEILING:
        tip = Point(min(max(x, 20), WIDTH - 20), CEILING - 3)
        view.put(canvas.bob(paint_arrowhead, 0, 1, side), tip)
        column, row = view.pixel(tip.x, tip.y - 38)
        left = min(max(column - 28, 0), view.columns - 57)
        canvas.label(f"{y:.0f} m", Box(left, row, left + 55, row + 15), "white", valign="top", shadow="black")
    elif not 0 <= x <= WIDTH:
        view.put(canvas.bob(paint_arrowhead, 1 if x > 0 else -1, 0, side), (min(max(x, 3), WIDTH - 3), y))
    else:
        figures.stand(view, figures.SHELL, (x, y - 9))


def paint_arrowhead(canvas: Canvas, across: int, up: int, side: Side) -> None:
    wings = [(-28 * across + turn * up, -28 * up + turn * across) for turn in (-20, 20)]
    View(canvas, for_bob=True).polygon([(0, 0), *wings], canvas.ink[SIDE_INKS[side]], canvas.ink["black"])
