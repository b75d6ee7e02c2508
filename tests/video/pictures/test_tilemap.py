import numpy as np
import pytest
from hypothesis import given, settings, strategies as st
from PIL import Image

from retro import MODES, InputError, Screen, TileMap, load_image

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
