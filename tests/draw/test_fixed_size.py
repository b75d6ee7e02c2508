import numpy as np
import pytest

from retro import MODES, Box, Cartridge, Playthrough, Ramp, Scene

COLORS = {"black": 0, "white": 0xFFFFFF, "sky": Ramp([0x000044, 0x88CCFF], copper="sky")}


def playing(size, paint, mode="vga"):
    scene = type("Still", (Scene,), {"draw": lambda _, canvas: paint(canvas)})
    return Playthrough(Cartridge("", scene, size=size, colors=COLORS), mode=mode)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
@pytest.mark.parametrize(
    ("size", "place"), [((160, 120), (0, 0, 1, 1)), ((120, 120), (0.125, 0, 0.875, 1)), ((320, 160), (0, 0.1, 1, 0.9))]
)
def test_the_picture_takes_the_same_part_of_every_screen(mode, size, place):
    def paint(canvas):
        assert canvas.box() == Box(0, 0, size[0] - 1, size[1] - 1)
        canvas.fill(canvas.box(), "white")
        canvas.label("Fits", canvas.box(), "black")

    frame = playing(size, paint, mode.name).draw()
    rows, columns = np.nonzero(frame.pixels)
    edges = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1])
    assert (frame.mode, frame.cut_text) == (mode, [])
    assert np.abs(edges - np.multiply(place, [mode.width, mode.height] * 2)).max() <= 0.5


@pytest.mark.parametrize("mode", ["amiga", "amiga-lace", "amiga-ham"])
def test_the_copper_and_true_colors_are_scaled_with_the_pixels(mode):
    def paint(canvas):
        canvas.gradient(canvas.box(), "sky")
        canvas.setsprite(0, 80, 50, [[3]])

    blue = playing((160, 100), paint, mode).draw().rgb()[..., 2].astype(int)
    height, width = blue.shape
    assert np.abs(blue[:, 9] - np.linspace(0x44, 0xFF, height)).max() < 24
    assert blue[height // 2, width // 2] != blue[height // 2, 9]


def test_the_pointer_is_in_fractions_of_the_cartridges_picture():
    game = playing((120, 120), print)
    game.do("move 0.3125 0.25")
    assert game.console.pointer == (0.25, 0.25)
    game.do("move 0.05 1")
    assert game.console.pointer == (0, 1)


@pytest.mark.parametrize("size", [(320,), (0, 200), (320.0, 200), "big", (9999, 9999)])
def test_a_wrong_size_is_refused(size):
    with pytest.raises(ValueError, match="size must be"):
        Cartridge("", Scene, size=size)
