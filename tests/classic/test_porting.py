"""What programs written in C take for granted."""

import math
import random
import subprocess
import sys
import time

import numpy as np
import pytest
from hypothesis import given, strategies as st
from PIL import Image

from retro import Screen, bgi, conio, pascal, stdlib

coordinates = st.floats(-50, 400)


@given(st.lists(coordinates, min_size=6, max_size=6))
def test_floats_are_truncated_towards_zero(numbers):
    whole, screen = list(map(int, numbers)), Screen("vga256")
    screen.line(*whole[:4])
    screen.circle(*whole[:2], 9)
    screen.fillpoly(whole)
    with bgi.headless() as pc:
        bgi.initgraph("vga256")
        bgi.line(*numbers[:4])
        bgi.circle(*numbers[:2], radius=np.float32(9.9))
        bgi.fillpoly(3, numbers)
    assert np.array_equal(pc.screen.pixels, screen.pixels)


@given(st.lists(st.integers(-50, 400), min_size=6, max_size=6), st.integers(-9, 9), st.sampled_from([int, float]))
def test_a_coordinate_wraps_round_at_16_bits(numbers, laps, kind):
    def drawn(x1, y1, x2, y2, x3, y3):
        with bgi.headless() as pc:
            bgi.initgraph("vga256")
            bgi.line(x1, y1, x2, y2), bgi.circle(x1, y1, radius=x2), bgi.fillpoly(3, [x1, y1, x2, y2, x3, y3])
            bgi.moveto(x3, y3), bgi.linerel(x1, y1), bgi.outtextxy(x2, y2, "far"), bgi.putpixel(x3, y1, bgi.RED)
            return pc.screen.pixels, bgi.getpixel(x3, y1), bgi.getx()

    np.testing.assert_equal(drawn(*(kind(number + 65536 * laps) for number in numbers)), drawn(*numbers))


@pytest.mark.parametrize("start", [bgi.initgraph, bgi.initwindow])
@pytest.mark.parametrize("far", [32767, -32768, 40000, -1e19, 10**30, math.inf, math.nan, np.int64(99999)])
def test_no_coordinate_stops_a_plot(start, far):
    with bgi.headless() as pc:
        start()
        bgi.moveto(far, 9), bgi.moverel(far, far), bgi.linerel(far, far), bgi.outtext("far"), bgi.lineto(far, 9)
        bgi.bar3d(0, 0, far, far, far, 1), bgi.arc(far, 9, far, 9, 9), bgi.drawpoly([0, 0, far, far])
        bgi.settextstyle(bgi.TRIPLEX_FONT), bgi.outtextxy(far, far, "far"), bgi.floodfill(far, far, 1)
        bgi.putimage(far, far, [[1]]), bgi.rectangle(9, 9, far, far)
        assert pc.screen.pixels.any()


def test_in_a_window_what_is_far_off_stays_far_off():
    with bgi.headless() as pc:
        bgi.initwindow(9, 9)
        bgi.line(4, 4, 4, 65536), bgi.putpixel(65536, 0, bgi.RED)
    assert np.argwhere(pc.screen.pixels).tolist() == [[y, 4] for y in range(4, 9)]


def test_the_star_import_hides_only_pythons_chr_and_ord():
    others = {name for module in (math, random, time, np, sys, Image) for name in dir(module)} | set(__builtins__)
    assert others & set(bgi.__all__) == {"chr", "ord"}


def written(text):
    with bgi.headless() as pc:
        bgi.initgraph("vga256")
        bgi.outtext(text)
    return pc.screen.pixels[:8]


def test_a_code_draws_the_pcs_glyph_and_comes_back():
    for first in range(32, 256, 32):
        codes = bytes(range(first, first + 32))
        assert np.array_equal(written("".join(map(bgi.chr, codes))), written(codes))
        assert bytes(map(bgi.ord, map(bgi.chr, codes))) == codes
    assert (bgi.chr(0x2588), bgi.ord("€"), bgi.ord(b"\xdb")) == ("█", 0x20AC, 219)


@given(st.text(st.characters(min_codepoint=32, max_codepoint=255), min_size=1, max_size=6))
def test_a_character_is_drawn_the_same_whatever_is_beside_it(text):
    assert np.array_equal(written(text)[:, : 8 * len(text)], np.hstack([written(each)[:, :8] for each in text]))


@pytest.mark.parametrize(("text", "codes"), [("É", b"\x90"), ("São ©", b"Sao C"), ("SÛR", b"SUR"), ("╔═", b"\xc9\xcd")])
def test_a_string_is_always_text(text, codes):
    assert np.array_equal(written(text), written(codes))


