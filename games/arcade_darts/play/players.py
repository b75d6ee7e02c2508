"""Who can stand at the oche: people, and the sixteen computer opponents."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

_RANKING = (
    "Eric Bristow", "Phil Taylor", "John Lowe", "Dennis Priestly",
    "Bob Anderson", "Jocky Wilson", "Keith Dellor", "Dave Whitcombe",
    "Peter Evison", "Steve Beaton", "Cliff Lazarenko", "Mike Gregory",
    "Stefan Lord", "Richie Burnett", "Bobby George", "Leighton Rees",
)  # fmt: skip
_BEST_SPREAD, _WORST_SPREAD = 9, 32
_STAND_INS = 8


class Rhythm(NamedTuple):
    """How a computer goes about a throw. It has no bearing on where the dart lands."""

    aim_ticks: int
    trial_strokes: int


_RHYTHMS = (Rhythm(20, 0), Rhythm(32, 2), Rhythm(12, 0), Rhythm(22, 1), Rhythm(38, 1))


@dataclass(frozen=True)
class Player:
    name: str
    rank: int = 0
    """From 1, the best, to 16. People have none."""

    @property
    def is_human(self) -> bool:
        return not self.rank

    @property
    def key(self) -> int | str:
        """What stands for the player in a saved file."""
        return self.rank or self.name

    @property
    def short_name(self) -> str:
        return self.name if self.is_human else self.name.split()[-1]

    @property
    def rhythm(self) -> Rhythm:
        return _RHYTHMS[self.rank % len(_RHYTHMS)]

    @property
    def spread(self) -> float:
        """How far a computer's darts scatter on each axis, in millimetres."""
        return round(_BEST_SPREAD * float((_WORST_SPREAD / _BEST_SPREAD) ** ((self.rank - 1) / (len(_RANKING) - 1))), 2)


OPPONENTS = tuple(Player(name, rank) for rank, name in enumerate(_RANKING, 1))
GUEST = Player("Guest")
"""A friend who keeps no career."""


def human(number: int) -> Player:
    return Player(f"Player {number}")


def line_up(people: Sequence[Player], seats: int, chance: random.Random) -> tuple[Player, ...]:
    """People throw first. The other seats are drawn from the lower half of the ranking."""
    return (*people, *chance.sample(OPPONENTS[-_STAND_INS:], seats - len(people)))
