"""A match of two: the throw for the bull that starts it, and its legs and sets."""

import math
from dataclasses import dataclass, field

from games.darts.board import BEDS, BULL, Point, bed_indices

_TOO_CLOSE_TO_CALL = 1.0
"""In millimetres."""


def nearer_bull(first: Point, second: Point) -> int | None:
    """Which of two darts wins the throw for the bull, 0 or 1; None if they tie and must be thrown again."""
    bed, other_bed = BEDS[bed_indices(*first)], BEDS[bed_indices(*second)]
    lead = math.hypot(*second) - math.hypot(*first)
    if (bed == other_bed and bed.number == BULL) or abs(lead) <= _TOO_CLOSE_TO_CALL:
        return None
    return int(lead < 0)


@dataclass(frozen=True)
class Length:
    """How many legs win a set, and how many sets the match."""

    legs: int = 1
    sets: int = 1

    def __post_init__(self) -> None:
        if min(self.legs, self.sets) < 1:
            raise ValueError(f"a match needs at least one leg and one set, not {self.legs} and {self.sets}")

    def __str__(self) -> str:
        if self.sets > 1:
            return f"Best of {2 * self.sets - 1} sets of {2 * self.legs - 1}"
        return f"Best of {2 * self.legs - 1} legs" if self.legs > 1 else "One leg"


@dataclass
class MatchScore:
    """The legs and sets of sides 0 and 1. They take it in turns to start the sets, and the legs within a set."""

    length: Length
    first: int = 0
    """Who won the bull."""
    legs: list[int] = field(default_factory=lambda: [0, 0])
    """In the set being played; once the match is over, in its last."""
    sets: list[int] = field(default_factory=lambda: [0, 0])

    @property
    def winner(self) -> int | None:
        return self.sets.index(self.length.sets) if self.length.sets in self.sets else None

    @property
    def starter(self) -> int:
        """Who throws first in the next leg."""
        return (self.first + sum(self.sets) + sum(self.legs)) % 2

    @property
    def result(self) -> tuple[int, int]:
        """As it would be reported: in sets, unless there is only one."""
        ours, theirs = self.sets if self.length.sets > 1 else self.legs
        return ours, theirs

    def win_leg(self, side: int) -> None:
        if self.winner is not None:
            raise ValueError("the match is over: no more legs can be won")
        self.legs[side] += 1
        if self.legs[side] == self.length.legs:
            self.sets[side] += 1
            if self.winner is None:
                self.legs = [0, 0]
