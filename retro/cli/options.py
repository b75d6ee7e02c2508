"""The command line's options, and the run that they add up to."""

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from retro.capture.outputs import check_writable
from retro.errors import InputError
from retro.host.session import Plan
from retro.machine.cartridge import Cartridge, revision_to_play
from retro.machine.library import is_file_name
from retro.replay.script import Script, read_script
from retro.reporting import say
from retro.storage.folder_store import default_data_folder

PICTURE_PREFIX = "picture:"
"""How a recording of the viewer names its cartridge."""

_OUTPUTS = ("record", "log", "screenshot", "gif")


@dataclass(frozen=True)
class Options:
    cartridge: str | None = None
    picture: Path | None = None
    watch: bool = False
    mode: str | None = None
    scale: int | None = None
    fullscreen: bool = False
    filter: str | None = None
    mute: bool = False
    data_dir: Path | None = None
    seed: int | None = None
    input: Path | None = None
    record: Path | None = None
    log: Path | None = None
    headless: bool = False
    ticks: int | None = None
    screenshot: Path | None = None
    gif: Path | None = None

    @property
    def data_folder(self) -> Path:
        return (self.data_dir or default_data_folder()).absolute()

    def read_script(self) -> Script | None:
        """Also checks all that can be known to be wrong before anything runs or any file is overwritten."""
        if self.headless and self.ticks is None and self.input is None:
            raise InputError("--headless needs --ticks N or --input FILE, or it would never end")
        if self.headless and self.watch:
            raise InputError("--watch needs a window, so it cannot go with --headless")
        source = Path(self.cartridge) if self.cartridge and is_file_name(self.cartridge) else self.picture
        files = {"the file to run": source, **{f"--{name}": getattr(self, name) for name in ("input", *_OUTPUTS)}}
        named = [(label, path.resolve()) for label, path in files.items() if path and not path.is_char_device()]
        for (first, path), (second, other) in itertools.combinations(named, 2):
            if path == other:
                raise InputError(f"{first} and {second} are both {path}")
        script = read_script(self.input) if self.input else None
        for name in _OUTPUTS:
            if path := getattr(self, name):
                check_writable(path)
        return script

    def plan(self, name: str, cartridge: Cartridge, script: Script | None = None) -> Plan:
        heading = script or Script()
        if heading.revision not in (None, revision_to_play(cartridge, heading.revision)):
            say(
                f"warning: {self.input} was recorded with revision {heading.revision} of {cartridge.title}, and this is"
                f" revision {cartridge.revision}; it may play differently"
            )
        if None not in (self.seed, heading.seed) and self.seed != heading.seed:
            say(f"warning: {self.input} was recorded with seed {heading.seed}; it will play differently")
        ends_with_script = script and (self.headless or script.version is not None or script.end is not None)
        # A recording brings its own scores. A plain script saves only into a folder named for the purpose.
        may_save = script is None or (script.version is None and self.data_dir is not None)
        # A file keeps its saves when it is moved, and shares them with no other game.py.
        owner = f"{Path(name).stem}-{cartridge.title}" if is_file_name(name) else name
        folder_name = re.sub(r"[^\w-]", "_", owner.lower())[:100]
        return Plan(
            name,
            cartridge,
            self.data_folder,
            saves=self.data_folder / "saves" / folder_name if may_save else None,
            mode=self.mode or heading.mode,
            seed=heading.seed if self.seed is None else self.seed,
            ticks=heading.length if self.ticks is None and ends_with_script else self.ticks,
            script=script,
            log=self.log,
            record=self.record,
            screenshot=self.screenshot,
            gif=self.gif,
        )
