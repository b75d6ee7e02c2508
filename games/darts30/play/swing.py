"""The throw bar, and how far its two stops send a dart from its aim.

The bar is five spans long, counted from its right end: the blue line is at 1 and the red line at 4. It crosses a span
in a whole number of ticks, so that either line can be hit exactly at every skill.
"""

from random import Random

from games.darts.board import Point

BLUE_LINE, RED_LINE, BAR_SPANS = 1, 4, 5

TICKS_A_SPAN = {0: 6, 1: 8, 2: 10, 3: 13, 4: 17, 5: 21}
"""By skill."""

MM_A_SPAN = 97.5
"""Chosen so that presses mistimed by 35 ms spread darts by 10 mm at skill 5 and 35 mm at skill 0."""

SCATTER_MM = 1.5

_GRACE_TICKS = 8
"""A press this soon after the bar has turned by itself was meant to turn it, not to release."""


class Swing:
    """One trip of the bar, out and back. Its places are in ticks from the right end."""

    def __init__(self, ticks_a_span: int) -> None:
        self.ticks_a_span = ticks_a_span
        self.place = 0
        self.turned_at: int | None = None
        self.is_released = False
        self._grace = 0

    @property
    def is_backswing(self) -> bool:
        return self.turned_at is None

    @property
    def backswing_excess(self) -> int:
        """Ticks beyond the red line. Short of it is negative."""
        return (self.place if self.turned_at is None else self.turned_at) - RED_LINE * self.ticks_a_span

    @property
    def ticks_past_line(self) -> int:
        """How late a press would be now. Early is negative."""
        return self.backswing_excess if self.is_backswing else BLUE_LINE * self.ticks_a_span - self.place

    def press(self) -> None:
        """Turns the backswing, or releases the foreswing."""
        if self.is_backswing:
            self.turned_at = self.place
        elif self._grace:
            self._grace = 0
        else:
            self.is_released = True

    def advance(self) -> None:
        """Moves the bar by a tick. It turns by itself at the left end, and releases at the right."""
        self._grace = max(self._grace - 1, 0)
        if self.is_backswing and self.place == BAR_SPANS * self.ticks_a_span:
            self.turned_at, self._grace = self.place, _GRACE_TICKS
        elif not self.is_backswing and self.place == 0:
            self.is_released = True
        if not self.is_released:
            self.place += 1 if self.is_backswing else -1

    def error(self, chance: Random) -> Point:
        """Where a released dart lands, from its aim: a long backswing goes high, and an early release right."""
        return self._millimetres(-self.ticks_past_line, chance), self._millimetres(self.backswing_excess, chance)

    def _millimetres(self, ticks: int, chance: Random) -> float:
        # Without the smear, darts would land on a lattice one tick wide.
        smear = chance.uniform(-0.5, 0.5) if ticks else 0
        return (ticks + smear) * MM_A_SPAN / self.ticks_a_span + chance.gauss(0, SCATTER_MM)
