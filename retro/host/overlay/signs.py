"""The parts of the overlay that take no input: help, notices, badges and progress."""

import functools
import textwrap
import time
from collections.abc import Mapping
from typing import NamedTuple

from retro.draw.box import Box
from retro.host.overlay import panel as look
from retro.host.overlay.panel import CELL_HEIGHT, CELL_WIDTH, Panel
from retro.machine.cartridge import Cartridge
from retro.machine.keys import find_key
from retro.reporting import say
from retro.video.gamut import Bytes

_CONSOLE_KEYS = {
    "F2": "This help",
    "F5": "Mute",
    "F6": "Pause, menu",
    "Shift+F6": "Hold to rewind",
    "F7": "Filter",
    "Shift+F7": "Monitor",
    "F8": "Next mode",
    "Shift+F8": "Previous mode",
    "F9": "Start, stop GIF",
    "F11": "Full screen",
    "F12": "Screenshot",
}
_NOTICE_COLUMNS = 70
_MOST_CONTROLS = 22
_SHORTEST_NOTICE_SECONDS, _READING_SPEED = 1.0, 25
CENTRE = (0.5, 0.5)


class Sign(NamedTuple):
    rgba: Bytes
    anchor: tuple[float, float]
    """Where it sits in the window, as fractions of the room left over from the top left."""


def help_page(cartridge: Cartridge, remapped: Mapping[str, str]) -> Sign:
    """The keys that the player has changed come first, in place of what they used to do."""
    own = {
        f"Your {key.title()}": cartridge.actions.get(action, f"As {action.title()}") for key, action in remapped.items()
    }
    usual = [(key, meaning) for key, meaning in cartridge.controls.items() if find_key(key) not in remapped]
    controls = dict([*own.items(), *usual][:_MOST_CONTROLS])
    key_columns = min(max(map(len, controls), default=0), 18) + 2
    columns = min(key_columns + max(map(len, controls.values()), default=0), 48) if controls else 0
    rows = max(len(controls), len(_CONSOLE_KEYS))
    second = 16 + CELL_WIDTH * (columns + 3 * bool(controls))
    panel = Panel(second + 216, look.HEADER_HEIGHT + CELL_HEIGHT * rows + 24 + look.FOOTER_HEIGHT)
    panel.header(cartridge.title)
    top = look.HEADER_HEIGHT + 12
    for left, width, gap, keys in ((16, columns, key_columns, controls), (second, 25, 10, _CONSOLE_KEYS)):
        lines = Box(left, top, left + CELL_WIDTH * width - 1, top + CELL_HEIGHT * rows - 1).rows(rows)
        for line, (key, action) in zip(lines, keys.items(), strict=False):
            panel.text(key, line._replace(right=left + CELL_WIDTH * (gap - 1)), look.GOLD)
            panel.text(
                action, line._replace(left=left + CELL_WIDTH * gap), look.WHITE if keys is controls else look.TEXT
            )
    if controls:
        panel.fill(Box(second - 13, top, second - 13, top + CELL_HEIGHT * rows), look.PLASTIC)
    panel.footer({"F2": "Carry on"})
    return Sign(panel.rgba, CENTRE)


@functools.cache
def unfocused() -> Sign:
    panel = Panel(220, look.HEADER_HEIGHT + look.FOOTER_HEIGHT - 1)
    panel.header("Paused")
    panel.footer({"Click": "Carry on"})
    return Sign(panel.rgba, CENTRE)


def progress(done: float) -> Sign:
    panel = Panel(320, look.HEADER_HEIGHT + 40)
    panel.header(f"Loading  {done:.0%}")
    well = Box(14, look.HEADER_HEIGHT + 10, 305, look.HEADER_HEIGHT + 27)
    panel.bevel(well, look.WELL, sunken=True)
    panel.fill(well.inset(2).part(0, 0, done, 1), *look.CHOSEN)
    return Sign(panel.rgba, CENTRE)


@functools.lru_cache(maxsize=8)
def strip(text: str, accent: int, anchor: tuple[float, float]) -> Sign:
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, _NOTICE_COLUMNS)][:12] or [""]
    panel = Panel(CELL_WIDTH * max(map(len, lines)) + 20, CELL_HEIGHT * len(lines) + 6, shadow=2)
    panel.fill(Box(1, 1, 4, panel.box.bottom - 1), accent)
    for line, box in zip(lines, panel.box.inset(0, 3)._replace(left=12).rows(len(lines)), strict=True):
        panel.text(line, box, look.WHITE)
    return Sign(panel.rgba, anchor)


class Notices:
    """Each stays for about as long as it takes to read, from when it is first shown."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._expiries: dict[str, float] = {}

    def add(self, text: str, topic: str = "") -> None:
        """A notice replaces an earlier one on its topic."""
        self._texts[topic or text] = text
        self._expiries.pop(topic or text, None)

    def tell(self, text: str) -> None:
        """On the terminal too, where a path can be copied."""
        self.add(text)
        say(text)

    def signs(self, banner: tuple[str, bool] | None = None) -> list[Sign]:
        """A network game's banner stands above them, in green while this player may act."""
        now = time.perf_counter()
        for topic, text in list(self._texts.items()):
            if self._expiries.setdefault(topic, now + _SHORTEST_NOTICE_SECONDS + len(text) / _READING_SPEED) < now:
                del self._texts[topic], self._expiries[topic]
        lines, stripe = ([banner[0]], 3 if banner[1] else 2) if banner else ([], 4)
        text = "\n".join([*lines, *self._texts.values()])
        return [strip(text, look.STRIPES[stripe], (0, 0))] if text else []
