"""A run of a cartridge, with the files that the command line asked for. It is the same with a window or without."""

import contextlib
import random
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Self

from retro.audio.now_playing import NowPlaying
from retro.capture.outputs import fresh_path, writing
from retro.errors import CartridgeError, ReplayError, RetroError
from retro.host.interrupts import Interrupts
from retro.host.playable import Playable
from retro.host.run_files import Outputs, RunFiles
from retro.machine.console import Console, Ports
from retro.machine.events import Event, KeyUp, MouseUp
from retro.machine.library import Loaded
from retro.machine.machine import finish
from retro.machine.sound import now_playing
from retro.replay.commands import RESUME, Command, Load, Practise, Restart, Rewind, Save
from retro.replay.recent_frames import RecentFrames
from retro.replay.run import Run
from retro.replay.script import Script
from retro.replay.slots import Slot, SlotError, SlotFolder
from retro.storage.documents import MemoryStore
from retro.storage.folder_store import FolderStore
from retro.video.scanout import Frame, Image
from retro.video.screen import freeze

_HEADLESS_IDLE_SECONDS = 0.0002


@dataclass(frozen=True)
class Plan:
    loaded: Loaded
    data_folder: Path
    saves: bool = False
    """Whether its documents are the player's. If not, they are kept in memory."""
    slots: SlotFolder | None = None
    """Without these it is no game, and the menu offers no way back in time."""
    origin: tuple[str, Slot] | None = None
    """The slot that it starts from, and its name."""
    keeps_place: bool = False
    """Whether a game that is left unfinished can be resumed."""
    mode: str | None = None
    seed: int | None = None
    ticks: int | None = None
    script: Script = field(default_factory=Script)
    outputs: Outputs = field(default_factory=Outputs)


