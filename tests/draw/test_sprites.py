"""One kind of sprite, floats for places, and names for colours."""

import copy
import math

import numpy as np
import pytest
from hypothesis import given, strategies as st
from PIL import Image

from retro import CLEAR, Bob, Box, Canvas, Ink, Ramp, Screen, load_image
from retro.draw import inker

COLORS = {"black": 0, "white": 0xFFFFFF, "sun": Ink(0xFFCC00), "sea": Ink(0x2244AA), "rock": Ramp([0x201828, 0xF0E0C0])}
KINDS_OF_MODE = ["vga256", "ega", "amiga-ham", "cga1", "hercules"]
SHAPE = np.array([[1, 1, 1, 1], [1, 0, 0, 0], [1, 1, 0, 0], [0, 0, 0, 1]], np.uint8)
PICTURE = load_image(Image.fromarray(np.dstack([SHAPE * 0 + 255] * 3 + [SHAPE * 255])))


def drawn(mode, draw, *arguments):
    canvas = Canvas(mode, COLORS)
    canvas.paint(Box(0, 0, 59, 59), "rock", 0.4)
    draw(canvas, *arguments)
    return canvas.finish().rgb()[:80, :80].tobytes()


@pytest.mark.parametrize("mode", KINDS_OF_MODE)
@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas, image: canvas.putbob(9.5, 9, image),
        lambda canvas, image: canvas.putbob(9, 9, image, angle=33, scale=2.5),
        lambda canvas, image: canvas.putbobs([(9, 9.5), (-1, 20)], image),
        lambda canvas, image: canvas.put(image, 9.5, 9),
        lambda canvas, image: canvas.putimage(9, 9, image),
        lambda canvas, image: canvas.shadow(image, 9.5, 9, strength=1, color="white"),
        lambda canvas, image: (canvas.put(image, 9, 9), canvas.outline(image, 9.5, 9, "sun")),
    ],
)
def test_every_call_takes_every_kind_of_sprite(mode, draw):
    array = SHAPE * np.uint8(Canvas(mode, COLORS).ink["white"])
    pictures = {drawn(mode, draw, image) for image in (PICTURE, array, array.tolist(), Bob(array).masked(SHAPE))}
    assert len(pictures) == 1
    assert pictures != {drawn(mode, id)}


def test_only_put_goes_by_a_bobs_anchor():
    for draw in (Screen.putbob, Screen.drawpicture):
        screen = Screen()
        draw(screen, 0, 0, Bob(SHAPE).masked(SHAPE).anchored(2, 2))
        assert np.array_equal(screen.pixels[:4, :4], SHAPE)


@pytest.mark.parametrize("mode", ["vga256", "cga1"])
@pytest.mark.parametrize(
    "draw",
    [
        lambda c, x, y: c.putpixel(x, 9, "sun") or c.putpixel(x, y + 9, 1),
        lambda c, x, y: c.line(x, y, 40, 40),
        lambda c, x, y: (c.moveto(x, y), c.linerel(x, x), c.lineto(y, x), c.outtext("A")),
        lambda c, x, y: c.rectangle(x, y, 40, 40),
        lambda c, x, y: c.bar3d(x, y, 40, 40, x, 1),
        lambda c, x, y: c.circle(x, y, x),
        lambda c, x, y: c.pieslice(x, y, 180, 300, x),
        lambda c, x, y: c.fillpoly([(x, y), (40, x), (3, 40)]),
        lambda c, x, y: c.putpixels(np.array([x, x]), [y, x + 1], ["sun", 1]),
        lambda c, x, y: c.bars([(x, y, 40, 40)], ["sea"]),
        lambda c, x, y: (c.setviewport(x, x, 99, 99), c.celltext(x, y, "A"), c.outtextxy(y, x, "B")),
        lambda c, x, y: c.putimage(x, x, c.getimage(y, y, x, x)),
        lambda c, x, y: [c.putbob(x, y, PICTURE) for _ in range(2)],
        lambda c, x, y: c.fill(Box(x, y, x + 9, y + 9), "sea"),
        lambda c, x, y: c.bevel((x, y, x + 9, y + 9), "sea", "sun"),
        lambda c, x, y: c.gradient(Box(x, y, x + 9, y + 9), "rock"),
        lambda c, x, y: c.paint(Box(x, y, x + 9, y + 9), "rock", c.plane(Box(x, y, x + 9, y + 9))[0]),
        lambda c, x, y: c.shadow(Box(x, y, x + 9, y + 9), y, x, strength=1, color="white"),
        lambda c, x, y: c.label("Hi", Box(x, y, x + 39, y + 19), "sun"),
    ],
)
def test_floats_are_rounded_down(mode, draw):
    whole = drawn(mode, draw, 14, -1)
    assert whole != drawn(mode, id)
    for kind in (float, np.float64, np.float32):
        assert drawn(mode, draw, kind(14.75), kind(-0.25)) == whole


