"""One run of a cartridge: the machine, fed by a script and by live input, and recorded as it goes."""

import dataclasses
from collections.abc import Callable, Sequence

from retro.machine.cartridge import Cartridge
from retro.machine.console import Ports
from retro.machine.events import Event
from retro.machine.machine import Machine
from retro.replay.recorder import Recorder
from retro.replay.script import Found, Script
from retro.storage.documents import MemoryStore


class Run:
    def __init__(
        self,
        name: str,
        cartridge: Cartridge,
        *,
        mode: str,
        seed: int,
        ports: Ports,
        record: Callable[[str], None],
        script: Script | None = None,
    ) -> None:
        self.name = name
        self.script = script or Script()
        self._seed = seed
        self._store = ports.store
        self._recorder = Recorder(record, ports.store)
        ports = dataclasses.replace(ports, store=self._recorder)
        self.machine = Machine(cartridge, mode, seed, ports, self.script.revision)
        self._recorder.begin(name, self.machine.console.revision, seed, mode)

    @property
    def ticks(self) -> int:
        return self.machine.console.tick

    @property
    def has_quit(self) -> bool:
        return self.machine.console.quitting

    def start(self) -> None:
        """Makes the first scene. From here on input is accepted."""
        self._restock_store()
        self.machine.console.log("start", cartridge=self.name, seed=self._seed)
        _ = self.machine.scene

    def tick(self, live: Sequence[Event] = ()) -> None:
        tick = self.ticks
        if tick:
            self._restock_store()
        events = [*self.script.events.get(tick, ()), *live]
        self._recorder.tick(tick, events)
        self.machine.tick(events)

    def _restock_store(self) -> None:
        if isinstance(self._store, MemoryStore):
            for entry in self.script.storage.get(self.ticks, ()):
                if isinstance(entry, Found):
                    self._store.contents[entry.name] = entry.stored
                else:
                    self._store.failures[entry.name].append(entry.reason)
