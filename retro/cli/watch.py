"""`retro play FILE.py --watch`: the cartridge starts again whenever it is saved, and its errors wait in the window."""

import dataclasses
import sys

from retro.builtin.failure import failure
from retro.cli.options import Options
from retro.cli.watcher import Watcher
from retro.errors import CartridgeError
from retro.host.loop import Host
from retro.host.playable import Playlist
from retro.host.session import Plan, Session
from retro.machine.loading import CartridgeFile, Loaded
from retro.replay.commands import PLACE_NAMES
from retro.replay.script import Script
from retro.replay.slots import Slot
from retro.reporting import authors_traceback, report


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
    watcher = Watcher(file, options.outputs.paths().values())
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
                plan = dataclasses.replace(plan, origin=(PLACE_NAMES[0], place), script=Script())
            session = _WatchedSession(plan, host, watcher)
            try:
                with session:
                    yield session
            except CartridgeError as error:
                if place and not error.__cause__:  # no mistake: the old input now leads the game to quit
                    host.notify(f"{error}; starting again")
                    place = None
                    plan = dataclasses.replace(plan, origin=None, loaded=plan.loaded._replace(is_fresh=False))
                else:
                    plan = after_failure(error)
                continue
            finally:
                if session.mode != (session.plan.mode or session.cartridge.mode):
                    chosen_mode = session.mode
                if options.resume and session.plan.slots and session.position:
                    place = session.timeline.bare_input()
            if not watcher.has_changed():
                return
            host.notify(f"reloading {file.path.name}")
            plan = load(dataclasses.replace(options, load=None))

    first = load(options)
    host = options.open_host(first.mode or first.loaded.cartridge.mode)
    host.run(playlist(first))
