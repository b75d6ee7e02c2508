"""Rules of BGI that the reference scenes reach seldom or never, and what retro does where BGI's are unknown."""

import copy
import pickle
import random
from itertools import product

import numpy as np
import pytest

from retro import MODES, GraphError, Screen
from retro.video.modes import FIRST_TEN
from tests.reference.scenes import replay
from tests.video.comparison import differences
from tests.video.model import Model
from tests.video.random_scenes import random_scene

SETTINGS = (
    "getcolor getbkcolor getx gety getwritemode getlinesettings getfillsettings gettextsettings getviewsettings"
    " getpalette getaspectratio getactivepage getvisualpage getfillpattern getarccoords"
)
THICK, XOR = ("setlinestyle", 0, 0, 3), ("setwritemode", 1)


def settings(screen):
    return {query: getattr(screen, query)() for query in SETTINGS.split()}


def after(*calls, mode="vga"):
    screen = Screen(mode)
    replay(screen, calls)
    return screen


def lit(*calls):
    return {(x, y) for y, x in np.argwhere(after(*calls).pixels).tolist()}


@pytest.mark.parametrize(
    "call",
    [
        ("setfillstyle", 12, 1), ("setfillstyle", -1, 1), ("setlinestyle", 5, 0, 3), ("settextjustify", 3, 0),
        ("settextjustify", 0, 3), ("setviewport", 9, 0, 8, 9, 1), ("setviewport", 0, 9, 9, 8, 1),
        ("setviewport", -1, 0, 9, 9, 0), ("setviewport", 0, 0, 640, 9, 1), ("setviewport", 0, 0, 9, 480, 1),
        ("setactivepage", 2), ("setvisualpage", -1), ("setlinestyle", 0, 0, 4), ("setallpalette", [1] * 17),
        ("setrgbpalette", 256, 0, 0, 0), ("setaspectratio", 1, 0), ("setusercharsize", 1, 0, 1, 1),
        ("settextstyle", 0, 4, 1), ("setfillpattern", [1] * 8, 16), ("putimage", 0, 0, [[1]], 5),
    ],
    ids=str,
)  # fmt: skip
def test_a_rejected_setting_changes_nothing_and_is_reported_once(call):
    screen = after(("moveto", 5, 6), call, ("setcolor", 15))
    assert settings(screen) == settings(after(("moveto", 5, 6)))
    assert [screen.graphresult(), screen.graphresult()] == [GraphError.grError, GraphError.grOk]


@pytest.mark.parametrize(("first", "second", "error"), [(0, 1, 0), (1, 2, 0), (1, 1, -11), (1, 0, -11), (0, 11, -14)])
def test_only_loading_a_stroked_font_clears_the_error(first, second, error):
    screen = after(("settextstyle", first), ("setlinestyle", 9), ("settextstyle", second))
    assert screen.graphresult() == error


def test_every_error_has_a_message_of_its_own():
    assert len({Screen.grapherrormsg(code) for code in [*GraphError, -99]}) == len(GraphError) + 1


def test_graphdefaults_keeps_picture_aspect_dac_character_size_error_and_arc():
    kept = [("setaspectratio", 1, 2), ("setrgbpalette", 1, 63, 0, 0), ("arc", 50, 50, 0, 90, 9)]
    lost = [THICK, XOR, ("setcolor", 1), ("setbkcolor", 2), ("setviewport", 1, 1, 9, 9, 1), ("settextstyle", 1, 1, 5)]
    screen = after(*kept, ("setusercharsize", 2, 1, 2, 1), *lost, ("setlinestyle", 9), ("graphdefaults",))
    assert settings(screen) == settings(after(*kept))
    assert np.array_equal(screen.rgb(), after(*kept).rgb())
    assert screen.getcolors()[1].tolist() == [255, 0, 0]
    assert screen.graphresult() == -11
    screen.settextstyle(1, 0, 0)
    assert screen.textwidth("AB") == after(("settextstyle", 1, 0, 7)).textwidth("AB")


