"""The flags of a command that runs something, and the run that they add up to."""

from __future__ import annotations

import argparse
import dataclasses
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from retro.errors import InputError
from retro.host.playable import Playlist
from retro.host.run_files import Outputs
from retro.host.session import Plan, Session, run_headless
from retro.machine.cartridge import revision_to_play
from retro.machine.loading import Loaded
from retro.replay.commands import PLACE_NAMES, SlotFound
from retro.replay.places import waiting
from retro.replay.script import Script, read_script
from retro.replay.slots import Slot, SlotFolder
from retro.reporting import say
from retro.storage.folder_store import default_data_folder
from retro.storage.owners import Owner
from retro.video.raster import start_compiling

if TYPE_CHECKING:
    from retro.host.loop import Host

VIEWER_PREFIX = "picture:"
"""How a recording of `retro view` names its cartridge."""


def _pick(kind: type[Any], given: argparse.Namespace) -> dict[str, Any]:
    return {part.name: getattr(given, part.name) for part in dataclasses.fields(kind) if part.name in given}


@dataclass(frozen=True)
class Options:
    outputs: Outputs
    watch: bool = False
    load: int | None = None
    resume: bool = False
    mode: str | None = None
    scale: int | None = None
    fullscreen: bool = False
    filter: str | None = None
    monitor: str | None = None
    mute: bool = False
    data_dir: Path | None = None
    seed: int | None = None
    input: Path | None = None
    headless: bool = False
    ticks: int | None = None
    host: bool = False
    invitation: Path | None = None
    relay: bool = False
    name: str = ""

    @classmethod
    def of(cls, given: argparse.Namespace) -> Options:
        return cls(Outputs(**_pick(Outputs, given)), **_pick(cls, given))

    @property
    def data_folder(self) -> Path:
        return (self.data_dir or default_data_folder()).absolute()

    def read_script(self, source: Path | None, *, ends_by_itself: bool = False) -> Script | None:
        """Also checks all that can be known to be wrong before the `source` file, if there is one, is opened."""
        if self.headless and self.ticks is None and self.input is None and not ends_by_itself:
            raise InputError("--headless needs --ticks N or --input FILE, or it would never end")
        if self.seed is not None and (self.load or (self.resume and not self.watch)):
            raise InputError("--seed cannot go with --load or --resume, since a saved game has its own")
        if self.headless and self.watch:
            raise InputError("--watch needs a window, so it cannot go with --headless")
        if (self.invitation or self.relay) and not self.host:
            raise InputError("--invitation and --relay go with --host")
        inputs = {"the file to run": source, "--input": self.input, "--invitation": self.invitation}
        self.outputs.check({label: path for label, path in inputs.items() if path})
        return read_script(self.input) if self.input else None

    def owner(self, loaded: Loaded) -> Owner:
        return Owner(self.data_folder, loaded.title_for_files, loaded.identity, say)

    def slots(self, loaded: Loaded, owner: Owner) -> SlotFolder:
        return SlotFolder(self.data_folder / "slots" / owner.name, loaded.cartridge, loaded.identity.digest)

    def plan(self, loaded: Loaded, script: Script | None = None) -> Plan:
        cartridge, heading = loaded.cartridge, script or Script()
        if heading.revision not in (None, revision_to_play(cartridge, heading.revision)):
            say(
                f"warning: {self.input} was recorded with revision {heading.revision} of {cartridge.title}, and this is"
                f" revision {cartridge.revision}; it may play differently"
            )
        if None not in (self.seed, heading.seed) and self.seed != heading.seed:
            say(f"warning: {self.input} was recorded with seed {heading.seed}; it will play differently")
        ends_with_script = script and (self.headless or script.version is not None or script.end is not None)
        is_game = not loaded.name.startswith(VIEWER_PREFIX)
        # A recording brings its own scores. A plain script saves only into a folder named for the purpose.
        saves = script is None or (script.version is None and self.data_dir is not None)
        owner = self.owner(loaded)
        slots = self.slots(loaded, owner)
        origin = self._origin(slots, heading)
        is_a_look = origin and self.headless and script is None  # nobody plays, so nothing is to be saved
        return Plan(
            loaded,
            self.data_folder,
            owner=owner,
            saves="only read" if is_a_look else "read and written" if saves else "untouched",
            slots=slots if is_game else None,
            origin=origin,
            keeps_place=saves and not (self.headless or self.watch),
            mode=self.mode or heading.mode or (origin[1].mode if origin else None),
            seed=heading.seed if self.seed is None else self.seed,
            ticks=heading.length if self.ticks is None and ends_with_script else self.ticks,
            script=heading,
            outputs=self.outputs,
        )

    def _origin(self, slots: SlotFolder, script: Script) -> tuple[str, Slot] | None:
        is_resuming = self.resume and not self.watch
        if not script.origin:
            name = str(self.load) if self.load else next(iter(waiting(slots)), PLACE_NAMES[0]) if is_resuming else None
            return (name, slots.read(name)) if name else None
        if self.load or is_resuming:
            raise InputError(f"{self.input} starts from a slot of its own, so it cannot go with --load or --resume")
        brought = (found for found in script.commands.get(0, ()) if isinstance(found, SlotFound))
        text = next((found.text for found in brought if found.slot == script.origin), "")
        return script.origin, Slot.from_json(text, f"slot {script.origin} of {self.input}")

    def open_host(self, mode: str, /, *, otherwise: str = "--headless", **settings: Any) -> Host:
        start_compiling()  # on a first run, while the window opens
        from retro.host.loop import Host, WindowOptions  # a headless run needs none of it

        settings |= {"filter": self.filter, "monitor": self.monitor}
        window = WindowOptions(mode, self.data_folder, self.scale, self.fullscreen, self.mute, settings)
        return Host(window, otherwise=otherwise)

    def run(self, plan: Plan) -> None:
        if self.headless:
            run_headless(plan, say)
            return
        host = self.open_host(plan.mode or plan.loaded.cartridge.mode)
        host.run(playlist_of(self.in_remembered_mode(plan, host), host))

    def in_remembered_mode(self, plan: Plan, host: Host) -> Plan:
        if plan.owner and not plan.mode and not self.input:
            return dataclasses.replace(plan, mode=host.settings.modes.get(plan.owner.name))
        return plan


def playlist_of(plan: Plan, host: Host) -> Playlist:
    with Session(plan, host.notify) as session:
        yield session
