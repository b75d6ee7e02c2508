"""A knockout: its bracket, and the matches between computers that fill it in."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from games.darts.board import Point, dart_at
from games.darts.match import Length, MatchScore, nearer_bull
from games.darts.rules import new_game
from games.darts.tactics import best_aim

Entrant = TypeVar("Entrant")

FINAL = 1


@dataclass
class Knockout(Generic[Entrant]):
    """Ties are numbered back from the final, which is 1. The winners of ties 2n and 2n + 1 meet in tie n."""

    entrants: tuple[Entrant, ...]
    """As they were drawn, from the top of the bracket down."""
    results: dict[int, tuple[int, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        count = len(self.entrants)
        if count < 2 or count.bit_count() > 1 or len(set(self.entrants)) < count:
            raise ValueError("a knockout takes 2, 4, 8, 16 or so on, all different")
        given, self.results = self.results, {}
        for tie in sorted(given, reverse=True):
            self.record(tie, given[tie])

    @property
    def rounds(self) -> list[range]:
        """The ties of each round, from the first."""
        return [range(2**depth, 2 ** (depth + 1)) for depth in reversed(range(len(self.entrants).bit_length() - 1))]

    @property
    def waiting(self) -> list[int]:
        """The ties still to be played in the present round. There are none once there is a champion."""
        unplayed = ([tie for tie in ties if tie not in self.results] for ties in self.rounds)
        return next(filter(None, unplayed), [])

    @property
    def champion(self) -> Entrant | None:
        return self.winner(FINAL)

    def sides(self, tie: int) -> tuple[Entrant | None, Entrant | None]:
        """Who meets in a tie, as far as that is known."""
        return self.winner(2 * tie), self.winner(2 * tie + 1)

    def winner(self, tie: int) -> Entrant | None:
        """The numbers after the first round's stand for the places in the draw."""
        if tie >= len(self.entrants):
            return self.entrants[tie - len(self.entrants)]
        if tie not in self.results:
            return None
        upper, lower = self.results[tie]
        return self.winner(2 * tie + (lower > upper))

    def record(self, tie: int, result: tuple[int, int]) -> None:
        if tie not in self.waiting:
            raise ValueError(f"tie {tie} is not due to be played")
        if result[0] == result[1]:
            raise ValueError(f"tie {tie} must have a winner")
        self.results[tie] = result


def seeded_draw(ranking: Sequence[Entrant], chance: random.Random) -> tuple[Entrant, ...]:
    """From a ranking, best first. The top two can meet only in the final, the top four in the semi-finals, and so on.

    Within that, it is left to chance.
    """
    draw = list(ranking[:1])
    while len(draw) < len(ranking):
        pairs = zip(draw, chance.sample(ranking[len(draw) : 2 * len(draw)], len(draw)), strict=True)
        draw = [entrant for place, pair in enumerate(pairs) for entrant in (pair[::-1] if place % 2 else pair)]
    return tuple(draw)


def round_name(tie: int) -> str:
    left = 2 ** tie.bit_length()
    return {2: "Final", 4: "Semi-final", 8: "Quarter-final"}.get(left, f"Last {left}")


def computer_match(
    sigmas: tuple[float, float],
    length: Length,
    chance: random.Random,
    bed_at: Callable[[float, float], str] = dart_at,
    **options: Any,
) -> Iterator[MatchScore]:
    """Plays a match of x01 from the bull on, and yields the score after every dart of its legs.

    `bed_at` is the place for bounce-outs. The options are `new_game`'s.
    """

    def thrown(side: int, aim: Point) -> Point:
        return chance.gauss(aim[0], sigmas[side]), chance.gauss(aim[1], sigmas[side])

    while (first := nearer_bull(thrown(0, (0, 0)), thrown(1, (0, 0)))) is None:
        pass
    score = MatchScore(length, first)
    while score.winner is None:
        game = new_game("x01", first=score.starter, **options)
        while not game.is_over:
            side = game.thrower
            game.throw(bed_at(*thrown(side, best_aim(game, sigmas[side]))))
            if game.is_over:
                score.win_leg(side)
            yield score
