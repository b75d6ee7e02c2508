"""A new scene from seven random factors, checked to be winnable from both sides."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from games.vgabomb.rules.ballistics import GRAVITY, SPEEDS, WIND_PUSH, Aim, bearing, fly, muzzle
from games.vgabomb.rules.field import LEVEL_REACH, POSTS, WIDTH, Field, Floats, Point, Side
from games.vgabomb.rules.landscapes import ALPS, Landscape, Outline

STRONGEST_WIND = 20

_TRIAL_ANGLES = (65, 72, 58, 78)


class Shape(NamedTuple):
    landscape: Landscape
    outline: Outline
    grain: int
    """Seeds which way round the outline lies, its lean and its crags."""
    is_designed: bool = False
    """A designed outline runs just as it is given, from one position to the other."""


@dataclass(frozen=True)
class Layout:
    left_elevation: int
    right_elevation: int
    shape: Shape
    size: int
    """The mountain's height above the plain. A higher one is broader too."""
    wind: int
    left_place: int
    right_place: int

    @cached_property
    def plain(self) -> Floats:
        """The ground as it would be without the mountain."""
        across = np.clip((POSTS - self._valley[0]) / (self._valley[1] - self._valley[0]), 0, 1)
        return self.left_elevation + (self.right_elevation - self.left_elevation) * across * across * (3 - 2 * across)

    @cached_property
    def field(self) -> Field:
        grain, landscape = random.Random(self.shape.grain), self.shape.landscape
        mountain = self._mountain(grain)
        crags = sum(
            np.interp(POSTS, np.linspace(0, WIDTH, count), [grain.uniform(-height, height) for _ in range(count)])
            for count, height in landscape.crags
        )
        to_a_gun = np.minimum(np.abs(POSTS - self.left_place), np.abs(POSTS - self.right_place))
        roughness = np.clip((to_a_gun - LEVEL_REACH) / 250, 0, 0.3) + np.minimum(np.abs(mountain) / 300, 0.7)
        guns = Point(self.left_place, self.left_elevation), Point(self.right_place, self.right_elevation)
        heights = np.maximum(self.plain + mountain + crags * roughness, landscape.sea_level)
        return Field(heights, guns, self.wind, landscape.sea_level)

    @cached_property
    def summit(self) -> Point:
        """The middle of the mountain's top, which may be a crater or a table."""
        rise = self.field.heights - self.plain
        x = float(POSTS[rise > 0.85 * rise.max()].mean())
        return Point(x, float(np.interp(x, POSTS, self.field.heights)))

    @cached_property
    def extremes(self) -> tuple[float, float]:
        """The heights of the lowest ground and the highest."""
        return float(self.field.heights.min()), float(self.field.heights.max())

    @property
    def _valley(self) -> tuple[int, int]:
        return self.left_place + LEVEL_REACH, self.right_place - LEVEL_REACH

    def _mountain(self, grain: random.Random) -> Floats:
        outline = self.shape.outline.heights
        if self.shape.is_designed:
            return self.size * np.interp(POSTS, np.linspace(*self._valley, len(outline)), outline)
        outline = outline[:: grain.choice((1, -1))]
        room = self._valley[1] - self._valley[0]
        breadth = min(self.shape.landscape.least_breadth + 1.5 * self.size, room)
        across = np.clip((POSTS - self._valley[0] - grain.random() * (room - breadth)) / breadth, 0, 1)
        leaning = across + grain.uniform(-0.25, 0.25) * across * (1 - across)
        return self.size * np.interp(leaning, np.linspace(0, 1, len(outline)), outline)


def random_layout(chance: random.Random, landscape: Landscape = ALPS) -> Layout:
    while True:
        layout = Layout(
            left_elevation=chance.randint(*landscape.elevations),
            right_elevation=chance.randint(*landscape.elevations),
            shape=Shape(landscape, chance.choice(landscape.outlines), chance.getrandbits(32)),
            size=chance.randint(*landscape.sizes),
            wind=chance.randint(-STRONGEST_WIND, STRONGEST_WIND),
            left_place=chance.randrange(130, 301, 5),
            right_place=WIDTH - chance.randrange(130, 301, 5),
        )
        if all(winning_aim(layout.field, side) for side in Side):
            return layout


def winning_aim(field: Field, side: Side, angles: Iterable[int] = _TRIAL_ANGLES) -> Aim | None:
    """Settings within the keys' reach that hit the enemy, if one of those angles offers any."""
    target = field.guns[side.enemy]
    for angle in angles:
        start, along = muzzle(field.guns[side], side, angle), bearing(side, angle)
        run, rise = target.x - start.x, target.y - start.y
        # The equations of motion for x and y, with the speed eliminated.
        seconds_squared = 2 * (run * along.y - rise * along.x) / (WIND_PUSH * field.wind * along.y + GRAVITY * along.x)
        if seconds_squared > 0:
            speed = round((rise + GRAVITY / 2 * seconds_squared) / (along.y * math.sqrt(seconds_squared)))
            if speed in SPEEDS and fly(field, side, Aim(angle, speed)).victim is side.enemy:
                return Aim(angle, speed)
    return None
