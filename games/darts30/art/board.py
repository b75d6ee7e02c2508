"""The dartboard in the manual's colours: light gray singles, green doubles and red triples."""

import math
from typing import NamedTuple

import numpy as np

from games.darts import DOUBLE_RADII, INNER_BULL_RADIUS, NUMBERS, OUTER_BULL_RADIUS, RIM_RADIUS, TREBLE_RADII
from games.darts30.art.furniture import paint
from games.darts30.art.lettering import chalk, headline
from games.darts30.setup.options import Point
from retro import Box, Canvas

_SECTOR_DEGREES = 360 // len(NUMBERS)
_FAR_AWAY = 2000
"""A corner this far out is rounded to a pixel without turning its edge."""
_NUMBER_RADIUS = 195
_NUMBER_HEIGHT, _NUMBER_WIDTH = 20, 48


class BoardView(NamedTuple):
    """Where a board hangs: its centre, and pixels to the millimetre."""

    x: int
    y: int
    across: float
    down: float

    @classmethod
    def within(cls, canvas: Canvas, box: Box) -> "BoardView":
        aspect = canvas.mode.pixel_aspect
        down = min(box.height, box.width * aspect) / (2 * RIM_RADIUS)
        return cls(*box.center, down / aspect, down)

    def pixel(self, point: Point) -> tuple[int, int]:
        return self.x + round(point[0] * self.across), self.y - round(point[1] * self.down)

    def polar(self, radius: float, degrees: float) -> tuple[int, int]:
        """The pixel at an angle clockwise from the top."""
        angle = math.radians(degrees)
        return self.pixel((round(radius * math.sin(angle), 6), round(radius * math.cos(angle), 6)))

    def radii(self, radius: float) -> tuple[int, int]:
        return round(radius * self.across), round(radius * self.down)


def draw_board(canvas: Canvas, view: BoardView) -> None:
    paint(canvas, "black")
    canvas.fillellipse(*view.pixel((7, -7)), *view.radii(RIM_RADIUS))
    paint(canvas, "black", "silver")
    canvas.fillellipse(view.x, view.y, *view.radii(RIM_RADIUS))
    canvas.setcolor(canvas.ink["dim"])
    canvas.ellipse(view.x, view.y, 0, 360, *view.radii(RIM_RADIUS - 5))

    _disc(canvas, view, DOUBLE_RADII[1], "green")
    _disc(canvas, view, DOUBLE_RADII[0], "gray")
    _disc(canvas, view, TREBLE_RADII[1], "red")
    _disc(canvas, view, TREBLE_RADII[0], "gray")
    _lighten_every_other_single(canvas, view)
    canvas.setcolor(canvas.ink["black" if _has_ring_wires(view) else "dim"])
    for sector in range(len(NUMBERS)):
        degrees = (sector + 0.5) * _SECTOR_DEGREES
        canvas.line(view.x, view.y, *view.polar(DOUBLE_RADII[1], degrees))
    _disc(canvas, view, OUTER_BULL_RADIUS, "green")
    _disc(canvas, view, INNER_BULL_RADIUS, "red")

    if view.across * _NUMBER_WIDTH >= 16:
        for number in NUMBERS:
            draw_number(canvas, view, number, "white")


def draw_number(canvas: Canvas, view: BoardView, number: int, color: str) -> None:
    x, y = view.polar(_NUMBER_RADIUS, NUMBERS.index(number) * _SECTOR_DEGREES)
    across, down = max(round(view.across * _NUMBER_WIDTH / 2), 8), max(round(view.down * _NUMBER_HEIGHT / 2), 4)
    box = Box(x - across + 1, y - down + 1, x + across, y + down)
    headline(canvas, str(number), box, chalk(color))


def _has_ring_wires(view: BoardView) -> bool:
    """On a small board they would hide the rings themselves."""
    return view.down * (TREBLE_RADII[1] - TREBLE_RADII[0]) >= 4.5


def _disc(canvas: Canvas, view: BoardView, radius: float, color: str) -> None:
    if _has_ring_wires(view):
        paint(canvas, color, "black")
        canvas.fillellipse(view.x, view.y, *view.radii(radius))
    else:
        # The outline adds half a pixel all round.
        paint(canvas, color)
        canvas.fillellipse(view.x, view.y, int(radius * view.across), int(radius * view.down))


def _lighten_every_other_single(canvas: Canvas, view: BoardView) -> None:
    """Whole wedges are drawn, and kept only where the rings had left gray."""
    rings = canvas.pixels.copy()
    paint(canvas, "silver")
    for sector in range(1, len(NUMBERS), 2):
        corners = [view.polar(_FAR_AWAY, (sector + side) * _SECTOR_DEGREES) for side in (-0.5, 0.5)]
        canvas.fillpoly([(view.x, view.y), *corners])
    np.copyto(canvas.pixels, rings, where=rings != canvas.ink["gray"])
