import copy

import numpy as np
import pytest
from hypothesis import given, settings, strategies as st

from retro import CLEAR, MODES, Box, Canvas, Cartridge, Ink, Ramp, Scene, clouds

COLORS = {
    "black": 0x000000,
    "white": 0xFFFFFF,
    "green": Ink(0x22AA44),
    "red": Ink(0xDD2222, unlike="green"),
    "sky": Ramp([0x102060, 0x4080D0, 0xFFD0A0], weight=3, copper="bars"),
    "rock": Ramp([0x201828, 0x585468, 0xA08C7C, 0xF0E0C0]),
    "fire": Ramp([0xA01000, 0xFFFF80, 0xA01000], cycles=True),
}
POOR = [name for name, mode in MODES.items() if mode.colors <= 4]
rgb = st.integers(0, 0xFFFFFF)


def colors_in(picture):
    return len(np.unique(picture.reshape(-1, 3), axis=0))


def rocks(canvas):
    box = canvas.box()
    light = 0.5 + clouds(np.linspace(0, 6, box.width), np.linspace(0, 4, box.height))
    canvas.paint(box, "rock", light, tint=(0x80C0FF, np.linspace(0, 0.6, box.width)))


def sky(canvas):
    canvas.gradient(canvas.box(), "sky")


@pytest.mark.parametrize("mode", [name for name in MODES if name not in POOR])
def test_a_ramp_shows_its_colours_from_a_distance(mode):
    canvas = Canvas(mode, COLORS)
    canvas.paint(canvas.box(), "rock", np.full((1, 1), 2 / 3))
    canvas.finish()
    allowed = 20 if canvas.mode.gun_bits > 2 else 50
    assert np.abs(canvas.rgb().mean(axis=(0, 1)) - (0xA0, 0x8C, 0x7C)).max() < allowed


def test_spare_registers_go_by_weight():
    def shades_of_sky(weight):
        canvas = Canvas("vga", {**COLORS, "sky": Ramp(COLORS["sky"].colors, weight=weight)})
        sky(canvas)
        return colors_in(canvas.rgb())

    assert shades_of_sky(100) > shades_of_sky(0.01) + 2


@pytest.mark.parametrize("mode", [name for name, mode in MODES.items() if mode.is_amiga])
def test_a_copper_gradient_takes_one_register_and_survives_in_a_layer(mode):
    canvas = Canvas(mode, COLORS)
    for _ in range(2):
        canvas.reset()
        canvas.layer(sky)
        assert len(np.unique(canvas.pixels)) == 1
        assert colors_in(canvas.rgb()) > 25


def test_half_brite_shadows_are_the_twins():
    canvas = Canvas("amiga-ehb", COLORS)
    canvas.fill(canvas.box(), "red")
    canvas.shadow(Box(-5, -5, 9, 9))
    assert set(canvas.pixels[:10, :10].flat) == {canvas.ink["red"] + 32}
    assert canvas.pixels[10, 10] == canvas.ink["red"]


def test_in_hold_and_modify_what_is_drawn_over_a_picture_leaves_no_streak():
    canvas = Canvas("amiga-ham", COLORS)
    canvas.layer(rocks)
    canvas.finish()
    before = canvas.rgb().astype(int)
    assert colors_in(before) > 100
    canvas.reset()
    canvas.layer(rocks)
    canvas.fill(Box(100, 0, 109, 255), "red")
    canvas.finish()
    after = canvas.rgb().astype(int)
    assert (after[:, 100:110] == (0xDD, 0x22, 0x22)).all()
    assert (np.abs(after - before)[:, 113:] <= 17).mean() > 0.99
    assert np.abs(after - before)[:, 110:113].mean() < 17


def test_cycling_moves_only_its_own_ramp():
    canvas = Canvas("vga256", COLORS)
    rocks(canvas)
    canvas.paint(Box(0, 0, 319, 9), "fire", np.linspace(0, 1, 320))
    before = canvas.rgb()
    canvas.cycle("fire", 0.25)
    changed = (canvas.rgb() != before).any(axis=2)
    assert changed[:10].mean() > 0.8
    assert not changed[10:].any()


def test_recoloring_lasts_a_frame_and_has_layers_of_its_own():
    canvas, night = Canvas("vga", COLORS), {"sky": Ramp([0x000000, 0x101040])}
    brightness = []
    for changes in (None, night, None):
        canvas.reset()
        if changes:
            canvas.recolor(changes)
        canvas.layer(sky)
        brightness.append(canvas.rgb().mean())
    assert brightness[0] == brightness[2] > 4 * brightness[1]


