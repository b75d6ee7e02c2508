import random

import pytest

from games.darts import best_aim, dart_at, new_game
from games.darts.accuracy import FEWEST_DARTS, measure
from games.darts.tactics import scoring_aim


def group(count, bias=(0, 0), scatter=(15, 15)):
    chance = random.Random(1)
    return [tuple(map(chance.gauss, bias, scatter)) for _ in range(count)]


def test_a_known_thrower_is_measured():
    accuracy = measure(group(3000, bias=(-8, 0), scatter=(10, 20)))
    assert accuracy.scatter == pytest.approx((10, 20), rel=0.04)
    assert accuracy.spread == pytest.approx(250**0.5, rel=0.04)
    assert accuracy.sure_bias == (pytest.approx(-8, abs=0.5), 0)


def test_a_dart_at_something_else_is_left_out():
    assert measure([*group(30), (0, -100)]) == measure(group(30))
    assert measure(group(300, scatter=(60, 60))).darts == 300


def test_a_few_darts_tell_nothing():
    assert measure(group(FEWEST_DARTS - 1)) is None


@pytest.mark.parametrize(("sigma", "number", "points"), [(8, "20", 34.01), (15, "20", 21.76), (25, "19", 15.80)])
def test_the_scoring_aim_is_the_one_that_opens_a_leg(sigma, number, points):
    aim, average, at_treble_twenty = scoring_aim(sigma)
    assert (average - at_treble_twenty > 0.5) == (number == "19")
    assert dart_at(*aim)[1:] == dart_at(*best_aim(new_game("x01"), sigma))[1:] == number
    assert average == pytest.approx(3 * points, rel=0.01)
