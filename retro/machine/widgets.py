"""Input handling that games share. These hold state only; how they look is up to the scene."""

import string
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from retro.machine.events import Event, KeyDown, KeyRepeat, MouseDown, MouseMove

if TYPE_CHECKING:  # it brings numpy, which listing the cartridges does without
    from retro.machine.console import Console

Value = TypeVar("Value")
Result = TypeVar("Result")
Result_co = TypeVar("Result_co", covariant=True)

Area = tuple[float, float, float, float]
"""Left, top, right and bottom, as fractions of the picture."""

_WHEEL = string.ascii_uppercase + string.digits + " "
_ACROSS, _DOWN = {"left": -1, "right": 1}, {"up": -1, "down": 1}
_EDITING_KEYS = (*_ACROSS, *_DOWN, "backspace", "delete")


def is_within(area: Area, x: float, y: float) -> bool:
    left, top, right, bottom = area
    return left <= x < right and top <= y < bottom


def turned(choices: Sequence[Value], current: Value, step: int) -> Value:
    """The choice that many places on, round the end."""
    return choices[(choices.index(current) + step) % len(choices)]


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


class NameEntry:
    """A name that a player is giving, by keyboard, by the arrows of a gamepad, or by clicks on `buttons`.

    With `is_offer`, the first key that edits wipes `text`. `default` stands for a name that is left blank. `buttons`
    has an area for each key that can be clicked: "enter", "backspace", an arrow or a character. `space_ends` is for a
    game whose pad presses Space: that then ends the name, unless it is being typed on a keyboard.
    """

    def __init__(
        self,
        limit: int,
        text: str = "",
        *,
        is_offer: bool = False,
        default: str = "",
        buttons: Mapping[str, Area] | None = None,
        space_ends: bool = False,
    ) -> None:
        self.is_offer = is_offer and bool(text)
        self.default = default
        self.is_done = False
        self._editor = LineEditor(limit, text)
        self._buttons = buttons or {}
        self._space_ends = space_ends
        self._is_typed = False

    @property
    def text(self) -> str:
        """What to show."""
        return self._editor.text

    @property
    def name(self) -> str:
        """The answer: the text without spaces round it, or the default."""
        return self.text.strip() or self.default

    def handle(self, event: Event) -> bool:
        """Whether the event ended the name."""
        match event:
            case MouseDown(_, x, y):
                clicked = [key for key, area in self._buttons.items() if is_within(area, x, y)]
                return any(self.handle(KeyDown(key, key if len(key) == 1 else "")) for key in clicked)
            case KeyDown("space") | KeyRepeat("space") if self._space_ends and not (self._is_typed and self.text):
                self.is_done = isinstance(event, KeyDown)
            case KeyDown(key, char) | KeyRepeat(key, char):
                if key in _EDITING_KEYS or (char and char.isprintable()):
                    self.withdraw_offer()
                if isinstance(event, KeyDown):
                    self._is_typed = bool(char or (self._is_typed and self.text))
                self.is_done = self._editor.handle(event)
            case _:
                return False
        return self.is_done

    def withdraw_offer(self) -> None:
        """Wipes the text, if it is still only an offer."""
        if self.is_offer:
            self._editor.text, self.is_offer = "", False


class Menu:
    """A choice among items, by Up, Down, Enter and Space, or by the mouse.

    `areas` has one (left, top, right, bottom) an item, as fractions of the picture. With `across`, the items lie side
    by side, and Left and Right move between them.
    """

    def __init__(self, areas: Sequence[Area], selected: int = 0, *, across: bool = False) -> None:
        self.areas = areas
        self.selected = selected
        self._steps = _ACROSS if across else _DOWN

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
        return next((item for item, area in enumerate(self.areas) if is_within(area, x, y)), None)


