"""How fast a watcher plays the input that arrives in bursts, so that it looks as even as it was played."""

from collections import deque

_CUSHION_TICKS = 2
_STEADY_SECONDS = 1


class BacklogPacer:
    def __init__(self, tick_rate: int) -> None:
        self._tick_rate = tick_rate
        self._wait = _CUSHION_TICKS
        self._backlogs: deque[int] = deque(maxlen=_STEADY_SECONDS * tick_rate)

    def ticks_to_play(self, backlog: int) -> int:
        """Call it once in each of this end's own ticks."""
        if not backlog:
            self._wait = _CUSHION_TICKS
            self._backlogs.clear()
            return 0
        if self._wait:
            self._wait -= 1
            return 0
        if backlog > self._tick_rate // 2:  # after a stall
            return 1 + backlog // 8
        self._backlogs.append(backlog)
        if len(self._backlogs) == self._backlogs.maxlen and (spare := min(self._backlogs) - 1 - _CUSHION_TICKS) > 0:
            self._backlogs.clear()  # the link has been steadier than the cushion needs
            return 1 + (spare + 1) // 2
        return 1
