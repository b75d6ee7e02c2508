"""What the launcher offers, and what the player has picked."""

import dataclasses
import json
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple

from retro.machine.cartridge import Cartridge
from retro.storage.documents import BadWordError, Document
from retro.video.modes import FILTERS, MODES

NATIVE = "native"
MODE_CHOICES = (NATIVE, *MODES)


class Entry(NamedTuple):
    name: str
    cartridge: Cartridge | None
    fault: str = ""
    """Why there is no cartridge."""

    @property
    def title(self) -> str:
        return self.cartridge.title if self.cartridge else self.name


@dataclass
class Settings:
    cartridge: str = ""
    mode: str = NATIVE
    filter: str = FILTERS[0]

    def mode_for(self, cartridge: Cartridge) -> str:
        return cartridge.mode if self.mode == NATIVE else self.mode


def _one_of(word: object, choices: Collection[str] | None) -> str:
    if isinstance(word, str) and (choices is None or word.strip().lower() in choices):
        return word.strip().lower()
    found = json.dumps(word, ensure_ascii=False)
    raise BadWordError(f"expected {'one of ' + ', '.join(choices) if choices else 'a name'}, found {found}", found)


def _parse(data: Any, version: int) -> Settings:
    choices = {"cartridge": None, "mode": MODE_CHOICES, "filter": FILTERS}
    if not isinstance(data, dict):
        raise BadWordError(f"expected an object with {', '.join(choices)}", '"data"')
    return Settings(**{(name := _one_of(key, choices)): _one_of(word, choices[name]) for key, word in data.items()})


SETTINGS = Document("settings", 1, _parse, dataclasses.asdict)
