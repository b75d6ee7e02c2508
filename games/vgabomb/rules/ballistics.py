"""A shell's flight, under gravity and the wind's steady push.

The path is a parabola, and it is solved against every edge of the ground and of the positions rather than stepped, so
no shell is fast enough to skip through anything.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from games.vgabomb.rules.field import POSITION_HEIGHT, POSITION_REACH, POSTS, Field, Floats, Point, Side

GRAVITY = 9.81
WIND_PUSH = 0.05
"""The shell's sideways acceleration for each metre a second of wind."""
ANGLES = range(91)
SPEEDS = range(10, 201)
PIVOT_HEIGHT = 34
BARREL_LENGTH = 66
"""Enough to put the muzzle outside its own position at any angle."""

_FAR_AWAY = 20_000
_JOINT_OVERLAP = 1e-9  # Rounding must not open a gap between two edges.

Time = TypeVar("Time", float, Floats)


class Aim(NamedTuple):
    angle: int = 45
    """Degrees above the horizontal, towards the enemy."""
    speed: int = 100

    def adjusted(self, angle: int = 0, speed: int = 0, limits: tuple[int, int] = (ANGLES[-1], SPEEDS[-1])) -> "Aim":
        """Changed by that much, as far as the gun allows."""
        angle, speed = max(self.angle + angle, ANGLES[0]), max(self.speed + speed, SPEEDS[0])
        return Aim(min(angle, limits[0]), min(speed, limits[1]))


@dataclass(frozen=True)
class Path:
    start: Point
    velocity: Point
    push: float

    def at(self, seconds: Time) -> tuple[Time, Time]:
        return (
            self.start.x + (self.velocity.x + self.push / 2 * seconds) * seconds,
            self.start.y + (self.velocity.y - GRAVITY / 2 * seconds) * seconds,
        )


@dataclass(frozen=True, eq=False)
class Flight:
    path: Path
    seconds: float
    victim: Side | None
    """Whose position it ended on, if anyone's."""

    @property
    def impact(self) -> Point:
        return Point(*self.path.at(self.seconds))


def bearing(side: Side, angle: float) -> Point:
    """One metre along the barrel."""
    return Point(side.facing * math.cos(math.radians(angle)), math.sin(math.radians(angle)))


def muzzle(gun: Point, side: Side, angle: float) -> Point:
    along = bearing(side, angle)
    return Point(gun.x + BARREL_LENGTH * along.x, gun.y + PIVOT_HEIGHT + BARREL_LENGTH * along.y)


def fly(field: Field, side: Side, aim: Aim) -> Flight:
    along = bearing(side, aim.angle)
    velocity = Point(aim.speed * along.x, aim.speed * along.y)
    return follow(field, Path(muzzle(field.guns[side], side, aim.angle), velocity, WIND_PUSH * field.wind))


def follow(field: Field, path: Path) -> Flight:
    flights = [Flight(path, _first_crossing(path, *_position_outline(field.guns[each])), each) for each in Side]
    flights.append(Flight(path, _first_crossing(path, *_ground_outline(field)), None))
    return min(flights, key=lambda flight: flight.seconds)


def _ground_outline(field: Field) -> tuple[Floats, Floats]:
    """The ground runs on, level, out of sight: the wind can bring a shell back from there."""
    xs = np.concatenate(([-_FAR_AWAY], POSTS, [_FAR_AWAY]))
    return xs, np.concatenate((field.heights[:1], field.heights, field.heights[-1:]))


def _position_outline(gun: Point) -> tuple[Floats, Floats]:
    return gun.x + POSITION_REACH * np.array([-1.0, -1, 1, 1]), gun.y + POSITION_HEIGHT * np.array([0.0, 1, 1, 0])


def _first_crossing(path: Path, xs: Floats, ys: Floats) -> float:
    """When the path first meets the line through those points; infinity if it never does."""
    run, rise = np.diff(xs), np.diff(ys)
    # The shell's distance from each edge's line is a t^2 + b t + c.
    a = (rise * path.push + run * GRAVITY) / 2
    b = rise * path.velocity.x - run * path.velocity.y
    c = rise * (path.start.x - xs[:-1]) - run * (path.start.y - ys[:-1])
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        # This form of the roots holds when a is 0, as it is for a wall in still air.
        q = -(b + np.copysign(np.sqrt(b * b - 4 * a * c), b)) / 2
        times = np.stack((q / a, c / q))
        x, y = path.at(times)
        along = ((x - xs[:-1]) * run + (y - ys[:-1]) * rise) / (run * run + rise * rise)
        meets = (times > 0) & (np.abs(along - 0.5) <= 0.5 + _JOINT_OVERLAP)
    return float(times.min(initial=math.inf, where=meets))
