"""What a page is, and the furniture that the pages share. All of them use BGI's sixteen colours."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro import Box, Canvas, Color, FillStyle, Mode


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


def block(canvas: Canvas, box: Box, color: int, pattern: int = FillStyle.SOLID_FILL) -> None:
    canvas.setfillstyle(pattern, color)
    canvas.bar(*box)


def tiles(canvas: Canvas, box: Box, captions: Sequence[str], columns: int) -> Iterator[Box]:
    """Draws a grid of captioned frames, and yields the inside of each."""
    cells = [cell for row in box.inset(2).rows(len(captions) // columns) for cell in row.columns(columns)]
    for caption, cell in zip(captions, cells, strict=True):
        cell = cell.inset(canvas.mode.width // 160, canvas.mode.height // 120)
        strip = cell._replace(top=cell.bottom - line_height(canvas) + 1)
        block(canvas, strip, Color.DARKGRAY)
        canvas.setcolor(Color.DARKGRAY)
        canvas.rectangle(*cell)
        canvas.label(caption, strip, Color.WHITE)
        yield cell._replace(bottom=strip.top).inset(1)


def plane(canvas: Canvas, box: Box) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """x and y of a box's pixels from its centre, in true proportion, with y running from -1 to 1."""
    ys, xs = np.indices((box.height, box.width)) + 0.5
    return (2 * xs - box.width) * canvas.mode.pixel_aspect / box.height, 2 * ys / box.height - 1


def area(canvas: Canvas, box: Box) -> NDArray[np.uint8]:
    return canvas.pixels[box.top : box.bottom + 1, box.left : box.right + 1]


def write(canvas: Canvas, text: str, font: int, box: Box, color: int) -> None:
    """Stroked text in true proportion, as large as the box allows, in its middle."""
    canvas.settextstyle(font, 0, 4)
    aspect = canvas.mode.pixel_aspect
    scale = min(box.height / canvas.textheight(text), box.width * aspect / canvas.textwidth(text))
    canvas.setusercharsize(int(100 * scale / aspect), 100, int(100 * scale), 100)
    canvas.settextjustify(1, 2)
    canvas.setcolor(color)
    # BGI puts the baseline at the foot of the text's height, and lets descenders hang below.
    canvas.outtextxy(box.center[0], box.center[1] - canvas.textheight(text) * 3 // 4, text)
