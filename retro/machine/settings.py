"""What the player has chosen, in the launcher or in the menu, and the file that remembers it."""

import copy
import json
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from retro.machine.cartridge import Cartridge
from retro.machine.keys import ACTIONS, PAD_KEYS, STICK_ACTIONS
from retro.machine.widgets import turned
from retro.storage.documents import BadWordError, Document, SaveError, Stored
from retro.storage.folder_store import FolderStore
from retro.video.modes import CGA_PALETTES, FILTERS, MODES, MONITORS, mode_cycle

Value = TypeVar("Value")

NATIVE = "native"
OWN_CGA = "cga"
"""Whichever of the four palettes the cartridge offers."""
MODE_CHOICES = (NATIVE, *(OWN_CGA if name in CGA_PALETTES else name for name in mode_cycle()))


@dataclass
class Settings:
    cartridge: str = ""
    mode: str = NATIVE
    """The launcher's switch."""
    filter: str = FILTERS[0]
    monitor: str = MONITORS[0]
    volume: int = 100
    music: bool = True
    modes: dict[str, str] = field(default_factory=dict)
    """By cartridge, the mode that was picked in its menu."""
    keys: dict[str, dict[str, str]] = field(default_factory=dict)
    """By cartridge, keys and what they stand for."""
    pads: dict[str, dict[str, str]] = field(default_factory=dict)
    """By cartridge, a pad's controls and what they stand for."""

    def turn_filter(self, step: int) -> None:
        self.filter = turned(FILTERS, self.filter, step)

    def turn_monitor(self, step: int) -> None:
        self.monitor = turned(MONITORS, self.monitor, step)

    def mode_for(self, name: str, cartridge: Cartridge) -> str:
        """The mode in which the launcher starts it."""
        choice = self.modes.get(name, self.mode)
        return {NATIVE: cartridge.mode, OWN_CGA: cartridge.cga}.get(choice, choice)

    def pad_for(self, name: str, cartridge: Cartridge) -> dict[str, str]:
        """Where its pad differs from the usual."""
        return {**cartridge.gamepad, **self.pads.get(name, {})}


def _refuse(value: object, wanted: str) -> BadWordError:
    found = json.dumps(value, ensure_ascii=False)
    return BadWordError(f"expected {wanted}, found {found}", found)


def _word(choices: Collection[str] | None = None, wanted: str = "") -> Callable[[object], str]:
    def parse(word: object) -> str:
        if isinstance(word, str) and (choices is None or word.strip().lower() in choices):
            return word.strip().lower()
        raise _refuse(word, wanted or (f"one of {', '.join(choices)}" if choices else "a name"))

    return parse


def _table(key: Callable[[object], str], value: Callable[[Any], Value]) -> Callable[[object], dict[str, Value]]:
    def parse(table: object) -> dict[str, Value]:
        if not isinstance(table, dict):
            raise _refuse(table, "an object")
        return {key(name): value(entry) for name, entry in table.items()}

    return parse


def _pad(table: object) -> dict[str, str]:
    return {
        control: (_word(STICK_ACTIONS) if control == "stick" else _word(ACTIONS, "a key"))(action)
        for control, action in _table(_word(PAD_KEYS), _word())(table).items()
    }


def _volume(number: object) -> int:
    if type(number) is not int or not 0 <= number <= 100:
        raise _refuse(number, "a volume from 0 to 100")
    return number


def _switch(on: object) -> bool:
    if not isinstance(on, bool):
        raise _refuse(on, "true or false")
    return on


_PARSERS: dict[str, Callable[[object], Any]] = {
    "cartridge": _word(),
    "mode": _word(dict.fromkeys((*MODE_CHOICES, *MODES))),
    "filter": _word(FILTERS),
    "monitor": lambda word: _word(MONITORS)("colour" if word == "color" else word),
    "volume": _volume,
    "music": _switch,
    "modes": _table(_word(), _word(MODES)),
    "keys": _table(_word(), _table(_word(ACTIONS, "a key"), _word(ACTIONS, "a key"))),
    "pads": _table(_word(), _pad),
}


def _parse(data: Any, version: int) -> Settings:
    """Version 1 has only the first three fields."""
    if not isinstance(data, dict):
        raise BadWordError(f"expected an object with {', '.join(_PARSERS)}", '"data"')
    return Settings(**{(name := _word(_PARSERS)(key)): _PARSERS[name](value) for key, value in data.items()})


SETTINGS = Document("settings", 2, _parse, vars)


class SettingsFile:
    """Only what changes is saved, so flags are not remembered, and two running copies keep each other's choices."""

    def __init__(self, data_folder: Path, notify: Callable[[str], None], **flags: Any) -> None:
        self._store, self._notify = FolderStore(data_folder, notify), notify
        self.settings = SETTINGS.unwrap(self._store.read(SETTINGS)) or Settings()
        vars(self.settings).update({name: value for name, value in flags.items() if value is not None})
        self._before = copy.deepcopy(self.settings)

    def save_changes(self) -> None:
        if self.settings != self._before:
            try:
                self._store.update(SETTINGS, self._with_changes)
            except SaveError as error:
                self._notify(f"the settings were not saved: {error}")
            self._before = copy.deepcopy(self.settings)

    def _with_changes(self, old: Stored) -> Stored:
        stored = SETTINGS.unwrap(old) or Settings()
        _merge(vars(stored), vars(self._before), vars(self.settings))
        return SETTINGS.wrap(stored)


def _merge(stored: dict[str, Any], before: dict[str, Any], now: dict[str, Any]) -> None:
    for name in before.keys() - now.keys():
        stored.pop(name, None)
    for name, value in now.items():
        if isinstance(value, dict):
            _merge(stored.setdefault(name, {}), before.get(name, {}), value)
        elif value != before.get(name):
            stored[name] = value