def test_queries_return_what_was_set():
    screen = after(
        ("setlinestyle", 4, 0x1234, 3), ("setfillpattern", range(8), 6), ("settextstyle", 3, 1, 5), XOR,
        ("settextjustify", 1, 0), ("setviewport", 1, 2, 30, 40, 0), ("setallpalette", [9, -1, 7]),
    )  # fmt: skip
    assert screen.getlinesettings() == (4, 0x1234, 3)
    assert (screen.getfillsettings(), screen.getfillpattern()) == ((12, 6), tuple(range(8)))
    assert (screen.gettextsettings(), screen.getviewsettings()) == ((3, 1, 5, 1, 0), (1, 2, 30, 40, 0))
    assert (screen.getpalette().colors[:4], screen.getdefaultpalette().colors[:4]) == ((9, 1, 7, 3), (0, 1, 2, 3))
    assert (screen.getwritemode(), screen.getpalettesize(), screen.getdrivername()) == (1, 16, "EGAVGA")
    assert screen.getmodename() == "640 x 480 VGA"


@pytest.mark.parametrize("mode", FIRST_TEN)
def test_one_page_is_drawn_on_while_another_is_shown(mode):
    last = MODES[mode].pages - 1
    screen = after(("setactivepage", last), ("putpixel", 0, 0, 15), ("line", 1, 0, 5, 0), mode=mode)
    assert screen.pixels.any()
    assert not screen.rgb().any()
    replay(screen, [("setvisualpage", last), ("setactivepage", 0), ("cleardevice",)])
    assert screen.rgb()[0, :6].min() == 255


@pytest.mark.parametrize(
    "calls",
    [
        [("drawpoly", [(5, 5)])],
        [("drawpoly", [(5, 5)] * 3)],
        [("drawpoly", [])],
        [("arc", 50, 50, 30, 30, 20)],
        [THICK, ("arc", 50, 50, 360, 0, 20)],
        [THICK, ("circle", 50, 50, 0)],
        [XOR, ("pieslice", 50, 50, 30, 30, 20)],
        [("setcolor", 0), ("setfillstyle", 0, 1), ("fillpoly", [(0, 0), (9, 0), (0, 9)])],
        [("outtextxy", -1, 5, "whole string")],
        [("outtextxy", 633, 5, "A")],
        [("putimage", -1, 0, [[1, 1]], 0), ("putimage", 0, -1, [[1], [1]], 0), ("putimage", 639, 0, [[1, 1]], 0)],
        [("floodfill", 5, 5, 0), ("floodfill", -1, 5, 1)],
        [("circle", 50, 50, -5), ("fillellipse", 50, 50, 5, -5), ("pieslice", 50, 50, 0, 90, -5)],
    ],
    ids=str,
)
def test_these_draw_nothing(calls):
    assert not lit(*calls)


def test_corners_cancel_under_xor():
    assert lit(("rectangle", 1, 1, 5, 5)) - lit(XOR, ("rectangle", 1, 1, 5, 5)) == {(1, 1), (1, 5), (5, 1), (5, 5)}


def test_an_image_ignores_clipping_and_is_cut_at_the_bottom():
    assert lit(("setviewport", 9, 470, 9, 470, 1), ("putimage", 2, 9, [[1], [1]], 0)) == {(11, 479)}


def test_a_flood_stops_where_the_screen_looks_filled():
    assert max(y for _, y in lit(("line", 0, 9, 639, 9), ("floodfill", 5, 5, 1))) == 9


def test_a_thick_curve_leaves_the_user_pattern_alone():
    dashes = ("setlinestyle", 4, 0x0F0F, 3), ("line", 0, 5, 99, 5)
    assert lit(dashes[0], ("circle", -99, -99, 9), dashes[1]) == lit(*dashes)


@pytest.mark.parametrize(
    "calls",
    [
        [("ellipse", 99, 99, 0, 360, 31, 44)],
        [("arc", 99, 99, 10, 80, 40), ("arc", 9, 9, 5, 5, 3), ("getarccoords",)],
        [("bar3d", -5, -5, 20, 20, 8, 1), ("bar3d", 50, 50, 50, 51, 0, 0)],
        [("pieslice", 0, 479, 0, 90, 600), ("arc", 320, 3000, 80, 100, 2900), ("circle", 320, 6100, 6000)],
        [THICK, ("arc", 320, 240, 0, 720, 200)],
        [("fillpoly", [(i * 37 % 700, i * i % 500) for i in range(400)])],
    ],
    ids=["bound of 1", "kept arc ends", "odd 3-d bars", "large radii", "720 vertices", "400 vertices"],
)
def test_corner_cases_follow_the_model(calls):
    assert not differences(calls, "vga")


