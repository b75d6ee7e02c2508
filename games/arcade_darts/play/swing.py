"""One throw: aim, press and hold, release, press. The Power and Throw bars are measured in ticks."""

import random
from enum import Enum, auto

from games.darts.board import Point

FULL_POWER = 60
TRUE_POWER = 30
LATEST_RELEASE = 45
TRUE_RELEASE = 30
"""The same as the true power, so that a good throw has an even beat."""
MM_PER_TICK = 9.0
LONGEST_TAP = 4
"""A press no longer than this is a stray click, and the hand goes back to aiming."""

_SCATTER = 1.0


class Stage(Enum):
    AIMING = auto()
    POWER = auto()
    THROW = auto()
    RELEASED = auto()


class Swing:
    def __init__(self) -> None:
        self.stage = Stage.AIMING
        self.power = 0.0
        self.release = 0.0

    def press(self) -> None:
        if self.stage is Stage.AIMING:
            self.stage = Stage.POWER
        elif self.stage is Stage.THROW:
            self.stage = Stage.RELEASED

    def let_go(self) -> None:
        if self.stage is not Stage.POWER:
            return
        if self.power > LONGEST_TAP:
            self.stage = Stage.THROW
        else:
            self.stage, self.power = Stage.AIMING, 0

    def advance(self) -> None:
        if self.stage is Stage.POWER:
            self.power = min(self.power + 1, FULL_POWER)
        elif self.stage is Stage.THROW:
            self.release += 1
            if self.release >= LATEST_RELEASE:
                self.stage = Stage.RELEASED

    def deflection(self, chance: random.Random) -> Point:
        """How far right of the aim, and above it, the dart flies.

        Each stop is smeared over its tick, or darts would land on a lattice.
        """
        right, up = (
            (ticks + chance.uniform(-0.5, 0.5)) * MM_PER_TICK + chance.gauss(0, _SCATTER)
            for ticks in (self.release - TRUE_RELEASE, self.power - TRUE_POWER)
        )
        return right, up


class ComputerSwing(Swing):
    """The error is drawn first, and the bars run quickly to where they would have caused it."""

    _SPEED = 4

    def __init__(self, spread: float, chance: random.Random) -> None:
        super().__init__()
        self._error = chance.gauss(0, spread), chance.gauss(0, spread)

    def advance(self) -> None:
        right, up = self._error
        if self.stage is Stage.POWER:
            stop = TRUE_POWER + up / MM_PER_TICK
            self.power = min(self.power + self._SPEED, stop)
            if self.power == stop:
                self.stage = Stage.THROW
        elif self.stage is Stage.THROW:
            stop = TRUE_RELEASE + right / MM_PER_TICK
            self.release = min(self.release + self._SPEED, stop)
            if self.release == stop:
                self.press()

    def deflection(self, chance: random.Random) -> Point:
        return self._error
