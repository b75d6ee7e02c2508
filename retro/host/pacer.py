"""When to tick, and when to draw."""

_LONGEST_BACKLOG_SECONDS = 0.25
_STILL_AFTER_SECONDS = 1
_FEWEST_DRAWS_A_SECOND = 12


class Pacer:
    """Turns the clock into whole ticks. Time is counted from a fixed start, so that no error can add up."""

    def __init__(self, tick_rate: int, now: float) -> None:
        self._rate, self._start, self._ticks = tick_rate, now, 0

    def ticks_due(self, now: float) -> int:
        """After a stall, the game skips the lost time rather than racing through it."""
        reached = int((now - self._start) * self._rate) + 1
        due, self._ticks = reached - self._ticks, reached
        return min(due, max(int(_LONGEST_BACKLOG_SECONDS * self._rate), 1))

    def seconds_to_next(self, now: float, ticks: int = 1) -> float:
        """Until that many ticks are due."""
        return max(self._start + (self._ticks + ticks - 1) / self._rate - now, 0.0)


class DrawPacer:
    """Waking and drawing are what a waiting menu costs. Left alone, a still picture is drawn ever less often."""

    def __init__(self, tick_rate: int) -> None:
        self._patience = _STILL_AFTER_SECONDS * tick_rate
        self._longest_gap = max(tick_rate // _FEWEST_DRAWS_A_SECOND, 1)
        self._since_input = self._since_drawn = self._same = 0

    def note_activity(self) -> None:
        """There was input, or a sound."""
        self._since_input = 0

    def ticked(self) -> None:
        self._since_input += 1
        self._since_drawn += 1

    @property
    def ticks_to_wait(self) -> int:
        """Before the next draw. The ticks themselves can wait as long, and then run together."""
        gap = 1 if self._since_input < self._patience else min(max(self._same, 1), self._longest_gap)
        return gap - self._since_drawn

    def drawn(self, *, changed: bool) -> None:
        self._since_drawn, self._same = 0, 0 if changed else self._same + 1
