"""What the window shows, redrawn only when some part of it has changed."""

import math
import operator
import time
from collections.abc import Sequence
from typing import Any

from retro.host.display.geometry import Placement, place, place_sign
from retro.host.display.monitors import switch_on
from retro.host.display.renderer import Renderer
from retro.host.overlay.signs import Sign
from retro.video.scanout import Image


class Display:
    """A change of `filter` or `monitor` takes effect at the next `show`."""

    def __init__(self, window: Any, filter_name: str, monitor: str = "colour") -> None:
        self.filter, self.monitor = filter_name, monitor
        self.frame: Image | None = None
        self._window = window
        self._renderer = Renderer()
        self._tube, self._tube_name = switch_on(monitor), monitor
        self._signs: Sequence[Sign] = ()
        self._painted: tuple[str, tuple[int, int]] | None = None

    def placement(self) -> Placement | None:
        return place(self.frame.mode, self.filter, *self._window.get_framebuffer_size()) if self.frame else None

    def sign_pixel(self, sign: Sign, x: float, y: float) -> tuple[int, int]:
        """The sign's own pixel, from its top left, at a point of the window. It may lie outside the sign."""
        rows, columns, _ = sign.rgba.shape
        across, down = place_sign(columns, rows, sign.anchor, *self._window.get_framebuffer_size()).offsets(x, y)
        return math.floor(across * columns), math.floor(down * rows)

    def show(self, frame: Image, signs: Sequence[Sign] = ()) -> None:
        same_signs = len(signs) == len(self._signs) and all(map(operator.is_, signs, self._signs))
        if is_new_tube := self.monitor != self._tube_name:
            self._tube, self._tube_name = switch_on(self.monitor), self.monitor
        if frame != self.frame or is_new_tube or self._tube.is_fading:
            self._window.switch_to()
            self._renderer.upload(self._tube.picture(frame, time.perf_counter()))
        elif same_signs and self._painted == (self.filter, self._window.get_framebuffer_size()):
            return
        self.frame, self._signs = frame, signs
        self.paint()
        self._window.flip()

    def invalidate(self) -> None:
        self._painted = None

    def paint(self) -> None:
        if self.frame:
            self._window.switch_to()
            size = self._window.get_framebuffer_size()
            self._painted = (self.filter, size)
            self._renderer.paint_picture(self.frame.mode, self.filter, *size, shadow_mask=self._tube.has_shadow_mask)
            self._renderer.paint_signs(self._signs, *size)
