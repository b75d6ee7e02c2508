"""Input handling that games share. These hold state only; how they look is up to the scene."""

import string
from collections.abc import Sequence

from retro.machine.console import Console
from retro.machine.events import Event, KeyDown, KeyRepeat, MouseDown, MouseMove

_WHEEL = string.ascii_uppercase + string.digits + " "


class LineEditor:
    """One line of typed text.

    The arrow keys, and so a gamepad, can write too: Up and Down turn the last character through an alphabet, Right
    adds one and Left removes one.
    """

    def __init__(self, limit: int, text: str = "", *, wheel: str = _WHEEL) -> None:
        self.text = text
        self._limit = limit
        self._wheel = wheel

    def handle(self, event: Event) -> bool:
        """Whether the event was Enter, which ends the line."""
        match event:
            case KeyDown("enter"):
                return True
            case KeyDown(key, char) | KeyRepeat(key, char):
                self.text = self._edited(key, char)[: self._limit]
        return False

    def _edited(self, key: str, char: str) -> str:
        if key in ("backspace", "left"):
            return self.text[:-1]
        if key == "right":
            return self.text + self._wheel[0]
        if key in ("up", "down"):
            place = self._wheel.find(self.text[-1].upper()) if self.text else -1
            place = place + 1 if key == "up" else max(place, 0) - 1
            return self.text[:-1] + self._wheel[place % len(self._wheel)]
        return self.text + char if char.isprintable() else self.text


class Menu:
    """A choice among items, by Up, Down, Enter and Space, or by the mouse.

    `areas` has one (left, top, right, bottom) an item, as fractions of the picture. With `across`, the items lie side
    by side, and Left and Right move between them.
    """

    def __init__(
        self, areas: Sequence[tuple[float, float, float, float]], selected: int = 0, *, across: bool = False
    ) -> None:
        self.areas = areas
        self.selected = selected
        self._steps = {"left": -1, "right": 1} if across else {"up": -1, "down": 1}

    def handle(self, event: Event) -> int | None:
        """The item that the event chose, if it chose one."""
        match event:
            case KeyDown("enter" | "space"):
                return self.selected
            case KeyDown(key) | KeyRepeat(key) if key in self._steps:
                self.selected = (self.selected + self._steps[key]) % len(self.areas)
            case MouseMove(x, y) | MouseDown("left", x, y) if (item := self.item_at(x, y)) is not None:
                self.selected = item
                return item if isinstance(event, MouseDown) else None
        return None

    def item_at(self, x: float, y: float) -> int | None:
        """The item at those fractions of the picture, if any."""
        for item, (left, top, right, bottom) in enumerate(self.areas):
            if left <= x < right and top <= y < bottom:
                return item
        return None


class PressGuard:
    """Keeps presses that were meant to hurry something along from playing the player's own turn.

    Call `arm` when the turn comes back. The control is then ignored until it has been left alone for `ticks`.
    """

    def __init__(self, console: Console, ticks: int) -> None:
        self._console = console
        self._ticks = ticks
        self._open_from = 0

    def arm(self) -> None:
        """Starts the wait."""
        self._open_from = self._console.tick + self._ticks

    def blocks(self) -> bool:
        """Whether to ignore a press or release of the control that comes now. If so, the wait starts again."""
        if blocked := self._console.tick < self._open_from:
            self.arm()
        return blocked
