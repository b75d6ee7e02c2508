"""Writing the input script that plays a run again."""

import dataclasses
import json
from collections.abc import Callable, Iterable
from typing import Any

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import char_of
from retro.replay.commands import VERBS_OF_COMMANDS, Command
from retro.replay.script import FORMAT_VERSION
from retro.replay.slots import Slot
from retro.storage.documents import Document, SaveError, Store, Stored


class Recorder:
    """It also stands in front of the store, since what a run finds there is input too."""

    def __init__(self, write_line: Callable[[str], None], store: Store) -> None:
        self.tick = 0
        self._write_line = write_line
        self._store = store
        self._shift = False
        self._known: dict[str, Stored] = {}
        """What playback's store will hold at this point."""
        self._known_slots: dict[str, Slot] = {}

    def begin(self, cartridge: str, revision: int, seed: int, mode: str) -> None:
        name = cartridge if cartridge.replace("-", "").isalnum() else json.dumps(cartridge)
        self._write_line("# A retro recording. To watch it: retro play --input THIS_FILE")
        self._write_line(f"version {FORMAT_VERSION}\ncartridge {name}\nrevision {revision}\nseed {seed}\nmode {mode}")
        self._write_line("slots own")

    def start_from(self, name: str, slot: Slot) -> None:
        self._write_line(f"from {name}")
        self.found_slot(name, slot)

    def found_slot(self, name: str, slot: Slot) -> None:
        """A recording brings along any slot that it did not save itself."""
        bare = Slot(slot.seed, slot.revision, slot.ticks, slot.pages, slot.mode)
        if bare != self._known_slots.get(name):
            self._known_slots[name] = bare
            self._write_line(f"{self.tick} slot {name} {bare.to_json()}")

    def saved(self, name: str, slot: Slot) -> None:
        self._known_slots[name] = slot

    def command(self, command: Command) -> None:
        words = (self.tick, VERBS_OF_COMMANDS[type(command)], *dataclasses.astuple(command))
        self._write_line(" ".join(map(str, words)))

    def events(self, events: Iterable[Event]) -> None:
        for event in events:
            if action := self._action(event):
                self._write_line(f"{self.tick} {action}")

    def _action(self, event: Event) -> str | None:
        match event:
            case KeyDown(key, char):
                usual = char == char_of(key, self._shift)
                self._shift |= key == "shift"
                return f"keydown {key}" if usual else f"keydown {key} {json.dumps(char)}"
            case KeyUp(key):
                self._shift &= key != "shift"
                return f"keyup {key}{' interrupted' * event.interrupted}"
            case MouseMove(x, y):
                return f"move {min(max(float(x), 0), 1)} {min(max(float(y), 0), 1)}"
            case MouseDown(button):
                return f"mousedown {button}"
            case MouseUp(button):
                return f"mouseup {button}{' interrupted' * event.interrupted}"
        return None

    def read(self, document: Document[Any]) -> Stored:
        return self._found(document, self._store.read(document))

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        try:
            stored = self._store.update(document, lambda old: change(self._found(document, old)))
        except SaveError as error:
            self._write_line(f"{self.tick} unsaved {document.name} {json.dumps(str(error))}")
            raise
        self._known[document.name] = stored
        return stored

    def _found(self, document: Document[Any], stored: Stored) -> Stored:
        if stored != self._known.get(document.name):
            self._known[document.name] = stored
            self._write_line(f"{self.tick} stored {document.name} {stored or 'null'}")
        return stored
