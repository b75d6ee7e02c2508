import colorsys

import numpy as np
import pytest

from retro import MODES, Screen
from retro.host.display.monitors import switch_on
from retro.video.screen import freeze

PHOSPHORS = {"green": (51, 255, 68), "amber": (255, 176, 0), "white": (255, 255, 255)}


def filled(mode, pattern):
    screen = Screen(mode)
    screen.pixels[:] = np.resize(pattern, screen.mode.width)
    return freeze(screen)


def middle(monitor, frame, now=0):
    return monitor.picture(frame, now)[100, 160, :3].astype(int)


def hue(rgb):
    return 360 * colorsys.rgb_to_hsv(*rgb)[0]


@pytest.mark.parametrize("name", ["colour", *PHOSPHORS, "composite"])
def test_every_mode_is_shown_and_black_stays_black(name):
    monitor = switch_on(name)
    for mode in MODES.values():
        picture = monitor.picture(filled(mode.name, [0]), 0)
        assert picture.flags.c_contiguous
        assert picture.shape in [(mode.height, mode.width * times, 4) for times in (1, 2)]
        assert (picture == [0, 0, 0, 255]).all()


@pytest.mark.parametrize(("name", "white"), PHOSPHORS.items())
def test_a_phosphor_has_one_colour_and_keeps_the_sixteen_visible(name, white):
    shades = np.array([middle(switch_on(name), filled("vga", [color])) for color in range(16)])
    assert tuple(shades[15]) == white
    assert np.allclose(shades, np.outer(shades.max(axis=1) / 255, white), atol=1)
    assert shades[1:].max(axis=1).min() > 50


@pytest.mark.parametrize("name", PHOSPHORS)
def test_a_phosphor_lights_at_once_and_fades_in_a_moment_at_any_frame_rate(name):
    def afterglow(rate):
        monitor = switch_on(name)
        monitor.picture(filled("vga", [0]), 0)
        assert middle(monitor, filled("vga", [15]), 1).max() == 255
        glow = [middle(monitor, filled("vga", [0]), 1 + frame / rate).max() for frame in range(1, rate // 2)]
        assert (glow[-1], monitor.is_fading) == (0, False)
        return glow

    at_60, at_120 = afterglow(60), afterglow(120)
    assert 128 < at_60[0] < 200
    assert at_60[:5] == pytest.approx(at_120[1:10:2], abs=4)


def test_a_picture_that_stood_for_long_leaves_an_afterglow_too():
    monitor = switch_on("green")
    monitor.picture(filled("vga", [15]), 0)
    assert middle(monitor, filled("vga", [0]), 60).max() > 100


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [("1100", 30), ("1001", 115), ("0011", 210), ("0110", 295), ("0100", 340), ("0010", 250), ("1101", 70)],
)
def test_white_patterns_on_a_cga_are_orange_green_sky_blue_and_so_on(pattern, wanted):
    picture = switch_on("composite").picture(filled("cga-hi", list(map(int, pattern))), 0)[:, 8:-8, :3].astype(int)
    assert np.ptp(picture, axis=(0, 1)).max() <= 1
    assert hue(picture[0, 0]) == pytest.approx(wanted, abs=8)
    assert np.ptp(picture[0, 0]) > 120


@pytest.mark.parametrize(("pattern", "grey"), [([1, 0], 128), ([0, 1], 128), ([1], 255)])
def test_patterns_with_nothing_at_the_carriers_frequency_are_grey(pattern, grey):
    assert middle(switch_on("composite"), filled("cga-hi", pattern)) == pytest.approx([grey] * 3, abs=1)


@pytest.mark.parametrize("mode", ["cga0", "cga1", "cga2", "cga3"])
def test_pairs_of_four_colours_make_new_ones_and_flat_ones_keep_their_hues(mode):
    television = switch_on("composite")
    assert len({tuple(middle(television, filled(mode, divmod(pair, 4)))) for pair in range(16)}) >= 15
    for color in (1, 2):
        frame = filled(mode, [color])
        assert abs((hue(middle(television, frame)) - hue(middle(switch_on("colour"), frame)) + 180) % 360 - 180) < 35


@pytest.mark.parametrize("mode", ["vga", "amiga"])
def test_other_machines_flat_colours_survive_the_encoder(mode):
    for color in range(16):
        frame = filled(mode, [color])
        assert middle(switch_on("composite"), frame) == pytest.approx(middle(switch_on("colour"), frame), abs=1)