@settings(max_examples=15)
@given(rgb, rgb)
@pytest.mark.parametrize("mode", MODES)
def test_unlike_inks_never_merge(mode, first, second):
    canvas = Canvas(mode, {"paper": 0, "single": Ink(first), "double": Ink(second, unlike="single")})
    canvas.fill(Box(0, 0, 7, 7), "single")
    canvas.fill(Box(8, 0, 15, 7), "double")
    picture = canvas.rgb()
    assert (picture[:8, :8] != picture[:8, 8:16]).any(axis=2).mean() >= 0.125


@settings(max_examples=15)
@given(st.lists(rgb, min_size=3, max_size=3, unique=True))
@pytest.mark.parametrize("mode", POOR)
def test_a_cartridge_of_plain_colours_stays_legible(mode, colors):
    canvas = Canvas(mode, dict(zip(("paper", "panel", "text"), colors, strict=True)))
    assert 0 not in (canvas.ink["panel"], canvas.ink["text"])
    plain = Canvas(mode)
    plain.outtextxy(20, 20, "HI")
    canvas.setfillstyle(1, canvas.ink["panel"])
    canvas.bar(0, 0, 99, 99)
    canvas.setcolor(canvas.ink["text"])
    canvas.outtextxy(20, 20, "HI")
    letters, shown = plain.pixels[20:27, 20:33] > 0, canvas.pixels[20:27, 20:33]
    assert len(set(shown[letters])) == len(set(shown[~letters])) == 1
    assert shown[letters][0] != shown[~letters][0]


def test_a_drawing_becomes_a_bob_anchored_at_the_middle():
    def cross(canvas):
        x, y = canvas.box().center
        canvas.setcolor(0)
        canvas.line(x - 2, y, x + 1, y)
        canvas.line(x, y - 1, x, y + 1)

    canvas = Canvas("vga256", COLORS)
    bob = canvas.bob(cross)
    assert (bob.image.shape, bob.x, bob.y, bob.mask.sum()) == ((3, 4), 2, 1, 6)
    assert bob is canvas.bob(cross)
    assert bob.flipped().x == 1
    assert bob.outlined(1).image[0].tolist() == [CLEAR, CLEAR, CLEAR, 1, CLEAR, CLEAR]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Ramp([]), "one or more stops"),
        (lambda: Ramp(["red"]), "0xRRGGBB"),
        (lambda: Ramp([0], weight=0), "weight"),
        (lambda: Ink(0, cga=4), "cga takes whole numbers from 0 to 3"),
        (lambda: Cartridge("", Scene, colors={"a": Ink(0, unlike="b")}), "'b', which is not in colors"),
    ],
)
def test_mistakes_are_named(make, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()


@pytest.mark.parametrize("mode", ["vga256", "amiga-ham"])
def test_a_masked_layer_replaces_only_its_part(mode):
    whole, part = Canvas(mode, COLORS), Canvas(mode, COLORS)
    whole.layer(rocks)
    part.fill(part.box(), "red")
    part.layer(rocks, where=np.indices(part.pixels.shape)[0] < 50)
    for canvas in (whole, part):
        canvas.finish()
    assert (part.rgb()[:50] == whole.rgb()[:50]).all()
    assert (part.pixels[50:] == part.ink["red"]).all()


@pytest.mark.parametrize("mode", POOR)
def test_bgis_sixteen_colours_all_show_in_four_or_two(mode):
    canvas = copy.copy(Canvas(mode))
    for color in range(1, 16):
        canvas.setcolor(color)
        canvas.setfillstyle(1, color)
        image = np.full((2, 2), color)
        for draw, *arguments in (
            (canvas.circle, 20, 20, 9),
            (canvas.bar, 0, 0, 7, 7),
            (canvas.putpixel, 1, 1, color),
            (canvas.putpixels, [1], [1], color),
            (canvas.putbob, 1, 1, image),
            (canvas.putimage, 1, 1, image),
            (canvas.celltext, 1, 1, "A"),
        ):
            canvas.cleardevice()
            draw(*arguments)
            assert canvas.pixels.any(), (color, draw)


def test_in_two_colours_dark_and_bright_fills_differ_and_a_flood_keeps_to_its_border():
    canvas = Canvas("hercules")
    canvas.setcolor(14)
    canvas.rectangle(0, 0, 33, 33)
    canvas.setfillstyle(1, 14)
    canvas.floodfill(9, 9, 14)
    canvas.setfillstyle(1, 4)
    canvas.bar(40, 0, 71, 31)
    assert canvas.pixels[:34, :34].all()
    assert 0 < canvas.pixels[:32, 40:72].mean() <= 0.5
    assert not canvas.pixels[40:].any()
