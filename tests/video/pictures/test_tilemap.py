import math
import random

import numpy as np
import pytest
from hypothesis import assume, given, settings, strategies as st
from PIL import Image

from retro import MODES, Box, InputError, Screen, TileMap, load_image

TILES = load_image(Image.fromarray(np.random.default_rng(0).integers(0, 256, (6, 40, 4), np.uint8))).cells(8, 6)
CELLS = np.random.default_rng(1).integers(-1, 5, (7, 9))
LEVEL = TileMap(CELLS, TILES)


@settings(max_examples=60)
@given(st.sampled_from(list(MODES)), st.integers(-80, 90), st.integers(-50, 60), st.booleans())
def test_a_map_is_its_tiles_put_one_by_one(mode, x, y, clip):
    whole, singly = Screen(mode), Screen(mode)
    for screen in (whole, singly):
        screen.pixels[:] = 1
        screen.setviewport(11, 7, 60, 40, clip)
    whole.puttiles(LEVEL, x, y)
    for row, column in np.argwhere(CELLS >= 0):
        singly.putbob(8 * column - x, 6 * row - y, TILES[CELLS[row, column]])
    assert np.array_equal(whole.pixels, singly.pixels)


def test_the_camera_follows_but_stays_inside():
    assert [LEVEL.camera(x, y, 20, 10) for x, y in [(0, 0), (30, 20.5), (99, 99)]] == [(0, 0), (20, 15), (52, 32)]
    assert LEVEL.camera(30, 20, 320, 200) == (0, 0)


def test_a_copy_has_cells_of_its_own():
    level = LEVEL.copy()
    level.cells[1, 2] = -1 if CELLS[1, 2] >= 0 else 0
    assert level.at(23.9, 6) != LEVEL.at(23.9, 6) == CELLS[1, 2]
    assert level.at(-0.5, 0) == level.at(72, 0) == -1


@pytest.mark.parametrize(
    ("cells", "tiles"), [([[5]], TILES), ([[-2]], TILES), ([0], TILES), ([[0.5]], TILES), ([[0]], [])]
)
def test_wrong_cells_are_refused(cells, tiles):
    with pytest.raises(InputError):
        TileMap(cells, tiles)


def blocked(left, top):
    return any(LEVEL.at(left + across, top + down) in (0, 1) for across in range(5) for down in range(9))


@settings(max_examples=150, derandomize=True)
@given(st.integers(-9, 75), st.integers(-9, 45), st.integers(-40, 40), st.integers(-40, 40))
def test_a_box_slides_as_far_as_single_steps_would_take_it(left, top, across, down):
    assume(not blocked(left, top))
    x, y = left, top
    while x != left + across and not blocked(x + np.sign(across), y):
        x += np.sign(across)
    while y != top + down and not blocked(x, y + np.sign(down)):
        y += np.sign(down)
    assert LEVEL.slide(Box(left, top, left + 4, top + 8), across, down, {0, 1}) == (x - left, y - top)


def test_a_box_at_float_places_never_sinks_into_a_wall_or_catches_on_the_floor():
    room, chance = TileMap([[0] * 6, *[[0, -1, -1, -1, -1, 0]] * 3, [0] * 6], TILES), random.Random(1)
    x, y = 10.1, 7.3
    for _ in range(3000):
        across, down = chance.uniform(-9, 9), chance.choice([0.3, chance.uniform(-9, 9), math.inf])
        moved = room.slide((x, y, x + 6, y + 4), across, down)
        assert (x + moved[0], y + moved[1]) == pytest.approx((np.clip(x + across, 8, 33), np.clip(y + down, 6, 19)))
        x, y = x + moved[0], y + moved[1]
        assert 8 <= x <= 33 and 6 <= y <= 19


def test_a_box_can_leave_a_wall_that_it_is_inside():
    assert TileMap([[0, -1, 0]], TILES).slide(Box(2, 0, 5, 3), 99, 0) == (10, 0)
    with pytest.raises(ValueError, match="left, top, right and bottom"):
        LEVEL.slide((20, 20, 8, 8), 1, 0)