@pytest.mark.parametrize(("width", "height"), [(1, 1), (1, 3), (3, 1), (2, 2)])
def test_every_short_line_about_a_tiny_window_is_clipped_by_the_rule(width, height):
    screen, model = Screen("ega320"), Model("ega320")
    pixels = screen.pixels[:height]
    for target in (screen, model):
        replay(target, [("setviewport", 0, 0, width - 1, height - 1, 1), XOR])
    for ends in product(range(-3, 5), repeat=4):
        screen.line(*ends)
        model.line(*ends)
        assert pixels.tobytes() == b"".join(model.rows[:height]), ends


@pytest.mark.parametrize("radius", [900, 1500, 20000])
@pytest.mark.parametrize("angle", [8, 82, 98, 172, 188, 262, 278, 352])
def test_a_slice_too_large_for_bgi_is_whole(radius, angle):
    x, y = round(320 - radius * np.cos(np.radians(angle))), round(240 + radius * np.sin(np.radians(angle)))
    screen = after(("pieslice", x, y, angle // 90 * 90, angle // 90 * 90 + 90, radius))
    ys, xs = np.mgrid[140:340, 220:420]
    beyond = np.hypot(xs - x, ys - y) - radius
    assert screen.pixels[ys, xs][beyond < -3].all()
    assert not screen.pixels[ys, xs][beyond > 3].any()


@pytest.mark.parametrize("seed", range(12))
def test_neither_the_order_nor_the_repetition_of_scans_changes_a_flood(seed):
    chance = random.Random(seed)
    for _ in range(25):
        screen, model = Screen("ega320"), Model("ega320")
        width, height, inks = chance.randint(1, 70), chance.randint(1, 9), chance.choice([(0,), (1,), (0, 1, 2)])
        border, walls = chance.randrange(3), chance.choice([0.03, 0.1, 0.3])
        for y in range(height):
            row = bytes(border if chance.random() < walls else chance.choice(inks) for _ in range(width))
            screen.pixels[y, :width], model.rows[y][:width] = list(row), row
        pattern = [chance.choice([0, 255, 255, chance.randrange(256)]) for _ in range(8)]
        calls = [("setviewport", 0, 0, width - 1, height - 1, 1), ("setfillpattern", pattern, chance.randrange(3))]
        flood = ("floodfill", chance.randrange(width), chance.randrange(height), border)
        replay(screen, [*calls, flood])
        replay(model, [*calls, (*flood, chance)])
        assert screen.pixels.tobytes() == b"".join(model.rows)


@pytest.mark.parametrize(("font", "rows"), [("8x8", 8), ("8x14", 14), ("8x16", 16), ("amiga", 8), ("bgi", 8)])
def test_cell_text_scales_and_is_clipped_to_the_pixel(font, rows):
    plain, large = Screen(), Screen()
    plain.celltext(0, 0, "Ag", font, background=1)
    large.celltext(-3, -4, "Ag", font, background=1, scale=(2, 3))
    assert np.count_nonzero(plain.pixels) == 16 * rows
    assert np.array_equal(large.pixels[:60, :60], plain.pixels.repeat(3, 0).repeat(2, 1)[4:64, 3:63])


def test_a_character_outside_the_code_page_becomes_its_nearest_or_a_question_mark():
    assert lit(("outtext", "ã漢")) == lit(("outtext", "a?")) == lit(("outtext", b"a?"))


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda screen: pickle.loads(pickle.dumps(screen))])
def test_a_copy_carries_on_alike_and_apart(clone):
    original = after(
        ("setactivepage", 1), *random_scene("xor", "amiga", 5), ("setsprite", 0, 9, 9, [[1]]), mode="amiga"
    )
    twin, before = clone(original), (original.pixels.tobytes(), settings(original))
    more = [("setvisualpage", 1), *random_scene("viewport", "amiga", 1)]
    returns = replay(twin, more)
    assert (original.pixels.tobytes(), settings(original)) == before
    assert replay(original, more) == returns
    assert np.array_equal(original.rgb(), twin.rgb())
