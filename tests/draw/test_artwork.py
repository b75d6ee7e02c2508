import weakref

import numpy as np
import pytest
from PIL import Image

from retro import MODES, Canvas, Cartridge, Ink, Ramp, Scene, Screen, load_image
from retro.machine.cartridge import make_canvas

RGB = np.random.default_rng(0).integers(0, 16, (1, 12, 3), np.uint8) * 17
PICTURE = load_image(Image.fromarray(RGB))


def flat(color):
    return load_image(Image.new("RGB", (4, 4), color))


@pytest.mark.parametrize("colors", [{}, {"sky": Ramp([0x000044, 0x88CCFF], copper="sky"), "ink": 0x123456}])
@pytest.mark.parametrize("palette", [PICTURE, RGB[0]], ids=["picture", "palette"])
@pytest.mark.parametrize("mode", ["amiga", "amiga-ehb", "vga256"])
def test_a_pictures_colors_can_be_the_cartridges(mode, palette, colors):
    canvas = make_canvas(Cartridge("", Scene, colors=colors, palette=palette), mode)
    canvas.putbob(0, 0, PICTURE)
    assert np.abs(canvas.rgb()[:1, :12].astype(int) - RGB).max() <= 2


def test_a_palette_keeps_its_order_and_a_long_one_is_summed_up():
    assert np.array_equal(make_canvas(Cartridge("", Scene, palette=RGB[0]), "amiga").getcolors()[:12], RGB[0])
    grays = np.arange(256).repeat(3).reshape(-1, 3)
    registers = make_canvas(Cartridge("", Scene, palette=grays), "vga").getcolors()
    assert np.abs(grays[:, :1] - registers[:, 0]).min(axis=1).max() < 24


@pytest.mark.parametrize("mode", MODES)
def test_black_stays_black_on_a_canvas(mode):
    canvas = make_canvas(Cartridge("", Scene, colors={"sky": 0xFFFFFF}, palette=flat("black")), mode)
    canvas.pixels[:] = 1 if canvas.mode.fixed_colors else 0
    canvas.putbob(0, 0, flat("black"))
    assert not canvas.rgb()[:4, :4].any() and canvas.rgb()[0, 4].any()


def test_a_bob_keeps_off_the_coppers_register():
    canvas = Canvas("amiga", {"black": 0, "sky": Ramp([0x0000FF], copper="sky"), "navy": 0x0000AA})
    canvas.putbob(0, 0, flat("blue"))
    assert canvas.getpixel(0, 0) == canvas.ink["navy"]


def test_in_two_colors_art_is_patterned_unless_an_ink_says_otherwise():
    canvas = Canvas("cga-hi", {"black": 0, "red": Ink(0x880000, mono=1)})
    canvas.putbob(0, 0, flat("gray"))
    canvas.putbob(4, 0, flat("#880000"))
    assert (canvas.pixels[:4, :4].mean(), canvas.pixels[:4, 4:8].mean()) == (0.5, 1)


def test_a_wrong_palette_is_refused():
    with pytest.raises(ValueError, match="palette must be"):
        Cartridge("", Scene, palette="colors.gpl")


@pytest.mark.parametrize("kind", [Screen, Canvas])
@pytest.mark.parametrize(
    "change",
    [
        lambda screen: screen.setpalette(4, 1),
        lambda screen: screen.setallpalette([0, 4, -1, -1, 1]),
        lambda screen: screen.setrgbpalette(4, 0, 63, 0),
        lambda screen: screen.setbkcolor(4),
        lambda screen: screen.setrgb4(4, 0, 15, 0),
        lambda screen: screen.setcolors([[170, 0, 0]], 2),
        lambda screen: screen.cyclepalette(1, 9),
        lambda screen: screen.drawpicture(9, 9, flat("#AA0000"), own_colors=True),
    ],
)
def test_a_picture_is_matched_again_whenever_the_colors_change(kind, change):
    screen, red, indices = kind("vga"), flat("#AA0000"), []
    for step in (id, change, kind.graphdefaults):
        step(screen)
        screen.putbob(0, 0, red)
        screen.putbob(4, 0, flat("#AA0000"))
        indices.append(screen.getpixel(0, 0))
        assert indices[-1] == screen.getpixel(4, 0)
    assert indices[0] == 4 != indices[1]


def test_a_picture_is_not_kept_alive_or_taken_for_a_later_one():
    canvas = Canvas("vga")
    for color, index in [("#AA0000", 4), ("#00AA00", 2)] * 20:
        picture = flat(color)
        canvas.putbob(0, 0, picture)
        watch = weakref.ref(picture)
        del picture
        assert (canvas.getpixel(0, 0), watch()) == (index, None)