class Option(NamedTuple, Generic[Result_co]):
    """A row of an `OptionList`. A command has `choose`; a setting has a `value`, and `turn`, which takes 1 or -1."""

    label: str
    note: str = ""
    """Help, to show while the row is selected."""
    choose: Callable[[], Result_co] | None = None
    value: str = ""
    turn: Callable[[int], object] | None = None
    starts_group: bool = False

    @property
    def is_enabled(self) -> bool:
        """Whether it does anything."""
        return bool(self.choose or self.turn)


class OptionList(Generic[Result]):
    """Commands and settings. Up and Down select a row, Left and Right turn it, and Enter, Space or a click chooses it.

    `options` makes the rows as they stand now, and `areas` has one area a row, as a `Menu` has. Choosing a row that
    has no `choose` turns it on, and the right button turns it back. `repeats` lets a held Left or Right go on turning.
    Without `wraps`, the selection stops at the ends. `dial` is for values drawn between arrows: it gives where the left
    arrow begins and ends, as fractions of a row's width. `on_select` is called when another row has been selected,
    `on_choose` before one is chosen, and `on_turn` after one is turned.
    """

    def __init__(
        self,
        options: Callable[[], Sequence[Option[Result]]],
        areas: Sequence[Area] = (),
        selected: int = 0,
        *,
        repeats: bool = False,
        wraps: bool = True,
        dial: tuple[float, float] | None = None,
        on_select: Callable[[], object] = lambda: None,
        on_choose: Callable[[], object] = lambda: None,
        on_turn: Callable[[], object] = lambda: None,
    ) -> None:
        self.options, self.areas = options, areas
        self._selected = selected
        self._repeats, self._wraps, self._dial = repeats, wraps, dial
        self._on_select, self._on_choose, self._on_turn = on_select, on_choose, on_turn

    @property
    def selected(self) -> int:
        """The selected row's number. If the list has shrunk from under it, that is the last."""
        return max(min(self._selected, len(self.options()) - 1), 0)

    @selected.setter
    def selected(self, row: int) -> None:
        if row != self._selected:
            self._selected = row
            self._on_select()

    @property
    def option(self) -> Option[Result]:
        """The selected row."""
        return self.options()[self.selected]

    def handle(self, event: Event, otherwise: Result | None = None) -> Result | None:
        """What `choose` returned, if the event chose a command, and else `otherwise`."""
        match event:
            case KeyDown(key) | KeyRepeat(key) if key in _DOWN and (count := len(self.options())):
                row = self.selected + _DOWN[key]
                self.selected = row % count if self._wraps else min(max(row, 0), count - 1)
            case KeyDown(key) | KeyRepeat(key) if key in _ACROSS and (self._repeats or isinstance(event, KeyDown)):
                self._turn(_ACROSS[key])
            case KeyDown("enter" | "space"):
                return self._choose(otherwise)
            case MouseMove(x, y):
                self._point_at(x, y)
            case MouseDown("right", x, y) if self._point_at(x, y):
                self._turn(-1)
            case MouseDown("left", x, y) if self._point_at(x, y):
                left, _, right, _ = self.areas[self._selected]
                along = (x - left) / (right - left)
                if not (self._dial and self.option.turn and along >= self._dial[0]):
                    return self._choose(otherwise)
                self._turn(-1 if along < self._dial[1] else 1)
        return otherwise

    def _point_at(self, x: float, y: float) -> bool:
        row = Menu(self.areas).item_at(x, y)
        if row is None or row >= len(self.options()):
            return False
        self.selected = row
        return True

    def _choose(self, otherwise: Result | None) -> Result | None:
        if self.options() and (choose := self.option.choose):
            self._on_choose()
            return choose()
        self._turn(1)
        return otherwise

    def _turn(self, step: int) -> None:
        if self.options() and (turn := self.option.turn):
            turn(step)
            self._on_turn()


class PressGuard:
    """Keeps presses that were meant to hurry something along from playing the player's own turn.

    Call `arm` when the turn comes back. The control is then ignored until it has been left alone for `ticks`.
    """

    def __init__(self, console: "Console", ticks: int) -> None:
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
