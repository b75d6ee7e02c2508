"""A run of a cartridge, with the files that the command line asked for. It is the same with a window or without."""

import contextlib
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from types import TracebackType
from typing import Literal, Self

from retro.audio.now_playing import NowPlaying
from retro.capture.outputs import fresh_path, writing
from retro.errors import CartridgeError, ReplayError, RetroError
from retro.host.interrupts import Interrupts
from retro.host.playable import Game, Playable
from retro.host.run_files import Outputs, RunFiles
from retro.machine.console import Ports
from retro.machine.events import Event, KeyDown, KeyUp, MouseUp
from retro.machine.game_status import GameStatus
from retro.machine.keys import OTHER_KEY
from retro.machine.loading import Loaded, is_file_name
from retro.machine.machine import finish
from retro.machine.sound import now_playing
from retro.replay.commands import SLOT_NAMES, Command, Load, MarkAssisted, Restart, Rewind, Save
from retro.replay.places import Places
from retro.replay.recent_frames import RecentFrames
from retro.replay.script import Script
from retro.replay.slots import Slot, SlotError, SlotFolder
from retro.replay.timeline import Timeline
from retro.storage.documents import MemoryStore, Store
from retro.storage.folder_store import FolderStore
from retro.storage.owners import Owner
from retro.video.scanout import Frame, Image

_HEADLESS_IDLE_SECONDS = 0.0002


