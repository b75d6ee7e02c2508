"""A player's figures for one game. They add up with `+` to those of a match or a career."""

from __future__ import annotations

import itertools
from dataclasses import dataclass, fields
from typing import Annotated

from msgspec import Meta

from games.darts.checkouts import checkout
from games.darts.rules.game import DARTS_PER_TURN, Game, Throw, Turn
from games.darts.rules.x01 import X01

TON = 100
MAXIMUM = 180
LARGEST_COUNT = 99_999_999

Count = Annotated[int, Meta(ge=0, le=LARGEST_COUNT)]
"""The bounds are checked when one is read from a saved file."""

_OPENING_TURNS = 3
_BESTS = ("best_turn", "best_marks", "best_run", "best_checkout")


@dataclass(frozen=True)
class Statistics:
    """Counts, and the rates that come of them. A rate of nothing at all is None, and a best of nothing is 0."""

    games: Count = 0
    """Finished ones."""
    wins: Count = 0
    darts: Count = 0
    """Darts forfeited by a bust are not thrown."""
    points: Count = 0
    """A turn that busts scores none."""
    best_turn: Count = 0
    hits: Count = 0
    """Darts that did the thrower some good."""
    best_run: Count = 0
    """The most hits in a row."""
    marks: Count = 0
    """Of the hits: one for a single, two for a double and three for a treble."""
    best_marks: Count = 0
    """The most in a turn."""
    lives_taken: Count = 0
    kills: Count = 0
    first_nine_darts: Count = 0
    """Those of the first three turns. This and what follows are counted only in x01."""
    first_nine_points: Count = 0
    tons: Count = 0
    """Turns of 100 or more, maximums included."""
    maximums: Count = 0
    darts_at_double: Count = 0
    checkouts: Count = 0
    best_checkout: Count = 0
    best_leg: Count = 0
    """The fewest darts in a leg that was won."""

    @property
    def average(self) -> float | None:
        """Points for every three darts."""
        return _rate(DARTS_PER_TURN * self.points, self.darts)

    @property
    def first_nine_average(self) -> float | None:
        return _rate(DARTS_PER_TURN * self.first_nine_points, self.first_nine_darts)

    @property
    def checkout_rate(self) -> float | None:
        """From 0 to 1: the share of the darts at a finishing double that hit it."""
        return _rate(self.checkouts, self.darts_at_double)

    @property
    def hit_rate(self) -> float | None:
        return _rate(self.hits, self.darts)

    def __add__(self, other: Statistics) -> Statistics:
        totals = {field.name: getattr(self, field.name) + getattr(other, field.name) for field in fields(self)}
        totals |= {best: max(getattr(self, best), getattr(other, best)) for best in _BESTS}
        totals["best_leg"] = min(filter(None, (self.best_leg, other.best_leg)), default=0)
        return Statistics(**totals)


def statistics_of(game: Game, player: int) -> Statistics:
    """A player's figures in a game, finished or not."""
    game.standing(player)  # Refuses a player who is not in the game.
    everyones = (*game.turns, game.turn)
    turns = [turn for turn in everyones if turn and turn[0].player == player]
    throws = [throw for turn in turns for throw in turn]
    totals = [turn_points(turn) for turn in turns]
    marks = [sum(throw.bed.multiplier for throw in turn if _is_hit(throw)) for turn in turns]
    last_attackers = {throw.victim: throw.player for turn in everyones for throw in turn if throw.victim is not None}
    figures = Statistics(
        games=int(game.is_over),
        wins=int(player in game.winners),
        darts=len(throws),
        points=sum(totals),
        best_turn=max(totals, default=0),
        hits=sum(map(_is_hit, throws)),
        best_run=max((len(list(run)) for is_hit, run in itertools.groupby(throws, _is_hit) if is_hit), default=0),
        marks=sum(marks),
        best_marks=max(marks, default=0),
        lives_taken=sum(map(_takes_a_life, throws)),
        kills=sum(game.is_out(victim) and attacker == player != victim for victim, attacker in last_attackers.items()),
    )
    return figures + _x01_figures(game.start, turns, player in game.winners) if isinstance(game, X01) else figures


def turn_points(turn: Turn) -> int:
    return 0 if turn[-1].bust else sum(throw.points for throw in turn)


def _x01_figures(start: int, turns: list[Turn], has_won: bool) -> Statistics:
    totals = [turn_points(turn) for turn in turns]
    scores = itertools.accumulate(totals, lambda score, total: score - total, initial=start)
    return Statistics(
        first_nine_darts=sum(map(len, turns[:_OPENING_TURNS])),
        first_nine_points=sum(totals[:_OPENING_TURNS]),
        tons=sum(total >= TON for total in totals),
        maximums=totals.count(MAXIMUM),
        darts_at_double=sum(map(_darts_at_double, turns, scores)),
        checkouts=int(has_won),
        best_checkout=totals[-1] if has_won else 0,
        best_leg=sum(map(len, turns)) if has_won else 0,
    )


def _darts_at_double(turn: Turn, score: int) -> int:
    """Nobody is asked what they aimed at: a dart counts if the customary finish was that one dart, or if it won."""
    count = 0
    for thrown, throw in enumerate(turn):
        count += throw.points == score or len(checkout(score, DARTS_PER_TURN - thrown) or ()) == 1
        score -= throw.points
    return count


def _takes_a_life(throw: Throw) -> bool:
    return throw.victim not in (None, throw.player)


def _is_hit(throw: Throw) -> bool:
    return bool(throw.points or throw.marks or throw.made_killer or _takes_a_life(throw))


def _rate(count: int, out_of: int) -> float | None:
    return count / out_of if out_of else None
