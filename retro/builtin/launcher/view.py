"""What the launcher shows on its desk: the cartridges, the switches, the card and the monitor's picture."""

import functools
from collections.abc import Sequence

import numpy as np

from retro.builtin.launcher import backdrop
from retro.builtin.launcher.backdrop import CARD, CHIN, SWITCHES, TUBE
from retro.builtin.launcher.entry import Desk, Entry, WaitingGame
from retro.builtin.launcher.preview import COLORS, Preview, Thumbnail
from retro.draw.box import Box
from retro.draw.canvas import Canvas
from retro.video.gamut import nearest_index
from retro.video.modes import Mode

*SLOTS, _LAST_SHELF = Box(16, 63, 235, 252).rows(5)
FRIEND_BUTTON = Box(16, _LAST_SHELF.top + 8, 235, _LAST_SHELF.bottom)
MODE_SWITCH, FILTER_SWITCH, MONITOR_SWITCH = (row.inset(0, 2) for row in SWITCHES.inset(6, 4).rows(3))
OFFERS = (Box(292, 290, 431, 313), Box(444, 290, 583, 313))
"""Continue, and New game."""
WAITING_LABEL = Box(TUBE.left, 268, TUBE.right, 289)

_SWITCH_LABEL_WIDTH = 62
_PULLED_OUT = 12


