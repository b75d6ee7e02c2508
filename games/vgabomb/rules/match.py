"""Men, shots, games and ratings."""

import random
from collections import Counter
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.vgabomb.rules.ballistics import ANGLES, SPEEDS, Aim
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landslide import Landslide, landslide
from games.vgabomb.rules.layout import STRONGEST_WIND, Layout, winning_aim
from games.vgabomb.rules.shells import BALL, PLAIN_SHELL, Salvo, Shell, launch

GARRISON = 100
DESERTERS_A_SHOT = 10
GAMES = 10
POINTS_A_WIN = 25
STRONGEST_GUST = 6
WAGES = 60
"""With the arsenal, each side is paid this before every game, and a coin for every point of its rating."""
MOST_OF_A_KIND = 5

Stocks = tuple[Counter[Shell], ...]
"""The shells that each side has bought and not fired."""


class Conditions(NamedTuple):
    """What a custom match or a position of the campaign changes. The defaults are the manual's."""

    gusts: bool = False
    """The wind changes before each shot, and holds while the shell flies."""
    garrison: int = GARRISON
    limits: Aim = Aim(ANGLES[-1], SPEEDS[-1])
    """The most that a person's gun can be set to."""
    wind_gauge: bool = True
    arsenal: bool = False
    """Shells are for sale, near misses cost men, and loose earth falls."""


class Result(NamedTuple):
    victim: Side | None
    """The loser, or None if both camps were deserted."""
    shots: tuple[int, ...]
    own_shell: bool = False
    garrison: int = GARRISON
    killed: tuple[int, ...] = (0, 0)
    """By near misses and falling earth."""
    is_direct_hit: bool = True

    @property
    def winner(self) -> Side | None:
        return None if self.victim is None else self.victim.enemy

    def deserters(self, side: Side) -> int:
        return DESERTERS_A_SHOT * self.shots[side]

    def casualties(self, side: Side) -> int:
        return self.garrison - self.deserters(side) if side is self.victim else self.killed[side]


class Aftermath(NamedTuple):
    """What a shot did, short of a direct hit."""

    losses: tuple[int, ...] = (0, 0)
    slide: Landslide | None = None


class Game:
    """One duel on one scene. Each `fire` is followed by a `land`."""

    def __init__(self, layout: Layout, opener: Side, conditions: Conditions, stocks: Stocks = ()) -> None:
        self.layout, self.conditions = layout, conditions
        self.field = layout.field
        self.turn = opener
        self.aims = [Aim().adjusted(limits=conditions.limits)] * 2
        self.shots, self.killed = [0, 0], [0, 0]
        self.stocks = tuple(Counter(stock) for stock in stocks)
        self.loaded = [BALL if conditions.arsenal else PLAIN_SHELL] * 2
        self.result: Result | None = None

    def men(self, side: Side) -> int:
        if self.result and self.result.victim is side:
            return 0
        return self.conditions.garrison - DESERTERS_A_SHOT * self.shots[side] - self.killed[side]

    def gust(self, chance: random.Random) -> None:
        """Sets the wind for the next shot: near the scene's own, and never one that leaves the gun no hit."""
        wind = self.layout.wind + chance.randint(-STRONGEST_GUST, STRONGEST_GUST)
        gusty = replace(self.field, wind=min(max(wind, -STRONGEST_WIND), STRONGEST_WIND))
        self.field = gusty if winning_aim(gusty, self.turn) else replace(self.field, wind=self.layout.wind)

    def fire(self) -> Salvo:
        """The gun then holds the free shell again, so that none that was paid for is fired by mistake."""
        side, shell = self.turn, self.loaded[self.turn]
        self.shots[side] += 1
        if shell.price:
            self.stocks[side][shell] -= 1
            self.loaded[side] = BALL
        return launch(self.field, side, self.aims[side], shell)

    def land(self, salvo: Salvo) -> Aftermath:
        if salvo.victim is not None:
            self._end(salvo.victim, is_direct_hit=True)
            return Aftermath()
        if self.conditions.arsenal:
            aftermath = self._suffer(salvo)
        else:
            aftermath, self.field = Aftermath(), self.field.cratered(salvo.flight.impact)
        firer, enemy = self.turn, self.turn.enemy
        if not self.men(enemy):
            self._end(enemy if self.men(firer) or aftermath.losses[enemy] else None)
        elif not self.men(firer) and self.men(enemy) > DESERTERS_A_SHOT:
            self._end(firer)  # An enemy with one squad left has yet to fire the shot that empties its camp too.
        else:
            self.turn = enemy
        return aftermath

    def _suffer(self, salvo: Salvo) -> Aftermath:
        slide = landslide(self.field, salvo)
        self.field = slide.settled
        losses = tuple(min(salvo.toll(self.field.guns[side]) + slide.buried[side], self.men(side)) for side in Side)
        for side in Side:
            self.killed[side] += losses[side]
        return Aftermath(losses, slide)

    def _end(self, victim: Side | None, is_direct_hit: bool = False) -> None:
        own_shell, garrison = is_direct_hit and victim is self.turn, self.conditions.garrison
        self.result = Result(victim, tuple(self.shots), own_shell, garrison, tuple(self.killed), is_direct_hit)


@dataclass
class Match:
    results: list[Result] = field(default_factory=list)
    stocks: Stocks = field(default_factory=lambda: (Counter(), Counter()))
    spent: list[int] = field(default_factory=lambda: [0, 0])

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

    def purse(self, side: Side) -> int:
        """What that side has to spend before the next game."""
        return WAGES * (len(self.results) + 1) + self.rating(side) - self.spent[side]

    def can_buy(self, side: Side, shell: Shell) -> bool:
        return shell.price <= self.purse(side) and self.stocks[side][shell] < MOST_OF_A_KIND

    def buy(self, side: Side, shell: Shell, count: int = 1) -> None:
        """A negative count takes back a purchase."""
        self.stocks[side][shell] += count
        self.spent[side] += count * shell.price

    def conclude(self, game: Game) -> None:
        """Only now are its shells used up, so that a game which is started again costs none."""
        assert game.result
        self.results.append(game.result)
        self.stocks = game.stocks

    @property
    def leader(self) -> Side | None:
        left, right = ((self.rating(side), self.wins(side)) for side in Side)
        return None if left == right else Side(right > left)
