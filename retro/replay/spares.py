"""Replicas that follow half a minute behind the game, so that a rewind has only that much to replay.

A rewind uses one up. Its replacement starts from tick 0 in idle time, and meanwhile the others are ready.
Each costs the time of a tick in every tick, so more are kept only for a player who does rewind.
"""

from collections.abc import Callable, Iterator

from retro.errors import ReplayError
from retro.replay.recent_frames import REWIND_SECONDS
from retro.replay.replica import Replica

_FIRST_SPARES, _MOST_SPARES = 2, 4
_TICKS_A_TURN = 64
_SECONDS_AN_IDLE_STEP = 0.001


class Spares:
    def __init__(self, make: Callable[[], Replica], tick_rate: int) -> None:
        self._make = make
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
                    self._replicas.append(self._make())
                yield from self._replicas[place].replay(now - self._distance, seconds=_SECONDS_AN_IDLE_STEP)
        except ReplayError:  # the player hears of it if they ever rewind; until then their game goes on
            self._replicas, self._given_up = [], True

    def take(self, tick: int) -> Replica:
        """The replica that is nearest before that tick. Any that is past it is of no more use."""
        self._wanted = _MOST_SPARES
        self._replicas = [replica for replica in self._replicas if replica.tick <= tick]
        return self._replicas.pop(0) if self._replicas else self._make()
