"""The land in depth. The ground that shells meet is the skyline of a relief which falls away towards the viewer.

The relief is a grid of slices, the farthest first. Each landscape shapes it in its own way and says what it is made of;
all are lit from the left.
"""

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.art.ridges import TILE, ridges
from games.vgabomb.art.view import Levels, View
from games.vgabomb.rules.field import LEVEL_REACH, POSTS, WIDTH
from games.vgabomb.rules.landscapes import ALPS, DESERT, ISLANDS, NIGHT
from games.vgabomb.rules.layout import Layout

MATERIALS = ("turf", "rock", "cap", "flame", "surf", None)
TURF, ROCK, CAP, LAVA, SURF, NOTHING = np.arange(len(MATERIALS), dtype=np.uint8)

_DEPTH = 900
"""Metres from the skyline to the nearest slice, which the view from above puts `_DROP` lower."""
_DROP = 230
_SNOW_LINE = 490
_SUN_SLOPE = 0.75
_CAMP_DEPTH = 0.3
_FINE = 8  # Samples a metre in the skyline, so that a stretched copy of it is still smooth.


class Relief(NamedTuple):
    ys: Levels
    """How far up the picture each point is seen."""
    material: NDArray[np.uint8]
    light: Levels


def make_relief(view: View, layout: Layout) -> Relief:
    slices = _Slices(view, layout)
    heights, material, light = _SHAPERS[layout.shape.landscape](slices)
    return Relief(heights - _DROP * slices.nearness, material, light)


