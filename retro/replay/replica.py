"""Getting an earlier state back, by playing a history on a new machine.

Nothing is copied or pickled, since scenes may hold generators, closures and locks.
"""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from retro.errors import ReplayError
from retro.machine.console import Ports
from retro.machine.copies import Copy
from retro.machine.events import Event
from retro.machine.machine import Machine
from retro.replay.checks import RunningDigest, mode_to_check_in, shows
from retro.replay.commands import Check, Found, Unsaved, restock
from retro.replay.history import BETWEEN_TICKS, START, Arrived, Entry, History
from retro.replay.slots import Slot
from retro.storage.documents import Document, MemoryStore, Store, Stored
from retro.video.modes import MODES
from retro.video.scanout import Frame
from retro.video.screen import freeze

_SECONDS_A_STEP = 0.02
_FEWEST_TICKS_BETWEEN_CHECKS, _MOST_TICKS_BETWEEN_CHECKS = 8, 64
_NOT_EVENTS = (*BETWEEN_TICKS, Unsaved)


class Replica:
    """A machine with its history, and the digest of what it has done. It is its machine's store and log.

    Until it is plugged in, it saves, logs and sounds nothing.
    """

    def __init__(self, copy: Copy, history: History, mode: str) -> None:
        self.copy, self.history = copy, history
        self.documents = MemoryStore()
        """What the game has found in the store, or put there."""
        self._store: Store = self.documents
        self._world, self._ports = Ports(), Ports(log=self._log, store=self)
        self.machine = Machine(copy.cartridge, mode, history.seed, self._ports, history.revision, copy.chance)
        self._running_digest = RunningDigest()
        self._last_check, self._checked_at, self._checked_checksum = (
            Check(self.digest),
            -_FEWEST_TICKS_BETWEEN_CHECKS,
            0,
        )
        self._before_saving: Callable[[], None] = lambda: None
        self._is_acting = False
        """Only what it does in a tick is done again in a replay, unlike what it does in `draw`."""
        self._preparation = self.machine.prepare() if copy.was_run_again else iter(())
        """Its rules may read the tables that `prepare` fills, and those of a new copy are empty."""

    @property
    def tick(self) -> int:
        return self.machine.console.tick

    @property
    def digest(self) -> int:
        return self._running_digest.digest(self.machine.console.chance)

    def plug_in(self, world: Ports, before_saving: Callable[[], None]) -> None:
        """Makes it the live game."""
        self.copy.go_live()
        self._world, self._store, self._before_saving = world, world.store, before_saving
        self._ports.sound, self._ports.notice = world.sound, world.notice

    def act(self, events: Sequence[Event] | None) -> None:
        """Runs a tick, or with None makes the first scene."""
        self._is_acting = True
        try:
            if events is None:
                _ = self.machine.scene
            else:
                self.machine.tick(events)
        except SystemExit as request:  # it ends the cartridge, but not a launcher that started it
            if request.code or events is None:
                raise
            self.machine.console.quit()
        finally:
            self._is_acting = False

    def read(self, document: Document[Any]) -> Stored:
        return self._store.read(document)

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        self._before_saving()
        stored = self._store.update(document, change)
        if self._is_acting:
            self._running_digest.add(f"{document.name} {stored}")
        return stored

    def note(self, entry: Entry) -> None:
        self.history.add(self.tick if self.machine.has_started else START, [entry])

    @property
    def is_check_due(self) -> bool:
        """Soon after a log line or a save, and now and then for the chance, whose state takes long to fetch."""
        has_acted = self._running_digest.checksum != self._checked_checksum
        interval = _FEWEST_TICKS_BETWEEN_CHECKS if has_acted else _MOST_TICKS_BETWEEN_CHECKS
        return self.tick - self._checked_at >= interval

    def note_check(self) -> Check | None:
        """Puts the digest in the history and returns it, unless it is the same as last time."""
        check, self._checked_at, self._checked_checksum = Check(self.digest), self.tick, self._running_digest.checksum
        if check == self._last_check:
            return None
        self._last_check = check
        self.note(check)
        return check

    def snapshot(self) -> Slot:
        machine, status, history = self.machine, self.machine.status, self.history.until(self.tick)
        history.add(self.tick, [Check(self.digest)])
        slot = Slot.of(history, self.tick, machine.mode.name, counts=status.counts)
        names = (status.title, status.saved_as) if status.in_progress else ("", "")
        return slot.showing(freeze(machine.draw()), self.tick, machine.cartridge, *names)

    def arrive(self, arrived: Arrived) -> None:
        status = self.machine.status
        status.arrival = arrived.arrival
        status.failures.clear()
        if arrived.is_assisted is not None:
            status.is_assisted |= arrived.is_assisted
            status.unsaved.clear()  # the machine that first made those changes has saved them since, or still may

    def replay(self, until: int, goal: int | None = None, seconds: float = _SECONDS_A_STEP) -> Iterator[float]:
        """Yields its progress after each step of those seconds, towards `goal` if that lies further. It may be left."""
        first = self.tick
        while not self.machine.has_started or self.tick < until:
            with self._in_background():
                self._step(until, seconds)
            if self.machine.console.quitting:
                raise self.astray("quit")
            yield (self.tick - first) / max((goal or until) - first, 1)
        for entry in self.history.at(until):
            if isinstance(entry, BETWEEN_TICKS):
                self._take(entry)

    def frame(self, beside: Machine) -> Frame:
        """Its picture in the mode of the live machine."""
        self.machine.take_screen(beside)
        with self._in_background():
            return freeze(self.machine.draw())

    def check_picture(self, check: str) -> None:
        if mode := MODES.get(mode_to_check_in(check, self.machine.cartridge) or ""):
            self.machine.mode = mode
            with self._in_background():
                frame = freeze(self.machine.draw())
            if not shows(frame, self.machine.cartridge, check):
                raise self.astray("showed another picture")

    def astray(self, what: str) -> ReplayError:
        return ReplayError(
            f"{self.machine.cartridge.title} does not play the same again: at tick {self.tick} it {what}"
        )

    @contextlib.contextmanager
    def _in_background(self) -> Iterator[None]:
        try:
            with self.copy.in_background():
                yield
        except ReplayError:
            raise
        except (Exception, SystemExit) as error:
            raise self.astray(f"failed with {type(error).__name__}: {error}") from error

    def _step(self, until: int, seconds: float) -> None:
        machine, deadline = self.machine, time.perf_counter() + seconds
        if not machine.has_started:
            if any(True for _ in self._preparation):
                return
            self._events(START)
            self.act(None)
        with machine.chance:
            for tick in range(self.tick, until):
                self.act(self._events(tick))
                if machine.console.quitting or time.perf_counter() > deadline:
                    break

    def _events(self, tick: int) -> list[Event]:
        events = []
        for entry in self.history.at(tick):
            if isinstance(entry, _NOT_EVENTS):
                self._take(entry)
            else:
                events.append(entry)
        return events

    def _take(self, entry: Found | Unsaved | Arrived | Check) -> None:
        if isinstance(entry, Arrived):
            self.arrive(entry)
        elif not isinstance(entry, Check):
            restock(self.documents, entry)
        elif entry.digest != self.digest:
            raise self.astray("had taken another course")

    def _log(self, fields: dict[str, Any]) -> None:
        if self._is_acting:
            self._running_digest.add_line(fields)
        self._world.log(fields)
