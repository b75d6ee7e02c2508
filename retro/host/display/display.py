"""What a surface shows, redrawn only when some part of it has changed."""

import math
import operator
import time
from collections.abc import Sequence
from typing import Protocol

from retro.host.display.geometry import Placement, place, place_sign
from retro.host.display.layers import Layer, Size, picture_layer, sign_layer
from retro.host.display.monitors import switch_on
from retro.host.overlay.signs import Sign
from retro.video.gamut import Bytes
from retro.video.scanout import Image


class Surface(Protocol):
    """A window's inside, or a page's canvas."""

    def size(self) -> Size:
        """In the device's own pixels."""

    def upload(self, rgba: Bytes) -> None:
        """The picture for later layers."""

    def paint(self, layers: Sequence[Layer]) -> None:
        """Over black."""

    def flip(self) -> None:
        """Shows what has been painted."""


class Display:
    """A change of `filter` or `monitor` takes effect at the next `show`."""

    def __init__(self, surface: Surface, filter_name: str, monitor: str = "colour") -> None:
        self.filter, self.monitor = filter_name, monitor
        self.frame: Image | None = None
        self._surface = surface
        self._texture = (0, 0)
        self._tube, self._tube_name = switch_on(monitor), monitor
        self._signs: Sequence[Sign] = ()
        self._painted: tuple[str, Size] | None = None

    def placement(self) -> Placement | None:
        return place(self.frame.mode, self.filter, *self._surface.size()) if self.frame else None

    def sign_pixel(self, sign: Sign, x: float, y: float) -> tuple[int, int]:
        """The sign's own pixel, from its top left, at a point of the surface. It may lie outside the sign."""
        rows, columns, _ = sign.rgba.shape
        across, down = place_sign(columns, rows, sign.anchor, *self._surface.size()).offsets(x, y)
        return math.floor(across * columns), math.floor(down * rows)

    def show(self, frame: Image, signs: Sequence[Sign] = ()) -> None:
        same_signs = len(signs) == len(self._signs) and all(map(operator.is_, signs, self._signs))
        if is_new_tube := self.monitor != self._tube_name:
            self._tube, self._tube_name = switch_on(self.monitor), self.monitor
        if frame != self.frame or is_new_tube or self._tube.is_fading:
            rgba = self._tube.picture(frame, time.perf_counter())
            self._texture = rgba.shape[1], rgba.shape[0]
            self._surface.upload(rgba)
        elif same_signs and self._painted == (self.filter, self._surface.size()):
            return
        self.frame, self._signs = frame, signs
        self.paint()
        self._surface.flip()

    def invalidate(self) -> None:
        self._painted = None

    def paint(self) -> None:
        if self.frame:
            size, mask = self._surface.size(), self._tube.has_shadow_mask
            self._painted = (self.filter, size)
            picture = picture_layer(self.frame.mode, self._texture, self.filter, size, shadow_mask=mask)
            self._surface.paint([picture, *(sign_layer(sign, size) for sign in self._signs)])
