import math
import random

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from games.vgabomb.rules.ballistics import ANGLES, SPEEDS, Aim, fly
from games.vgabomb.rules.field import POSITION_HEIGHT, POSITION_REACH, POSTS, Field, Point, Side
from games.vgabomb.rules.layout import random_layout


def flat_field(wind=0):
    return Field(np.full(len(POSTS), 100.0), (Point(200, 100), Point(1400, 100)), wind)


def height_at(field, x):
    return np.interp(x, POSTS, field.heights)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize("wind", [-20, 0, 7])
@pytest.mark.parametrize("aim", [Aim(30, 70), Aim(60, 85), Aim(70, 200)])
def test_flight_follows_the_closed_form_path(side, wind, aim):
    across = math.cos(math.radians(aim.angle)) * (1, -1)[side]
    up = math.sin(math.radians(aim.angle))
    muzzle_x, muzzle_height = (200, 1400)[side] + 66 * across, 34 + 66 * up
    climb = aim.speed * up
    seconds = (climb + math.sqrt(climb**2 + 2 * 9.81 * muzzle_height)) / 9.81

    flight = fly(flat_field(wind), side, aim)

    assert flight.seconds == pytest.approx(seconds)
    for t in np.linspace(0, seconds, 9):
        x = muzzle_x + aim.speed * across * t + 0.05 * wind * t**2 / 2
        assert flight.path.at(t) == pytest.approx((x, 100 + muzzle_height + climb * t - 9.81 * t**2 / 2))


def test_the_fastest_shell_is_stopped_by_the_thinnest_peak():
    field = flat_field()
    field.heights[160] = 900
    for angle in range(15, 45):
        assert 795 <= fly(field, Side.LEFT, Aim(angle, SPEEDS[-1])).impact.x <= 800


def test_the_fastest_shell_is_stopped_by_a_gun():
    flight = fly(flat_field(), Side.LEFT, Aim(7, SPEEDS[-1]))
    assert flight.victim is Side.RIGHT
    assert flight.impact.x == pytest.approx(1400 - POSITION_REACH)


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.sampled_from(Side), st.sampled_from(ANGLES), st.sampled_from(SPEEDS))
def test_a_shell_passes_through_nothing_and_ends_on_something(seed, side, angle, speed):
    field = random_layout(random.Random(seed)).field
    flight = fly(field, side, Aim(angle, speed))
    xs, ys = flight.path.at(np.linspace(0, flight.seconds, 20_000)[:-1])
    assert (ys > np.interp(xs, POSTS, field.heights)).all()
    for gun in field.guns:
        assert not ((np.abs(xs - gun.x) < POSITION_REACH) & (ys < gun.y + POSITION_HEIGHT)).any()
    x, y = flight.impact
    if flight.victim is None:
        assert y == pytest.approx(height_at(field, x))
    else:
        gun = field.guns[flight.victim]
        assert max(abs(x - gun.x) - POSITION_REACH, y - gun.y - POSITION_HEIGHT) == pytest.approx(0, abs=1e-6)


def test_the_wind_can_bring_a_shell_back_from_beyond_the_edge():
    field = Field(flat_field().heights, (Point(1480, 100), Point(1590, 100)), wind=-20)
    flight = fly(field, Side.LEFT, Aim(84, 200))
    assert flight.path.at(flight.seconds / 2)[0] > 1600 > flight.impact.x


def test_a_miss_digs_a_crater():
    field = flat_field()
    dug = field.cratered(Point(800, 100))
    assert height_at(dug, 800) < 85
    assert height_at(dug, 760) == height_at(dug, 840) == height_at(field, 800) == 100


def test_no_crater_undermines_a_gun():
    assert height_at(flat_field().cratered(Point(260, 100)), 255) == 100
