"""A run of a cartridge, with the files that the command line asked for. It is the same with a window or without."""

import contextlib
import json
import random
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from retro.audio.sounding import Sounding
from retro.capture.filming import Filming
from retro.capture.outputs import LineFile, fresh_path, save_screenshot, writing
from retro.errors import CartridgeError, RetroError
from retro.machine.cartridge import Cartridge
from retro.machine.console import Ports
from retro.machine.events import Event, KeyDown
from retro.machine.sound import sounding
from retro.replay.run import Run
from retro.replay.script import Script
from retro.storage.documents import MemoryStore
from retro.storage.folder_store import FolderStore
from retro.video.scanout import Frame
from retro.video.screen.chipset import freeze

_RECORDING_KEPT_IN_MEMORY = 1 << 20


@dataclass(frozen=True)
class Plan:
    name: str
    """What a recording calls the cartridge."""
    cartridge: Cartridge
    data_folder: Path
    saves: Path | None = None
    """The folder for its documents. Without one they are kept in memory."""
    mode: str | None = None
    seed: int | None = None
    ticks: int | None = None
    script: Script | None = None
    log: Path | None = None
    record: Path | None = None
    screenshot: Path | None = None
    gif: Path | None = None


def _plain(value: Any) -> Any:
    """numpy's numbers and arrays as JSON knows them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a {type(value).__name__} cannot be logged as JSON")


class Session:
    """A `Program` for the host. Leaving its `with` block completes the files."""

    def __init__(self, plan: Plan, notify: Callable[[str], None]) -> None:
        self.cartridge = plan.cartridge
        self._plan = plan
        self._stopped = False
        self._loaded = False
        self._ticks_begun = 0
        self._script_length = plan.script.length if plan.script else 0
        self._is_playback = plan.script is not None and plan.script.version is not None
        ports = Ports(notice=notify, store=FolderStore(plan.saves, notify) if plan.saves else MemoryStore())
        with contextlib.ExitStack() as files:
            # Every run is recorded, in case it ends in a crash.
            self._tape = files.enter_context(tempfile.SpooledTemporaryFile(_RECORDING_KEPT_IN_MEMORY))
            self._record = files.enter_context(contextlib.closing(LineFile(plan.record))) if plan.record else None
            if plan.log:
                log = files.enter_context(contextlib.closing(LineFile(plan.log)))
                ports.log = lambda line: log.write(json.dumps(line, default=_plain))
            self._filming = Filming.start(plan.gif) if plan.gif else None
            seed = random.randrange(1_000_000) if plan.seed is None else plan.seed
            mode = plan.mode or plan.cartridge.mode
            self._run = Run(
                plan.name, plan.cartridge, mode=mode, seed=seed, ports=ports, record=self._write, script=plan.script
            )
            self._files = files.pop_all()

    @property
    def mode(self) -> str:
        return self._run.machine.mode.name

    @property
    def finished(self) -> bool:
        limit = self._plan.ticks
        return self._stopped or self._run.has_quit or (limit is not None and self._run.ticks >= limit)

    @property
    def waits_for_player(self) -> bool:
        return self._plan.ticks is None and self._run.ticks >= self._script_length

    def load(self) -> Iterator[float]:
        with self._catching_crashes():
            yield from self._run.machine.prepare()
            self._run.start()
        self._loaded = True

    def tick(self, events: Sequence[Event] = ()) -> None:
        if self._is_playback:
            self._stopped |= any(isinstance(event, KeyDown) and event.key == "escape" for event in events)
            events = ()
        self._ticks_begun += 1
        with self._catching_crashes():
            try:
                self._run.tick(events)
            except SystemExit as request:
                if request.code:
                    raise
                self._stopped = True  # it ends the cartridge, but not a launcher that started it
        if self._filming:
            self._filming.tick(self.frame, self.cartridge.tick_rate)

    def frame(self) -> Frame:
        with self._catching_crashes():
            return freeze(self._run.machine.draw())

    def sounding(self) -> Sounding:
        return sounding(self._run.machine.console)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        with self._files:
            self._write(f"{self._ticks_begun} end")
            wanted = self._loaded and (self._filming or self._plan.screenshot) and not isinstance(error, RetroError)
            last = self.frame() if wanted else None
            if self._filming:
                self._filming.finish(last)
            if last and self._plan.screenshot:
                save_screenshot(last, self._plan.screenshot)

    def _write(self, line: str) -> None:
        with contextlib.suppress(OSError):  # the spare copy is not worth ending a game for
            self._tape.write(line.encode() + b"\n")
        if self._record:
            self._record.write(line)

    @contextlib.contextmanager
    def _catching_crashes(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if type(error) is RetroError:  # the host's own, such as a full disk under the log
                raise
            message = f"{self.cartridge.title} crashed at tick {self._run.ticks}: {type(error).__name__}: {error}"
            raise CartridgeError(message if self._is_playback else f"{message}; {self._save_crash()}") from error

    def _save_crash(self) -> str:
        try:
            path = fresh_path(self._plan.data_folder / "crashes", self.cartridge.title, ".txt")
            with writing(path):
                self._tape.seek(0)
                path.write_bytes(self._tape.read() + f"{self._ticks_begun} end\n".encode())
        except RetroError as error:
            return f"the recording is lost, {error}"
        quoted = f'"{path}"' if " " in str(path) else path
        return f"to see it again: retro play --input {quoted}"


def run_headless(plan: Plan, notify: Callable[[str], None]) -> None:
    """As fast as it can. Only the frames of a GIF and the last one are drawn."""
    with Session(plan, notify) as session:
        for _ in session.load():
            pass
        while not session.finished:
            session.tick()
        session.frame()  # so that a recording of a crash in `draw` crashes here too
