"""`Screen`, put together from one file for each chapter of graphics.h."""

from retro.video.modes import Mode, find_mode
from retro.video.screen.batches import Batches
from retro.video.screen.chipset import Chipset
from retro.video.screen.curves import Curves
from retro.video.screen.pictures import Pictures
from retro.video.screen.text import Text


class Screen(Curves, Batches, Text, Chipset, Pictures):
    """An indexed framebuffer in one of the modes, with BGI's drawing calls as methods.

    Settings that BGI rejects change nothing and set `graphresult`. A wrong type raises TypeError, and a coordinate
    beyond 16 bits ValueError.
    """

    def __init__(self, mode: str | Mode = "vga") -> None:
        super().__init__(find_mode(mode))
        self.graphdefaults()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.mode.name!r})"
