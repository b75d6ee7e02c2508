"""`Screen`, put together from one file for each chapter of graphics.h."""

import functools

from retro.video.modes import Mode, find_mode
from retro.video.raster import DRAWING
from retro.video.screen.batches import Batches
from retro.video.screen.curves import Curves
from retro.video.screen.text import Text

# A Python method would cost these more than their drawing. Each with its kernel, which must do just what it does.
_SHORTCUTS = {
    "cleardevice": "clear",
    "putpixel": "pixel",
    "moveto": "move",
    "line": "line",
    "rectangle": "rectangle",
    "bar": "bar",
    "circle": "circle",
    "fillellipse": "fill_ellipse",
    "outtextxy": "bitmap_text",
    "putbob": "bob",
}


class Screen(Curves, Batches, Text):
    """An indexed framebuffer in one of the modes, with BGI's drawing calls as methods.

    Settings that BGI rejects change nothing and set `graphresult`. A wrong type raises TypeError, and a coordinate
    beyond 16 bits ValueError.

    `mode` is a name, or a `Mode` of any size up to 4096 pixels each way, such as
    `dataclasses.replace(MODES["vga256"], width=801, height=600)`.
    """

    def __init__(self, mode: str | Mode = "vga") -> None:
        super().__init__(find_mode(mode))
        self.graphdefaults()
        _add_shortcuts()

    def graphdefaults(self) -> None:
        """Restores the viewport, cursor, styles, font and palette registers. The picture stays."""
        super().graphdefaults()

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.mode.name!r})"


@functools.cache
def _add_shortcuts() -> None:
    DRAWING.add_shortcuts(Screen, _SHORTCUTS)
