import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro.errors import InputError
from retro.video.gamut import RGBI_COLORS, monitor_colors, nearest_showable
from retro.video.modes import MODES
from retro.video.pictures import Picture
from retro.video.pictures.picture import Cycle

CAPTURES = Path(__file__).parents[2] / "reference" / "amiga"
ROWS, COLUMNS = np.mgrid[:24, :40]
GRADIENT = np.dstack([COLUMNS * 6, ROWS * 10, 255 - COLUMNS * 3 - ROWS * 5]).astype(np.uint8)
CYCLES = (Cycle(2, 9, 10, 1), Cycle(12, 20, 5, -1))


def true_color(rgb, mask=None):
    return Picture(np.array(rgb, np.uint8), np.empty((0, 3), np.uint8), "rgb", "vga256", mask=mask)


def indexed(colors):
    palette = np.random.default_rng(1).integers(0, 16, (32, 3), np.uint8) * 17
    return Picture((COLUMNS % colors).astype(np.uint8), palette, "indexed", "amiga", cycles=CYCLES)


def captured(name, encoding):
    """A screen's values and registers, and what an emulated Amiga showed for them."""
    scene = json.loads((CAPTURES / f"{name}.json").read_text())
    registers = np.zeros((32, 3), np.uint8)
    for _, register, *guns in scene["calls"]:
        registers[register] = np.multiply(guns, 17)
    registers = registers[: MODES[scene["mode"]].registers]
    with Image.open(CAPTURES / scene["pixels"]) as values, Image.open(CAPTURES / f"{name}.png") as shown:
        return Picture(np.array(values), registers, encoding, scene["mode"]), np.array(shown.convert("RGB"))


