"""`retro play FILE.py --watch`: the cartridge starts again whenever it is saved, and its errors wait in the window."""

import dataclasses
import sys
import time
from pathlib import Path

from retro.builtin.failure import failure
from retro.cli.options import Options
from retro.errors import CartridgeError
from retro.host.loop import Host
from retro.host.playable import Playlist
from retro.host.run_files import opened_files
from retro.host.session import Plan, Session
from retro.machine.library import CartridgeFile, Loaded
from retro.replay.commands import RESUME
from retro.replay.script import Script
from retro.replay.slots import Slot
from retro.reporting import authors_traceback, report

_LOOK_EVERY_SECONDS = 0.2


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Watcher:
    """Follows the cartridge's code, and whatever it has opened for reading, at any time and by any library."""

    def __init__(self, file: CartridgeFile, data_folder: Path) -> None:
        self.file = file
        self._not_its_own = [Path(__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix), data_folder]
        self._not_its_own += [*map(Path, ("/dev", "/proc", "/sys")), *Path.home().glob(".*")]
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._considered: set[str] = set()
        self._next_look = 0.0
        self._changed = False
        opened_files.follow()

    def load(self) -> Loaded:
        self._changed = False
        self._stamps = {path: _stamp(path) for path in [*self._stamps, self.file.path]}
        try:
            return self.file.load()
        finally:
            self._follow_new_files()

    def has_changed(self) -> bool:
        """A file that is missing has not changed yet: some editors save by deleting and renaming."""
        if not self._changed and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS
            self._follow_new_files()
            self._changed = any(
                _stamp(path) not in (stamp, None) and str(path) not in opened_files.written
                for path, stamp in self._stamps.items()
            )
        return self._changed

    def _follow_new_files(self) -> None:
        new = opened_files.read - self._considered
        self._considered |= new
        for path in [*self.file.sources(), *filter(self._is_its_own, map(Path, new))]:
            if path not in self._stamps:
                self._stamps[path] = _stamp(path)

    def _is_its_own(self, path: Path) -> bool:
        """In the cartridge's folder or one beside it, as in `../art`, but not the console's or Python's."""
        folder = self.file.path.parent
        if path.suffix == ".pyc" or not path.is_relative_to(folder.parent):
            return False
        return not any(path.is_relative_to(other) and not folder.is_relative_to(other) for other in self._not_its_own)


class _WatchedSession(Session):
    def __init__(self, plan: Plan, host: Host, watcher: Watcher) -> None:
        super().__init__(plan, host.notify)
        self._watcher = watcher

    @property
    def finished(self) -> bool:
        return super().finished or self._watcher.has_changed()

    @property
    def waits_for_player(self) -> bool:
        """The focus is on the editor when the file is saved."""
        return False


def watch(options: Options, file: CartridgeFile, script: Script | None) -> None:
    watcher = Watcher(file, options.data_folder)
    sys.dont_write_bytecode = True  # for a late import too; its stamp is to the second, and could hide a quick edit

    def after_failure(error: CartridgeError) -> Plan:
        report(error)
        details = "\n".join([authors_traceback(error) or str(error), file.name_clash()])
        return Plan(Loaded("failure", failure(file.path.name, details)), options.data_folder)

    def load(options: Options) -> Plan:
        try:
            return options.plan(watcher.load(), script)
        except CartridgeError as error:
            return after_failure(error)

    def playlist(plan: Plan) -> Playlist:
        chosen_mode = None  # what F8 last picked, which outlasts a reload
        place: Slot | None = None
        while True:
            plan = dataclasses.replace(plan, mode=chosen_mode or plan.mode)
            if place and plan.slots:
                plan = dataclasses.replace(plan, origin=(RESUME, place), script=Script())
            session = _WatchedSession(plan, host, watcher)
            try:
                with session:
                    yield session
            except CartridgeError as error:
                if place and not error.__cause__:  # no mistake: the old input now leads the game to quit
                    host.notify(f"{error}; starting again")
                    place, plan = None, dataclasses.replace(plan, origin=None)
                else:
                    plan = after_failure(error)
                continue
            finally:
                if session.mode != (session.plan.mode or session.cartridge.mode):
                    chosen_mode = session.mode
                if options.resume and session.plan.slots and session.console.tick:
                    place = session.run.snapshot()
            if not watcher.has_changed():
                return
            host.notify(f"reloading {file.path.name}")
            plan = load(dataclasses.replace(options, load=None))

    first = load(options)
    host = options.open_host(first.mode or first.loaded.cartridge.mode)
    host.run(playlist(first))
