"""Circles, ellipses, arcs and slices. Angles are whole degrees, anticlockwise from three o'clock."""

import numpy as np

from retro.native.parameters import SHORT_MAX
from retro.video.arguments import Integers, argument_error, integer, integers, shorts
from retro.video.constants import ArcCoords
from retro.video.modes import Mode
from retro.video.pen import SOLID_LINE_BITS
from retro.video.raster.angles import SINE_BITS, SINES
from retro.video.screen.shapes import Shapes

_ASPECT_LIMIT = 2**47  # times a radius, it still fits a kernel's integers
_UNSIGNED = 0xFFFF


def _offsets(angles: Integers, xradius: int, yradius: int) -> Integers:
    """The pixels at those angles, relative to the centre."""
    return np.stack(
        [xradius * SINES[(angles + 90) % 360] >> SINE_BITS, -(yradius * SINES[angles % 360] >> SINE_BITS)], 1
    )


class Curves(Shapes):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self.setaspectratio(mode.bgi_aspect, 10000)

    def getaspectratio(self) -> tuple[int, int]:
        """Circles are drawn the first over the second times as many pixels high as wide."""
        return self._aspect

    def setaspectratio(self, xasp: int, yasp: int) -> None:
        """Circles are drawn `xasp / yasp` times as many pixels high as wide."""
        xasp, yasp = integers(xasp=xasp, yasp=yasp)
        if self._accepts(0 <= xasp < _ASPECT_LIMIT and 0 < yasp < _ASPECT_LIMIT):
            self._aspect = (xasp, yasp)
            self._pen.aspect_x, self._pen.aspect_y = xasp, yasp

    def getarccoords(self) -> ArcCoords:
        """The last curve's centre and ends."""
        pen = self._pen
        x, y = pen.arc_x, pen.arc_y
        return ArcCoords(x, y, x + pen.arc_start_u, y - pen.arc_start_v, x + pen.arc_end_u, y - pen.arc_end_v)

    def circle(self, x: int, y: int, radius: int) -> None:
        """The outline alone. The radius is across; the aspect ratio gives the height."""
        self.arc(x, y, 0, 360, radius)

    def arc(self, x: int, y: int, stangle: int, endangle: int, radius: int) -> None:
        """A part of a circle's outline, in degrees anticlockwise from three o'clock."""
        self.ellipse(x, y, stangle, endangle, radius, self._yradius(radius))

    def ellipse(self, x: int, y: int, stangle: int, endangle: int, xradius: int, yradius: int) -> None:
        """A part of an ellipse's outline, in degrees anticlockwise from three o'clock; 0 to 360 for all of it."""
        if self._pen.thick:
            self._thick_arc(*shorts(x=x, y=y, stangle=stangle, endangle=endangle, xradius=xradius, yradius=yradius))
            return
        try:
            self._kernels.arc(self._pixels, self._pen, x, y, stangle, endangle, xradius, yradius)
        except TypeError:
            raise argument_error(
                x=x, y=y, stangle=stangle, endangle=endangle, xradius=xradius, yradius=yradius
            ) from None

    def fillellipse(self, x: int, y: int, xradius: int, yradius: int) -> None:
        """Filled, and outlined in the drawing colour."""
        try:
            self._kernels.fill_ellipse(self._pixels, self._pen, x, y, xradius, yradius)
        except TypeError:
            raise argument_error(x=x, y=y, xradius=xradius, yradius=yradius) from None
        if self._pen.thick:
            self.ellipse(x, y, 0, 360, xradius, yradius)

    def pieslice(self, x: int, y: int, stangle: int, endangle: int, radius: int) -> None:
        """A filled and outlined slice of a circle. It never crosses 0 degrees: BGI swaps the angles instead."""
        self.sector(x, y, stangle, endangle, radius, self._yradius(radius))

    def sector(self, x: int, y: int, stangle: int, endangle: int, xradius: int, yradius: int) -> None:
        """A slice never crosses 0 degrees: BGI swaps the angles instead."""
        x, y, start, end, xradius, yradius = shorts(
            x=x, y=y, stangle=stangle, endangle=endangle, xradius=xradius, yradius=yradius
        )
        if xradius < 0 or yradius < 0:
            return
        start, end = sorted(((start & _UNSIGNED) % 360, end if end == 360 else (end & _UNSIGNED) % 360))
        for quarter in range(0, 360, 90):
            first, last = max(start, quarter), min(end, quarter + 90)
            if first < last:
                points = self._arc_offsets(first, last, xradius, yradius) + np.array([x, y])
                self._fill_path(np.append(points, [(x, y)], axis=0), outlined=False)
                self._stroke_path(points)
        ends = _offsets(np.array([start, end]), xradius, yradius) * (start != end)
        self._remember_arc(x, y, ends)
        self._stroke(np.array([(x, y, x + dx, y + dy) for dx, dy in ends], np.int64))

    def _yradius(self, radius: int) -> int:
        radius = integer("radius", radius)
        if not -SHORT_MAX <= radius <= SHORT_MAX:
            shorts(radius=radius)
        yradius = radius * self._aspect[0] // self._aspect[1]
        return yradius if 0 <= yradius <= SHORT_MAX else max(-1, min(yradius, SHORT_MAX))

    def _arc_offsets(self, start: int, end: int, xradius: int, yradius: int) -> Integers:
        # Every step of the quarter moves u or v, u overshoots its radius by under 1%, and each point has four mirrors.
        points = np.empty((4 * (2 * xradius + yradius + 8), 2), np.int64)
        return points[: self._kernels.arc_points(self._pen, points, start, end, xradius, yradius)]

    def _thick_arc(self, x: int, y: int, start: int, end: int, xradius: int, yradius: int) -> None:
        """A solid thick line for every degree."""
        if xradius < 0 or yradius < 0:
            return
        self._remember_arc(x, y, _offsets(np.array([start, end]), xradius, yradius))
        angles = np.arange(start, (end + 360 if end & _UNSIGNED <= start & _UNSIGNED else end) + 1, dtype=np.int64)
        bits, self._pen.line_bits = self._pen.line_bits, SOLID_LINE_BITS
        self._stroke_path(_offsets(angles, xradius, yradius) + np.array([x, y]))
        self._pen.line_bits = bits

    def _remember_arc(self, x: int, y: int, ends: Integers) -> None:
        pen = self._pen
        pen.arc_x, pen.arc_y = pen.from_x, pen.from_y = x, y
        (pen.arc_start_u, pen.arc_start_v), (pen.arc_end_u, pen.arc_end_v) = (ends * np.array([1, -1])).tolist()
