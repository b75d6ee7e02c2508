"""Getting an earlier state back, by playing a history on a new machine.

Nothing is copied or pickled, since scenes may hold generators, closures and locks.
"""

import time
from collections.abc import Callable, Iterator

from retro.errors import ReplayError
from retro.machine.console import Ports
from retro.machine.copies import Copy
from retro.machine.events import Event
from retro.machine.machine import Machine
from retro.replay.commands import Found, Unsaved, restock
from retro.replay.history import START, Became, History
from retro.storage.documents import MemoryStore

REWIND_SECONDS = 32
"""How far back a rewind is instant."""

_FIRST_SPARES, _MOST_SPARES = 2, 4
_TICKS_A_TURN = 64
_SECONDS_A_STEP = 0.001
_NOT_EVENTS = (Found, Unsaved, Became)


class Replica:
    """A machine that follows a history. Until its ports are plugged in, it saves, logs and sounds nothing."""

    def __init__(self, copy: Copy, history: History) -> None:
        self.copy = copy
        self.history = history
        self.documents = MemoryStore()
        """What the game has found in the store, or put there."""
        self.ports = Ports(store=self.documents)
        self.machine = Machine(copy.cartridge, copy.cartridge.mode, history.seed, self.ports, history.revision)
        self._preparation = self.machine.prepare() if copy.was_run_again else iter(())
        """Its rules may read the tables that `prepare` fills, and those of a new copy are empty."""

    @property
    def tick(self) -> int:
        return self.machine.console.tick

    def replay(self, until: int) -> Iterator[float]:
        """Yields its progress every millisecond, and may be left there."""
        first = self.tick
        while not self.machine.has_started or self.tick < until:
            try:
                with self.copy.in_background():
                    self._step(until)
            except (Exception, SystemExit) as error:
                raise self._error(f"failed with {type(error).__name__}: {error}") from error
            if self.machine.console.quitting:
                raise self._error("quit")
            yield (self.tick - first) / max(until - first, 1)

    def _step(self, until: int) -> None:
        machine, deadline = self.machine, time.perf_counter() + _SECONDS_A_STEP
        if not machine.has_started:
            if any(True for _ in self._preparation):
                return
            self._events(START)
            _ = machine.scene
        for tick in range(self.tick, until):
            machine.tick(self._events(tick))
            if machine.console.quitting or time.perf_counter() > deadline:
                break

    def _events(self, tick: int) -> list[Event]:
        events = []
        for entry in self.history.at(tick):
            if not isinstance(entry, _NOT_EVENTS):
                events.append(entry)
            elif isinstance(entry, Became):
                self.machine.console.timeline = entry.timeline
                self.machine.console._assisted |= entry.timeline != "resumed"
            else:
                restock(self.documents, entry)
        return events

    def _error(self, what: str) -> ReplayError:
        return ReplayError(
            f"{self.machine.cartridge.title} does not play the same again: at tick {self.tick} it {what}"
        )


class Spares:
    """Replicas that follow half a minute behind the game, so that a rewind has only that much to replay.

    A rewind uses one up. Its replacement starts from tick 0 in idle time, and meanwhile the others are ready.
    Each costs the time of a tick in every tick, so more are kept only for a player who does rewind.
    """

    def __init__(self, copy_cartridge: Callable[[], Copy], history: History, tick_rate: int) -> None:
        self._copy_cartridge = copy_cartridge
        self._history = history
        self._distance = (REWIND_SECONDS + 1) * tick_rate  # the oldest picture may be a little older still
        self._replicas: list[Replica] = []
        self._wanted = _FIRST_SPARES
        self._given_up = False

    def are_behind(self, now: int) -> bool:
        """They move in turns of many ticks, which is cheaper than a tick in every frame."""
        last = min(replica.tick for replica in self._replicas) if len(self._replicas) == self._wanted else 0
        return not self._given_up and last <= now - self._distance - _TICKS_A_TURN

    def catch_up(self, now: int) -> Iterator[float]:
        """Yields every millisecond, and may be left there."""
        if not self.are_behind(now):
            return
        try:
            for place in range(self._wanted):
                if place == len(self._replicas):
                    self._replicas.append(Replica(self._copy_cartridge(), self._history))
                yield from self._replicas[place].replay(now - self._distance)
        except ReplayError:  # the player hears of it if they ever rewind; until then their game goes on
            self._replicas, self._given_up = [], True

    def take(self, tick: int) -> Replica:
        """The replica that is nearest before that tick. Any that is past it is of no more use."""
        self._wanted = _MOST_SPARES
        self._replicas = [replica for replica in self._replicas if replica.tick <= tick]
        return self._replicas.pop(0) if self._replicas else Replica(self._copy_cartridge(), self._history)
