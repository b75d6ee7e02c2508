from dataclasses import replace

import numpy as np
import pytest

from retro import MODES, Picture, Playthrough
from retro.builtin.viewer import viewer
from retro.video.pictures.picture import Cycle


def noise(mode, width, height, encoding="indexed"):
    chance, mode = np.random.default_rng(1), MODES[mode]
    palette = chance.integers(0, 4, (mode.registers, 3), np.uint8) * 85
    return Picture(
        chance.integers(0, mode.colors, (height, width), np.uint8), palette, encoding, mode.name, mode.pixel_aspect
    )


def white(width, height):
    pixels = np.ones((height, width), np.uint8)
    return Picture(pixels, np.uint8([[0, 0, 0], [255, 255, 255]]), "indexed", "vga")


def lit_box(canvas):
    ys, xs = np.nonzero(canvas.rgb().any(axis=2))
    return xs.min(), ys.min(), xs.max(), ys.max()


@pytest.mark.parametrize(
    ("mode", "encoding"), [("vga", "indexed"), ("vga256", "indexed"), ("amiga-ehb", "half-brite"), ("amiga-ham", "ham")]
)
def test_a_picture_that_fits_is_shown_exactly_and_centred(mode, encoding):
    picture = noise(mode, 100, 60, encoding)
    canvas = Playthrough(viewer(picture, "noise")).draw()
    left, top = canvas.mode.width // 2 - 50, canvas.mode.height // 2 - 30
    assert canvas.mode.name == mode
    assert np.array_equal(canvas.rgb()[top : top + 60, left : left + 100], picture.rgb())


def test_a_large_picture_shrinks_and_keeps_its_shape():
    assert lit_box(Playthrough(viewer(white(1280, 480), "wide")).draw()) == (0, 120, 639, 359)


@pytest.mark.parametrize("mode", MODES)
def test_a_square_stays_square_after_a_change_of_mode(mode):
    play = Playthrough(viewer(white(120, 120), "square"))
    play.draw()
    left, top, right, bottom = lit_box(play.draw(mode))
    assert (right - left + 1) * MODES[mode].pixel_aspect / (bottom - top + 1) == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize("key", ["tab", "c", "space"])
def test_cycling_is_off_until_asked_for(key):
    picture = replace(noise("amiga", 9, 9), cycles=(Cycle(2, 6, 4.0, -1),))
    play = Playthrough(viewer(picture, "cycling"))
    play.wait(30)
    assert np.array_equal(play.draw().getcolors(), picture.palette)
    play.do(f"key {key}")
    play.wait(15)
    assert np.array_equal(play.draw().getcolors()[2:7], picture.palette[[3, 4, 5, 6, 2]])
    play.do(f"key {key}")
    assert np.array_equal(play.draw().getcolors(), picture.palette)


def test_d_dithers():
    grey = Picture(np.full((20, 20, 3), 128, np.uint8), np.zeros((0, 3), np.uint8), "rgb", "ega320")
    play = Playthrough(viewer(grey, "grey"))
    plain = len(np.unique(play.draw().pixels))
    play.do("key d")
    assert len(np.unique(play.draw().pixels)) > plain


@pytest.mark.parametrize("key", ["escape", "q"])
def test_quitting(key):
    play = Playthrough(viewer(white(1, 1), "dot"))
    play.do(f"key {key}")
    assert play.console.quitting


def test_a_screenful_fills_the_screen_of_another_mode():
    picture = replace(white(320, 200), mode="vga256", pixel_aspect=MODES["vga256"].pixel_aspect)
    assert lit_box(Playthrough(viewer(picture, "full")).draw("vga")) == (0, 0, 639, 479)
