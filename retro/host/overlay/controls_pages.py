"""Giving one cartridge other keys and pad buttons. The cartridge, and so a recording, sees only what they stand for."""

import functools
from collections.abc import Callable, Mapping, Sequence

from retro.host.overlay.dialog import Dialog, ListPage, Row, is_cancel
from retro.host.playable import Game
from retro.machine.cartridge import Cartridge
from retro.machine.events import Event, KeyDown, MouseDown
from retro.machine.keys import ACTIONS, PAD_KEYS, STICK_ACTIONS, find_key
from retro.machine.settings import Settings
from retro.machine.widgets import turned

_MOST_KEYS = 12
"""As many as the page has room for."""
_LABEL_COLUMNS = 29
_PAD_LABELS = {"leftshoulder": "L shoulder", "rightshoulder": "R shoulder"}


def _actions_of(cartridge: Cartridge) -> Mapping[str, str]:
    """One that names none may still have lines of help that are each for one key."""
    keys = {find_key(name) or "": meaning for name, meaning in cartridge.controls.items()}
    return cartridge.actions or {key: meaning for key, meaning in keys.items() if key in ACTIONS}


def _key_label(key: str) -> str:
    return f"{key.removeprefix('mouse ').capitalize()} click" if key.startswith("mouse ") else key.capitalize()


class _AskingPage(ListPage):
    """It can ask for a key, and then takes nothing else but Esc."""

    _answer: Callable[[str], None] | None = None

    def ask(self, question: str, answer: Callable[[str], None]) -> Dialog:
        self.question, self._answer = question, answer
        return self

    def handle(self, event: Event) -> Dialog | None:
        answer = self._answer
        if not answer:
            return super().handle(event)
        if isinstance(event, KeyDown | MouseDown):
            self.question, self._answer = "", None
            if isinstance(event, KeyDown) and event.key in ACTIONS and not is_cancel(event):
                answer(event.key)
        return self


class ControlsPage(_AskingPage):
    def __init__(self, game: Game, settings: Settings, parent: Dialog) -> None:
        super().__init__("Controls", parent)
        self._game, self._settings, self._owner = game, settings, game.owner

    @property
    def _keys(self) -> dict[str, str]:
        return self._settings.keys.get(self._owner, {})

    def rows(self) -> Sequence[Row]:
        actions = dict(list(_actions_of(self._game.cartridge).items())[:_MOST_KEYS])
        other_keys = [(key, action) for key, action in self._keys.items() if action not in actions]
        keys: list[Row] = [
            Row(
                key.capitalize(),
                "Left and Right change it.\nEnter removes it.",
                functools.partial(self._remove, key),
                action,
                functools.partial(self._turn, key),
            )
            for key, action in other_keys[:_MOST_KEYS]
        ]
        keys[:0] = [self._action_row(*action) for action in list(actions.items())[: _MOST_KEYS - len(keys)]]
        pad = PadPage(self._game, self._settings, self)
        return [
            Row("Change a key", "Make one key\nstand for another.", self._add),
            Row("Gamepad", "What each of\nits buttons presses.", lambda: pad),
            Row("Reset all", "Back to the cartridge's\nown keys and buttons.", self._reset),
            *(row._replace(starts_group=not number) for number, row in enumerate(keys)),
        ]

    def _action_row(self, action: str, meaning: str) -> Row:
        def take_key(key: str) -> None:
            others = {other: old for other, old in self._keys.items() if old != action and other != key}
            self._settings.keys[self._owner] = others | ({} if key == action else {key: action})

        own_key = [] if action in self._keys else [action]
        keys = [*(key for key, stands_for in self._keys.items() if stands_for == action), *own_key]
        shown = _key_label(keys[0]) if keys else "none"
        room = _LABEL_COLUMNS - len(shown) - 1
        return Row(
            f"{meaning[:room]:<{room}} {shown}",
            f"{meaning}\nEnter gives it another key.",
            lambda: self.ask(f"Press the key for\n{meaning}", take_key),
        )

    def _add(self) -> Dialog:
        def take_key(key: str) -> None:
            self.ask(
                f"Now press the game's key\nthat {key.capitalize()} is to stand for.", functools.partial(self._set, key)
            )

        if len(self._keys) >= _MOST_KEYS:
            self.question = f"{_MOST_KEYS} keys can be changed.\nRemove one first."
            return self
        return self.ask("Press the key\nthat you want to use.", take_key)

    def _set(self, key: str, action: str) -> None:
        self._settings.keys[self._owner] = self._keys | {key: action}

    def _turn(self, key: str, step: int) -> None:
        self._set(key, turned(ACTIONS, self._keys[key], step))

    def _remove(self, key: str) -> Dialog:
        del self._keys[key]
        return self

    def _reset(self) -> Dialog:
        self._settings.keys.pop(self._owner, None)
        self._settings.pads.pop(self._owner, None)
        self.question = "Done."
        return self


class PadPage(_AskingPage):
    def __init__(self, game: Game, settings: Settings, parent: Dialog) -> None:
        super().__init__("Gamepad", parent)
        self._game, self._settings, self._owner = game, settings, game.owner

    def rows(self) -> Sequence[Row]:
        return [
            Row(
                _PAD_LABELS.get(control, control.capitalize()),
                "The d-pad is always\nthe arrow keys."
                if control == "stick"
                else "Left and Right change it,\nor Enter and then a key.",
                None if control == "stick" else functools.partial(self._ask_key, control),
                action,
                functools.partial(self._turn, control, action),
            )
            for control, action in {**PAD_KEYS, **self._settings.pad_for(self._owner, self._game.cartridge)}.items()
        ]

    def _ask_key(self, control: str) -> Dialog:
        return self.ask("Press the game's key\nthat it is to stand for.", functools.partial(self._set, control))

    def _set(self, control: str, action: str) -> None:
        self._settings.pads.setdefault(self._owner, {})[control] = action

    def _turn(self, control: str, action: str, step: int) -> None:
        choices = STICK_ACTIONS if control == "stick" else ACTIONS
        self._set(control, turned(choices, action, step) if action in choices else choices[0])
