"""What the window shows, redrawn only when some part of it has changed."""

import operator
from collections.abc import Sequence
from typing import Any

from retro.host.display.geometry import Placement, place
from retro.host.display.renderer import Renderer
from retro.host.overlay.signs import Sign
from retro.video.modes import FILTERS
from retro.video.scanout import Image


class Display:
    def __init__(self, window: Any, filter_name: str) -> None:
        self.filter = filter_name
        self.frame: Image | None = None
        self._window = window
        self._renderer = Renderer()
        self._signs: Sequence[Sign] = ()
        self._painted: tuple[str, tuple[int, int]] | None = None

    def next_filter(self) -> None:
        self.filter = FILTERS[(FILTERS.index(self.filter) + 1) % len(FILTERS)]

    def placement(self) -> Placement | None:
        return place(self.frame.mode, self.filter, *self._window.get_framebuffer_size()) if self.frame else None

    def show(self, frame: Image, signs: Sequence[Sign] = ()) -> None:
        same_signs = len(signs) == len(self._signs) and all(map(operator.is_, signs, self._signs))
        if frame != self.frame:
            self._window.switch_to()
            self._renderer.upload(frame.rgba())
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
            self._painted = (self.filter, self._window.get_framebuffer_size())
            self._renderer.paint(self.frame.mode, self.filter, self._signs, *self._painted[1])
