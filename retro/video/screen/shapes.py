"""Shapes with straight sides, and the flood fill."""

from ctypes import c_int16

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import Integers, argument_error, integer, short_rows, shorts
from retro.video.constants import FillStyle
from retro.video.screen.styles import Styles

PEN_COLOR: Integers = np.empty(0, np.int64)
"""No colours of their own: the batch kernels then use the pen's."""


class Shapes(Styles):
    def line(self, x1: int, y1: int, x2: int, y2: int) -> None:
        """In the drawing colour, line style and write mode, with both ends. The cursor stays where it is."""
        try:
            self._kernels.line(self._pixels, self._pen, x1, y1, x2, y2)
        except TypeError:
            raise argument_error(x1=x1, y1=y1, x2=x2, y2=y2) from None

    def lineto(self, x: int, y: int) -> None:
        """Draws to the point, and moves the cursor there.

        It starts at the cursor, unless a curve, text or `bar3d` came since: as in BGI, it then starts where that ended.
        """
        start = self._line_start()
        self.moveto(x, y)
        self.line(*start, self._pen.cursor_x, self._pen.cursor_y)

    def linerel(self, dx: int, dy: int) -> None:
        """As `lineto`, to the point that far from the cursor."""
        start = self._line_start()
        self.moverel(dx, dy)
        self.line(*start, self._pen.cursor_x, self._pen.cursor_y)

    def _line_start(self) -> tuple[int, int]:
        """Long text can leave it beyond 16 bits, where BGI's would have wrapped round."""
        return c_int16(self._pen.from_x).value, c_int16(self._pen.from_y).value

    def rectangle(self, left: int, top: int, right: int, bottom: int) -> None:
        """The outline alone, as four lines."""
        try:
            self._kernels.rectangle(self._pixels, self._pen, left, top, right, bottom)
        except TypeError:
            raise argument_error(left=left, top=top, right=right, bottom=bottom) from None

    def bar(self, left: int, top: int, right: int, bottom: int) -> None:
        """Filled, with no outline."""
        try:
            self._kernels.bar(self._pixels, self._pen, left, top, right, bottom)
        except TypeError:
            raise argument_error(left=left, top=top, right=right, bottom=bottom) from None

    def bar3d(self, left: int, top: int, right: int, bottom: int, depth: int, topflag: int) -> None:
        """A filled and outlined bar with a side `depth` pixels deep, and with `topflag` a top."""
        left, top, right, bottom, depth = shorts(left=left, top=top, right=right, bottom=bottom, depth=depth)
        with_top = integer("topflag", topflag)
        (left, right), (top, bottom) = sorted((left, right)), sorted((top, bottom))
        self._kernels.bars(self._pixels, self._pen, _rows([(left + 1, top + 1, right - 1, bottom - 1)]), PEN_COLOR)
        # For the edges BGI sorts the corners again, as unsigned numbers.
        if left < 0 <= right:
            left, right = right, left
        if top < 0 <= bottom:
            top, bottom = bottom, top
        self.rectangle(left, top, right, bottom)
        self._pen.from_x, self._pen.from_y = right, bottom
        if depth > 0:
            rise = 3 * depth // 4
            far_left, far_right, far_top = left + depth, right + depth, top - rise
            self._pen.from_x, self._pen.from_y = far_right, far_top
            edges = [(right, bottom, far_right, bottom - rise), (far_right, bottom - rise, far_right, far_top)]
            if with_top:
                edges += [
                    (far_right, far_top, far_left, far_top),
                    (far_left, far_top, left, top),
                    (right, top, far_right, far_top),
                ]
            self._stroke(_rows(edges))

    def drawpoly(self, polypoints: ArrayLike) -> None:
        """Joins the points, and does not close the figure."""
        self._stroke_path(short_rows("polypoints", polypoints, 2))

    def fillpoly(self, polypoints: ArrayLike) -> None:
        """Closes, fills and outlines. In colour 0 there is no outline, and with EMPTY_FILL no fill."""
        self._fill_path(short_rows("polypoints", polypoints, 2), outlined=self._color != 0)

    def floodfill(self, x: int, y: int, border: int) -> None:
        """Fills outwards from the point as far as pixels of colour `border`, or those that already look filled."""
        x, y = shorts(x=x, y=y)
        border = self._indices[integer("border", border) & (3 if self._mode.fixed_colors else 0xFF)]
        left, top, right, bottom, origin_x, origin_y = self._window
        if left <= x <= right and top <= y <= bottom:
            stack, seen = np.empty(self._pixels.size + 2, np.int64), np.zeros_like(self._pixels)
            self._kernels.flood(self._pixels, self._pen, x + origin_x, y + origin_y, border, stack, seen)

    def _stroke(self, edges: Integers) -> None:
        self._kernels.lines(self._pixels, self._pen, edges, PEN_COLOR)

    def _stroke_path(self, points: Integers) -> None:
        self._kernels.path(self._pixels, self._pen, points, np.empty((len(points), 6), np.int64), False, False, True)

    def _fill_path(self, points: Integers, outlined: bool) -> None:
        edges, filled = np.empty((len(points), 6), np.int64), self._fill_style != FillStyle.EMPTY_FILL
        self._kernels.path(self._pixels, self._pen, points, edges, True, filled, outlined)


def _rows(values: list[tuple[int, int, int, int]]) -> Integers:
    return np.array(values, np.int64)