@pytest.mark.parametrize(
    ("driver", "mode", "name", "most"),
    [("CGA", "CGAC2", "cga2", 4), ("MCGA", "MCGAHI", "mcga-hi", 5), ("HERCMONO", "HERCMONOHI", "hercules", 0)],
)
def test_the_older_drivers(driver, mode, name, most):
    with bgi.headless():
        bgi.initgraph(getattr(bgi, driver), getattr(bgi, mode))
        assert (bgi.getscreen().mode.name, bgi.getmaxmode(), bgi.graphresult()) == (name, most, 0)
        assert bgi.getmodename(most)


def test_drawing_after_a_failed_initgraph_gives_one_line():
    program = "from retro.bgi import *\ninitgraph(VGA, 7)\ncircle(1, 2, 3)"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (ended.returncode, ended.stderr.count("\n")) == (1, 1)
    assert "driver 9 has no mode 7" in ended.stderr


def test_a_window_of_any_size_has_square_pixels_up_to_the_limit():
    with bgi.headless() as pc:
        bgi.initwindow(801, 33)
        bgi.circle(400, 16, 10)
        assert [np.ptp(places) for places in np.nonzero(pc.screen.pixels)] == [20, 20]
        assert (pc.screen.rgb().shape, pc.screen.mode.pixel_aspect) == ((33, 801, 3), pytest.approx(1))
        with pytest.raises(ValueError, match="width must be from 1 to 4096"):
            bgi.initwindow(4097, 10)


def test_240_rgb_colours_are_exact_and_later_ones_the_nearest():
    with bgi.headless() as pc:
        bgi.initwindow(256, 1)
        for x in range(256):
            bgi.putpixel(x, 0, bgi.COLOR(x, 7, 9))
        assert bgi.getpixel(5, 0) == bgi.COLOR(5, 7, 9)
        assert (bgi.RED_VALUE(bgi.getpixel(5, 0)), bgi.BLUE_VALUE(bgi.BLUE)) == (5, 170)
    assert pc.screen.rgb()[0].tolist() == [[min(x, 239), 7, 9] for x in range(256)]


def test_rgb_colours_come_by_keyword_or_from_an_array_and_outlast_graphdefaults():
    with bgi.headless() as pc:
        bgi.initwindow(2, 1)
        bgi.putpixel(0.5, 0, np.array([bgi.COLOR(1, 2, 3)])[0])
        bgi.graphdefaults()
        bgi.putpixel(1, 0, color=bgi.COLOR(4, 5, 6))
    assert pc.screen.rgb().tolist() == [[[1, 2, 3], [4, 5, 6]]]


def test_black_stays_black_on_a_windows_background():
    paper = bgi.COLOR(250, 240, 230)
    with bgi.headless() as pc:
        bgi.initwindow(4, 1)
        bgi.setbkcolor(paper)
        bgi.cleardevice()
        bgi.line(0, 0, 2, 0)
        bgi.putpixel(0, 0, bgi.BLACK)
        bgi.setfillstyle(bgi.EMPTY_FILL, bgi.RED)
        bgi.bar(1, 0, 1, 0)
        bgi.setviewport(2, 0, 2, 0, 1)
        bgi.clearviewport()
        assert bgi.getpixel(0, 0) == bgi.getbkcolor() == paper
    assert pc.screen.rgb().tolist() == [[[0, 0, 0], *[[250, 240, 230]] * 3]]


def test_each_swap_is_one_tick_however_much_is_polled():
    with bgi.headless("100 keydown up\n107 keyup up") as pc:
        bgi.initwindow(8, 8)
        held = []
        for frame in range(120):
            held += [frame] * bgi.keyheld("up")
            bgi.mousex(), bgi.kbhit(), bgi.swapbuffers()
    assert (held, pc.milliseconds) == (list(range(100, 107)), pytest.approx(2000))


def test_the_mouse_and_held_keys():
    script = "6 move 0.5 0.25\n6 mousedown left\n7 mouseup left\n8 mousedown left\n9 keydown left\n60 keyup left"
    with bgi.headless(script):
        bgi.initwindow(200, 100)
        assert (bgi.ismouseclick(bgi.WM_LBUTTONDOWN), bgi.keyheld("left")) == (False, False)
        while not bgi.keyheld("left"):
            pass
        assert (bgi.mousex(), bgi.mousey(), bgi.ismouseclick(bgi.WM_LBUTTONDBLCLK)) == (100, 25, True)
        assert [bgi.getmouseclick(bgi.WM_LBUTTONDOWN) for _ in range(3)] == [(100, 25), (100, 25), (-1, -1)]
        bgi.delay(1000)
        assert not bgi.keyheld("left")


