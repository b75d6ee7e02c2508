"""From metres to the pixels of whatever mode is showing."""

import math
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.rules.field import POSTS, WIDTH, Field, Floats
from retro import Bob, Box, Canvas, FillStyle

Pixels = NDArray[np.intp]
Levels = NDArray[np.floating]
Mask = NDArray[np.bool_]
Place = tuple[float, float]

FIELD_SHARE = 0.8
"""The field takes this much of the picture's height, and the panel the rest."""
CEILING = WIDTH * 3 / 4 * FIELD_SHARE


class View:
    """With `for_bob`, metres count from the middle of the canvas, which `Canvas.bob` makes the anchor."""

    def __init__(self, canvas: Canvas, *, for_bob: bool = False) -> None:
        self.canvas, self.box = canvas, canvas.box(0, 0, 1, FIELD_SHARE)
        self.columns, self.rows = self.box.width, self.box.height
        self.across, self.down = self.columns / WIDTH, self.rows / CEILING
        """Pixels a metre."""
        self.is_fine = canvas.dot[1] > 1
        """Whether there are lines enough for the larger drawings."""
        self._left, self._foot = canvas.box().center if for_bob else (0, self.rows)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return math.floor(self._left + x * self.across), math.floor(self._foot - y * self.down)

    def pixels(self, xs: Floats, ys: Floats) -> tuple[Pixels, Pixels]:
        columns, rows = self._left + xs * self.across, self._foot - ys * self.down
        return np.floor(columns).astype(np.intp), np.floor(rows).astype(np.intp)

    def around(self, place: Place, across: float, up: float) -> Box:
        (x, y) = place
        return Box(*self.pixel(x - across, y + up), *self.pixel(x + across, y - up))

    def grid(self, box: Box) -> tuple[Levels, Levels]:
        """The x of each of a box's columns as a row, and the y of each of its rows as a column."""
        xs = (np.arange(box.left, box.right + 1, dtype=np.float32) + 0.5 - self._left) / self.across
        ys = (self._foot - 0.5 - np.arange(box.top, box.bottom + 1, dtype=np.float32)) / self.down
        return xs, ys[:, None]

    def skyline(self, field: Field) -> Pixels:
        """The first row of ground in each column."""
        xs = self.grid(self.box)[0].astype(np.float64)
        return self.pixels(xs, np.interp(xs, POSTS, field.heights))[1]

    def kept_skyline(self, field: Field) -> Pixels:
        return self.canvas.cached(_skyline, field, any_colors=True)

    def put(self, bob: Bob, place: Place) -> None:
        self.canvas.put(bob, *self.pixel(*place))

    def polygon(self, points: Iterable[Place], ink: int, outline: int | None = None) -> None:
        corners = [self.pixel(*point) for point in points]
        self.canvas.setfillstyle(FillStyle.SOLID_FILL, ink)
        self.canvas.setcolor(ink)
        self.canvas.fillpoly(corners)
        if outline is not None:  # `fillpoly` will not outline in colour 0.
            self.canvas.setcolor(outline)
            self.canvas.drawpoly([*corners, corners[0]])

    def line(self, start: Place, end: Place, ink: int) -> None:
        self.canvas.setcolor(ink)
        self.canvas.line(*self.pixel(*start), *self.pixel(*end))

    def disc(self, x: float, y: float, radius: float, ink: int) -> None:
        self.canvas.setfillstyle(FillStyle.SOLID_FILL, ink)
        self.canvas.setcolor(ink)
        self.canvas.fillellipse(*self.pixel(x, y), round(radius * self.across), round(radius * self.down))

    def ring(self, x: float, y: float, radius: float, ink: int, start: int = 0, end: int = 360) -> None:
        self.canvas.setcolor(ink)
        self.canvas.ellipse(*self.pixel(x, y), start, end, round(radius * self.across), round(radius * self.down))


def _skyline(canvas: Canvas, field: Field) -> Pixels:
    return View(canvas).skyline(field)


def under_skyline(bob: Bob, column: int, row: int, skyline: Pixels) -> Mask:
    """Which pixels of a bob that is put there have ground behind them."""
    height, width = bob.image.shape
    left, top = column - bob.x, row - bob.y
    ground = skyline.take(np.arange(left, left + width), mode="clip").astype(np.int16)
    return np.arange(top, top + height, dtype=np.int16)[:, None] >= ground
