"""Darts, in the board and in the air, and the ring that aims them."""

import math

import numpy as np

from games.darts.board import Point
from games.darts30.art.board import BoardView
from games.darts30.art.colors import SEAT_INKS
from games.darts30.art.surfaces import profile
from games.darts30.play.contests import Dart
from games.darts30.play.course import FLIGHT_TICKS
from retro import Bob, Canvas

# For a dart of length 1, from its tip: how far along, and how far out from its axis.
_OUTLINE = (
    (0, 0.002), (0.19, 0.01), (0.2, 0.02), (0.26, 0.042), (0.44, 0.042), (0.51, 0.022), (0.63, 0.014),
    (0.8, 0.135), (1, 0.155),
)  # fmt: skip
_BARREL, _SHAFT, _FLIGHT = 0.2, 0.51, 0.64
_GRIPS, _GRIP_PITCH = (0.28, 0.43), 0.03

_STUCK_LENGTH_MM = 76
_LEANS = (52, 30, 72)
"""Degrees above the horizontal, by a dart's place in the turn: a tight group fans out."""
_SHADOW_DEGREES = -100
_QUIVER_TICKS = 14
_HAND = (150, -330)
_RING_MM = 11


def dart(canvas: Canvas, length: float, degrees: float, seat: int) -> Bob:
    """Anchored at its tip. `length` is in pixels across, and the tail points `degrees` anticlockwise from the right."""
    return canvas.cached(_dart, round(length), round(degrees), seat)


def _dart(canvas: Canvas, length: int, degrees: int, seat: int) -> Bob:
    aspect = canvas.mode.pixel_aspect
    cos, sin = (round(function(math.radians(degrees)), 4) for function in (math.cos, math.sin))
    columns, rows = (
        np.arange(math.floor((min(reach, 0) - 0.17) * scale) - 1, math.ceil((max(reach, 0) + 0.17) * scale) + 2)
        for reach, scale in ((cos, length), (-sin, length * aspect))
    )
    x, y = (columns / length).astype(np.float32), (rows[:, None] / (-length * aspect)).astype(np.float32)
    along, out = x * cos + y * sin, (y * cos - x * sin) * (1 if cos + 0.6 * sin > 0 else -1)
    pixel = max(abs(sin), abs(cos) / aspect) / length
    half_width = np.maximum(profile(along, _OUTLINE), pixel / 2)
    is_solid = (abs(out) <= half_width) & (along >= 0) & (along <= 0.92 + 0.55 * abs(out))

    is_groove = (along > _GRIPS[0]) & (along < _GRIPS[1]) & (along % _GRIP_PITCH < _GRIP_PITCH / 3) & (length > 70)
    metal = 0.95 - 0.5 * abs(out / half_width - 0.35) - 0.3 * is_groove
    # The second player's flights are barred, which tells them apart without colour.
    is_barred = (abs(along - 0.8 - abs(out) * 0.45) < 0.03) & bool(seat)
    vanes = np.where(out > 0, 0.62 + out, 0.52 + out) - 0.3 * (abs(out) < pixel / 2) * (length > 30) - 0.6 * is_barred
    is_flight = along > _FLIGHT
    which = np.where(is_flight, 2, (along > _BARREL) & (along < _SHAFT))
    ramps = "steel", "brass", f"{SEAT_INKS[seat]} flight"
    bob = canvas.shade(ramps, np.where(is_flight, vanes, metal), which, cover=is_solid)
    return bob.anchored(-int(columns[0]), -int(rows[0])).outlined(canvas.ink["black"])


def put_with_shadow(canvas: Canvas, tip: tuple[int, int], length: float, degrees: float, seat: int) -> None:
    canvas.shadow(dart(canvas, length * 0.8, degrees + _SHADOW_DEGREES, 0), *tip)
    canvas.put(dart(canvas, length, degrees, seat), *tip)


def draw_stuck_dart(canvas: Canvas, view: BoardView, stuck: Dart, place: int, age: int = _QUIVER_TICKS) -> None:
    """`age` is the ticks since it landed."""
    quiver = max(_QUIVER_TICKS - age, 0) * (0, 0.7, 0, -0.7)[age % 4]
    tip = view.pixel(stuck.point)
    put_with_shadow(canvas, tip, _STUCK_LENGTH_MM * view.across, _LEANS[place] + quiver, stuck.seat)
    canvas.putpixel(*tip, canvas.ink[SEAT_INKS[stuck.seat]])


def draw_flying_dart(canvas: Canvas, view: BoardView, landing: Point, seat: int, place: int, age: int) -> None:
    """It leaves the hand large and nose up, arcs over, and shrinks into its pose as its shadow comes to meet it."""
    to_go = 1 - age / FLIGHT_TICKS
    x, y = (end + (start - end) * to_go**2 for start, end in zip(_HAND, landing, strict=True))
    y += 240 * to_go * (1 - to_go)
    length = _STUCK_LENGTH_MM * view.across
    if to_go < 0.6:
        canvas.shadow(
            dart(canvas, length * 0.8, _LEANS[place] + _SHADOW_DEGREES, 0),
            *view.pixel((x + 90 * to_go, y - 200 * to_go)),
        )
    # All three darts of a turn share their large poses, which are the slow ones to shade.
    lean = _LEANS[0] + (_LEANS[place] - _LEANS[0]) * max(1 - 2 * to_go, 0)
    canvas.put(dart(canvas, length * (1 + 3.5 * to_go**2), lean - 110 * to_go, seat), *view.pixel((x, y)))


def rehearse(canvas: Canvas, view: BoardView, seat: int) -> None:
    """Shades every pose of a throw, so that none is made in the middle of one."""
    for place, age in np.ndindex(len(_LEANS), FLIGHT_TICKS):
        draw_flying_dart(canvas, view, (0, 0), seat, place, age)
        draw_stuck_dart(canvas, view, Dart(seat, (0, 0)), place, age)


def draw_cursor(canvas: Canvas, view: BoardView, point: Point, seat: int, is_fixed: bool) -> None:
    canvas.put(
        canvas.cached(_ring, max(round(_RING_MM * view.across), 1 + 5 * canvas.dot[0]), seat, is_fixed),
        *view.pixel(point),
    )


def _ring(canvas: Canvas, across: int, seat: int, is_fixed: bool) -> Bob:
    """Edged in black to show on any bed. It grows four sights when the aim is fixed."""
    down = round(across * canvas.mode.pixel_aspect)
    columns, rows = np.arange(-2 * across, 2 * across + 1), np.arange(-2 * down, 2 * down + 1)[:, None]
    distance = np.sqrt((columns / across) ** 2 + (rows / down) ** 2)
    is_drawn = (abs(distance - 1) < max(0.15, 0.62 / down)) | (distance == 0)
    is_drawn |= is_fixed & (distance > 1) & (columns * rows == 0)
    return canvas.shade(SEAT_INKS[seat], 0, cover=is_drawn).anchored(2 * across, 2 * down).outlined(canvas.ink["black"])
