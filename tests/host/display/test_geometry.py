import pytest
from hypothesis import given, strategies as st

from retro import MODES
from retro.host.display.geometry import first_window_size, picture_size, place, raster

modes = st.sampled_from(list(MODES.values()))


@given(modes, st.integers(160, 4000), st.integers(120, 2400))
def test_the_picture_keeps_its_shape_and_fills_the_window_one_way(mode, width, height):
    placed = place(mode, "sharp", width, height)
    assert placed.width / placed.height == pytest.approx(mode.picture_aspect, abs=0.01)
    assert min(width - placed.width, height - placed.height) == 0
    assert abs(2 * placed.x + placed.width - width) <= 1


@given(modes, st.integers(720, 4000), st.integers(696, 2400))
def test_the_integer_filter_uses_whole_multiples(mode, width, height):
    placed = place(mode, "integer", width, height)
    assert (placed.width % mode.width, placed.height % mode.height) == (0, 0)
    assert min(placed.x, placed.y) >= 0


@given(modes, st.integers(1, 8), st.sampled_from(["sharp", "integer"]))
def test_a_window_opened_at_a_scale_has_no_border(mode, scale, filter_name):
    size = picture_size(mode, scale, filter_name)
    assert place(mode, filter_name, *size) == (0, 0, *size)


def test_the_first_window_is_the_largest_that_the_desktop_has_room_for():
    desktops = [(640, 480), (1366, 768), (1920, 1080)]
    assert [first_window_size(MODES["vga"], None, "sharp", size) for size in desktops] == [(640, 480)] * 2 + [
        (1280, 960)
    ]


def test_pointer_positions_are_fractions_of_the_picture_not_the_window():
    placed = place(MODES["vga"], "sharp", 1000, 480)
    assert placed.fractions(180 + 159.5, 119.5) == (0.25, 0.75)
    assert placed.fractions(0, 9999) == (0, 0)


def test_vga_scans_200_rows_twice_and_ega_once():
    assert [raster(MODES[name], 1200).lines for name in ("vga256", "ega320", "amiga")] == [400, 200, 256]
