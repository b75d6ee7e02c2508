import dataclasses
import random

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from games.vgabomb.rules.ballistics import ANGLES, SPEEDS, fly
from games.vgabomb.rules.field import LEVEL_REACH, POSTS, Point, Side
from games.vgabomb.rules.landscapes import ALPS, ISLANDS, LANDSCAPES
from games.vgabomb.rules.layout import Layout, random_layout, winning_aim

layouts = st.builds(random_layout, st.integers(0, 2**32).map(random.Random), st.sampled_from(LANDSCAPES))
thorough = settings(max_examples=300, deadline=None, derandomize=True, database=None)
FACTORS = [factor.name for factor in dataclasses.fields(Layout)]


@thorough
@given(layouts)
def test_both_guns_stand_on_level_ground(layout):
    for gun in layout.field.guns:
        assert layout.field.heights[np.abs(POSTS - gun.x) <= LEVEL_REACH] == pytest.approx(gun.y)


@thorough
@given(layouts, st.sampled_from(Side))
def test_each_gun_can_hit_the_other_with_settings_that_the_keys_reach(layout, side):
    aim = winning_aim(layout.field, side)
    assert aim.angle in ANGLES
    assert aim.speed in SPEEDS
    assert fly(layout.field, side, aim).victim is side.enemy


@thorough
@given(layouts)
def test_a_mountain_stands_between_the_guns(layout):
    left, right = layout.field.guns
    line_of_sight = np.interp(POSTS, (left.x, right.x), (left.y, right.y))
    assert (layout.field.heights - line_of_sight).max() > 100


def test_seven_random_factors_vary_from_scene_to_scene():
    chance = random.Random(1)
    scenes = [random_layout(chance) for _ in range(200)]
    assert len(FACTORS) == 7
    for factor in FACTORS:
        assert len({getattr(scene, factor) for scene in scenes}) > 30
    assert {scene.shape.outline for scene in scenes} == set(ALPS.outlines)


@pytest.mark.parametrize("factor", FACTORS)
def test_each_factor_changes_the_field(factor):
    one, other = random_layout(random.Random(1)), random_layout(random.Random(2))
    changed = dataclasses.replace(one, **{factor: getattr(other, factor)}).field
    assert changed.wind != one.field.wind or (changed.heights != one.field.heights).any()


def test_no_two_landscapes_share_a_shape():
    outlines = [outline.heights for landscape in LANDSCAPES for outline in landscape.outlines]
    assert len(set(outlines)) == len(outlines)


@pytest.mark.parametrize("seed", range(20))
def test_islands_have_a_sea_between_them_that_no_shell_digs(seed):
    field = random_layout(random.Random(seed), ISLANDS).field
    splash = Point(POSTS[field.heights.argmin()], ISLANDS.sea_level)
    assert field.is_sea(splash)
    assert field.cratered(splash).heights.min() == ISLANDS.sea_level
