"""The list of modes, and what is particular to those with fixed colours."""

from dataclasses import replace

import numpy as np
import pytest

from retro import MODES, Screen
from retro.video.drivers import CGA, HERCMONO, MCGA
from retro.video.modes import CGA_PALETTES, FIRST_TEN, find_mode, mode_cycle, next_mode

FIXED = [name for name, mode in MODES.items() if mode.fixed_colors]


def test_cga_means_its_second_palette():
    assert find_mode("CGA") is MODES["cga1"]


@pytest.mark.parametrize("palette", CGA_PALETTES)
def test_the_cycle_has_one_cga_palette_in_whose_place_any_other_stands(palette):
    cycle = mode_cycle(palette)
    assert cycle == (*FIRST_TEN, palette, "cga-hi", "mcga-hi", "hercules")
    assert [next_mode("cga3", step, cycle) for step in (-1, 1)] == ["amiga-lace", "cga-hi"]
    assert next_mode("hercules", 1, cycle) == "vga"


def test_a_mode_outside_the_cycle_steps_to_one_of_its_ends():
    assert [next_mode("hercules", step, FIRST_TEN) for step in (-1, 1)] == ["amiga-lace", "vga"]


@pytest.mark.parametrize(
    ("mode", "facts"),
    [
        ("cga2", ("CGA", "320 x 200 CGA C2", 2, 4)),
        ("cga-hi", ("CGA", "640 x 200 CGA", 4, 4)),
        ("mcga-hi", ("CGA", "640 x 480 MCGA", 5, 5)),
        ("hercules", ("HERC", "720 x 348 HERCULES", 0, 0)),
    ],
)
def test_the_drivers_name_and_number_their_modes(mode, facts):
    screen = Screen(mode)
    assert (screen.getdrivername(), screen.getmodename(), screen.getgraphmode(), screen.getmaxmode()) == facts
    assert (screen.getpalettesize(), screen.getpalette().colors) == (1, tuple(range(16)))
    assert [screen.getmoderange(driver) for driver in (CGA, MCGA, HERCMONO)] == [(0, 4), (0, 5), (0, 0)]


@pytest.mark.parametrize("mode", FIXED)
def test_only_setbkcolor_changes_a_fixed_colour(mode):
    screen = Screen(mode)
    screen.pixels = np.arange(screen.mode.width)
    before = screen.rgb()
    screen.setcolors([(9, 99, 199)] * 8)
    screen.setrgb4(1, 3, 4, 5)
    screen.cyclepalette(0, 5)
    screen.setcopper([(9, 0, 0xF80), (9, 1, 0x08F)])
    assert np.array_equal(screen.rgb(), before)
    screen.setbkcolor(1)
    assert np.array_equal(screen.rgb(), before) == (mode == "hercules")


@pytest.mark.parametrize("mode", FIXED)
def test_a_sprite_shows_unless_it_is_nearly_black(mode):
    screen = Screen(mode)
    screen.setcolors([(0, 0, 136), (17, 17, 17)], 17)
    screen.setsprite(0, 0, 0, [[1], [2], [2], [2]])
    assert screen.rgb()[[0, 3], 0].any(axis=1).tolist() == [True, False]


@pytest.mark.parametrize("mode", FIXED)
def test_a_fade_dissolves_by_quarters(mode):
    screen = Screen(mode)
    screen.pixels = 1
    for quarters in range(5):
        screen.setfade(quarters / 4)
        assert screen.rgb().any(axis=2).mean() == 1 - quarters / 4


def test_with_one_page_another_is_ignored_without_an_error():
    screen = Screen("cga1")
    screen.setactivepage(1)
    assert (screen.getactivepage(), screen.graphresult()) == (0, 0)


@pytest.mark.parametrize("size", [(0, 9), (9, -1), (4097, 9)])
def test_an_impossible_size_is_refused(size):
    with pytest.raises(ValueError, match="1 to 4096 pixels"):
        Screen(replace(MODES["vga256"], width=size[0], height=size[1]))
