"""Cutting pictures up, drawing them as bobs, and the screen as a picture."""

import io

import numpy as np
import pytest
from PIL import Image

from retro import MODES, InputError, Screen, load_image

NOISE = np.random.default_rng(0).integers(0, 256, (10, 14, 4), np.uint8)
SHEET = load_image(Image.fromarray(NOISE))
BLACK_CLEAR_WHITE = load_image(Image.fromarray(np.array([[[0, 0, 0, 255], [0, 0, 0, 0], [255] * 4]], np.uint8)))


def test_cells_come_row_by_row_with_their_masks():
    cells = SHEET.cells(4, 5)
    assert len(cells) == 6
    assert np.array_equal(cells[4].rgb(), NOISE[5:, 4:8, :3])
    assert np.array_equal(cells[4].flip().mask, NOISE[5:, 7:3:-1, 3] >= 128)
    assert np.array_equal(SHEET.cells(3, 3, margin=1, spacing=2)[4].rgb(), NOISE[6:9, 6:9, :3])


def test_parts_of_a_ham_picture_keep_their_colors():
    picture = load_image(Image.fromarray(NOISE[..., :3])).fit("amiga-ham")
    assert np.array_equal(picture.cells(7, 5)[3].rgb(), picture.rgb()[5:, 7:])
    assert np.array_equal(picture.flip().rgb(), picture.rgb()[:, ::-1])


@pytest.mark.parametrize("cut", [lambda: SHEET.cells(15, 1), lambda: SHEET.cells(0, 1), lambda: SHEET.crop(9, 0, 6, 1)])
def test_a_cut_must_lie_inside(cut):
    with pytest.raises(InputError):
        cut()


@pytest.mark.parametrize("mode", MODES)
def test_opaque_black_is_drawn_and_clear_is_not(mode):
    screen = Screen(mode)
    screen.pixels[:] = 1
    screen.putbob(0, 0, BLACK_CLEAR_WHITE)
    screen.putbobs([(-1, 1)], BLACK_CLEAR_WHITE)
    white = screen.getcolors().sum(axis=1).argmax()
    assert screen.pixels[:2, :3].tolist() == [[0, 1, white], [1, white, 1]]


def test_a_bob_follows_the_present_colors():
    screen = Screen("amiga")
    screen.putbob(0, 0, BLACK_CLEAR_WHITE)
    screen.setrgb4(2, 15, 15, 15)
    screen.putbob(0, 1, BLACK_CLEAR_WHITE)
    assert screen.pixels[:2, 2].tolist() == [15, 2]


def test_a_bob_may_have_all_256_colors():
    screen = Screen("vga256")
    screen.setcolors(np.arange(256)[:, None] >> [0, 3, 6] << [5, 5, 6] & 255)
    screen.pixels[:] = 7
    screen.putbob(0, 0, load_image(Image.fromarray(screen.getcolors()[None])))
    assert screen.pixels[0, :255].tolist() == list(range(255))
    assert screen.pixels[0, 255] != 7


@pytest.mark.parametrize("mode", MODES)
def test_a_picture_in_the_screens_own_colors_is_drawn_as_it_is(mode):
    screen = Screen(mode)
    image = Image.fromarray(np.arange(screen.mode.registers, dtype=np.uint8)[None])
    image.putpalette(screen.getcolors().tobytes())
    screen.drawpicture(0, 0, load_image(image))
    assert np.array_equal(screen.rgb()[0, : image.width], screen.getcolors())


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.fixed_colors])
def test_dithering_keeps_a_ramp_in_two_and_four_colors(mode):
    fitted = load_image(Image.linear_gradient("L").resize((32, 64))).fit(mode, dither=True)
    assert np.array_equal(fitted.palette, Screen(mode).getcolors())
    bands = fitted.rgb().reshape(4, -1).mean(axis=1)
    assert (np.diff(bands) > 0).all()


@pytest.mark.parametrize(
    ("mode", "name", "kind"),
    [("ega", "a.png", "P"), ("amiga-ham", "a.png", "RGB"), ("cga", "a", "P"), ("cga", "a.psd", "P")],
)
def test_a_screen_is_saved_pixel_for_pixel(tmp_path, mode, name, kind):
    screen = Screen(mode)
    screen.putpixel(3, 4, 31)
    screen.save(tmp_path / name)
    with Image.open(tmp_path / name) as image:
        assert image.mode == kind
        assert np.array_equal(image.convert("RGB"), screen.rgb())
    assert np.array_equal(np.asarray(screen), screen.pixels)
    assert not np.shares_memory(np.array(screen), screen.pixels)


@pytest.mark.parametrize("mode", MODES.values(), ids=MODES)
def test_a_notebook_shows_the_monitors_shape(mode):
    width, height = Image.open(io.BytesIO(Screen(mode)._repr_png_())).size
    assert width / height == pytest.approx(mode.picture_aspect, abs=0.005)
    assert width >= mode.width and height >= mode.height
