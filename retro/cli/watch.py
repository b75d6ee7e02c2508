"""`retro play FILE.py --watch`: the cartridge starts again whenever it is saved, and its errors wait in the window."""

import dataclasses
import time
from collections.abc import Sequence

from retro.builtin.failure import failure
from retro.cli.options import Options
from retro.cli.running import open_host
from retro.errors import CartridgeError
from retro.host.loop import Host, Programs
from retro.host.session import Plan, Session
from retro.machine.events import Event
from retro.machine.library import CartridgeFile
from retro.replay.script import Script
from retro.reporting import authors_traceback, report

_LOOK_EVERY_SECONDS = 0.2


class _WatchedSession(Session):
    def __init__(self, plan: Plan, host: Host, file: CartridgeFile) -> None:
        super().__init__(plan, host.notify)
        self.outdated = False
        self._file = file
        self._next_look = 0.0

    def tick(self, events: Sequence[Event] = ()) -> None:
        super().tick(events)
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS
            self.outdated = self._file.has_changed()

    @property
    def finished(self) -> bool:
        return self.outdated or super().finished

    @property
    def waits_for_player(self) -> bool:
        """The focus is on the editor when the file is saved."""
        return False


def watch(options: Options, file: CartridgeFile, script: Script | None) -> None:
    def after_failure(error: CartridgeError) -> Plan:
        report(error)
        return Plan("failure", failure(file.path.name, authors_traceback(error) or str(error)), options.data_folder)

    def load() -> Plan:
        try:
            return options.plan(str(file.path), file.load(), script)
        except CartridgeError as error:
            return after_failure(error)

    def programs(plan: Plan) -> Programs:
        chosen_mode = None  # what F8 last picked, which outlasts a reload
        while True:
            plan = dataclasses.replace(plan, mode=chosen_mode or plan.mode)
            try:
                with _WatchedSession(plan, host, file) as session:
                    yield session
                if session.mode != (plan.mode or plan.cartridge.mode):
                    chosen_mode = session.mode
            except CartridgeError as error:
                plan = after_failure(error)
                continue
            if not session.outdated:
                return
            host.notify(f"reloading {file.path.name}")
            plan = load()

    first = load()
    host = open_host(options, first.mode or first.cartridge.mode)
    host.run(programs(first))
