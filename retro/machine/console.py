"""A cartridge's only way to the world outside it."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from retro.machine.events import BUTTONS
from retro.machine.game_status import Arrival, GameStatus
from retro.machine.input_state import InputState
from retro.machine.keys import KEYS
from retro.machine.sound import SoundCalls
from retro.storage.documents import Document, MemoryStore, SaveError, Store, Stored

if TYPE_CHECKING:
    from retro.audio import Sound

Value = TypeVar("Value")

_NO_RECORD = "It will not enter the records; the next game will."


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
    quitting: bool

    def __init__(
        self, seed: int, inputs: InputState, status: GameStatus, ports: Ports, revision: int, tick_rate: int
    ) -> None:
        super().__init__(tick_rate, lambda sound, channel: ports.sound(sound, channel))
        self.revision = revision
        self.tick = 0
        self.chance = random.Random(f"play {seed}")
        self.looks = random.Random(f"looks {seed}")
        self.quitting = False
        self._status = status
        self._inputs = inputs
        self._ports = ports

    @property
    def timeline(self) -> Arrival:
        """How the run last came here: played "straight", "resumed" from a kept place, "rewound" or "loaded"."""
        return self._status.arrival

    @property
    def in_game(self) -> bool | None:
        """Whether a game is in progress, or None if the cartridge has never said."""
        return self._status.in_progress

    @property
    def counts(self) -> bool:
        """Whether this game may enter a record: False from a load or a rewind until the next `begin_game`."""
        return self._status.counts

    def begin_game(self, title: str = "", *, if_assisted: str = _NO_RECORD, saved_as: str = "") -> None:
        """A game that counts is in progress from here. One that was still in progress is left, as by `leave_game`.

        `title` names it among the games to continue. `if_assisted` tells the player what going back in it will cost.
        `saved_as` tells a game that the cartridge saves after every move from its others. The console then offers no
        older state of it.
        """
        self._status.begin(title, if_assisted, saved_as)

    def end_game(self) -> None:
        """No game is in progress: the last one is decided, or the first has not begun."""
        self._status.close("ended")

    def leave_game(self, *, to_quit: bool = False) -> None:
        """The player has walked out of an unfinished game. It can be continued as it stood before this tick.

        The console tells them how, unless the cartridge is about `to_quit`.
        """
        self._status.close("quit" if to_quit else "left")

    def mark_assisted(self) -> None:
        """Stops this game from counting, for a reason of the cartridge's own."""
        counted, self._status.is_assisted = self.counts, True
        if counted and (warning := self._status.warning("was replayed in part")):
            self.notice(warning)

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

        Starting from what is stored lets two running copies both add to it. If that fails, it tells the player and
        raises `SaveError`; `Saved` goes on instead.
        """
        value: Value | None = None

        def changed(old: Stored) -> Stored:
            nonlocal value
            stored, value = document.changed(old, change)
            return stored

        try:
            self._ports.store.update(document, changed)
        except SaveError as error:
            if self._status.failures.get(document.name) != str(error):
                self._status.failures[document.name] = str(error)
                self.notice(f"{document.name} not saved: {error}")
            raise
        self._status.failures.pop(document.name, None)
        return value

    def quit(self) -> None:
        """Ends the cartridge after this tick."""
        self.quitting = True