@pytest.mark.parametrize("keys", [["escape"], ["up", "down", "escape"]])
def test_a_program_that_waits_for_a_held_escape_ends_by_itself(keys):
    with bgi.headless() as pc:
        bgi.initwindow(10, 10)
        while not any(map(bgi.keyheld, keys)):
            bgi.swapbuffers()
    assert 1000 <= pc.milliseconds < 1100


def test_swapbuffers_shows_what_was_drawn_and_hides_what_follows():
    with bgi.headless() as pc:
        bgi.initwindow(8, 8, dbflag=True)
        bgi.bar(0, 0, 7, 7)
        assert not pc.screen.rgb().any()
        bgi.swapbuffers()
        bgi.cleardevice()
        assert pc.screen.rgb().all()


def test_picture_files_go_out_and_come_back_stretched(tmp_path):
    with bgi.headless() as pc:
        bgi.initwindow(8, 8)
        bgi.putpixel(1, 1, bgi.COLOR(1, 2, 3))
        bgi.writeimagefile(tmp_path / "dot.bmp", 0, 0, 1, 1)
        bgi.initwindow(8, 8)
        bgi.readimagefile(tmp_path / "dot.bmp", 0, 0, 7, 7)
    assert np.array_equal(pc.screen.rgb(), np.pad(np.full((4, 4, 3), (1, 2, 3)), ((4, 0), (4, 0), (0, 0))))


def test_in_a_real_window_text_is_asked_for_and_the_mouse_is_heard(desktop):
    program = """
from retro.bgi import *
from retro.conio import *
printf("Size: ")
open("asked", "w").close()
size = scanf("%d")
initwindow(size, 200, "Sized")
bar(0, 0, size, 200)
while not ismouseclick(WM_LBUTTONDOWN):
    delay(10)
raise SystemExit(sum(getmouseclick(WM_LBUTTONDOWN)))
"""
    desktop.python("-c", program)
    desktop.wait_for((desktop.folder / "asked").exists)
    desktop.focus()
    desktop.keys("3", "0", "0", "Return")
    desktop.wait_for(lambda: desktop.xdotool("search", "--name", "Sized", check=False))
    desktop.shows(np.full((200, 300, 3), 255, np.uint8))
    desktop.xdotool("mousemove", "--window", desktop.window(), 40, 30, "click", 1)
    assert (desktop.status(), desktop.errors()) == (70, "")


def test_a_float_for_a_place_leaves_a_bobs_scale_alone():
    with bgi.headless() as pc:
        bgi.initgraph()
        bgi.putbob(99.5, 99.5, np.ones((40, 40), np.uint8), scale=1.5)
    assert pc.screen.pixels.sum() == 60 * 60


@pytest.mark.parametrize("path", ["x" * 5000, b"C:\\TC\\BGI", "a\0b", None], ids=["long", "bytes", "nul", "none"])
def test_a_path_that_leads_nowhere_gives_the_built_in_fonts(path):
    with bgi.headless():
        bgi.initgraph(bgi.DETECT, 0, path)
        bgi.settextstyle(bgi.TRIPLEX_FONT, 0, 4)
        assert bgi.textwidth("Hello") == 75


def test_pause_takes_one_key_and_cls_clears_only_the_text_screen(capsys):
    with bgi.headless("10 key left\n20 key a\n30 key b") as pc:
        conio.printf("menu")
        assert (stdlib.system("CLS"), conio.wherex()) == (0, 1)
        stdlib.system("pause")
        assert conio.gettext(1, 1, 5, 1)[::2] == b"Press"
        bgi.initwindow(9, 9), bgi.bar(0, 0, 8, 8), stdlib.system("cls"), stdlib.system("PAUSE>NUL")
        assert (pc.screen.pixels.all(), bgi.getch(), capsys.readouterr().out) == (True, ord("b"), "")
        assert stdlib.system("exit 1")


def test_fflush_drops_the_rest_of_the_line_and_halt_ends_the_program():
    with bgi.headless("1 type 1 2\n2 key enter\n3 type x\n4 key enter"):
        assert (conio.scanf("%d"), conio.fflush(), conio.getchar()) == (1, None, ord("x"))
        with pytest.raises(SystemExit, match="3"):
            pascal.Halt(3)