def test_a_copy_of_a_canvas_takes_floats_and_a_screen_does_not():
    canvas = copy.copy(Canvas())
    canvas.putpixel(1.5, 1.5, 3)
    assert canvas.getpixel(1.9, 1.1) == 3
    with pytest.raises(TypeError, match="x must be an integer"):
        Screen().putbob(1.5, 1, PICTURE)


@pytest.mark.parametrize("mode", KINDS_OF_MODE)
@pytest.mark.parametrize("far", [40000, -1e9])
def test_any_shape_may_fly_out_of_sight(mode, far):
    def draw(canvas):
        box = Box(5, far, 90, far + 30)
        canvas.circle(5, far, 9), canvas.line(5, far, 9, far), canvas.fillpoly([(5, far), (9, far), (7, far + 5)])
        canvas.fill(box, "sea"), canvas.bevel(box, "sun", "sea"), canvas.gradient(box, "rock")
        canvas.label("Hi", box, "sun", shadow="sea"), canvas.outtextxy(far, 5, "Hi"), canvas.celltext(far, 5, "Hi")
        canvas.putbobs([(5, far)], PICTURE), canvas.drawpicture(far, 5, PICTURE), canvas.putimage(far, 5, PICTURE)

    assert drawn(mode, draw) == drawn(mode, id)


@pytest.mark.parametrize("mode", KINDS_OF_MODE)
@pytest.mark.parametrize(
    ("draw", "same"),
    [
        (lambda c: c.fill(Box(-1e6, -1e6, 1e6, 1e6), "sea"), lambda c: c.fill(c.box(), "sea")),
        (lambda c: c.arc(50, 50, 360_030, 360_099.5, 20), lambda c: c.arc(50, 50, 30, 99, 20)),
        (lambda c: c.drawpicture(5, 5, SHAPE), lambda c: c.putbob(5, 5, SHAPE)),
    ],
    ids=["a vast box", "a thousand turns", "an array for a picture"],
)
def test_what_an_author_may_pass_unawares(mode, draw, same):
    assert drawn(mode, draw) == drawn(mode, same) != drawn(mode, id)


def test_a_hardware_sprite_says_where_a_picture_goes():
    with pytest.raises(TypeError, match="putbob"):
        Canvas().setsprite(0, 0, 0, PICTURE)


def test_a_sprite_may_fly_out_of_sight():
    canvas = Canvas()
    for far in (40000, -1e9, 10**30):
        canvas.putbob(far, 5.5, PICTURE, angle=far)
        canvas.put(Bob(SHAPE), 5, far)
        canvas.shadow(PICTURE, far, far)
    assert not canvas.pixels.any()


