"""Writing the input script that plays a run again."""

import json
from collections.abc import Callable, Iterable

import msgspec

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import char_of
from retro.machine.loading import is_file_name
from retro.replay.commands import VERBS_OF_COMMANDS, Command, Found, Unsaved
from retro.replay.slots import Slot


class Recorder:
    def __init__(self, write_line: Callable[[str], None]) -> None:
        self.tick = 0
        self._write_line = write_line
        self._shift = False
        self._known_slots: dict[str, Slot] = {}

    def begin(self, version: int, cartridge: str, revision: int, seed: int, mode: str) -> None:
        name = cartridge if cartridge.replace("-", "").isalnum() else json.dumps(cartridge)
        command = "retro play FILE.py" if is_file_name(cartridge) else "retro play"
        self._write_line(f"# A retro recording. To watch it: {command} --input THIS_FILE")
        self._write_line(f"version {version}\ncartridge {name}\nrevision {revision}\nseed {seed}\nmode {mode}")
        self._write_line("slots own")

    def start_from(self, name: str, slot: Slot) -> None:
        self._write_line(f"from {name}")
        self.found_slot(name, slot)

    def found_slot(self, name: str, slot: Slot) -> None:
        """A recording brings along any slot that it did not save itself."""
        if slot.unlabelled() != self._known_slots.get(name):
            self.saved(name, slot)
            self._write_line(f"{self.tick} slot {name} {slot.unlabelled().to_json()}")

    def saved(self, name: str, slot: Slot) -> None:
        self._known_slots[name] = slot.unlabelled()

    def command(self, command: Command) -> None:
        words = (self.tick, VERBS_OF_COMMANDS[type(command)], *msgspec.structs.astuple(command))
        self._write_line(" ".join(map(str, words)))

    def events(self, events: Iterable[Event]) -> None:
        for event in events:
            if action := self._action(event):
                self._write_line(f"{self.tick} {action}")

    def answer(self, entry: Found | Unsaved) -> None:
        if isinstance(entry, Found):
            self._write_line(f"{self.tick} stored {entry.name} {entry.stored or 'null'}")
        else:
            self._write_line(f"{self.tick} unsaved {entry.name} {json.dumps(entry.reason)}")

    def _action(self, event: Event) -> str | None:
        match event:
            case KeyDown(key, char):
                usual = char == char_of(key, self._shift)
                self._shift |= key == "shift"
                return f"keydown {key}" if usual else f"keydown {key} {json.dumps(char)}"
            case KeyUp(key):
                self._shift &= key != "shift"
                return f"keyup {key} interrupted" if event.interrupted else f"keyup {key}"
            case MouseMove(x, y):
                return f"move {min(max(float(x), 0), 1)} {min(max(float(y), 0), 1)}"
            case MouseDown(button):
                return f"mousedown {button}"
            case MouseUp(button):
                return f"mouseup {button} interrupted" if event.interrupted else f"mouseup {button}"
        return None
