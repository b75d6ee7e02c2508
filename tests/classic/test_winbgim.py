"""What programs written for WinBGIm take for granted."""

import itertools
import random

import numpy as np
import pytest
from PIL import Image

from retro import Screen, bgi, load_image

SAND, GRASS = (229, 194, 159), (162, 209, 73)


@pytest.mark.parametrize("opened", [(bgi.DETECT, 0), (bgi.VGA, bgi.VGAMED), (bgi.VGA, bgi.VGALO), ("vga",)])
def test_rgb_colours_are_exact_after_initgraph(opened):
    with bgi.headless():
        bgi.initgraph(*opened)
        screen = bgi.getscreen()
        bgi.putpixel(0, 0, bgi.BROWN)
        bgi.putpixel(1, 0, bgi.COLOR(*SAND))
        bgi.putpixel(2, 0, 255)
        bgi.setfillstyle(bgi.SOLID_FILL, bgi.RGB(*GRASS))
        bgi.setfillstyle(*bgi.getfillsettings())
        bgi.bar(3, 0, 3, 0)
        bgi.graphdefaults()
        assert screen.rgb()[0, :4].tolist() == [[170, 85, 0], [*SAND], [255] * 3, [*GRASS]]
        assert (bgi.getpixel(1, 0), bgi.getmaxcolor(), bgi.graphresult()) == (bgi.COLOR(*SAND), 15, 0)


@pytest.mark.parametrize("opened", [(bgi.EGA, bgi.EGAHI), ("ega",), ("cga",), ("amiga",)])
def test_a_poorer_mode_that_was_asked_for_keeps_its_colours(opened):
    with bgi.headless():
        bgi.initgraph(*opened)
        bgi.putpixel(0, 0, bgi.COLOR(*SAND))
        assert bgi.getscreen().mode.colors < 256


@pytest.mark.parametrize("seed", range(12))
def test_the_first_rgb_colour_changes_no_setting_and_nothing_that_was_drawn(seed):
    def shown(*, with_rgb):
        pick = random.Random(seed).randrange
        with bgi.headless():
            bgi.initgraph()
            bgi.setactivepage(page := pick(2)), bgi.setvisualpage(page)
            bgi.setpalette(pick(1, 16), pick(64)), bgi.setviewport(pick(50), pick(50), 400, 300, pick(2))
            bgi.setcolor(pick(99)), bgi.setwritemode(pick(2)), bgi.setlinestyle(pick(5), pick(65536), 1 + 2 * pick(2))
            bgi.setfillpattern([pick(256) for _ in range(8)], pick(16)), bgi.setfillstyle(pick(13), pick(99))
            bgi.setusercharsize(3, 2, 5, 2), bgi.settextstyle(pick(11), pick(2), pick(5)), bgi.moveto(pick(99), 9)
            bgi.setaspectratio(5000 + pick(9999), 10000), bgi.fillellipse(90, 90, 70, 40), bgi.moverel(1, 1)
            if with_rgb:
                bgi.putpixel(-999, 0, bgi.COLOR(*SAND))
            bgi.setpalette(pick(1, 16), pick(64)), bgi.lineto(500, 200), bgi.pieslice(200, 200, 0, 99, 80)
            return bgi.getscreen().rgb(), bgi.textwidth("text"), bgi.gettextsettings(), bgi.getactivepage()

    np.testing.assert_equal(shown(with_rgb=True), shown(with_rgb=False))


def test_black_is_black_once_the_program_has_shown_that_it_is_for_winbgim():
    with bgi.headless() as pc:
        bgi.initgraph()
        bgi.setbkcolor(bgi.BLUE)
        bgi.putpixel(0, 0, bgi.COLOR(*SAND))
        bgi.putpixel(1, 0, bgi.BLACK)
        assert (pc.screen.rgb()[0, 1:3].tolist(), bgi.getbkcolor()) == ([[0, 0, 0], [0, 0, 170]], bgi.BLUE)


@pytest.mark.parametrize(("font", "direction"), list(itertools.product(range(11), range(2))))
def test_text_lies_on_its_background_and_replaces_what_was_there(font, direction):
    pick = random.Random(font).randrange
    with bgi.headless() as pc:
        bgi.initwindow(900, 900)
        bgi.setbkcolor(bgi.BLUE)
        bgi.setviewport(10, 20, 899, 899, 1)
        bgi.settextstyle(font, direction, pick(1, 6))
        bgi.settextjustify(pick(3), pick(3))
        bgi.outtextxy(440, 440, text := "f(Éjg|Q]f")
        covered = pc.screen.pixels != 0
        assert set(pc.screen.pixels[covered]) == {bgi.BLUE, bgi.WHITE}
        sides = [np.count_nonzero(covered.any(axis)) for axis in (direction, 1 - direction)]
        assert (sides, covered.sum()) == ([bgi.textwidth(text), bgi.textheight(text)], sides[0] * sides[1])
        assert (bgi.getviewsettings(), bgi.graphresult()) == ((10, 20, 899, 899, 1), 0)


