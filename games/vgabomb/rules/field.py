"""The ground, the two gun positions and the wind. x runs from the left edge, and y up from the foot of the view."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

WIDTH = 1600
POSTS = np.linspace(0, WIDTH, 321)
"""Where the ground's height is given. Between two posts it is straight."""

POSITION_REACH = 55
POSITION_HEIGHT = 50
"""A shell that touches this box round a gun destroys the position."""
LEVEL_REACH = 90
"""The ground is level for this far on each side of a gun, and no crater bites into it."""
CRATER_RADIUS = 28


class Side(IntEnum):
    LEFT = 0
    RIGHT = 1

    @property
    def enemy(self) -> "Side":
        return Side(1 - self)

    @property
    def facing(self) -> int:
        return 1 if self is Side.LEFT else -1


class Point(NamedTuple):
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class Field:
    heights: Floats
    guns: tuple[Point, Point]
    wind: int
    """Metres a second, to the right."""
    sea_level: int = 0
    """The sea counts as ground that no shell can dig."""

    def is_sea(self, point: Point) -> bool:
        return self.sea_level > 0 and point.y < self.sea_level + 0.01

    def cratered(self, impact: Point, radius: int = CRATER_RADIUS) -> Self:
        """The field after a shell has burst on the ground."""
        half_chord_squared = radius**2 - (POSTS - impact.x) ** 2
        reached = half_chord_squared > 0
        for gun in self.guns:
            reached &= np.abs(POSTS - gun.x) > LEVEL_REACH
        half_chord = np.sqrt(np.where(reached, half_chord_squared, 0))
        # Only the earth inside a flattened ball goes: what was above it settles, so a cliff is not sliced to its top.
        blown_away = np.clip(self.heights - (impact.y - 0.7 * half_chord), 0, 1.4 * half_chord)
        return replace(self, heights=np.maximum(self.heights - blown_away, self.sea_level))
