import io
from types import SimpleNamespace

import numpy as np
import pytest

from retro import Screen, bgi
from retro.classic.program import this_program
from retro.errors import RetroError

PROGRAM = """
from retro.bgi import *

initgraph(DETECT, 0, "", scale=1)
setcolor(YELLOW)
setfillstyle(XHATCH_FILL, LIGHTRED)
fillpoly(3, [10, 10, 200, 30, 90, 150, 0, 0])
settextstyle(GOTHIC_FONT, HORIZ_DIR, 5)
outtextxy(20, 200, "Classic")
"""


def drawn():
    screen = Screen("vga")
    screen.setcolor(14)
    screen.setfillstyle(8, 12)
    screen.fillpoly([(10, 10), (200, 30), (90, 150)])
    screen.settextstyle(4, 0, 5)
    screen.outtextxy(20, 200, "Classic")
    return screen.rgb()


def test_a_classic_program_draws_what_screen_does():
    with bgi.headless() as pc:
        exec(PROGRAM + "getch()\nclosegraph()", {})
    assert np.array_equal(pc.screen.rgb(), drawn())


def test_keys_come_as_dos_gave_them():
    with bgi.headless("0 type A\n1 key enter\n2 key up\n3 key f1\n4 type é"):
        bgi.initgraph()
        assert [bgi.getch() for _ in range(8)] == [65, 13, 0, 72, 0, 59, 130, 27]


def test_ctrl_and_alt_with_a_letter():
    with bgi.headless("0 keydown ctrl\n0 key c\n0 keyup ctrl\n1 keydown alt\n1 key x"):
        assert [bgi.getch() for _ in range(3)] == [3, 0, 45]


def test_without_a_window_keys_come_from_the_terminal(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n\n"))
    bgi.delay(0)
    assert [bgi.getch() for _ in range(3)] == [ord("y"), 13, 27]


@pytest.mark.parametrize("milliseconds", [0.5, 2, 20, 1000])
def test_a_delay_is_timed_by_the_only_clock_and_wait_that_are_fine_on_windows(milliseconds, monkeypatch):
    slept = []
    clock = SimpleNamespace(perf_counter=lambda: sum(slept), sleep=lambda seconds: slept.append(seconds + 1e-9))
    monkeypatch.setattr("retro.classic.pc.desktop.time", clock)
    bgi.delay(milliseconds)
    assert sum(slept) * 1000 == pytest.approx(milliseconds, abs=0.001)


@pytest.mark.parametrize(("mode", "name"), [("amiga", "320 x 256 AMIGA"), ("ega", "640 x 350 EGA")])
def test_coming_back_from_text_mode_keeps_the_mode(mode, name):
    with bgi.headless():
        bgi.initgraph(mode)
        bgi.restorecrtmode()
        bgi.setgraphmode(bgi.getgraphmode())
        assert bgi.getmodename(bgi.getgraphmode()) == name


def test_an_animation_runs_until_its_key_on_a_clock_of_its_own():
    with bgi.headless("60 key space") as pc:
        bgi.initgraph("amiga")
        frames = 0
        bgi.sound(440)
        while not bgi.kbhit():
            frames += 1
            bgi.delay(99)
        bgi.nosound()
    assert (frames, pc.tones) == (10, [(0, 440), (1001, 0)])


def test_a_program_that_never_takes_esc_does_not_hang_its_test():
    with bgi.headless(), pytest.raises(RetroError, match="still wants keys"):
        bgi.initgraph()
        while bgi.getch() != ord("q"):
            pass


def test_drivers_and_modes():
    with bgi.headless():
        bgi.initgraph(bgi.EGA, bgi.EGAHI)
        assert (bgi.getmaxy(), bgi.getgraphmode(), bgi.getmaxmode()) == (349, 1, 1)
        bgi.setgraphmode(bgi.EGALO)
        assert bgi.getmaxy() == 199
        bgi.setgraphmode(5)
        assert [bgi.graphresult(), bgi.graphresult()] == [bgi.grInvalidMode, bgi.grOk]
        bgi.initgraph(bgi.IBM8514, 0)
        assert bgi.grapherrormsg(bgi.graphresult()) == "Invalid device driver file"
        with pytest.raises(RetroError, match="call initgraph first"):
            bgi.circle(1, 2, 3)


def test_the_window_stays_alive_while_the_program_blocks(desktop):
    waiting = "import pathlib, time\nwhile not pathlib.Path('go').exists(): time.sleep(0.01)\n"
    desktop.python("-c", PROGRAM + waiting + "raise SystemExit(getch() + getch() + getch())")
    desktop.shows(drawn())
    desktop.xdotool("windowmove", desktop.window(), 0, 0, "windowsize", desktop.window(), 1280, 960)
    desktop.shows(drawn().repeat(2, axis=0).repeat(2, axis=1))
    desktop.focus()
    desktop.keys("a", "Up")
    (desktop.folder / "go").touch()
    assert (desktop.status(), desktop.errors()) == (97 + 0 + 72, "")


def test_with_retro_headless_each_program_has_a_pc_of_its_own(monkeypatch):
    bgi.delay(0)
    monkeypatch.setenv("RETRO_HEADLESS", "1")
    for _ in range(3):
        bgi.initgraph()
        assert {bgi.getch() for _ in range(60)} == {27}
    bgi.closegraph()
    monkeypatch.setattr("sys.stdin", io.StringIO("y\n"))
    assert bgi.getch() == ord("y")


def test_a_prompt_can_open_another_window_after_one_was_closed(monkeypatch):
    monkeypatch.setenv("RETRO_HEADLESS", "1")
    bgi.initgraph()
    this_program().pc.closed = True
    with pytest.raises(SystemExit):
        bgi.circle(1, 2, 3)
    bgi.initgraph("ega")
    assert bgi.getmaxy() == 349
    bgi.closegraph()


def test_a_menu_keeps_its_window_and_keys_between_drawings(desktop):
    menu = "from retro.conio import *\nclrscr()\n" + PROGRAM.replace(", scale=1", "")
    desktop.python("-c", menu + "open('drawn', 'w').close()\ngetch()\nclosegraph()\nraise SystemExit(getch())")
    desktop.wait_for((desktop.folder / "drawn").exists)
    desktop.focus()
    desktop.keys("a")
    desktop.wait_for(lambda: not desktop.pixels().any())
    desktop.keys("b")
    assert (desktop.status(), desktop.errors()) == (ord("b"), "")
