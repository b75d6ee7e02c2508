"""Earth that falls. With the arsenal, whatever a burst has loosened slides until it lies at its angle of rest."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from games.vgabomb.rules.field import LEVEL_REACH, POSTS, Field, Side
from games.vgabomb.rules.shells import EARTH, SQUAD, Salvo

_STEEPEST_STEP = 0.8 * POSTS[1]
"""Between two posts of loose earth: about 39 degrees."""
_LOOSENED = 1.6
"""How far from a burst the ground is shaken loose, in radii of its crater."""
_PASSES = 120
_AT_REST = 0.25
"""The slide is over when no post loses more metres than this in a pass."""
_AREA_A_SQUAD = 2150
"""The square metres of earth, seen from the side, that bury ten men."""


class Landslide(NamedTuple):
    blasted: Field
    """The ground just after the bursts."""
    settled: Field
    buried: tuple[int, ...]
    """The men under it, by side. A position is dug out at once, and so stays level."""


def landslide(field: Field, salvo: Salvo) -> Landslide:
    radius, is_loose = salvo.shell.crater, np.zeros(len(POSTS), np.bool_)
    heaped = np.zeros(len(POSTS))
    ground_bursts = () if salvo.is_air_burst else salvo.bursts
    for burst in ground_bursts:
        offsets = np.abs(POSTS - burst.place.x)
        is_loose |= offsets < _LOOSENED * radius
        if salvo.shell is EARTH:
            heaped += 1.3 * radius * np.maximum(1 - (offsets / radius) ** 2, 0) ** 2
        else:
            field = field.cratered(burst.place, radius)
    camps = [np.abs(POSTS - field.guns[side].x) <= LEVEL_REACH for side in Side]
    is_open = ~(camps[0] | camps[1])
    blasted = field.heights + heaped * is_open
    heights, fallen = blasted.copy(), heaped * ~is_open
    is_loose &= is_open
    flow = np.zeros(len(POSTS) + 1)  # To the right, across the gap before each post.
    for _ in range(_PASSES):
        steps = heights[:-1] - heights[1:]
        excess = steps - np.minimum(np.maximum(steps, -_STEEPEST_STEP), _STEEPEST_STEP)
        flow[1:-1] = 0.45 * excess * np.where(excess > 0, is_loose[:-1], is_loose[1:])
        if np.abs(flow).max() < _AT_REST:
            break
        gain = flow[:-1] - flow[1:]
        heights += gain * is_open
        fallen += gain * ~is_open
        is_loose |= (gain > 0) & is_open
    buried = tuple(SQUAD * round(float(fallen[camp].sum() * POSTS[1]) / _AREA_A_SQUAD) for camp in camps)
    return Landslide(replace(field, heights=blasted), replace(field, heights=heights), buried)
