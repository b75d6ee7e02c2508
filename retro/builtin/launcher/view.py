"""How the launcher looks. It has one mode, so it is laid out in pixels."""

import itertools
from collections.abc import Sequence

import numpy as np

from retro.builtin.launcher import preview
from retro.builtin.launcher.entry import Desk, Entry
from retro.builtin.launcher.preview import Preview
from retro.draw.box import Box
from retro.draw.canvas import Canvas
from retro.video.constants import FillStyle, Font, Justify

SLOTS = Box(16, 63, 235, 252).rows(5)
MODE_SWITCH, FILTER_SWITCH, MONITOR_SWITCH = (Box(16, top, 235, top + 23) for top in (268, 295, 322))
TUBE = Box(262, 72, 262 + preview.SIZE[0] - 1, 72 + preview.SIZE[1] - 1)
OFFERS = (Box(286, 270, 429, 301), Box(446, 270, 589, 301))
"""Continue, and New game."""
_HEADER, _CARD, _FOOTER = Box(0, 0, 639, 51), Box(16, 354, 623, 457), Box(0, 462, 639, 479)
_SWITCH_LABEL_WIDTH = 64

_SKY_SHADES = 24
_STRIPES = (0xE8404C, 0xF08838, 0xF8D048, 0x58C068, 0x40A0E8)
COLORS = {
    "black": 0x000000,
    "white": 0xFFFFFF,
    "text": 0xC4CCE4,
    "dim": 0x7884AC,
    "gold": 0xF8D048,
    "red": 0xFF7070,
    "well": 0x0A0E24,
    "plastic": 0x343C5C,
    "lit": 0x5C6894,
    "shade": 0x161A30,
    "label": 0xF0E8D0,
    **{f"stripe{i}": color for i, color in enumerate(_STRIPES)},
    **{f"sky{i}": 0x080C24 + i * 0x010102 for i in range(_SKY_SHADES)},
}
_FIRST_PREVIEW_COLOR = 256 - preview.COLORS


def _fill(canvas: Canvas, box: Box, color: str, pattern: int = FillStyle.SOLID_FILL) -> None:
    canvas.setfillstyle(pattern, canvas.ink[color])
    canvas.bar(*box)


def _bevel(canvas: Canvas, box: Box, face: str, *, sunken: bool = False) -> None:
    upper, lower = ("shade", "lit") if sunken else ("lit", "shade")
    _fill(canvas, box, lower)
    _fill(canvas, Box(box.left, box.top, box.right - 1, box.bottom - 1), upper)
    _fill(canvas, box.inset(1), face)


def _backdrop(canvas: Canvas) -> None:
    rows = np.arange(canvas.mode.height)[:, None]
    canvas.pixels[:] = canvas.ink["sky0"] + rows * _SKY_SHADES // canvas.mode.height
    _fill(canvas, _HEADER, "black")
    for i in range(len(_STRIPES)):
        left = 500 + 22 * i
        canvas.setcolor(0)
        canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink[f"stripe{i}"])
        canvas.fillpoly([(left + 26, 0), (left + 44, 0), (left + 18, 52), (left, 52)])
    _fill(canvas, Box(0, 52, 639, 53), "lit")
    canvas.settextstyle(Font.TRIPLEX_SCR_FONT, 0, 6)
    canvas.settextjustify(Justify.LEFT_TEXT, Justify.BOTTOM_TEXT)
    for color, offsets in (("stripe0", (3, 4)), ("white", (0, 1))):
        canvas.setcolor(canvas.ink[color])
        for across, down in itertools.product(offsets, offsets):
            canvas.outtextxy(18 + across, 40 + down, "retro")
    canvas.label("EGA · VGA · Amiga", Box(190, 26, 480, 47), canvas.ink["dim"], align="left")
    _bevel(canvas, TUBE.inset(-9), "plastic")
    _bevel(canvas, TUBE.inset(-3), "black", sunken=True)
    _bevel(canvas, _CARD, "well", sunken=True)
    _fill(canvas, _FOOTER, "black")
    hints = {
        "↑↓": "Choose",
        "Enter": "Play",
        "←→": "Mode",
        "Tab": "Filter",
        "M": "Monitor",
        "F2": "Help",
        "Esc": "Quit",
    }
    box = _FOOTER.inset(16, 0)
    for key, action in hints.items():
        written = canvas.label(key, box, canvas.ink["gold"], align="left")
        written = canvas.label(action, box._replace(left=written.right + 9), canvas.ink["text"], align="left")
        box = box._replace(left=written.right + 21)


