"""The throwing hand: a weight on a spring, pulled towards where the player wants it and pushed about by a slow drift.

The spring is slack enough that a sharp movement overshoots, so small ones work best.
"""

import math
import random

from games.darts.board import Point

_REACH = 205
"""How far from the bull the hand can be sent."""

_PULL = 0.07
_DAMPING = 0.3
_DRIFT = 12
_DRIFT_TICKS = (45, 80)


class Hand:
    def __init__(self, chance: random.Random, position: Point) -> None:
        self._chance = chance
        self._position = complex(*position)
        self._velocity = 0j
        self._drift_from = self._drift_to = 0j
        self._drift_age = self._drift_ticks = 0

    @property
    def position(self) -> Point:
        return self._position.real, self._position.imag

    def follow(self, wanted: Point) -> None:
        goal = complex(*within_reach(wanted)) + self._drift()
        self._velocity += (goal - self._position) * _PULL - self._velocity * _DAMPING
        self._position += self._velocity

    def _drift(self) -> complex:
        """Eases from one chance offset to the next."""
        if self._drift_age == self._drift_ticks:
            self._drift_from = self._drift_to
            self._drift_to = complex(self._chance.uniform(-_DRIFT, _DRIFT), self._chance.uniform(-_DRIFT, _DRIFT))
            self._drift_age, self._drift_ticks = 0, self._chance.randint(*_DRIFT_TICKS)
        self._drift_age += 1
        part = self._drift_age / self._drift_ticks
        return self._drift_from + (self._drift_to - self._drift_from) * (part * part * (3 - 2 * part))


def within_reach(point: Point) -> Point:
    x, y = point
    scale = _REACH / max(math.sqrt(x * x + y * y), _REACH)
    return x * scale, y * scale
