"""Writing the input script that plays a run again."""

import json
from collections.abc import Callable, Iterable
from typing import Any

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import char_of
from retro.replay.script import FORMAT_VERSION
from retro.storage.documents import Document, SaveError, Store, Stored


class Recorder:
    """It also stands in front of the store, since what a run finds there is input too."""

    def __init__(self, write_line: Callable[[str], None], store: Store) -> None:
        self._write_line = write_line
        self._store = store
        self._tick = 0
        self._shift = False
        self._known: dict[str, Stored] = {}
        """What playback's store will hold at this point."""

    def begin(self, cartridge: str, revision: int, seed: int, mode: str) -> None:
        name = cartridge if cartridge.replace("-", "").isalnum() else json.dumps(cartridge)
        self._write_line("# A retro recording. To watch it: retro play --input THIS_FILE")
        self._write_line(f"version {FORMAT_VERSION}\ncartridge {name}\nrevision {revision}\nseed {seed}\nmode {mode}")

    def tick(self, tick: int, events: Iterable[Event]) -> None:
        self._tick = tick
        for event in events:
            if action := self._action(event):
                self._write_line(f"{tick} {action}")

    def _action(self, event: Event) -> str | None:
        match event:
            case KeyDown(key, char):
                usual = char == char_of(key, self._shift)
                self._shift |= key == "shift"
                return f"keydown {key}" if usual else f"keydown {key} {json.dumps(char)}"
            case KeyUp(key):
                self._shift &= key != "shift"
                return f"keyup {key}"
            case MouseMove(x, y):
                return f"move {min(max(float(x), 0), 1)} {min(max(float(y), 0), 1)}"
            case MouseDown(button):
                return f"mousedown {button}"
            case MouseUp(button):
                return f"mouseup {button}"
        return None

    def read(self, document: Document[Any]) -> Stored:
        return self._found(document, self._store.read(document))

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        try:
            stored = self._store.update(document, lambda old: change(self._found(document, old)))
        except SaveError as error:
            self._write_line(f"{self._tick} unsaved {document.name} {json.dumps(str(error))}")
            raise
        self._known[document.name] = stored
        return stored

    def _found(self, document: Document[Any], stored: Stored) -> Stored:
        if stored != self._known.get(document.name):
            self._known[document.name] = stored
            self._write_line(f"{self._tick} stored {document.name} {stored or 'null'}")
        return stored