def error(picture, rgb, block=1):
    difference = (picture.rgb() - rgb.astype(float)).reshape(len(rgb) // block, block, -1, block, 3)
    return np.sqrt((difference.mean(axis=(1, 3)) ** 2).mean())


@pytest.mark.parametrize("dither", [False, True])
@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_the_result_is_showable_and_close(mode, dither):
    fitted = true_color(GRADIENT).fit(mode.name, dither=dither)
    assert (fitted.pixels.shape, fitted.pixels.dtype, fitted.mode) == ((24, 40), np.uint8, mode.name)
    assert fitted.pixels.max() < mode.colors
    assert (fitted.palette.shape, fitted.palette.dtype) == ((mode.registers, 3), np.uint8)
    assert np.array_equal(fitted.palette, nearest_showable(fitted.palette, mode))
    assert mode.fixed_colors or error(fitted, GRADIENT, block=4) < (16 if mode.gun_bits >= 4 else 36)


@pytest.mark.parametrize("mode", ["vga", "ega", "ega320", "amiga", "amiga-ehb", "amiga-ham"])
def test_dithering_is_truer_from_a_distance(mode):
    plain, dithered = (true_color(GRADIENT).fit(mode, dither=dither) for dither in (False, True))
    assert error(dithered, GRADIENT, block=4) < error(plain, GRADIENT, block=4)


def test_twins_and_modifying_beat_the_registers_alone():
    errors = [error(true_color(GRADIENT).fit(mode), GRADIENT) for mode in ("amiga-ham", "amiga-ehb", "amiga")]
    assert errors == sorted(set(errors))


@pytest.mark.parametrize("dither", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_colors_that_fit_are_exact(mode, dither):
    colors = monitor_colors(MODES[mode])
    rgb = colors[(COLUMNS * 7 + ROWS) % len(colors)]
    assert np.array_equal(true_color(rgb).fit(mode, dither=dither).rgb(), rgb)


@pytest.mark.parametrize(("name", "encoding"), [("ehb", "half-brite"), ("ham6", "ham")])
def test_a_captured_screen_is_decoded_and_kept(name, encoding):
    picture, shown = captured(name, encoding)
    assert np.array_equal(picture.rgb(), shown)
    fitted = picture.fit(picture.mode, dither=True)
    assert np.array_equal(fitted.pixels, picture.pixels)
    assert np.array_equal(fitted.palette, picture.palette)


def test_half_brite_registers_are_recovered_from_colors():
    _, shown = captured("ehb", "half-brite")
    assert np.array_equal(true_color(shown).fit("amiga-ehb").rgb(), shown)


def test_ham_values_are_recovered_from_colors():
    picture, _ = captured("ham6", "ham")
    picture.pixels[:, 0] &= 15
    assert np.array_equal(true_color(picture.rgb()).fit("amiga-ham").rgb(), picture.rgb())


@pytest.mark.parametrize(("mode", "cycles"), [("amiga", 2), ("vga256", 2), ("vga", 1), ("amiga-ham", 1)])
def test_indices_and_cycles_are_kept_where_they_fit(mode, cycles):
    fitted = indexed(16).fit(mode, dither=True)
    assert np.array_equal(fitted.pixels, indexed(16).pixels)
    assert fitted.cycles == CYCLES[:cycles]


def test_new_indices_do_not_cycle():
    assert indexed(32).fit("vga").cycles == ()


@pytest.mark.parametrize("mode", ["ega-lo", "ega320"])
def test_fixed_colors_keep_their_numbers(mode):
    assert np.array_equal(indexed(16).fit(mode).palette, RGBI_COLORS)


def test_a_given_palette_is_the_only_one_used():
    palette = [[255, 255, 255], [250, 0, 0]]
    picture = true_color([[[0, 0, 0], [240, 240, 240], [200, 9, 9], [119, 119, 119]]])
    assert picture.fit("amiga", palette=palette).pixels.tolist() == [[1, 0, 1, 1]]
    assert picture.fit("amiga", palette=palette).palette[:3].tolist() == [[255, 255, 255], [255, 0, 0], [0, 0, 0]]
    assert picture.fit("amiga-ehb", palette=palette).pixels.tolist() == [[33, 0, 1, 32]]
    assert replace(indexed(16), palette=np.zeros((32, 3), np.uint8)).fit("vga", palette=palette).pixels.max() == 1


@pytest.mark.parametrize("mode", ["vga", "amiga-ham"])
def test_hidden_pixels_take_no_colors(mode):
    mask = COLUMNS % 5 > 1
    rgb = np.where(mask[..., None], RGBI_COLORS[ROWS % 16], GRADIENT)
    fitted = true_color(rgb, mask).fit(mode, dither=True)
    assert np.array_equal(fitted.mask, mask)
    assert np.array_equal(fitted.rgb()[mask], rgb[mask])
    assert not true_color(rgb, mask & False).fit(mode).pixels.any()


def test_ham_never_holds_a_color_from_outside_the_picture():
    fitted = true_color(GRADIENT, COLUMNS != 20).fit("amiga-ham")
    assert fitted.pixels[:, [0, 21]].max() < 16 <= fitted.pixels.max()


def test_enlarging_repeats_pixels():
    picture = replace(indexed(32), mask=ROWS > 3)
    fitted = picture.fit("amiga", size=(80, 72))
    assert np.array_equal(fitted.pixels, picture.pixels.repeat(3, axis=0).repeat(2, axis=1))
    assert np.array_equal(fitted.mask, picture.mask.repeat(3, axis=0).repeat(2, axis=1))


def test_shrinking_blends_unless_the_picture_cycles():
    stripes = true_color(RGBI_COLORS[COLUMNS % 2 * 15]).fit("vga", size=(10, 6))
    assert np.abs(stripes.rgb() - 128.0).max() < 12
    assert indexed(32).fit("amiga", size=(10, 6)).cycles == CYCLES


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1)])
def test_slivers_can_be_dithered(size):
    fitted = true_color(GRADIENT).fit("amiga-ham", dither=True, size=size)
    assert (fitted.width, fitted.height) == size


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"mode": "xga"}, "unknown mode"),
        ({"size": (0, 5)}, "no pixels"),
        ({"size": (9999, 9999)}, "limit"),
        ({"palette": []}, "rows of three integers"),
        ({"palette": [[0.5, 0, 0]]}, "rows of three integers"),
        ({"palette": [[256, 0, 0]]}, "0 to 255"),
    ],
)
def test_wrong_calls_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        true_color(GRADIENT).fit(**{"mode": "vga"} | options)
