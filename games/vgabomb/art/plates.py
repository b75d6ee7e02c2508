"""Steel plates and the dark windows in them, from which the panel, the menus and the reports are built."""

from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.view import FIELD_SHARE
from games.vgabomb.rules.field import Side
from retro import Box, Canvas

Hints = tuple[tuple[str, str], ...]

HINTS_TOP = 0.958
"""The line of keys lies below this fraction of the picture."""


def is_wide(canvas: Canvas) -> bool:
    """Whether a line has room for eighty characters, and not forty."""
    return canvas.dot[0] > 1


def footer(canvas: Canvas) -> Box:
    """The plate under the field. Returns its box."""
    box = canvas.box(0, FIELD_SHARE, 1, HINTS_TOP)
    canvas.gradient(box, "plate", 0.8, 0.1)
    canvas.bevel(box, canvas.tone("iron", 0.8), "black")
    canvas.fill(canvas.box(top=HINTS_TOP), "black")
    return box


def window(canvas: Canvas, box: Box) -> None:
    canvas.gradient(box, "glass", 0, 0.9)
    canvas.bevel(box, "black", canvas.tone("iron", 0.7))


def board(canvas: Canvas, box: Box) -> Box:
    """A window in a riveted frame, which hangs before the field. Returns the room inside."""
    across, down = canvas.dot
    canvas.shadow(box._replace(left=box.right + 1, right=box.right + 4 * across), 0, 4 * down)
    canvas.shadow(box._replace(left=box.left + 4 * across, top=box.bottom + 1, bottom=box.bottom + 4 * down))
    canvas.fill(box, "black")
    canvas.gradient(box.inset(1), "frame", 0.8, 0.2)
    canvas.bevel(box.inset(1), canvas.tone("iron", 0.85), canvas.tone("iron", 0.2))
    window(canvas, box.inset(4 * across, 4 * down))
    for step in range(9):
        x = box.left + 2 * across + (box.width - 5 * across) * step // 8
        for y in (box.top + 2 * down, box.bottom - 3 * down + 1):
            rivet = Box(x, y, x + across - 1, y + down - 1)
            canvas.fill(rivet.moved(1, 1), "black")
            canvas.fill(rivet, "white")
    return box.inset(9 * across, 6 * down)


def banner(canvas: Canvas, box: Box, side: Side) -> None:
    """A bar of that side's colour, to be written on in black."""
    canvas.gradient(box, SIDE_RAMPS[side], 0.85, 0.45)


def button(canvas: Canvas, box: Box, is_chosen: bool) -> str:
    """Returns the ink to write on it in."""
    window(canvas, box)
    if is_chosen:
        banner(canvas, box.inset(1), Side.RIGHT)
    return "black" if is_chosen else SIDE_INKS[Side.RIGHT]


def even_rows(box: Box, count: int) -> list[Box]:
    """Rows of one height, in the middle of the box. `Box.rows` would space lines of text unevenly."""
    height = box.height // count
    top = box.top + box.height % count // 2
    return [Box(box.left, top + row * height, box.right, top + (row + 1) * height - 1) for row in range(count)]


def key_hints(canvas: Canvas, *hints: tuple[str, str], box: Box | None = None) -> None:
    """One centred line of keys, each followed by what it does. It stands at the foot of the picture, or in a box."""
    box = box or canvas.box(top=HINTS_TOP)
    cells = sum(len(key) + len(action) + 3 for key, action in hints) - 2
    box = box._replace(left=box.left + max(box.width - 8 * cells, 0) // 2)
    for key, action in hints:
        for text, ink in ((f"{key} ", "white"), (f"{action}", "dim")):
            box = box._replace(left=canvas.label(text, box, ink, align="left").right + 1)
        box = box._replace(left=box.left + 16)
