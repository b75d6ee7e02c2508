"""Darts, in the board and in the air, and the ring that aims them."""

import math

from games.darts import DOUBLE_RADII
from games.darts30.art.board import BoardView
from games.darts30.art.furniture import paint
from games.darts30.colors import SEAT_COLORS
from games.darts30.play.contests import Dart
from games.darts30.setup.options import Point
from retro import Canvas

# Outlines run from the tip, along the dart and out from its axis, for a dart of length 1.
_NEEDLE_END = 0.2
_BARREL = ((0.2, 0.012), (0.27, 0.042), (0.45, 0.042), (0.52, 0.018))
_SHAFT = ((0.52, 0.016), (0.7, 0.012))
_FLIGHT = ((0.64, 0.0), (0.8, 0.155), (1.0, 0.155), (1.0, 0.0))
_GRIPS = (0.31, 0.36, 0.41)

_STUCK_LENGTH_MM = 68
_LEANS = (52, 30, 72)
"""Degrees above the horizontal, by a dart's place in the turn: a tight group fans out."""
_QUIVER_TICKS = 14
_HAND = (150, -330)
_RING_MM = 11


def draw_dart(
    canvas: Canvas, tip: tuple[int, int], length: float, degrees: float, seat: int, needle: str = "white"
) -> None:
    """`length` is in pixels across, and the tail points `degrees` anticlockwise from the right."""
    aspect = canvas.mode.pixel_aspect
    right, up = length * math.cos(math.radians(degrees)), length * math.sin(math.radians(degrees))

    def pixel(along: float, out: float) -> tuple[int, int]:
        return tip[0] + round(along * right - out * up), tip[1] - round((along * up + out * right) * aspect)

    def part(half: tuple[Point, ...], color: str, outline: str) -> None:
        paint(canvas, color, outline)
        _polygon(canvas, [pixel(*corner) for corner in (*half, *((along, -out) for along, out in reversed(half)))])

    is_small = length < 36
    part(_SHAFT, "white", "dim")
    part(_BARREL, "brass", "wood" if is_small else "black")
    part(_FLIGHT, SEAT_COLORS[seat], "black")
    if not is_small:
        canvas.line(*pixel(_FLIGHT[0][0], 0), *pixel(1, 0))
    if length > 80:
        for along in _GRIPS:
            canvas.line(*pixel(along, 0.04), *pixel(along, -0.04))
    paint(canvas, needle)
    girth = 0 if is_small else 0.008
    _polygon(canvas, [tip, pixel(_NEEDLE_END, girth), pixel(_NEEDLE_END, -girth)])


def _polygon(canvas: Canvas, corners: list[tuple[int, int]]) -> None:
    canvas.fillpoly(corners)
    if not canvas.getcolor():  # fillpoly leaves out an outline of colour 0
        canvas.drawpoly([*corners, corners[0]])


def draw_stuck_dart(canvas: Canvas, view: BoardView, dart: Dart, place: int, age: int = _QUIVER_TICKS) -> None:
    """`age` is the ticks since it landed."""
    quiver = max(_QUIVER_TICKS - age, 0) * (0, 0.7, 0, -0.7)[age % 4]
    tip = view.pixel(dart.point)
    needle = "black" if dart.distance < DOUBLE_RADII[0] else "white"
    draw_dart(canvas, tip, _STUCK_LENGTH_MM * view.across, _LEANS[place] + quiver, dart.seat, needle)
    _draw_spot(canvas, view, tip, dart.seat)


def _draw_spot(canvas: Canvas, view: BoardView, pixel: tuple[int, int], seat: int) -> None:
    """One bright pixel, edged in black where the board is large enough to spare the room."""
    x, y = pixel
    if view.down > 0.5:
        paint(canvas, "black")
        canvas.bar(x - 1, y - 1, x + 1, y + 1)
    canvas.putpixel(x, y, canvas.ink[SEAT_COLORS[seat]])


def draw_flying_dart(canvas: Canvas, view: BoardView, landing: Point, seat: int, place: int, progress: float) -> None:
    """It leaves the hand large and nose up, arcs over, and shrinks into the pose that it will stick in."""
    nearness = (1 - progress) ** 2
    x, y = (end + (start - end) * nearness for start, end in zip(_HAND, landing, strict=True))
    arc = 240 * progress * (1 - progress)
    length = _STUCK_LENGTH_MM * view.across * (1 + 3.5 * nearness)
    draw_dart(canvas, view.pixel((x, y + arc)), length, _LEANS[place] - 110 * (1 - progress), seat)


def draw_cursor(canvas: Canvas, view: BoardView, point: Point, seat: int, is_fixed: bool) -> None:
    """A ring, edged in black to show on any bed. It grows four sights when the aim is fixed."""
    x, y = view.pixel(point)
    across = max(round(_RING_MM * view.across), 5)
    down = round(across * canvas.mode.pixel_aspect)
    rings = [(1, "black"), (-1, "black"), (0, SEAT_COLORS[seat])]
    if down > 6:
        rings = [(2, "black"), (1, SEAT_COLORS[seat]), (0, SEAT_COLORS[seat]), (-1, "black")]
    for extra, color in rings:
        canvas.setcolor(canvas.ink[color])
        canvas.ellipse(x, y, 0, 360, across + extra, down + extra)
    _draw_spot(canvas, view, (x, y), seat)
    if is_fixed:
        paint(canvas, "black", SEAT_COLORS[seat])
        for right, below in ((across, 0), (-across, 0), (0, down), (0, -down)):
            (left, end), (top, foot) = sorted((x + right, x + 2 * right)), sorted((y + below, y + 2 * below))
            canvas.bar(left - 1, top - 1, end + 1, foot + 1)
            canvas.line(left, top, end, foot)
