"""What a page is, and what the pages share: BGI's sixteen colours, and a grid of captioned frames."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from retro import Box, Canvas, Ink, Mode, Ramp

COLORS = {
    "black": Ink(0x000000, cga=0, mono=0),
    "blue": Ink(0x0000AA, cga=(0, 1), mono=0.25),
    "green": Ink(0x00AA00, cga=1, mono=0.5),
    "cyan": Ink(0x00AAAA, cga=1, mono=0.625),
    "red": Ink(0xAA0000, cga=2, mono=0.375),
    "magenta": Ink(0xAA00AA, cga=2, mono=0.75),
    "brown": Ink(0xAA5500, cga=(0, 2), mono=0.375),
    "light gray": Ink(0xAAAAAA, cga=(0, 3), mono=0.5),
    "dark gray": Ink(0x555555, cga=0, mono=0.125),
    "light blue": Ink(0x5555FF, cga=(0, 1), mono=0.125),
    "light green": Ink(0x55FF55, cga=1, mono=0.5),
    "light cyan": Ink(0x55FFFF, cga=(1, 3), mono=0.75),
    "light red": Ink(0xFF5555, cga=2, mono=0.25),
    "light magenta": Ink(0xFF55FF, cga=(1, 2), mono=0.375),
    "yellow": Ink(0xFFFF55, cga=3, mono=1),
    "white": Ink(0xFFFFFF, cga=3, mono=1),
    # These share the registers above, and differ from them only in four colours and in two.
    "banner": Ink(0x0000AA, cga=0, mono=0),
    "caption": Ink(0x555555, cga=0, mono=0),
    "grid": Ink(0xAAAAAA, cga=3, mono=1),
    "frame": Ink(0x555555, cga=2, mono=1),
}
"""In BGI's order, so that each of the first sixteen has the register of its number."""

BRIGHTNESS = {"brightness": Ramp([0x000000, 0xFFFFFF], cga=[0, 2, 1, 3], mono=[0, 1])}
"""For `recolor`, where there are no registers to play tricks with."""


class Page(NamedTuple):
    title: str
    note: Callable[[Mode], str] | None
    """The footer, of at most 38 characters. A page without one has no header either."""
    paint: Callable[[Canvas, Box], None]
    """What stands still, drawn once for each mode."""
    animate: Callable[[Canvas, Box, int], None] | None = None
    """What moves or changes the palette, given the ticks since the page was turned."""


def line_height(canvas: Canvas) -> int:
    return canvas.mode.height // 20


def tiles(canvas: Canvas, box: Box, captions: Sequence[str], columns: int) -> Iterator[Box]:
    """Draws a grid of captioned frames, and yields the inside of each."""
    cells = [cell for row in box.inset(2).rows(len(captions) // columns) for cell in row.columns(columns)]
    for caption, cell in zip(captions, cells, strict=True):
        cell = cell.inset(canvas.mode.width // 160, canvas.mode.height // 120)
        strip = cell._replace(top=cell.bottom - line_height(canvas) + 1)
        canvas.fill(strip, "caption")
        canvas.label(caption, strip, "white")
        canvas.bevel(cell, "frame", "frame")
        yield cell._replace(bottom=strip.top).inset(1)
