"""The highest score of a turn, which the caller's speech needs."""

from games.darts.statistics import MAXIMUM

__all__ = ["MAXIMUM"]