def first_visible(selected: int, count: int) -> int:
    """The list scrolls to keep the selection near its middle."""
    return max(min(selected - len(SLOTS) // 2, count - len(SLOTS)), 0)


def _draw_rack(canvas: Canvas, entries: Sequence[Entry], selected: int) -> None:
    first = first_visible(selected, len(entries))
    for index, (slot, entry) in enumerate(zip(SLOTS, entries[first:], strict=False), first):
        is_chosen = index == selected
        shell = Box(slot.left, slot.top, slot.right - _PULLED_OUT, slot.bottom - 5).moved(_PULLED_OUT * is_chosen, 0)
        backdrop.paint_case(canvas, shell, "plastic", 3)
        for x in range(shell.left + 6, shell.left + 18, 4):
            canvas.bevel(Box(x, shell.top + 6, x + 1, shell.bottom - 6), "black", canvas.tone("plastic", 0.9))
        sticker = Box(shell.left + 22, shell.top + 5, shell.right - 6, shell.bottom - 5)
        if is_chosen:
            canvas.gradient(sticker, "beige", 1, 0.85)
        else:
            canvas.fill(sticker, "well")
        canvas.fill(sticker._replace(right=sticker.left + 6), backdrop.STRIPES[index % len(backdrop.STRIPES)])
        ink = "black" if is_chosen else "text" if entry.cartridge else "dim"
        canvas.label(entry.title, sticker.inset(7, 0).moved(7, 1), ink, align="left")
    for slot in SLOTS:
        canvas.gradient(Box(0, slot.bottom - 4, slot.right + 6, slot.bottom - 1), "wood", 1, 0.3)
    if len(entries) > len(SLOTS):
        canvas.label(f"{selected + 1} of {len(entries)}", Box(16, 207, 223, 222), "text", shadow="black")


def switch_step(switch: Box, x: int) -> int:
    """Which way a click at that column turns the switch."""
    return -1 if switch.left + _SWITCH_LABEL_WIDTH <= x < switch.left + _SWITCH_LABEL_WIDTH + 32 else 1


def _draw_switch(canvas: Canvas, box: Box, name: str, value: str) -> None:
    canvas.label(name, box.moved(1, 1), "print", align="left")
    window = box._replace(left=box.left + _SWITCH_LABEL_WIDTH)
    canvas.fill(window, "well")
    canvas.bevel(window, canvas.tone("beige", 0.2), "white")
    canvas.label("◄", window.inset(6, 1), "gold", align="left")
    canvas.label("►", window.inset(6, 1), "gold", align="right")
    canvas.label(value, window.inset(16, 1), "white")


def _draw_card(canvas: Canvas, entry: Entry) -> None:
    inside = CARD.inset(8, 3)
    if not entry.cartridge:
        canvas.label(entry.fault, inside, "red ink", align="left", valign="top", wrap=True)
        return
    origin = inside._replace(bottom=inside.top + 31)
    canvas.label(entry.cartridge.origin, origin, "black", align="left", wrap=True)
    canvas.fill(Box(CARD.left, origin.bottom + 2, CARD.right, origin.bottom + 2), backdrop.STRIPES[0])
    area = inside._replace(top=origin.bottom + 5)
    controls = list(entry.cartridge.controls.items())
    for column in filter(None, (controls[:4], controls[4:8])):
        # In characters, with the gap after each. The first column leaves the second at least a third of the card.
        keys, actions = (max(map(len, texts)) for texts in zip(*column, strict=True))
        keys, actions = min(keys, 16) + 1, min(actions, 30) + 3
        for (key, action), row in zip(column, area.rows(4), strict=False):
            middle, end = row.left + 8 * keys, min(row.left + 8 * (keys + actions - 3) - 1, row.right)
            canvas.label(key, row._replace(right=middle - 9), "red ink", align="left")
            canvas.label(action, row._replace(left=middle, right=end), "print", align="left")
        area = area._replace(left=area.left + 8 * (keys + actions))


def _draw_badge(canvas: Canvas, mode: Mode) -> None:
    """The monitor is whichever one the previewed mode needs."""
    maker = CHIN._replace(right=CHIN.left + 8 * len(mode.chipset) + 11)
    canvas.fill(maker, "print")
    canvas.label(mode.chipset.upper(), maker, "white")
    canvas.label(
        f"{mode.width}x{mode.height}, {mode.colors_at_once} colours", CHIN.inset(20, 0), "print", align="right"
    )
    canvas.fill(Box(CHIN.right - 9, CHIN.center[1] - 2, CHIN.right, CHIN.center[1] + 1), backdrop.STRIPES[3])


def _paint_desk(canvas: Canvas, desk: Desk, previewed: Mode | None) -> None:
    canvas.layer(backdrop.paint, keep=True)
    _draw_rack(canvas, desk.entries, desk.selected)
    _draw_switch(canvas, MODE_SWITCH, "Mode", desk.mode)
    _draw_switch(canvas, FILTER_SWITCH, "Filter", desk.filter)
    _draw_switch(canvas, MONITOR_SWITCH, "Monitor", desk.monitor)
    _draw_card(canvas, desk.entries[desk.selected])
    if desk.offers_friend:
        backdrop.paint_case(canvas, FRIEND_BUTTON, "beige", 3)
        canvas.label("F", FRIEND_BUTTON.inset(14, 0), "red ink", align="left")
        canvas.label("Play a friend", FRIEND_BUTTON, "black")
    if previewed:
        _draw_badge(canvas, previewed)


@functools.lru_cache(maxsize=1)
def _still(game: WaitingGame) -> Thumbnail:
    """Its picture at twice the size, in the commonest of its colours."""
    rgb = game.picture()[..., :3]
    colors, places, counts = np.unique((rgb >> 4).reshape(-1, 3) * 17, axis=0, return_inverse=True, return_counts=True)
    palette = colors[np.argsort(-counts, kind="stable")[:COLORS]]
    indices = nearest_index(colors, palette).astype(np.uint8)[places].reshape(rgb.shape[:2])
    return Thumbnail(indices.repeat(2, 0).repeat(2, 1), palette)


def _draw_offer(canvas: Canvas, games: Sequence[WaitingGame], desk: Desk) -> None:
    game = games[desk.game]
    plate = WAITING_LABEL._replace(top=WAITING_LABEL.top if desk.offer is not None else 294, bottom=TUBE.bottom)
    canvas.fill(plate, "well")
    canvas.bevel(plate, "gold", "gold")
    label = plate._replace(bottom=plate.top + 23).inset(6, 1)
    if desk.offer is None:
        canvas.label(f"Unfinished game: {game.date}", label, "gold")
        return
    canvas.label(f"↑↓ {desk.game + 1} of {len(games)}" if len(games) > 1 else "", label, "white", align="right")
    canvas.label(game.date, label, "gold", align="left" if len(games) > 1 else "center")
    if game.title:
        canvas.fill(heading := TUBE._replace(bottom=TUBE.top + 19), "well")
        canvas.label(game.title, heading.inset(6, 1), "white")
    for number, (text, box) in enumerate(zip(("Continue", "New game"), OFFERS, strict=True)):
        canvas.gradient(box, "beige" if number == desk.offer else "plastic", 1, 0.6)
        canvas.label(text, box, "black" if number == desk.offer else "white")


def draw(canvas: Canvas, desk: Desk, live: Preview | None) -> None:
    canvas.layer(_paint_desk, desk._replace(offer=None, game=0), live.mode if live else None)
    games = desk.entries[desk.selected].waiting
    if thumbnail := _still(games[desk.game]) if games else live and live.thumbnail:
        indices, palette = thumbnail
        canvas.setcolors(palette, backdrop.FIRST_PREVIEW_REGISTER)
        left, top = TUBE.left + (TUBE.width - indices.shape[1]) // 2, TUBE.top + (TUBE.height - len(indices)) // 2
        canvas.putimage(left, TUBE.top + 3 if games else top, indices + backdrop.FIRST_PREVIEW_REGISTER)
    else:
        message = "NO SIGNAL" if not live else f"NO PREVIEW\n\n{live.fault[:200]}" if live.fault else "LOADING"
        canvas.label(message, TUBE.inset(16), "dim", wrap=True)
    if games:
        _draw_offer(canvas, games, desk)
