"""Darts in the board and in the air, and the ring that aims them."""

import numpy as np

from games.darts.board import Point
from games.darts30.art.board import BoardView
from games.darts30.art.colors import SEAT_INKS
from games.darts30.art.darts import cast_shadow, dart, put_on_board
from games.darts30.play.contests import Dart
from games.darts30.play.course import FLIGHT_TICKS
from retro import Bob, Canvas

_STUCK_LENGTH_MM = 76
_LEANS = (52, 30, 72)
"""Degrees above the horizontal, by a dart's place in the turn: a tight group fans out."""
_QUIVER_TICKS = 14
_HAND = (150, -330)
_RING_MM = 11


def draw_stuck_dart(canvas: Canvas, view: BoardView, stuck: Dart, place: int, age: int = _QUIVER_TICKS) -> None:
    """`age` is the ticks since it landed."""
    cast_shadow(canvas, view.pixel(stuck.point), _STUCK_LENGTH_MM * view.across)
    put_stuck_dart(canvas, view, stuck, place, age)


def put_stuck_dart(canvas: Canvas, view: BoardView, stuck: Dart, place: int, age: int = _QUIVER_TICKS) -> None:
    quiver = max(_QUIVER_TICKS - age, 0) * (0, 0.7, 0, -0.7)[age % 4]
    tip = view.pixel(stuck.point)
    put_on_board(canvas, dart(canvas, _STUCK_LENGTH_MM * view.across, _LEANS[place] + quiver, stuck.seat), tip)
    canvas.putpixel(*tip, canvas.ink[SEAT_INKS[stuck.seat]])


def draw_flying_dart(canvas: Canvas, view: BoardView, landing: Point, seat: int, place: int, age: int) -> None:
    """It leaves the hand large and nose up, arcs over, and shrinks into its pose as its shadow comes to meet it."""
    to_go = 1 - age / FLIGHT_TICKS
    x, y = (end + (start - end) * to_go**2 for start, end in zip(_HAND, landing, strict=True))
    y += 240 * to_go * (1 - to_go)
    length = _STUCK_LENGTH_MM * view.across
    if to_go < 0.6:
        cast_shadow(canvas, view.pixel((x + 90 * to_go, y - 200 * to_go)), length)
    # All three darts of a turn share their large poses, which are the slow ones to shade.
    lean = _LEANS[0] + (_LEANS[place] - _LEANS[0]) * max(1 - 2 * to_go, 0)
    canvas.put(dart(canvas, length * (1 + 3.5 * to_go**2), lean - 110 * to_go, seat), *view.pixel((x, y)))


def rehearse(canvas: Canvas, view: BoardView, seat: int) -> None:
    """Shades every pose of a throw, so that none is made in the middle of one."""
    for place, age in np.ndindex(len(_LEANS), FLIGHT_TICKS):
        draw_flying_dart(canvas, view, (0, 0), seat, place, age)
        draw_stuck_dart(canvas, view, Dart(seat, (0, 0)), place, age)


def draw_cursor(canvas: Canvas, view: BoardView, point: Point, seat: int, is_fixed: bool) -> None:
    across = max(round(_RING_MM * view.across), 1 + 5 * canvas.dot[0])
    put_on_board(canvas, canvas.cached(_ring, across, seat, is_fixed), view.pixel(point))


def _ring(canvas: Canvas, across: int, seat: int, is_fixed: bool) -> Bob:
    """Edged in black to show on any bed. It grows four sights when the aim is fixed."""
    down = round(across * canvas.mode.pixel_aspect)
    columns, rows = np.arange(-2 * across, 2 * across + 1), np.arange(-2 * down, 2 * down + 1)[:, None]
    distance = np.sqrt((columns / across) ** 2 + (rows / down) ** 2)
    is_drawn = (abs(distance - 1) < max(0.15, 0.62 / down)) | (distance == 0)
    is_drawn |= is_fixed & (distance > 1) & (columns * rows == 0)
    return canvas.shade(SEAT_INKS[seat], 0, cover=is_drawn).anchored(2 * across, 2 * down).outlined(canvas.ink["black"])