@pytest.mark.parametrize(("direction", "horiz", "vert"), list(itertools.product(range(2), range(3), range(3))))
def test_the_bitmap_font_stays_where_bgi_puts_it(direction, horiz, vert):
    with bgi.headless() as pc:
        bgi.initwindow(200, 200)
        plain = Screen(pc.screen.mode)
        for screen in (bgi, plain):
            screen.settextstyle(0, direction, 3), screen.settextjustify(horiz, vert), screen.outtextxy(99, 99, "█A█")
        assert np.array_equal(pc.screen.pixels, plain.pixels)
        bgi.outtextxy(99, 99, "   ")
        assert not pc.screen.pixels.any()


def test_images_and_viewports_are_cut_at_the_edge_and_wide_lines_are_thick():
    with bgi.headless() as pc:
        bgi.initwindow(4, 4)
        bgi.setviewport(0, 0, 4, 4, 1)
        bgi.setlinestyle(bgi.SOLID_LINE, 0, 10)
        for place in (-1, 3, 9, -9):
            bgi.putimage(place, place, [[1, 2], [3, 4]])
        assert (np.diag(pc.screen.pixels).tolist(), np.count_nonzero(pc.screen.pixels)) == ([4, 0, 0, 1], 2)
        assert (bgi.getlinesettings().thickness, bgi.graphresult()) == (3, 0)


def test_the_largest_window_can_be_asked_for_before_there_is_one():
    with bgi.headless():
        bgi.initwindow(bgi.getmaxwidth(), bgi.GetSystemMetrics(bgi.SM_CYSCREEN))
        assert (bgi.getwindowwidth(), bgi.getwindowheight()) == (1280, 720)


def test_a_photograph_drawn_every_frame_is_read_once_and_stays_the_same(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "art").mkdir()
    photograph = np.random.default_rng(1).integers(100, 140, (30, 40, 3), np.uint8)
    Image.fromarray(photograph).save("art/sky.png")
    with bgi.headless() as pc:
        bgi.initgraph()
        frames = []
        for _ in range(6):
            bgi.readimagefile("art\\sky.png")
            frames.append(pc.screen.rgb()[:30, :40].astype(int))
        bgi.putpixel(0, 0, bgi.COLOR(*SAND))
        assert np.array_equal(frames[0], frames[-1])
        assert (np.abs(frames[0] - photograph).mean() < 3, tuple(pc.screen.rgb()[0, 0])) == (True, SAND)
        Image.fromarray(np.array([[[9, 9, 9, 0], [*GRASS, 255]]], np.uint8)).save("art/sky.png")
        bgi.readimagefile("art/sky.png")
        assert pc.screen.rgb()[0, :2].tolist() == [[*SAND], [*GRASS]]


def test_a_screen_with_rgb_colours_is_saved_as_it_shows(tmp_path):
    with bgi.headless() as pc:
        bgi.initgraph()
        bgi.putpixel(0, 0, bgi.COLOR(*SAND))
    pc.last_picture().save(tmp_path / "sand.png")
    assert tuple(load_image(tmp_path / "sand.png").rgb()[0, 0]) == SAND


@pytest.mark.parametrize(("font", "direction"), [(font, font % 2) for font in range(1, 11)])
def test_the_background_has_room_for_accents(font, direction):
    def top_of(text):
        with bgi.headless() as pc:
            bgi.initwindow(200, 200), bgi.settextstyle(font, direction, 6), bgi.outtextxy(50, 50, text)
        return np.nonzero(pc.screen.pixels)[direction].min()

    assert top_of("É") < top_of("E")


@pytest.mark.parametrize(
    "read",
    [
        bgi.graphresult,
        bgi.getarccoords,
        bgi.getpalette,
        bgi.getmaxcolor,
        lambda: bgi.getscreen().rgb()[200, 200].tolist(),
        lambda: (bgi.setpalette(1, 4), bgi.getscreen().getcolors()[1].tolist()),
        lambda: (bgi.putpixels([0], [0], [20]), bgi.putpixel(1, 0, 21), bgi.getpixel(0, 0), bgi.getpixel(1, 0)),
        lambda: (bgi.putimage(0, 0, [[0, 4]], bgi.NOT_PUT), bgi.getimage(0, 0, 1, 0).tolist()),
    ],
)
def test_the_first_rgb_colour_forgets_nothing(read):
    def answer(color):
        with bgi.headless():
            bgi.initgraph()
            bgi.circle(50, 50, 9), bgi.setlinestyle(9, 0, 1), bgi.setrgbpalette(4, 0, 63, 0), bgi.setfade(1, 0xFF0000)
            bgi.setcolor(color)
            return read()

    assert answer(bgi.COLOR(*SAND)) == answer(bgi.RED)


