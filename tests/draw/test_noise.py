import numpy as np
from hypothesis import given, strategies as st

from retro import clouds, grain

places = st.lists(st.floats(-1e6, 1e6) | st.floats(-3, 3), max_size=9).map(np.array)


@given(st.integers(-(2**40), 2**40), st.integers(-(2**40), 2**40))
def test_grain_is_plain_arithmetic(column, row):
    mixed = column * 374761 + row * 668265 & 0xFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    assert grain(column, row) == grain([column], [[row]]) == ((mixed ^ mixed >> 16) & 0xFFF) / 0xFFF - 0.5


@given(places, places)
def test_clouds_ease_from_grain_to_grain(x, y):
    left, top = np.floor(x), np.floor(y)[:, None]
    across, down = (part * part * (3 - 2 * part) for part in (x - left, y[:, None] - top))
    upper, lower = (grain(left, row) * (1 - across) + grain(left + 1, row) * across for row in (top, top + 1))
    assert np.array_equal(clouds(x, y), upper * (1 - down) + lower * down)
