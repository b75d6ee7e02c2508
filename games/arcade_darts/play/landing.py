"""What becomes of a dart when it reaches the board. People's and computers' go the same way."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from games.darts import RIM_RADIUS, dart_at
from games.darts.board import Point, is_on_wire

# A point slides off anything that it does not strike dead centre, so both are much finer than the metal.
_WIRE_CROWN = 0.09
_DART_CORE = 1.6
_HOLES_KEPT = 1500


class Fate(StrEnum):
    STUCK = "stuck"
    WIRE = "wire"
    DART = "dart"
    WALL = "wall"


@dataclass(frozen=True)
class Landing:
    x: float
    y: float
    fate: Fate

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def bed(self) -> str:
        return dart_at(self.x, self.y) if self.fate is Fate.STUCK else "MISS"


def land(point: Point, earlier: Iterable[Landing]) -> Landing:
    """`earlier` are the darts of this turn."""
    x, y = round(point[0], 2), round(point[1], 2)
    if math.hypot(x, y) > RIM_RADIUS:
        return Landing(x, y, Fate.WALL)
    if any(dart.fate is Fate.STUCK and math.hypot(x - dart.x, y - dart.y) < _DART_CORE for dart in earlier):
        return Landing(x, y, Fate.DART)
    return Landing(x, y, Fate.WIRE if is_on_wire(x, y, _WIRE_CROWN) else Fate.STUCK)


class Wear:
    """The holes that darts have left. The oldest close up again, as sisal does."""

    def __init__(self) -> None:
        self.holes: NDArray[np.float64] = np.empty((0, 2))

    def add(self, landing: Landing) -> None:
        if landing.fate is Fate.STUCK:
            self.holes = np.vstack([self.holes, (landing.x, landing.y)])[-_HOLES_KEPT:]