def test_pixels_that_were_fetched_before_the_first_rgb_colour_stay_live():
    with bgi.headless():
        bgi.initgraph()
        pixels = bgi.getscreen().pixels
        bgi.setcolor(bgi.COLOR(*SAND))
        pixels[0, 0] = bgi.RED
        assert bgi.getpixel(0, 0) == bgi.RED


@pytest.mark.parametrize("start", [bgi.initgraph, bgi.initwindow])
@pytest.mark.parametrize(
    "draw",
    [
        lambda color: bgi.putpixels([0.5], [0], [color]),
        lambda color: bgi.lines([(0, 0, 9, 0)], color),
        lambda color: bgi.bars(np.array([(0, 0, 9, 9)]), [color]),
        lambda color: bgi.celltext(0, 0, " ", background=color),
        lambda color: (bgi.setfillstyle(bgi.EMPTY_FILL, 1), bgi.setbkcolor(color), bgi.bar(0, 0, 9, 9)),
    ],
)
def test_every_call_takes_an_rgb_colour(start, draw):
    with bgi.headless() as pc:
        start()
        draw(bgi.COLOR(*SAND))
    assert tuple(pc.screen.rgb()[0, 0]) == SAND


def test_a_picture_is_cut_at_the_edge_like_an_array():
    with bgi.headless() as pc:
        bgi.initwindow(4, 4)
        bgi.putimage(-1, -1, load_image(Image.new("RGB", (2, 2), "white")))
    assert np.argwhere(pc.screen.pixels).tolist() == [[0, 0]]


@pytest.mark.parametrize("start", [bgi.initgraph, bgi.initwindow])
@pytest.mark.parametrize(("drawn", "border"), [*itertools.permutations([bgi.WHITE, bgi.COLOR(255, 255, 255)])])
def test_a_fill_stops_at_what_looks_like_its_border(start, drawn, border):
    with bgi.headless():
        start()
        bgi.setcolor(drawn), bgi.circle(50, 50, 20), bgi.setfillstyle(bgi.SOLID_FILL, bgi.RED)
        bgi.floodfill(50, 50, border)
        assert [bgi.getpixel(x, 50) for x in (69, 70, 71)] == [bgi.RED, drawn, 0]


def test_a_polygon_has_a_black_outline():
    with bgi.headless():
        bgi.initwindow(99, 99)
        bgi.setbkcolor(bgi.WHITE), bgi.cleardevice(), bgi.setcolor(bgi.BLACK), bgi.setfillstyle(bgi.SOLID_FILL, bgi.RED)
        bgi.fillpoly(3, [1, 1, 90, 1, 1, 90])
        assert [bgi.getpixel(x, 20) for x in range(3)] == [bgi.WHITE, bgi.BLACK, bgi.RED]


@pytest.mark.parametrize("angles", [(210, 150), (-150, 150), (210, 510)])
def test_a_slice_may_cross_0_degrees(angles):
    with bgi.headless():
        bgi.initwindow(99, 99)
        bgi.setfillstyle(bgi.SOLID_FILL, bgi.YELLOW), bgi.pieslice(50, 50, *angles, 40)
        seen = [bgi.getpixel(*place) for place in ((70, 50), (50, 30), (50, 70), (30, 50))]
        assert seen == [bgi.YELLOW] * 3 + [0]


@pytest.mark.parametrize("start", [bgi.initgraph, bgi.initwindow])
def test_clearing_makes_room_for_new_colours_and_spoils_none_that_is_wanted(start, tmp_path):
    Image.new("RGB", (1, 1), (1, 2, 200)).save(tmp_path / "blue.png")
    with bgi.headless() as pc:
        start()
        bgi.readimagefile(tmp_path / "blue.png")
        bgi.putpixel(0, 0, bgi.COLOR(*GRASS))
        image = bgi.getimage(0, 0, 0, 0)
        bgi.setcolor(bgi.COLOR(200, 1, 2))
        bgi.putpixels(range(256), 0, [bgi.COLOR(grey, grey, grey) for grey in range(256)])
        bgi.setbkcolor(bgi.COLOR(*SAND)), bgi.cleardevice()
        bgi.putpixels(range(200), 1, [bgi.COLOR(9, green, 99) for green in range(200)])
        bgi.putimage(0, 0, image), bgi.line(1, 0, 1, 0), bgi.readimagefile(tmp_path / "blue.png", 2, 0)
    assert pc.screen.rgb()[0, :4].tolist() == [[*GRASS], [200, 1, 2], [1, 2, 200], [*SAND]]
    assert pc.screen.rgb()[1, :200].tolist() == [[9, green, 99] for green in range(200)]
