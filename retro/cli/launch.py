"""`retro` alone: the launcher, and the games that are started from it."""

import dataclasses
import sys
from collections.abc import Sequence

from retro.builtin.launcher.choices import SETTINGS, Entry, Settings
from retro.builtin.launcher.scene import launcher
from retro.cli.options import Options
from retro.cli.running import open_host, single
from retro.errors import CartridgeError, RetroError
from retro.host.loop import Host, Programs
from retro.host.session import Plan, Session
from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.keys import NEXT_MODE_KEY
from retro.machine.library import installed, load_installed
from retro.reporting import authors_traceback, report
from retro.storage.documents import SaveError
from retro.storage.folder_store import FolderStore


def _entries() -> list[Entry]:
    entries = []
    for name, point in installed().items():
        try:
            entries.append(Entry(name, load_installed(point)))
        except CartridgeError as error:
            report(error)
            entries.append(Entry(name, None, str(error)))
    if not entries:
        raise RetroError("no cartridges are installed; install the project with pip, as its README says")
    return entries


class _Memory:
    """The settings, and the file that remembers them. Flags override them without being remembered."""

    def __init__(self, options: Options) -> None:
        self.notices: list[str] = []
        self._store = FolderStore(options.data_folder, self.notices.append)
        stored = SETTINGS.unwrap(self._store.read(SETTINGS)) or Settings()
        self.settings = Settings(stored.cartridge, options.mode or stored.mode, options.filter or stored.filter)
        self._saved = dataclasses.asdict(self.settings)

    def save_changes(self) -> None:
        changes = {name: value for name, value in vars(self.settings).items() if value != self._saved[name]}
        if changes:
            self._saved |= changes
            try:
                self._store.update(
                    SETTINGS,
                    lambda old: SETTINGS.wrap(dataclasses.replace(SETTINGS.unwrap(old) or Settings(), **changes)),
                )
            except SaveError as error:
                self.notices.append(f"the settings were not saved: {error}")


class _LauncherSession(Session):
    """Keeps the launcher's filter switch, the window's filter and the settings file in step."""

    def __init__(self, plan: Plan, host: Host, memory: _Memory) -> None:
        super().__init__(plan, host.notify)
        self._host, self._memory = host, memory

    def tick(self, events: Sequence[Event] = ()) -> None:
        memory, display = self._memory, self._host.display
        memory.settings.filter = display.filter
        # The launcher's own mode is fixed, so F8 turns its mode switch instead.
        turn = (KeyDown("right"), KeyUp("right"))
        super().tick([new for event in events for new in (turn if event == KeyDown(NEXT_MODE_KEY) else [event])])
        display.filter = memory.settings.filter
        memory.save_changes()
        while memory.notices:
            self._host.notify(memory.notices.pop(0))


def _programs(host: Host, options: Options, memory: _Memory) -> Programs:
    chosen: list[Entry] = []
    menu = Plan("launcher", launcher(_entries(), memory.settings, chosen.append), options.data_folder)
    while True:
        with _LauncherSession(menu, host, memory) as session:
            yield session
        if not chosen:
            return
        name, cartridge, _ = chosen.pop()
        assert cartridge is not None
        try:
            yield from single(
                host, dataclasses.replace(options.plan(name, cartridge), mode=memory.settings.mode_for(cartridge))
            )
        except CartridgeError as error:
            print(authors_traceback(error), end="", file=sys.stderr)
            host.notify(str(error))


def run(options: Options) -> None:
    memory = _Memory(options)
    host = open_host(options, "vga", memory.settings.filter, otherwise="retro play NAME --headless")
    host.run(_programs(host, options, memory))
