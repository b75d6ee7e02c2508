"""Men, shots, games and ratings."""

import random
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.vgabomb.rules.ballistics import ANGLES, SPEEDS, Aim, Flight, fly
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.layout import STRONGEST_WIND, Layout, winning_aim

GARRISON = 100
DESERTERS_A_SHOT = 10
GAMES = 10
POINTS_A_WIN = 25
STRONGEST_GUST = 6


class Conditions(NamedTuple):
    """What a custom match or a position of the campaign changes. The defaults are the manual's."""

    gusts: bool = False
    """The wind changes before each shot, and holds while the shell flies."""
    garrison: int = GARRISON
    limits: Aim = Aim(ANGLES[-1], SPEEDS[-1])
    """The most that a person's gun can be set to."""
    wind_gauge: bool = True


class Result(NamedTuple):
    victim: Side | None
    """None after twenty misses."""
    shots: tuple[int, ...]
    own_shell: bool = False
    garrison: int = GARRISON

    @property
    def winner(self) -> Side | None:
        return None if self.victim is None else self.victim.enemy

    def deserters(self, side: Side) -> int:
        return DESERTERS_A_SHOT * self.shots[side]

    def casualties(self, side: Side) -> int:
        return self.garrison - self.deserters(side) if side is self.victim else 0


class Game:
    """One duel on one scene. Each `fire` is followed by a `land`."""

    def __init__(self, layout: Layout, opener: Side, conditions: Conditions) -> None:
        self.layout, self.conditions = layout, conditions
        self.field = layout.field
        self.turn = opener
        self.aims = [Aim().adjusted(limits=conditions.limits)] * 2
        self.shots = [0, 0]
        self.result: Result | None = None

    def men(self, side: Side) -> int:
        if self.result and self.result.victim is side:
            return 0
        return self.conditions.garrison - DESERTERS_A_SHOT * self.shots[side]

    def gust(self, chance: random.Random) -> None:
        """Sets the wind for the next shot: near the scene's own, and never one that leaves the gun no hit."""
        wind = self.layout.wind + chance.randint(-STRONGEST_GUST, STRONGEST_GUST)
        gusty = replace(self.field, wind=min(max(wind, -STRONGEST_WIND), STRONGEST_WIND))
        self.field = gusty if winning_aim(gusty, self.turn) else replace(self.field, wind=self.layout.wind)

    def fire(self) -> Flight:
        self.shots[self.turn] += 1
        return fly(self.field, self.turn, self.aims[self.turn])

    def land(self, flight: Flight) -> None:
        if flight.victim is None:
            self.field = self.field.cratered(flight.impact)
        if flight.victim is None and self.men(self.turn.enemy):
            self.turn = self.turn.enemy
        else:
            self.result = Result(flight.victim, tuple(self.shots), flight.victim is self.turn, self.conditions.garrison)


@dataclass
class Match:
    results: list[Result] = field(default_factory=list)

    @property
    def opener(self) -> Side:
        return Side(len(self.results) % 2)

    @property
    def is_over(self) -> bool:
        return len(self.results) == GAMES

    def wins(self, side: Side) -> int:
        return sum(result.winner is side for result in self.results)

    def shots(self, side: Side) -> int:
        return sum(result.shots[side] for result in self.results)

    def deserters(self, side: Side) -> int:
        return sum(result.deserters(side) for result in self.results)

    def casualties(self, side: Side) -> int:
        return sum(result.casualties(side) for result in self.results)

    def rating(self, side: Side) -> int:
        return self.casualties(side.enemy) + POINTS_A_WIN * self.wins(side)

    @property
    def leader(self) -> Side | None:
        left, right = ((self.rating(side), self.wins(side)) for side in Side)
        return None if left == right else Side(right > left)