class _Slices:
    """What the landscapes' reliefs have in common."""

    def __init__(self, view: View, layout: Layout) -> None:
        self.view, self.layout, chance = view, layout, random.Random(layout.shape.grain)
        self.xs = xs = view.grid(view.box)[0]
        self.nearness = nearness = np.linspace(0, 1, view.rows // 4 + 32, dtype=np.float32)[:, None]
        self.noise = ridges(chance.randrange(TILE) + nearness * 300, chance.randrange(TILE) + xs * 0.4)
        self.patches = self.noise[::-1, ::-1]
        self.to_a_gun = np.minimum(*(np.abs(xs - gun.x) for gun in layout.field.guns))
        away_from_camps = np.clip(np.maximum((self.to_a_gun - LEVEL_REACH) / 120, (nearness - _CAMP_DEPTH) * 4), 0, 1)
        self.crags = self.noise * away_from_camps * np.minimum(nearness * 9, 1)
        self.level = np.interp(xs, POSTS, layout.plain).astype(np.float32)
        falling = np.clip((nearness - _CAMP_DEPTH) / (1 - _CAMP_DEPTH), 0, 1)
        self.plain = self.level + (np.minimum(self.level, 170) - self.level) * falling

    def spurs(self, fan: float, wander: float) -> tuple[Levels, Levels]:
        """Each crag of the skyline runs down as a spur. Returns where each point's spur starts, and its rise."""
        summit, rise = np.float32(self.layout.summit.x), self.layout.field.heights - self.layout.plain
        source = summit + (self.xs - summit) / (1 + fan * self.nearness) + self.crags * (wander * (0.2 + self.nearness))
        fine_rise = np.interp(np.arange(WIDTH * _FINE) / _FINE, POSTS, rise).astype(np.float32)
        return source, fine_rise.take((source * _FINE).astype(np.intp), mode="clip")

    def lit(self, heights: Levels, from_the_front: float = 0.06) -> tuple[Levels, Levels]:
        """The light on each point, with the shadows that the land casts, and the square of its slope."""
        toward_sun = np.gradient(heights, axis=1) * self.view.across
        toward_viewer = np.gradient(heights, axis=0) * (-len(heights) / _DEPTH)
        steepness = toward_sun * toward_sun + toward_viewer * toward_viewer
        facing = (0.5 + 0.55 * toward_sun + from_the_front * toward_viewer) / np.sqrt(1 + steepness)
        light = 0.22 + np.maximum(facing, 0.12 * facing)
        sunbeam = heights + _SUN_SLOPE * self.xs
        light -= np.minimum((np.maximum.accumulate(sunbeam, axis=1) - sunbeam) * 0.02, 0.42) * (light - 0.1)
        return light, steepness


_Shaped = tuple[Levels, NDArray[np.uint8], Levels]


def _alps(slices: _Slices) -> _Shaped:
    nearness = slices.nearness
    mountain = slices.spurs(0.45, 70)[1] * ((1 - nearness) * (1 - 0.6 * nearness))
    mountain += slices.crags * (13 + np.minimum(mountain * 0.2, 32))
    heights = slices.plain + mountain
    light, steepness = slices.lit(heights)
    bare = mountain + 36 * np.minimum(steepness, 3) + 26 * slices.patches > 135
    snowy = heights - 9 * np.minimum(steepness, 5) - 30 * slices.noise + 20 * slices.patches > _SNOW_LINE
    return heights, np.maximum(bare * ROCK, snowy * CAP), light - 0.12 * nearness * ~bare


def _desert(slices: _Slices) -> _Shaped:
    """A butte keeps its height as far as a ragged cliff, and scree runs out from under that."""
    rise, size = slices.spurs(0.3, 22)[1], slices.layout.size
    edge = slices.nearness - 0.05 * slices.noise[8] - 0.02 * slices.noise
    highest = np.interp(edge, (0.1, 0.15, 0.19, 0.23, 0.45, 0.8), (1.1, 0.72, 0.66, 0.38, 0.14, 0)).astype(np.float32)
    mountain = np.minimum(rise * (1 - slices.nearness * slices.nearness), size * highest)
    mountain += slices.crags * (9 + 12 * slices.nearness + np.minimum(mountain * 0.06, 6))
    heights = slices.plain + mountain
    light, steepness = slices.lit(heights, from_the_front=0.3)
    bare = (
        mountain + 40 * np.minimum(steepness, 3) + 16 * slices.patches + 0.6 * np.maximum(slices.plain - 260, 0) > 105
    )
    return heights, bare * ROCK, light - np.where(bare, 0.1, 0.02 + 0.24 * slices.nearness)


def _islands(slices: _Slices) -> _Shaped:
    """The camps stand on headlands. All else slopes into the sea, which the backdrop has painted."""
    nearness, sea = slices.nearness, slices.layout.field.sea_level
    above_sea = slices.spurs(0.25, 40)[1] + slices.level - sea
    left, right = slices.layout.field.guns
    offshore = np.minimum(slices.xs - left.x, right.x - slices.xs)
    headland = np.interp(offshore, (-300, -60, 70, 130, 220), (0.3, 0.4, 0.36, 0.16, 0)).astype(np.float32)
    sinking = np.maximum(nearness - headland + 0.05 * slices.crags, 0) * (2.1 + 9 * headland)
    ground = above_sea * (1 - sinking) - 24 * np.minimum(sinking, 2) - 30 * (above_sea < 3)
    ground += slices.crags * np.clip(8 + ground * 0.25, 3, 30)
    heights = sea + np.maximum(ground, 0)
    light, steepness = slices.lit(heights, from_the_front=0.16)
    bare = 50 * np.minimum(steepness, 3) + 30 * slices.patches + 0.1 * ground > 62
    material = np.select([ground < -13, ground < 0, ground < 7, bare], [NOTHING, SURF, CAP, ROCK], TURF)
    return heights, material, np.where(ground < 0, (0.5 - ground / 13) % 1, light)


def _volcano(slices: _Slices) -> _Shaped:
    """Lava runs down four of the spurs, and lights the rock beside it."""
    nearness, summit = slices.nearness, slices.layout.summit
    source, rise = slices.spurs(0.8, 34)
    mountain = rise * ((1 - nearness) * (1 - 0.75 * nearness))
    mountain += slices.crags * (9 + np.minimum(mountain * 0.09, 16))
    heights = slices.plain + mountain
    light, steepness = slices.lit(heights)
    bare = mountain + 30 * np.minimum(steepness, 3) + 26 * slices.patches > 80
    across = source - summit.x + 9 * slices.patches
    to_lava = np.abs(across) * 0.25 + nearness * 300 - 8
    for start, drift, length in ((-26, -260, 0.3), (-4, -40, 0.66), (8, 170, 0.22), (30, 330, 0.44)):
        to_stream = np.abs(across - start - drift * nearness) + np.maximum(nearness - length, 0) * 90
        np.minimum(to_lava, to_stream, out=to_lava)
    glow = np.maximum(1 - to_lava / 27, 0)
    glow *= glow * (0.6 + light)
    material = np.select([to_lava < 4, glow > 0.22 * light + 0.03], [LAVA, CAP], bare * ROCK)
    flow = (nearness * 9 + 0.25 * slices.noise) % 1
    return heights, material, np.select([material == LAVA, material == CAP], [flow, glow], 0.88 * light)


_SHAPERS = {ALPS: _alps, DESERT: _desert, ISLANDS: _islands, NIGHT: _volcano}