def first_visible(selected: int, count: int) -> int:
    """The list scrolls to keep the selection near its middle."""
    return max(min(selected - len(SLOTS) // 2, count - len(SLOTS)), 0)


def _store(canvas: Canvas, entries: Sequence[Entry], selected: int) -> None:
    first = first_visible(selected, len(entries))
    for index, slot in enumerate(SLOTS, first):
        shell = Box(slot.left, slot.top, slot.right - 12, slot.bottom - 4)
        if index >= len(entries):
            _bevel(canvas, shell, "well", sunken=True)
            continue
        entry, chosen = entries[index], index == selected
        shell = shell.moved(12 * chosen, 0)
        _bevel(canvas, shell, "plastic")
        for x in range(shell.left + 5, shell.left + 17, 4):
            _fill(canvas, Box(x, shell.top + 5, x + 1, shell.bottom - 5), "shade")
        sticker = Box(shell.left + 20, shell.top + 4, shell.right - 5, shell.bottom - 4)
        _fill(canvas, sticker, "label" if chosen else "shade")
        _fill(canvas, sticker._replace(right=sticker.left + 5), f"stripe{index % len(_STRIPES)}")
        ink = "black" if chosen else "text" if entry.cartridge else "dim"
        canvas.label(entry.title, sticker.inset(6, 0).moved(6, 1), canvas.ink[ink], align="left")
    if len(entries) > len(SLOTS):
        canvas.label(f"{selected + 1} of {len(entries)}", Box(16, 250, 223, 266), canvas.ink["dim"])


def switch_step(switch: Box, x: int) -> int:
    """Which way a click at that column turns the switch."""
    return -1 if switch.left + _SWITCH_LABEL_WIDTH <= x < switch.left + _SWITCH_LABEL_WIDTH + 32 else 1


def _switch(canvas: Canvas, box: Box, name: str, value: str) -> None:
    canvas.label(name, box, canvas.ink["text"], align="left")
    window = box._replace(left=box.left + _SWITCH_LABEL_WIDTH)
    _bevel(canvas, window, "well", sunken=True)
    canvas.label("◄", window.inset(8, 1), canvas.ink["gold"], align="left")
    canvas.label("►", window.inset(8, 1), canvas.ink["gold"], align="right")
    canvas.label(value, window.inset(20, 1), canvas.ink["white"])


def _card(canvas: Canvas, entry: Entry) -> None:
    inside = _CARD.inset(8, 4)
    if not entry.cartridge:
        canvas.label(entry.fault, inside, canvas.ink["red"], align="left", valign="top", wrap=True)
        return
    canvas.label(
        entry.cartridge.origin,
        inside._replace(bottom=inside.top + 31),
        canvas.ink["white"],
        align="left",
        valign="top",
        wrap=True,
    )
    _fill(canvas, Box(inside.left, inside.top + 35, inside.right, inside.top + 35), "plastic")
    area = inside._replace(top=inside.top + 40)
    controls = list(entry.cartridge.controls.items())
    for column in filter(None, (controls[:4], controls[4:8])):
        # In characters, with the gap after each. The first column leaves the second at least a third of the card.
        keys, actions = (max(map(len, texts)) for texts in zip(*column, strict=True))
        keys, actions = min(keys, 16) + 1, min(actions, 30) + 3
        for (key, action), row in zip(column, area.rows(4), strict=False):
            middle, end = row.left + 8 * keys, min(row.left + 8 * (keys + actions - 3) - 1, row.right)
            canvas.label(key, row._replace(right=middle - 9), canvas.ink["gold"], align="left")
            canvas.label(action, row._replace(left=middle, right=end), canvas.ink["text"], align="left")
        area = area._replace(left=area.left + 8 * (keys + actions))


def _desk(canvas: Canvas, desk: Desk) -> None:
    canvas.layer(_backdrop)
    _store(canvas, desk.entries, desk.selected)
    _switch(canvas, MODE_SWITCH, "Mode", desk.mode)
    _switch(canvas, FILTER_SWITCH, "Filter", desk.filter)
    _switch(canvas, MONITOR_SWITCH, "Monitor", desk.monitor)
    _card(canvas, desk.entries[desk.selected])


def _offer(canvas: Canvas, left_at: str, offer: int | None) -> None:
    plate = Box(TUBE.left + 8, TUBE.bottom - 31 if offer is None else 236, TUBE.right - 8, TUBE.bottom - 8)
    _bevel(canvas, plate, "well")
    canvas.label(f"A game waits since {left_at}", plate._replace(bottom=plate.top + 25), canvas.ink["gold"])
    for number, (text, box) in enumerate(zip(("Continue", "New game"), OFFERS, strict=True)):
        if offer is not None:
            _bevel(canvas, box, "label" if number == offer else "plastic")
            canvas.label(text, box, canvas.ink["black" if number == offer else "text"])


def draw(canvas: Canvas, desk: Desk, live: Preview | None) -> None:
    canvas.layer(_desk, desk._replace(offer=None))
    if live and live.thumbnail:
        canvas.setcolors(live.thumbnail.palette, _FIRST_PREVIEW_COLOR)
        canvas.putimage(TUBE.left, TUBE.top, live.thumbnail.indices + _FIRST_PREVIEW_COLOR)
    else:
        message = "NO SIGNAL" if not live else f"NO PREVIEW\n\n{live.fault[:200]}" if live.fault else "LOADING"
        canvas.label(message, TUBE.inset(16), canvas.ink["dim"], wrap=True)
    if left_at := desk.entries[desk.selected].left_at:
        _offer(canvas, left_at, desk.offer)
