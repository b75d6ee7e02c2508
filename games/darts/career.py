"""What one player has done over many legs of x01, and in practice."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from games.darts.accuracy import Accuracy, measure
from games.darts.board import Point
from games.darts.statistics import Statistics

FORM_LEGS = 40
DARTS_KEPT = 1000
MISSES_KEPT = 90
"""Few enough that the measure of a player follows their improvement."""

Rival = int | str
"""A computer's rank, or a person's name."""


class Rivalry(NamedTuple):
    won: int = 0
    lost: int = 0
    legs_won: int = 0
    legs_lost: int = 0


@dataclass(eq=False)
class Career:
    by_start: dict[int, Statistics] = field(default_factory=dict)
    """Legs of 301 and of 501 are kept apart, since their lengths cannot be compared."""
    rivals: dict[Rival, Rivalry] = field(default_factory=dict)
    knockouts: int = 0
    titles: int = 0
    form: tuple[float, ...] = ()
    """The averages of the latest legs, oldest first."""
    darts: tuple[Point, ...] = ()
    """Where the latest landed, to the millimetre."""
    misses: tuple[Point, ...] = ()
    """How far from their targets the latest practice darts fell."""
    practice_bests: dict[str, int] = field(default_factory=dict)
    cups: dict[str, bool] = field(default_factory=dict)
    """Those that were won, each with whether that was ever done unaided."""

    @property
    def statistics(self) -> Statistics:
        return sum(self.by_start.values(), Statistics())

    @property
    def record(self) -> Rivalry:
        """Against everyone."""
        return Rivalry(*map(sum, zip(*self.rivals.values(), strict=True)))

    @property
    def accuracy(self) -> Accuracy | None:
        return measure(self.misses)

    def add_leg(self, start: int, rival: Rival, leg: Statistics) -> None:
        self.by_start[start] = self.by_start.get(start, Statistics()) + leg
        self._add_result(rival, Rivalry(legs_won=leg.wins, legs_lost=1 - leg.wins))
        if leg.average is not None:
            self.form = (*self.form, round(leg.average, 1))[-FORM_LEGS:]

    def add_match(self, rival: Rival, has_won: bool) -> None:
        self._add_result(rival, Rivalry(won=int(has_won), lost=int(not has_won)))

    def add_knockout(self, has_won: bool) -> None:
        self.knockouts += 1
        self.titles += has_won

    def add_cup(self, cup: str, *, is_unaided: bool) -> None:
        self.cups[cup] = is_unaided or self.cups.get(cup, False)

    def rename_rival(self, old: str, new: str) -> None:
        if record := self.rivals.pop(old, None):
            self._add_result(new, record)

    def add_darts(self, darts: Iterable[Point], misses: Iterable[Point] = ()) -> None:
        self.darts = (*self.darts, *((round(x), round(y)) for x, y in darts))[-DARTS_KEPT:]
        self.misses = (*self.misses, *((round(x, 1), round(y, 1)) for x, y in misses))[-MISSES_KEPT:]

    def add_practice(self, drill: str, result: int) -> None:
        self.practice_bests[drill] = max(result, self.practice_bests.get(drill, 0))

    def _add_result(self, rival: Rival, result: Rivalry) -> None:
        self.rivals[rival] = Rivalry(*map(sum, zip(self.rivals.get(rival, Rivalry()), result, strict=True)))