class Session(Playable):
    """Leaving its `with` block completes the files."""

    def __init__(self, plan: Plan, notify: Callable[[str], None]) -> None:
        self.plan = plan
        self.cartridge = plan.loaded.cartridge
        self.is_playback = plan.script.version is not None
        self.recent_frames = RecentFrames(self.cartridge.tick_rate)
        self._notify = notify
        self._files = RunFiles(plan.outputs, self.cartridge.tick_rate)
        self._seed = plan.origin[1].seed if plan.origin else self._new_seed()
        self._limit = plan.ticks
        self._script_length = plan.script.length
        self._requests: deque[Command] = deque()
        self._seeking: int | None = None
        self._stopped = self._loaded = False
        self._lets_go = plan.ticks is None and not self._script_length
        """Whether the next tick releases what the game believes to be held, as the player's hands have moved on."""
        self._ticks_begun = 0
        self.run = self._new_run()
        self._history_shown: object = self.run.history

    @property
    def console(self) -> Console:
        return self.run.machine.console

    @property
    def finished(self) -> bool:
        return self._stopped or self.run.has_quit or (self._limit is not None and self.run.ticks >= self._limit)

    @property
    def waits_for_player(self) -> bool:
        return self._limit is None and self.run.ticks >= self._script_length

    @property
    def is_typing(self) -> bool:
        return self.run.machine.scene.wants_text()

    @property
    def mode(self) -> str:
        return self.run.machine.mode.name

    @property
    def position(self) -> int:
        """What rewinding goes by: a recording's tick, or else the game's."""
        return self.run.ticks if self.is_playback else self.console.tick

    def step_mode(self, step: int) -> None:
        self.run.step_mode(step)

    def request(self, command: Command) -> None:
        """The player's command. It is performed by `work`, and a failure is only a notice."""
        self._requests.append(command)

    def restart(self) -> None:
        self.request(Restart(self._new_seed()))

    def go_to(self, position: int) -> None:
        """A recording can go either way, and a game only back."""
        if self.is_playback:
            self._seeking = max(min(position, self._script_length - 1), 0)
        elif position < self.position:
            self.request(Rewind(self.position - position))

    def take_over(self) -> None:
        """Drops the rest of the recording, for the player to go on from here."""
        self.run.script, self._script_length = Script(), 0
        self.is_playback, self._limit, self._lets_go = False, None, True
        self._history_shown = None
        if self.console.counts:
            self.request(Practise())

    def load(self) -> Iterator[float]:
        with self._catching_crashes():
            yield from self._start()
        self._files.open()
        self._loaded = True

    def work(self) -> Iterator[float]:
        while self._requests:
            yield from self._perform(self._requests.popleft())
        with self._catching_crashes():
            if self._seeking is not None:
                yield from self._seek(self._seeking)
            yield from self.run.obey_script()
            yield from self.run.machine.prepare()

    def use_idle_time(self, seconds: float) -> None:
        with self._catching_crashes():
            if self.run.machine.prepare_further():
                return
        if self.plan.slots and not self.is_playback and self.run.has_idle_work:
            self.catch_up(seconds)

    def catch_up(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self.run.catch_up():
            if time.perf_counter() > deadline:
                break

    def tick(self, events: Sequence[Event] = ()) -> None:
        if self._lets_go:
            held, self._lets_go = self.run.machine.inputs, False
            buttons = [MouseUp(button, interrupted=True) for button in sorted(held.buttons)]
            events = [*(KeyUp(key, interrupted=True) for key in held.keys), *buttons, *events]
        with self._catching_crashes():
            self._tick(events)
            if self.run.ticks == self.run.script.end == self._limit:
                finish(self.run.obey_script())  # the player's last command came after their last tick
        self._files.tick(self.frame, self.now_playing)

    def frame(self) -> Frame:
        with self._catching_crashes():
            return freeze(self.run.machine.draw())

    def shown(self, frame: Image) -> None:
        """It is kept, for a rewind to show again."""
        if not self.plan.slots or not isinstance(frame, Frame):
            return
        if self._history_shown is not self.run.history and not self.is_playback:
            self.recent_frames, self._history_shown = RecentFrames(self.cartridge.tick_rate), self.run.history
        self.recent_frames.add(self.position, frame)

    def now_playing(self) -> NowPlaying:
        return now_playing(self.console)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        with self._files.closing() as end_on:
            if isinstance(error, CartridgeError) and not (self._files.is_open or isinstance(error, ReplayError)):
                self._files.open()  # a crash in the first scene still leaves its log and its recording
            if self._loaded and not isinstance(error, CartridgeError):
                self._keep_place()
            self._files.record(f"{self._ticks_begun} end")
            if self._loaded and self._files.wants_last_frame and not isinstance(error, RetroError):
                end_on(self.frame())

    def _new_seed(self) -> int:
        return random.SystemRandom().randrange(1_000_000) if self.plan.seed is None else self.plan.seed

    def _new_run(self, mode: str | None = None) -> Run:
        plan = self.plan
        store = FolderStore(plan.data_folder / "saves" / plan.loaded.owner, self._notify) if plan.saves else None
        return Run(
            plan.loaded.name,
            plan.loaded.afresh().cartridge if self._loaded else self.cartridge,
            mode=mode or plan.mode or self.cartridge.mode,
            seed=self._seed,
            ports=Ports(
                log=lambda fields: None if self._seeking is not None else self._files.log(fields),
                notice=lambda text: None if self._seeking is not None else self._notify(text),
                store=store or MemoryStore(),
            ),
            record=self._files.record,
            script=plan.script,
            slots=plan.slots,
            copy_cartridge=plan.loaded.copy,
        )

    def _start(self) -> Iterator[float]:
        yield from self.run.machine.prepare()
        if self.plan.origin:
            yield from self.run.start_from(*self.plan.origin)
        else:
            self.run.start()

    def _tick(self, events: Sequence[Event]) -> None:
        self._ticks_begun = self.run.ticks + 1
        try:
            self.run.tick(events)
        except SystemExit as request:
            if request.code:
                raise
            self._stopped = True  # it ends the cartridge, but not a launcher that started it

    def _perform(self, command: Command) -> Iterator[float]:
        try:
            with self._catching_crashes():
                yield from self.run.perform(command)
        except RetroError as error:
            if type(error) is CartridgeError:
                raise
            self._notify(str(error))
        else:
            self._lets_go |= not isinstance(command, Save)
            if isinstance(command, Save | Load):
                self._notify(f"{'saved' if isinstance(command, Save) else 'loaded'} slot {command.slot}")

    def _seek(self, target: int) -> Iterator[float]:
        """Going back starts again, since a recording may itself load and rewind."""
        if target < self.run.ticks:
            self._files.restart_recording()
            old, self.run, self._ticks_begun = self.run, self._new_run(self.mode), 0
            self.run.machine.take_screen(old.machine)
            yield from self._start()
        first = self.run.ticks
        while self.run.ticks < target and not self.finished:
            self._tick(())
            yield (self.run.ticks - first) / (target - first)
        self._seeking = None

    def _keep_place(self) -> None:
        slots, (name, origin) = self.plan.slots, self.plan.origin or ("", None)
        if not slots or not self.plan.saves:
            return
        if origin and name == RESUME and (self._stopped or self.run.has_quit):
            slots.remove(RESUME, origin)
        # A look at the title screen must not cost the player the game that is waiting.
        elif self.plan.keeps_place and not self.finished and (self.run.history.has_a_press() or not slots.has(RESUME)):
            try:
                with self._catching_crashes():
                    self.run.save(RESUME, slots)
            except RetroError as error:
                self._notify(f"the game cannot be resumed: {error}")

    @contextlib.contextmanager
    def _catching_crashes(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if type(error) in (RetroError, SlotError, ReplayError):  # the host's own, such as a full disk under the log
                raise
            message = f"{self.cartridge.title} crashed at tick {self.run.ticks}: {type(error).__name__}: {error}"
            raise CartridgeError(message if self.is_playback else f"{message}; {self._save_crash()}") from error

    def _save_crash(self) -> str:
        try:
            path = fresh_path(self.plan.data_folder / "crashes", self.cartridge.title, ".txt")
            with writing(path):
                path.write_bytes(self._files.recording() + f"{self._ticks_begun} end\n".encode())
        except RetroError as error:
            return f"the recording is lost, {error}"
        quoted = f'"{path}"' if " " in str(path) else path
        return f"to see it again: retro play --input {quoted}"


def run_headless(plan: Plan, notify: Callable[[str], None]) -> None:
    """As fast as it can. Only the frames of a GIF and the last one are drawn."""
    interrupts = Interrupts()
    rewinds = [tick for tick, commands in plan.script.commands.items() if Rewind in map(type, commands)]
    last_rewind = max(rewinds, default=0)
    with interrupts.deferred(), Session(plan, notify) as session:
        for _ in session.load():
            interrupts.check()
        while not session.finished:
            interrupts.check()
            session.tick()
            if session.run.ticks < last_rewind and session.run.ticks % 16 == 0:
                session.catch_up(16 * _HEADLESS_IDLE_SECONDS)
        session.frame()  # so that a recording of a crash in `draw` crashes here too