@pytest.mark.parametrize("mode", KINDS_OF_MODE)
@pytest.mark.parametrize(
    "draw",
    [
        lambda c, ink: (c.setcolor(ink), c.circle(60, 60, 9)),
        lambda c, ink: (c.setfillstyle(1, ink), c.bar(0, 0, 70, 70)),
        lambda c, ink: (c.setfillpattern([0x55] * 8, ink), c.bar(0, 0, 70, 70)),
        lambda c, ink: (c.setcolor(ink), c.rectangle(62, 62, 70, 70), c.floodfill(65, 65, ink)),
        lambda c, ink: c.putpixel(70, 70, ink),
        lambda c, ink: c.putpixels([70, 71], 70, [ink, 0]),
        lambda c, ink: c.lines([(0, 0, 70, 70)], ink),
        lambda c, ink: (c.setcolor(0), c.celltext(60, 60, "A", background=ink)),
        lambda c, ink: c.fill(Box(60, 60, 70, 70), ink),
        lambda c, ink: c.label("A", Box(60, 60, 79, 79), ink),
    ],
)
def test_a_colour_is_a_name_an_index_or_the_nearest_that_shows(mode, draw):
    nothing = drawn(mode, id)
    assert drawn(mode, draw, "sun") == drawn(mode, draw, Canvas(mode, COLORS).ink["sun"]) != nothing
    blues = [0x000080, 0x0000C0] + [0x0000FF] * (mode != "vga256")
    assert nothing not in [drawn(mode, draw, rgb) for rgb in (0xFF0000, 0x000100, *blues)]
    if mode == "vga256":
        assert drawn(mode, draw, 0xFFCC00) == drawn(mode, draw, "sun")


@pytest.mark.parametrize("mode", ["vga", "amiga"])
def test_0x0000ff_is_blue_and_an_images_255_is_still_an_index(mode):
    canvas = Canvas(mode, {"black": 0, "blue": 0x0000FF})
    canvas.putpixel(0, 0, 0x0000FF)
    canvas.putbob(1, 0, [[255, 3]], 255)
    canvas.putimage(3, 0, [[255]])
    assert canvas.pixels[0, :4].tolist() == [canvas.ink["blue"], 0, 3, canvas.getmaxcolor()]


@pytest.mark.parametrize(("sea", "is_blue"), [(0x0000AA, True), (0x0000AB, False)])
def test_a_named_blue_is_not_taken_for_an_index_that_the_mode_lacks(sea, is_blue):
    canvas = Canvas("vga", {"black": 0, "sea": sea, "red": 0xFF0000})
    canvas.putpixel(0, 0, 0x0000AA)
    canvas.putpixels([1], [0], [0x0000AA])
    canvas.setcolor(0x0000AA)
    canvas.line(2, 0, 2, 0)
    assert canvas.pixels[0, :3].tolist() == [canvas.ink["sea"] if is_blue else 0xA] * 3


@pytest.mark.parametrize(("red", "lines"), [(0, 1), (252, 0)])
def test_in_256_colours_255_is_an_index_and_a_blank_one_is_told_of_once(capsys, red, lines):
    inker._explain_blank_register.cache_clear()
    canvas = Canvas("vga256")
    canvas.setrgbpalette(255, red, 0, 0)
    canvas.putpixel(0, 0, 255)
    canvas.fill(Box(1, 0, 1, 0), 255)
    assert canvas.pixels[0, :2].tolist() == [255, 255]
    assert capsys.readouterr().err.count("0x0000FF is index 255") == lines


@pytest.mark.parametrize("mode", ["vga256", "cga1"])
def test_the_background_and_a_fade_take_names(mode):
    canvas = Canvas(mode, {"night": 0x000144, "sea": 0x0000AA, "white": 0xFFFFFF})
    canvas.fill(canvas.box(), 0x000144)
    assert not canvas.pixels.any()
    canvas.setbkcolor("sea")
    assert canvas.rgb()[0, 0].tolist() == [0, 0, 0xAA]
    canvas.setfade(1, "white")
    assert canvas.rgb().min() == 0xFF


