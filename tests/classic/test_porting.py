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

from retro import Screen, bgi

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


def test_the_star_import_hides_none_of_pythons_own_names():
    others = {name for module in (math, random, time, np, sys, Image) for name in dir(module)} | set(__builtins__)
    assert others & set(bgi.__all__) == set()


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        *((codes.decode("latin-1"), codes) for codes in (b"\xdb", b"\xc9\xcd\xbb", b"\xc4" * 3, b"\xba MENU \xba")),
        *(("é", b"\x82"), ("São ©", b"Sao C"), ("È così", b"E cos\x8d"), ("SÛR", b"SUR"), ("10³ 1º", b"103 1\xa7")),
    ],
)
def test_codes_draw_the_pcs_glyphs_and_letters_stay_letters(text, codes):
    screen = Screen()
    screen.outtext(codes)
    with bgi.headless() as pc:
        bgi.initgraph()
        bgi.outtext(text)
    assert np.array_equal(pc.screen.pixels, screen.pixels)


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
