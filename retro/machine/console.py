"""A cartridge's only way to the world outside it."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from retro.machine.events import BUTTONS
from retro.machine.input_state import InputState
from retro.machine.keys import KEYS
from retro.machine.sound import SoundCalls
from retro.storage.documents import Document, MemoryStore, Store

if TYPE_CHECKING:
    from retro.audio import Sound

Value = TypeVar("Value")

Timeline = Literal["straight", "resumed", "rewound", "loaded"]


def _ignore(*_: object) -> None:
    pass


@dataclass
class Ports:
    """What a console is plugged into. Left alone, it is silent and remembers nothing."""

    sound: Callable[[Sound, int], None] = _ignore
    log: Callable[[dict[str, Any]], None] = _ignore
    notice: Callable[[str], None] = _ignore
    store: Store = field(default_factory=MemoryStore)


class Console(SoundCalls):
    """A scene's only way to the world: time, chance, input, sound, the log and saves."""

    tick: int
    """Ticks since the cartridge started."""
    chance: random.Random
    """For whatever decides the game."""
    looks: random.Random
    """For whatever only shows or sounds, so that changing an effect does not change the game."""
    revision: int
    """Whose rules to play by: the cartridge's own revision, or that of an old recording."""
    timeline: Timeline
    """How the game came here: played straight, resumed after its window was closed, rewound, or loaded from a slot."""
    quitting: bool

    def __init__(self, seed: int, inputs: InputState, ports: Ports, revision: int, tick_rate: int) -> None:
        super().__init__(tick_rate, lambda sound, channel: ports.sound(sound, channel))
        self.revision = revision
        self.tick = 0
        self.chance = random.Random(f"play {seed}")
        self.looks = random.Random(f"looks {seed}")
        self.timeline = "straight"
        self.quitting = False
        self._inputs = inputs
        self._ports = ports

    @property
    def counts(self) -> bool:
        """False once the game has been rewound or loaded. Its saves then seem to work, but last only until it ends."""
        return self.timeline in ("straight", "resumed")

    @property
    def pointer(self) -> tuple[float, float]:
        """Where the pointer is, as fractions of the picture from its top left."""
        return self._inputs.pointer

    def key_held(self, key: str) -> bool:
        """Whether that key is down, after this tick's events."""
        if key not in KEYS:
            raise ValueError(f"no key is named {key!r}; names are in lower case, like 'a', 'left' and 'space'")
        return key in self._inputs.keys

    def button_held(self, button: str = "left") -> bool:
        """Whether that mouse button is down, after this tick's events."""
        if button not in BUTTONS:
            raise ValueError(f"button must be one of {', '.join(BUTTONS)}, not {button!r}")
        return button in self._inputs.buttons

    def log(self, event: str, **fields: Any) -> None:
        """Adds a line to the `--log` file. The fields must be JSON values; one named `tick` is kept as `tick_`."""
        if "tick" in fields:
            fields["tick_"] = fields.pop("tick")
        self._ports.log({"tick": self.tick, "event": event, **fields})

    def notice(self, text: str) -> None:
        """Tells the player one line, on the host's own layer and on the terminal."""
        self._ports.notice(text)

    def load(self, document: Document[Value]) -> Value | None:
        """What was last saved, or None. A damaged file is set aside, and the player is told."""
        return document.unwrap(self._ports.store.read(document))

    def save(self, document: Document[Value], change: Callable[[Value | None], Value | None]) -> Value | None:
        """Replaces the document with `change(what is stored now)`, and returns that. None deletes it.

        Starting from what is stored lets two running copies both add to it. Raises `SaveError`.
        """
        stored = self._ports.store.update(document, lambda old: document.wrap(change(document.unwrap(old))))
        return document.unwrap(stored)

    def quit(self) -> None:
        """Ends the cartridge after this tick."""
        self.quitting = True
