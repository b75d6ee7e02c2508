"""The computer's gunner. It guesses a first lob by eye, then corrects by where each shell comes down.

It sees what a player sees (the skyline, the wind, the bursts), misjudges it, and never works out a flight.
"""

import math
import random
from typing import NamedTuple

import numpy as np

from games.vgabomb.rules.ballistics import SPEEDS, Aim
from games.vgabomb.rules.field import POSTS, Field, Point, Side


class Strength(NamedTuple):
    name: str
    first_guess: float
    """How far out its first speed is, as a share of that speed. Each of these is a standard deviation."""
    correction: float
    """How much it overdoes or underdoes a correction, as a share of the correction."""
    eye: float
    """How many metres out it places a burst."""


STRENGTHS = (
    Strength("Recruit", 0.22, 0.6, 250),
    Strength("Sergeant", 0.15, 0.4, 140),
    Strength("Veteran", 0.1, 0.2, 65),
)

_FLATTEST, _STEEPEST = 50, 77
_CLEARANCE_DEGREES = 6
_BEYOND_THE_MOUNTAIN = 110  # A burst nearer than this to the enemy was not stopped on the way.
_BIGGEST_CORRECTION = 0.25


class Gunner:
    """One side's gunner for one game. `aim` is what it means to fire next."""

    def __init__(self, strength: Strength, field: Field, side: Side, chance: random.Random) -> None:
        self._strength, self._side, self._chance = strength, side, chance
        self._gun, self._enemy = field.guns[side], field.guns[side.enemy]
        angle = self._angle_over_the_mountain(field)
        self._wind = field.wind
        self._crest = float(POSTS[field.heights.argmax()])
        self.clears_the_mountain = False
        self.likely_miss = 2 * strength.first_guess * abs(self._enemy.x - self._gun.x)
        """By how many metres it expects the next shot to be out."""
        # Rules of thumb: far, steep and into the wind all need more powder.
        speed = 62 + abs(self._enemy.x - self._gun.x) / 24 + (angle - 50) ** 2 / 15 + self._allowance(field.wind, angle)
        self._set(angle, speed * (1 + self._misjudgement(strength.first_guess)))

    def observe(self, burst: Point) -> None:
        """Corrects `aim` after a miss."""
        angle, speed = self.aim
        seen = Point(burst.x + self._misjudgement(self._strength.eye), burst.y)
        self.clears_the_mountain = (burst.x - self._crest) * self._side.facing > 0
        carried, needed = max(self._carry(seen), 1), self._carry(self._enemy)
        self.likely_miss = (abs(carried - needed) + self._strength.eye) / 2
        # Range goes as the square of the speed, so a shell a tenth short needs a twentieth more.
        change = (math.sqrt(needed / carried) - 1) * (1 + self._misjudgement(self._strength.correction))
        speed_wanted = speed * (1 + min(max(change, -_BIGGEST_CORRECTION), _BIGGEST_CORRECTION))
        stopped_short = (self._enemy.x - burst.x) * self._side.facing > _BEYOND_THE_MOUNTAIN
        if stopped_short and self._carry(burst) > 0.93 * needed and angle < _STEEPEST:
            self._set(angle + 2, speed_wanted * 1.05)  # Hard enough, but too flat to clear the crest.
        elif speed_wanted > speed == SPEEDS[-1] and angle > _FLATTEST:
            self._set(angle - 3, speed)  # The gun has no more to give.
        else:
            self._set(angle, speed_wanted)

    def allow_for(self, wind: int) -> None:
        """Corrects `aim` for a change in the wind."""
        angle, speed = self.aim
        self._set(angle, speed + self._allowance(wind - self._wind, angle))
        self._wind = wind

    def _allowance(self, wind: int, angle: int) -> float:
        return -self._side.facing * wind * (angle - 45) / 30

    def _carry(self, point: Point) -> float:
        """How far a shell that comes down through `point` would go on level ground."""
        slope = math.tan(math.radians(self.aim.angle))
        return (point.x - self._gun.x) * self._side.facing + (point.y - self._gun.y) / slope

    def _angle_over_the_mountain(self, field: Field) -> int:
        """A lob starts about as steeply as the skyline looks from both ends, added together."""
        slopes = 0.0
        for gun in field.guns:
            distance = np.abs(POSTS - gun.x)
            slopes += float(((field.heights - gun.y) / np.maximum(distance, 1)).max())
        return min(max(round(math.degrees(math.atan(slopes))) + _CLEARANCE_DEGREES, _FLATTEST), _STEEPEST)

    def _misjudgement(self, spread: float) -> float:
        return self._chance.gauss(0, spread)

    def _set(self, angle: int, speed: float) -> None:
        self.aim = Aim(angle, round(speed)).adjusted()
