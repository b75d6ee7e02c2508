"""What the host itself shows over the picture: help, the pause sign and notices. None of it reaches a capture."""

import functools
import textwrap
from typing import NamedTuple

from retro.host.overlay.text_panel import TextPanel
from retro.machine.cartridge import Cartridge
from retro.video.constants import Color
from retro.video.gamut import Bytes

_HOST_KEYS = {
    "F2": "This help",
    "F5": "Mute",
    "F6": "Pause",
    "F7": "Next filter",
    "F8": "Mode; Shift: back",
    "F9": "Start, stop a GIF",
    "F11": "Full screen",
    "F12": "Screenshot",
}
_NOTICE_COLUMNS = 70
_MOST_CONTROLS = 22
_SHORTEST_NOTICE_SECONDS, _READING_SPEED = 1.0, 25


class Sign(NamedTuple):
    rgba: Bytes
    anchor: tuple[float, float]
    """Where it sits in the window, as fractions of the room left over from the top left."""


@functools.lru_cache(maxsize=1)
def _help(cartridge: Cartridge) -> Sign:
    controls = dict(list(cartridge.controls.items())[:_MOST_CONTROLS])
    key_width = min(max(map(len, controls), default=0), 18) + 2
    host_column = 3 + min(max(key_width + max(map(len, controls.values()), default=0), len(cartridge.title)), 48) + 3
    panel = TextPanel(host_column + 25, max(len(controls), len(_HOST_KEYS)) + 6, Color.BLUE)
    panel.border(Color.LIGHTCYAN)
    for column, gap, heading, keys in (
        (3, key_width, cartridge.title, controls),
        (host_column, 5, "retro", _HOST_KEYS),
    ):
        panel.write(column, 2, heading[:48], Color.LIGHTCYAN)
        panel.write_lines(column, 4, [key[: gap - 1] for key in keys], Color.YELLOW)
        panel.write_lines(column + gap, 4, [text[: 48 - gap] for text in keys.values()], Color.WHITE)
    panel.write((panel.columns - 18) // 2, panel.rows - 1, " F2 to carry on ", Color.WHITE)
    return Sign(panel.rgba(), (0.5, 0.5))


@functools.lru_cache(maxsize=4)
def _pause(hint: str) -> Sign:
    panel = TextPanel(len(hint) + 6, 4, Color.BLUE)
    panel.border(Color.LIGHTCYAN)
    panel.write(3, 1, "PAUSED".center(len(hint)), Color.YELLOW)
    panel.write(3, 2, hint, Color.WHITE)
    return Sign(panel.rgba(), (0.5, 0.5))


@functools.lru_cache(maxsize=4)
def _strip(text: str, paper: Color, anchor: tuple[float, float]) -> Sign:
    lines = [line for part in text.split("\n") for line in textwrap.wrap(part, _NOTICE_COLUMNS)][:12] or [""]
    panel = TextPanel(max(map(len, lines)) + 2, len(lines), paper)
    panel.write_lines(1, 0, lines, Color.WHITE)
    return Sign(panel.rgba(), anchor)


class Overlay:
    def __init__(self) -> None:
        self.helping = False
        self.paused = False
        self.unfocused = False
        self._notices: dict[str, tuple[str, float]] = {}

    @property
    def halts_play(self) -> bool:
        return self.helping or self.paused or self.unfocused

    def notify(self, text: str, now: float, topic: str = "") -> None:
        """A notice replaces an earlier one on its topic."""
        self._notices[topic or text] = (text, now + _SHORTEST_NOTICE_SECONDS + len(text) / _READING_SPEED)

    def signs(self, cartridge: Cartridge, now: float, *, filming: bool) -> list[Sign]:
        signs = []
        if self.helping:
            signs.append(_help(cartridge))
        elif self.halts_play:
            signs.append(_pause("F6 to carry on" if self.paused else "Click to carry on"))
        if filming:
            signs.append(_strip("• GIF", Color.RED, (1, 0)))
        self._notices = {topic: notice for topic, notice in self._notices.items() if notice[1] > now}
        if self._notices:
            signs.append(_strip("\n".join(text for text, _ in self._notices.values()), Color.BLUE, (0, 0)))
        return signs
