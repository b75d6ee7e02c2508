"""The computer's choice of aim. Each game's tactics put a worth on every bed; `spread` finds the best point."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from numbers import Real
from typing import Any, NamedTuple

from games.darts.board import Point
from games.darts.rules import new_game
from games.darts.rules.game import DARTS_PER_TURN, Game
from games.darts.rules.killer import Killer
from games.darts.rules.marks import Cricket, MickeyMouse, ShoveHapenny
from games.darts.rules.races import AroundTheClock, Race, RoundTheBoard
from games.darts.rules.shanghai import Shanghai
from games.darts.rules.x01 import X01
from games.darts.tactics import killer, marks, mickey_mouse, shanghai, x01
from games.darts.tactics.spread import AIM_RADII, TREBLE_TWENTY, Spread, bed_worths, spread_of


def _aim_in_race(game: Race, spread: Spread) -> Point:
    return spread.best_point(bed_worths(game.wanted(game.thrower).is_hit_by))


_TACTICS: dict[str, Callable[[Any, Spread], Point]] = {
    X01.name: x01.aim,
    Cricket.name: marks.aim_cricket,
    AroundTheClock.name: _aim_in_race,
    MickeyMouse.name: mickey_mouse.aim,
    ShoveHapenny.name: marks.aim_shove_hapenny,
    RoundTheBoard.name: _aim_in_race,
    Killer.name: killer.aim,
    Shanghai.name: shanghai.aim,
}

# A finer spread would slip between the slices that chances are summed over; a wider one hardly finds the board.
_FINEST_SIGMA, _WIDEST_SIGMA = 1.0, 200.0

_RADII_PER_STEP = 2
_X01_STEPS = (*range(3, 61, 2), *range(61, 121, 3), *range(121, 181, 6), *range(181, x01.HIGHEST_SCORE, 16))
"""The score reached by each step: the nearer the finish, the more work a score takes."""


def best_aim(game: Game, sigma: float) -> Point:
    """Where the player to throw should aim, if darts scatter by `sigma` millimetres on each axis."""
    spread = _spread(sigma)
    if game.is_over:
        raise ValueError("the game is over: there is nothing to aim at")
    return _TACTICS[game.name](game, spread)


class ScoringAim(NamedTuple):
    point: Point
    average: float
    """For three darts thrown at it."""
    treble_twenty_average: float


def scoring_aim(sigma: float) -> ScoringAim:
    """Where to aim for the most points with that spread."""
    spread, points = _spread(sigma), bed_worths(lambda bed: bed.points)
    averages = DARTS_PER_TURN * spread.expected(points)
    return ScoringAim(spread.best_point(points), float(averages.max()), float(averages[TREBLE_TWENTY]))


def prepare(name: str, sigma: float, **options: Any) -> Iterator[float]:
    """Do the slow part of `best_aim` ahead of a game, a few milliseconds a step, yielding progress up to 1.

    The arguments are `new_game`'s. They alone fix the number of steps, so a loading screen that takes one step a
    tick lasts as long in a replay, whatever has been prepared before.
    """
    if isinstance(numbers := options.get("numbers"), list | tuple):
        options.setdefault("players", len(numbers))
    game, spread = new_game(name, **options), _spread(sigma)
    radii = (*range(_RADII_PER_STEP, len(AIM_RADII), _RADII_PER_STEP), len(AIM_RADII))
    steps: list[Callable[[], object]] = [partial(spread.measure, count) for count in radii]
    if isinstance(game, X01):
        start = min(game.start, x01.HIGHEST_SCORE)
        scores = (*(score for score in _X01_STEPS if score < start), start)
        steps += [partial(x01.plan_for(spread).turns, score) for score in scores]
    steps.append(partial(best_aim, game, sigma))
    return _run(steps)


def _run(steps: list[Callable[[], object]]) -> Iterator[float]:
    for done, step in enumerate(steps, 1):
        step()
        yield done / len(steps)


def _spread(sigma: float) -> Spread:
    if not isinstance(sigma, Real) or not 0 <= sigma < math.inf:
        raise ValueError(f"sigma must be a finite spread in millimetres, 0 or more, not {sigma!r}")
    return spread_of(min(max(float(sigma), _FINEST_SIGMA), _WIDEST_SIGMA))
