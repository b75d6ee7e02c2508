"""x01 in the fewest turns on average, by dynamic programming.

A position is the score, the darts left and the score at the start of the turn. The last matters only through what a
bust would cost: the turns still needed from that score. So any one way of playing out a turn costs
`base + risk * bust_cost`, where `risk` is its chance of a bust, and the best way is the lowest of such lines.
Keeping a few lines for each score and number of darts does the work of a table over every starting score.
"""

from functools import lru_cache

import numpy as np

from games.darts.board import BEDS, Point
from games.darts.rules.game import DARTS_PER_TURN
from games.darts.rules.x01 import LOWEST_FINISH, X01
from games.darts.tactics.spread import SPREADS_KEPT, Floats, Spread

HIGHEST_SCORE = 501
"""Higher scores are played like this one: so far from a finish, only scoring matters."""

_POINTS = np.array([bed.points for bed in BEDS])
_IS_DOUBLE = np.array([bed.is_double for bed in BEDS])
_MOST_POINTS = int(_POINTS.max())

# Scores that cannot be stood on lend their rows to the two ways of leaving a turn early.
_FINISHED, _BUST = 0, 1
_LEFT = np.arange(HIGHEST_SCORE + 1)[:, np.newaxis] - _POINTS
_NEXT_ROW = np.where((_LEFT == 0) & _IS_DOUBLE, _FINISHED, np.maximum(_LEFT, _BUST)).astype(np.int16)

_TRIAL_BUST_COSTS = (0.0, -0.6, -0.15, 0.15, 0.4, 1.0, 2.5)
"""In turns, above what the score itself needs. Each gives one line."""
_FIRST_LINES = np.arange(len(BEDS)) * len(_TRIAL_BUST_COSTS)
_REFINEMENTS = 3


class X01Plan:
    """The best play at one spread, worked out from the lowest score upwards."""

    def __init__(self, spread: Spread) -> None:
        self._spread = spread
        self._turns = np.zeros(HIGHEST_SCORE + 1)
        # Indexed by darts left, score and line. A cost is the number of turns needed after the current one.
        self._base = np.zeros((DARTS_PER_TURN, HIGHEST_SCORE + 1, len(_TRIAL_BUST_COSTS)))
        self._risk = np.zeros_like(self._base)
        self._risk[:, _BUST] = 1
        self._solved = _BUST

    def turns(self, score: int) -> float:
        """The mean number of turns to finish, for a player who is in and has three darts in hand."""
        for unsolved in range(self._solved + 1, score + 1):
            if _can_bust(unsolved, DARTS_PER_TURN):
                self._solve_near_finish(unsolved)
            else:
                self._solve_far_from_finish(unsolved)
            self._solved = unsolved
        return float(self._turns[score])

    def costs(self, score: int, darts_left: int, turn_start: int) -> Floats:
        """For each bed, the turns needed after this one if the next dart lands there."""
        bust_cost = self.turns(turn_start)
        after = darts_left - 1, _NEXT_ROW[score]
        costs: Floats = (self._base[after] + self._risk[after] * bust_cost).min(axis=-1)
        return costs

    def opening_costs(self, score: int, darts_left: int) -> Floats:
        """`costs` for a player who has yet to double in."""
        once_in = [self.costs(score, darts, score) for darts in range(1, DARTS_PER_TURN + 1)]
        turns = self.turns(score) + 1
        for _ in range(_REFINEMENTS):
            cost, still_out, by_darts = turns, 1.0, []
            for costs_if_double in once_in:
                by_darts.append(np.where(_IS_DOUBLE, costs_if_double, cost))
                cost, chances = self._cheapest(by_darts[-1])
                still_out *= chances[~_IS_DOUBLE].sum()
            turns = _fixed_point(cost - still_out * turns, still_out)
        return by_darts[darts_left - 1]

    def _solve_near_finish(self, score: int) -> None:
        # Policy iteration, from a guess that is high enough to make standing still unattractive.
        turns = float(self._turns.max()) + 1
        for _ in range(_REFINEMENTS):
            turns = self._refine(score, turns)
        self._settle(score, turns)
        for darts in range(1, DARTS_PER_TURN):
            if _can_bust(score, darts):
                lines = [self._best_line(score, darts, turns + extra) for extra in _TRIAL_BUST_COSTS]
                self._base[darts, score], self._risk[darts, score] = zip(*lines, strict=True)

    def _solve_far_from_finish(self, score: int) -> None:
        self._settle(score, self._refine(score, self._turns[score - 1]))

    def _refine(self, score: int, guess: float) -> float:
        """The turns needed from a score by the play that would be best if they were `guess`.

        A turn that scores nothing is as good as a bust, so it counts as one until the score is settled.
        """
        self._base[0, score], self._risk[0, score] = 0, 1
        for darts in range(1, DARTS_PER_TURN):
            self._base[darts, score], self._risk[darts, score] = self._best_line(score, darts, guess)
        return _fixed_point(*self._best_line(score, DARTS_PER_TURN, guess))

    def _settle(self, score: int, turns: float) -> None:
        self._turns[score] = turns
        self._base[:, score] += self._risk[:, score] * turns
        self._risk[:, score] = 0

    def _best_line(self, score: int, darts_left: int, bust_cost: float) -> tuple[float, float]:
        """The base and risk of the best way to play out the turn, given what a bust costs."""
        rows = _NEXT_ROW[score]
        base, risk = self._base[darts_left - 1].take(rows, axis=0), self._risk[darts_left - 1].take(rows, axis=0)
        costs = base + risk * bust_cost
        lowest = _FIRST_LINES + costs.argmin(axis=-1)
        cost, chances = self._cheapest(costs.take(lowest))
        total_risk = float((chances * risk.take(lowest)).sum())
        return cost - total_risk * bust_cost, total_risk

    def _cheapest(self, costs: Floats) -> tuple[float, Floats]:
        """The lowest mean cost of any aim, and that aim's chances."""
        means = self._spread.expected(costs)
        aim = int(means.argmin())
        return float(means[aim]), self._spread.chances(aim)


@lru_cache(maxsize=SPREADS_KEPT)
def plan_for(spread: Spread) -> X01Plan:
    return X01Plan(spread)


def aim(game: X01, spread: Spread) -> Point:
    player, darts = game.thrower, game.darts_left
    score, turn_start = min(game.scores[player], HIGHEST_SCORE), min(game.turn_start_scores[player], HIGHEST_SCORE)
    if game.doubled_in[player]:
        return _aim_once_in(spread, score, darts, turn_start if _can_bust(score, darts) else score)
    return spread.best_point(-plan_for(spread).opening_costs(score, darts))


@lru_cache(maxsize=16_384)
def _aim_once_in(spread: Spread, score: int, darts_left: int, turn_start: int) -> Point:
    """Cached, since a knockout's ties meet the same positions again and again."""
    return spread.best_point(-plan_for(spread).costs(score, darts_left, turn_start))


def _can_bust(score: int, darts: int) -> bool:
    return score - darts * _MOST_POINTS < LOWEST_FINISH


def _fixed_point(base: float, chance_of_repeat: float) -> float:
    """Solves `turns = 1 + base + chance_of_repeat * turns`."""
    return (1 + base) / (1 - chance_of_repeat)
