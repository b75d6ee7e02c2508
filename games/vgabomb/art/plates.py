"""Steel plates and the dark windows in them, from which the panel, the menus and the reports are built."""

import textwrap
from collections.abc import Callable, Hashable
from typing import Literal

import numpy as np

from games.vgabomb.art.palette import SIDE_BARS
from games.vgabomb.art.view import FIELD_SHARE, Mask
from games.vgabomb.rules.field import Side
from retro import Box, Canvas

Hints = tuple[tuple[str, str], ...]

CAPTION_TOP = FIELD_SHARE - 0.048
HINTS_TOP = 0.958
"""The line of keys lies below this fraction of the picture."""


def is_wide(canvas: Canvas) -> bool:
    """Whether a line has room for eighty characters, and not forty."""
    return canvas.dot[0] > 1


def footer(canvas: Canvas, top: float = FIELD_SHARE) -> Box:
    """The plate under the field. Returns its box."""
    box = canvas.box(0, top, 1, HINTS_TOP)
    canvas.gradient(box, "plate", 0.8, 0.1)
    canvas.bevel(box, canvas.tone("iron", 0.8), "black")
    canvas.fill(canvas.box(top=HINTS_TOP), "black")
    return box


def window(canvas: Canvas, box: Box) -> None:
    canvas.gradient(box, "glass", 0, 0.9)
    canvas.bevel(box, "black", canvas.tone("iron", 0.7))


def draw_board(canvas: Canvas, box: Box, write: Callable[..., None], *args: Hashable) -> None:
    """A window in a riveted frame, which hangs before the field. `write(canvas, inside, *args)` fills it, once."""
    across, down = canvas.dot
    canvas.shadow(box._replace(left=box.right + 1, right=box.right + 4 * across), 0, 4 * down)
    canvas.shadow(box._replace(left=box.left + 4 * across, top=box.bottom + 1, bottom=box.bottom + 4 * down))
    canvas.layer(_paint_board, box, write, args, where=canvas.cached(_mask, box))


def _mask(canvas: Canvas, box: Box) -> Mask:
    mask = np.zeros(canvas.pixels.shape, np.bool_)
    mask[box.top : box.bottom + 1, box.left : box.right + 1] = True
    return mask


def _paint_board(canvas: Canvas, box: Box, write: Callable[..., None], args: tuple[Hashable, ...]) -> None:
    across, down = canvas.dot
    canvas.gradient(box.inset(1), "frame", 0.8, 0.2)
    canvas.bevel(box.inset(1), canvas.tone("iron", 0.85), canvas.tone("iron", 0.2))
    window(canvas, box.inset(4 * across, 4 * down))
    for step in range(9):
        x = box.left + 2 * across + (box.width - 5 * across) * step // 8
        for y in (box.top + 2 * down, box.bottom - 3 * down + 1):
            rivet = Box(x, y, x + across - 1, y + down - 1)
            canvas.fill(rivet.moved(1, 1), "black")
            canvas.fill(rivet, "white")
    write(canvas, box.inset(9 * across, 6 * down), *args)


def banner(canvas: Canvas, box: Box, side: Side) -> None:
    """A bar of that side's colour, to be written on in black. On an Amiga it colours all the glass in its rows."""
    canvas.gradient(box, SIDE_BARS[side], 1, 0)


def button(canvas: Canvas, box: Box, is_chosen: bool) -> str:
    """Returns the ink to write on it in."""
    window(canvas, box)
    if is_chosen:
        canvas.gradient(box.inset(1), "gold", 0.9, 0.63)
    return "black" if is_chosen else "right"


def even_rows(box: Box, count: int) -> list[Box]:
    """Rows of one height, in the middle of the box. `Box.rows` would space lines of text unevenly."""
    height = box.height // count
    top = box.top + box.height % count // 2
    return [Box(box.left, top + row * height, box.right, top + (row + 1) * height - 1) for row in range(count)]


def write_lines(canvas: Canvas, text: str, box: Box, align: Literal["left", "center"] = "center") -> None:
    """Wrapped and spaced out to fill the box. The eight-row fonts have no gap between lines of their own."""
    lines = [line for paragraph in text.splitlines() for line in textwrap.wrap(paragraph, box.width // 8)]
    for line, row in zip(lines, even_rows(box, len(lines)), strict=True):
        canvas.label(line, row, "white", align=align)


def write_caption(canvas: Canvas, caption: str) -> Box:
    """On a strip along the foot of the field, which is returned."""
    strip = canvas.box(0, CAPTION_TOP, 1, FIELD_SHARE)
    canvas.gradient(strip, "glass", 0.8, 0)
    canvas.label(caption, strip, "white")
    return strip


def key_hints(canvas: Canvas, *hints: tuple[str, str], box: Box | None = None) -> None:
    """One centred line of keys, each followed by what it does. It stands at the foot of the picture, or in a box."""
    box = box or canvas.box(top=HINTS_TOP)
    cells = sum(len(key) + 1 + len(action) for key, action in hints)
    gap = 8 * min(4 if is_wide(canvas) else 2, (box.width // 8 - cells) // max(len(hints) - 1, 1))
    left = box.left + (box.width - 8 * cells - gap * (len(hints) - 1)) // 2
    for key, action in hints:
        for text, ink in ((f"{key} ", "white"), (action, "dim")):
            left = canvas.label(text, box._replace(left=left), ink, align="left").right + 1
        left += gap