@dataclass(frozen=True)
class Plan:
    loaded: Loaded
    data_folder: Path
    owner: Owner | None = None
    """Whose folders its saves and slots are in."""
    saves: Literal["read and written", "only read", "untouched"] = "untouched"
    """The player's documents. What is not written there is kept in memory."""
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
        self.owner = plan.owner.name if plan.owner else ""
        self.slots, self.keeps_place = plan.slots, plan.keeps_place
        self.is_playback, self.length = plan.script.version is not None, plan.script.length
        self._notify = notify
        self._files = RunFiles(plan.outputs, self.cartridge.tick_rate)
        self._frames_played_back = RecentFrames(self.cartridge.tick_rate)
        self._seed = plan.origin[1].seed if plan.origin else self._new_seed()
        self._limit = plan.ticks
        self._requests: deque[Command] = deque()
        self._seeking: int | None = None
        self._is_loaded = self._is_paused = False
        self._lets_go = plan.ticks is None and not self.length
        """Whether the next tick releases what the game believes to be held, as the player's hands have moved on."""
        self._ticks_begun = 0
        self.timeline = self._new_timeline(plan.loaded, plan.mode or self.cartridge.mode)

    @property
    def game(self) -> Game:
        return self

    @property
    def status(self) -> GameStatus:
        return self.timeline.machine.status

    @property
    def recent_frames(self) -> RecentFrames:
        return self._frames_played_back if self.is_playback else self.timeline.recent_frames

    @property
    def finished(self) -> bool:
        return self.timeline.has_quit or (self._limit is not None and self.timeline.ticks >= self._limit)

    @property
    def waits_for_player(self) -> bool:
        return self._limit is None and self.timeline.ticks >= self.length

    @property
    def is_typing(self) -> bool:
        return self.timeline.machine.scene.wants_text()

    @property
    def mode(self) -> str:
        return self.timeline.machine.mode.name

    @property
    def position(self) -> int:
        return self.timeline.ticks if self.is_playback else self.timeline.machine.console.tick

    def step_mode(self, step: int) -> None:
        self.timeline.step_mode(step)

    def request(self, command: Command) -> None:
        self._requests.append(command)

    def restart(self) -> None:
        self.request(Restart(self._new_seed()))

    def go_to(self, position: int) -> None:
        if self.is_playback:
            self._seeking = max(min(position, self.length - 1), 0)
        elif position < self.position:
            self.request(Rewind(self.position - position))

    def waiting_games(self) -> dict[str, Slot]:
        return self.timeline.waiting_games() if self.keeps_place else {}

    def take_over(self) -> None:
        self.timeline.script, self.length = Script(), 0
        self.is_playback, self._limit, self._lets_go = False, None, True
        self.request(MarkAssisted())

    def load(self) -> Iterator[float]:
        with self._catching_crashes():
            yield from self._start()
        self._files.open()
        self._is_loaded = True
        self._note_owner()

    def work(self) -> Iterator[float]:
        while self._requests:
            yield from self._perform(self._requests.popleft())
        with self._catching_crashes():
            if self._seeking is not None:
                yield from self._seek(self._seeking)
            yield from self.timeline.obey_script()
            yield from self.timeline.machine.prepare()

    def pause(self, is_paused: bool) -> None:
        was_paused, self._is_paused = self._is_paused, is_paused
        if is_paused and not was_paused:
            with self._catching_crashes():
                self.timeline.keep_copy_at_pause()

    def use_idle_time(self, seconds: float) -> None:
        with self._catching_crashes():
            self.timeline.keep_copy_if_due()
            if self.timeline.machine.prepare_further():
                return
        if self.plan.slots and not self.is_playback and self.timeline.has_idle_work:
            self.catch_up(seconds)

    def catch_up(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        for _ in self.timeline.catch_up():
            if time.perf_counter() > deadline:
                break

    def tick(self, events: Sequence[Event] = ()) -> None:
        timeline = self.timeline
        if self._lets_go:
            events, self._lets_go = self._letting_go(events), False
        with self._catching_crashes():
            self._tick(events)
            if timeline.ticks == timeline.script.end == self._limit:
                finish(timeline.obey_script())  # the player's last command came after their last tick
            elif timeline.has_quit and self.is_playback and timeline.ticks < (timeline.script.end or 0):
                timeline.report_straying()
        self._files.tick(self.frame, self.now_playing)

    def frame(self) -> Frame:
        with self._catching_crashes():
            return self.timeline.frame()

    def keep_place(self) -> None:
        try:
            with self._catching_crashes():
                self.timeline.keep_place()
        except RetroError as error:
            self._notify(f"the game cannot be continued: {error}")

    def shown(self, frame: Image) -> None:
        """It is kept, for a rewind to show again."""
        if self.slots and isinstance(frame, Frame):
            self.recent_frames.add(self.position, frame)

    def now_playing(self) -> NowPlaying:
        return now_playing(self.timeline.machine.console)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        with self._files.closing() as end_on:
            if isinstance(error, CartridgeError) and not (self._files.is_open or isinstance(error, ReplayError)):
                self._files.open()  # a crash in the first scene still leaves its log and its recording
            self.timeline.finish_saving()
            if self._is_loaded and (isinstance(error, ReplayError) or not isinstance(error, CartridgeError)):
                self.keep_place()
            if self._is_loaded:
                self._note_owner()
            if self._is_loaded and self.plan.outputs.record and not isinstance(error, RetroError):
                with contextlib.suppress(Exception):  # a crash in `draw` is for the last frame to report
                    self.timeline.finish_recording()
            self._files.record(f"{self._ticks_begun} end")
            if self._is_loaded and self._files.wants_last_frame and not isinstance(error, RetroError):
                end_on(self.frame())

    def _new_seed(self) -> int:
        return random.SystemRandom().randrange(1_000_000) if self.plan.seed is None else self.plan.seed

    def _new_timeline(self, loaded: Loaded, mode: str) -> Timeline:
        plan, notify = self.plan, self._notify
        store: Store = MemoryStore()
        if plan.saves != "untouched":
            store = FolderStore(plan.data_folder / "saves" / self.owner, notify)
        is_saving = plan.saves == "read and written"
        return Timeline(
            loaded,
            mode=mode,
            seed=self._seed,
            ports=Ports(
                log=lambda fields: None if self._seeking is not None else self._files.log(fields),
                notice=lambda text: None if self._seeking is not None else notify(text),
                store=MemoryStore(behind=store) if plan.saves == "only read" else store,
            ),
            record=self._files.record,
            script=plan.script,
            slots=plan.slots,
            places=Places(plan.slots, notify, keeps=plan.keeps_place) if plan.slots and is_saving else None,
        )

    def _note_owner(self) -> None:
        if self.plan.owner and self.plan.script.version is None:
            self.plan.owner.note()

    def _start(self) -> Iterator[float]:
        yield from self.timeline.machine.prepare()
        yield from self.timeline.start(self.plan.origin)

    def _tick(self, events: Sequence[Event]) -> None:
        self._ticks_begun = self.timeline.ticks + 1
        self.timeline.tick(events)

    def _letting_go(self, events: Sequence[Event]) -> list[Event]:
        """A key that is pressed again at once has been down all along, and the game hears nothing of it."""
        held, was_paused = self.timeline.machine.inputs, self.cartridge.hears_pauses and self.position > 0
        still_down = {event.key for event in events if isinstance(event, KeyDown) and event.key in held.keys}
        return [
            *(KeyUp(key, interrupted=True) for key in held.keys if key not in still_down),
            *(MouseUp(button, interrupted=True) for button in sorted(held.buttons)),
            *([KeyUp(OTHER_KEY, interrupted=True)] if was_paused else []),
            *(event for event in events if not (isinstance(event, KeyDown) and event.key in still_down)),
        ]

    def _perform(self, command: Command) -> Iterator[float]:
        try:
            with self._catching_crashes():
                yield from self.timeline.perform(command)
        except RetroError as error:
            if type(error) is CartridgeError:
                raise
            self._notify(str(error))
        else:
            self._lets_go |= not isinstance(command, Save)
            if isinstance(command, Save | Load) and command.slot in SLOT_NAMES:
                self._notify(f"{'saved' if isinstance(command, Save) else 'loaded'} slot {command.slot}")

    def _seek(self, target: int) -> Iterator[float]:
        """Going back starts again, since a recording may itself load and rewind."""
        if target < self.timeline.ticks:
            self._files.restart_recording()
            old, self._ticks_begun = self.timeline, 0
            self.timeline = self._new_timeline(self.plan.loaded._replace(is_fresh=False), self.mode)
            self.timeline.machine.take_screen(old.machine)
            yield from self._start()
        first = self.timeline.ticks
        while self.timeline.ticks < target and not self.finished:
            self._tick(())
            yield (self.timeline.ticks - first) / (target - first)
        self._seeking = None

    @contextlib.contextmanager
    def _catching_crashes(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            if type(error) in (RetroError, SlotError, ReplayError):  # the host's own, such as a full disk under the log
                raise
            message = f"{self.cartridge.title} crashed at tick {self.timeline.ticks}: {type(error).__name__}: {error}"
            if not self.is_playback and sys.platform != "emscripten":  # a page's files are only in its memory
                message += f"; {self._save_crash()}"
            raise CartridgeError(message) from error

    def _save_crash(self) -> str:
        try:
            path = fresh_path(self.plan.data_folder / "crashes", self.cartridge.title, ".txt")
            with writing(path):
                path.write_bytes(self._files.recording() + f"{self._ticks_begun} end\n".encode())
        except RetroError as error:
            return f"the recording is lost, {error}"
        loaded = self.plan.loaded
        words = [loaded.identity.home, "--input", str(path)] if is_file_name(loaded.name) else ["--input", str(path)]
        return "to see it again: retro play " + " ".join(f'"{word}"' if " " in word else word for word in words)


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
            if session.timeline.ticks < last_rewind and session.timeline.ticks % 16 == 0:
                session.catch_up(16 * _HEADLESS_IDLE_SECONDS)
        session.frame()  # so that a recording of a crash in `draw` crashes here too
