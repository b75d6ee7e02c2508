"""A thrower's spread and bias, measured from how far each dart fell from its target."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.darts.board import Point

FEWEST_DARTS = 6
_WILD = 4
"""A dart so many times the median miss from its target slipped, or was meant for something else."""


class Accuracy(NamedTuple):
    """In millimetres, to the right and upwards."""

    darts: int
    bias: Point
    """The middle of the group, from the target."""
    scatter: Point
    """The standard deviation about that middle, on each axis."""

    @property
    def spread(self) -> float:
        """The one figure for both axes that `best_aim` takes."""
        return math.hypot(*self.scatter) / math.sqrt(2)

    @property
    def sure_bias(self) -> Point:
        """The bias, with 0 on an axis where it is within two standard errors, and so may well be luck."""
        right, up = (
            bias if abs(bias) > 2 * scatter / math.sqrt(self.darts) else 0.0
            for bias, scatter in zip(self.bias, self.scatter, strict=True)
        )
        return right, up


def measure(misses: Sequence[Point]) -> Accuracy | None:
    """None until there are enough darts to tell."""
    if len(misses) < FEWEST_DARTS:
        return None
    usual = sorted(math.hypot(*miss) for miss in misses)[len(misses) // 2]
    counted = [miss for miss in misses if math.hypot(*miss) <= _WILD * usual]
    (right, across), (up, down) = map(_mean_and_deviation, zip(*counted, strict=True))
    return Accuracy(len(counted), (right, up), (across, down))


def _mean_and_deviation(values: tuple[float, ...]) -> tuple[float, float]:
    mean = math.fsum(values) / len(values)
    return mean, math.sqrt(math.fsum((value - mean) ** 2 for value in values) / (len(values) - 1))