@pytest.mark.parametrize(("quarters", "scale"), [(1, 1), (2, 1), (3, 2), (-1, 3), (4, 2), (0, 7)])
def test_right_angles_and_whole_scales_are_exact(quarters, scale):
    image, canvas = np.arange(1, 25, dtype=np.uint8).reshape(4, 6), Canvas("vga256")
    canvas.putbob(47, 48, image, angle=90 * quarters, scale=scale)
    expected = np.rot90(image, quarters).repeat(scale, 0).repeat(scale, 1)
    rows, columns = (slice(50 - side // 2, 50 + side // 2) for side in expected.shape)
    assert np.array_equal(canvas.pixels[rows, columns], expected)
    assert np.count_nonzero(canvas.pixels) == expected.size


@given(
    st.integers(-30, 60),
    st.integers(-30, 60),
    st.tuples(st.integers(0, 20), st.integers(0, 20)),
    st.floats(-720, 720),
    st.floats(0.01, 5) | st.sampled_from([1e-9, 1e3, 1e30]),
)
def test_each_pixel_shows_what_lies_under_its_centre(x, y, shape, angle, scale):
    image, canvas = np.random.default_rng(0).integers(0, 256, shape, np.uint8), Canvas("vga256")
    canvas.setviewport(5, 7, 54, 46)
    canvas.putbob(x, y, image, angle=angle, scale=scale)
    down, across = np.mgrid[:40, :50] + 0.5 - np.reshape([y + shape[0] / 2, x + shape[1] / 2], (2, 1, 1))
    cosine, sine = math.cos(math.radians(angle)) / scale, math.sin(math.radians(angle)) / scale
    place = np.array([across * sine + down * cosine + shape[0] / 2, across * cosine - down * sine + shape[1] / 2])
    rows, columns = np.floor(place).clip(-1, 20).astype(int)
    shown, is_sure = canvas.pixels[7:47, 5:55], (np.abs(place - place.round()) > 1e-4).all(axis=0)
    assert np.array_equal(shown[is_sure], np.pad(image, (0, 22))[rows, columns][is_sure])
    assert np.count_nonzero(shown) == np.count_nonzero(canvas.pixels)


def test_a_still_bob_takes_its_true_colours_round_with_it():
    canvas = Canvas("amiga-ham", COLORS)
    bob = canvas.shade("rock", np.linspace(0, 1, 40) * np.ones((40, 1)), still=True)
    canvas.putbob(10, 10, bob, angle=90)
    red = canvas.finish().rgb()[10:50, 20:50, 0].mean(axis=1)
    assert np.abs(red - np.linspace(0xF0, 0x20, 40)).max() < 17


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda canvas: canvas.setcolor("snu"), "sun, sea"),
        (lambda canvas: canvas.setcolor(0xFFFF0000), "0xRRGGBB"),
        (lambda canvas: canvas.circle(math.nan, 0, 9), "x must be a finite number"),
        (lambda canvas: canvas.putbob(0, 0, PICTURE, scale=-1), "scale one from 0 up"),
        (lambda canvas: canvas.putbob(0, 0, PICTURE, angle=math.inf), "angle must be"),
        (lambda canvas: canvas.putbob(0, 0, PICTURE, angle="left"), "must be numbers"),
        (lambda canvas: canvas.putbob(PICTURE, 0, 0), "x must be"),
        (lambda canvas: canvas.put(0, 0, PICTURE), "y must be"),
        (lambda canvas: canvas.fill("sun", canvas.box()), "box must be a Box"),
        (lambda canvas: Bob(SHAPE * CLEAR).outlined("sun"), "canvas.ink"),
    ],
)
def test_a_mistake_gets_advice(mistake, advice):
    with pytest.raises((KeyError, TypeError, ValueError), match=advice):
        mistake(Canvas("vga", COLORS))


@given(*[st.builds(Box, *[st.integers(0, 32).map(lambda quarters: quarters / 4)] * 4)] * 2)
def test_boxes_overlap_where_they_are_drawn_on_one_pixel(one, other):
    canvas = Canvas("ega320")
    canvas.fill(one, 1)
    assert one.overlaps(other) is other.overlaps(one) is bool(canvas.pixels[other.slices].any())
    assert one.contains(other.left, other.top) is bool(canvas.getpixel(other.left, other.top))
