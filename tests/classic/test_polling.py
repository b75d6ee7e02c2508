"""Programs that look at the keys and the mouse as they are, and wait for no event."""

import pytest

from retro import bgi, conio, pascal


def mouse(function, bx=0, cx=0, dx=0):
    given, got = bgi.REGS(), bgi.REGS()
    given.x.ax, given.x.bx, given.x.cx, given.x.dx = function, bx, cx, dx
    assert bgi.int86(0x33, given, got) == got.x.ax
    return got.x.ax, got.x.bx, got.x.cx, got.x.dx


@pytest.mark.parametrize(
    ("key", "down", "up"),
    [
        (bgi.VK_LEFT, "keydown left", "keyup left"),
        (bgi.VK_LBUTTON, "mousedown left", "mouseup left"),
        (bgi.VK_RBUTTON, "mousedown right", "mouseup right"),
        (bgi.VK_RETURN, "keydown enter", "keyup enter"),
        (bgi.VK_NUMPAD8, "keydown kp8", "keyup kp8"),
        (0x57, "keydown w", "keyup w"),
        ("W", "keydown w", "keyup w"),
    ],
)
def test_a_key_is_held_and_a_tap_between_two_looks_is_not_lost(key, down, up):
    with bgi.headless(f"6 {down}\n18 {up}\n27 {down}\n27 {up}"):
        states = []
        for _ in range(7):
            states.append(bgi.GetAsyncKeyState(key) & 0xFFFF)
            assert not bgi.GetAsyncKeyState(bgi.VK_UP)
            bgi.delay(100)
    assert states == [0, 0x8001, 0x8000, 0, 0, 1, 0]


def test_the_left_button_is_not_the_left_arrow():
    with bgi.headless("0 move 0.25 0.5\n0 mousedown left"):
        bgi.initwindow(200, 100)
        assert (bgi.keyheld("mouse left"), bgi.keyheld("left"), bgi.GetCursorPos()) == (True, False, (50, 50))
        assert (bgi.GetKeyState(bgi.VK_LBUTTON) < 0, bgi.GetKeyState(bgi.VK_LEFT)) == (True, 0)


@pytest.mark.parametrize(
    ("start", "place"),
    [
        (bgi.initgraph, (163, 360)),
        (lambda: bgi.initgraph("vga256"), (162, 150)),
        (lambda: bgi.initwindow(1000, 100), (255, 75)),
        (conio.clrscr, (160, 144)),
        (lambda: conio.textmode(conio.C4350), (160, 296)),
    ],
)
def test_the_mouse_driver_counts_on_a_screen_of_its_own(start, place):
    with bgi.headless("0 move 0.2555 0.75\n0 mousedown right"):
        start()
        assert mouse(0)[0] == 0xFFFF
        assert mouse(3)[1:] == (2, *place)


def test_the_mouse_driver_keeps_to_its_range_and_counts_clicks_and_motion():
    clicks = "".join(f"{tick} mousedown left\n{tick + 1} mouseup left\n" for tick in (12, 14))
    with bgi.headless(f"10 move 0.125 0.25\n{clicks}20 move 1 0"):
        bgi.initgraph()
        mouse(0), mouse(1), mouse(0x0B), mouse(4, cx=30, dx=40)
        assert mouse(3)[1:] == (0, 30, 40)
        bgi.delay(1000)
        assert (mouse(3)[1:], mouse(0x0B)[2:]) == ((0, 639, 0), (319, 0x10000 - 240))
        assert (mouse(5)[1:], mouse(5)[1], mouse(6)[1], mouse(5, bx=1)[1]) == ((2, 80, 120), 0, 2, 0)
        mouse(7, cx=500, dx=100), mouse(8, cx=50, dx=60)
        assert mouse(3)[2:] == (500, 50)


def test_a_polling_program_sees_a_click_that_was_over_in_one_tick():
    with bgi.headless("3 mousedown left\n3 mouseup left"):
        bgi.initgraph()
        assert sum(mouse(3)[1] for _ in range(200)) == 1


def test_registers_have_halves_and_pascal_has_them_too():
    with bgi.headless():
        registers = pascal.Registers()
        registers.h.ah, registers.AL = 1, -1
        assert (registers.x.ax, bgi.int86(0x33, bgi.REGS()).x.bx) == (0x01FF, 3)
        registers.AX = 3
        pascal.Intr(0x33, registers)
        assert (registers.CX, registers.DX) == (320, 240)
        with pytest.raises(ValueError, match="only the mouse driver, 0x33, and not interrupt 0x10"):
            bgi.int86(0x10, registers)
        with pytest.raises(AttributeError, match="no register ex"):
            registers.ex = 1


def test_mouse_handlers_are_called_while_the_program_waits():
    with bgi.headless("5 move 0.5 0.25\n6 mousedown left\n7 mouseup left\n90 mousedown left\n99 key a") as pc:
        bgi.initwindow(200, 100)
        heard = []
        bgi.registermousehandler(bgi.WM_LBUTTONDOWN, lambda x, y: heard.append((x, y, pc.milliseconds // 250)))
        bgi.delay(1000)
        assert (bgi.getch(), heard) == (ord("a"), [(100, 25, 0), (100, 25, 6)])


def test_bioskey_gives_the_bios_words():
    keys = {"escape": 0x011B, "enter": 0x1C0D, "space": 0x3920, "up": 0x4800, "y": 0x1579, "1": 0x0231, "tab": 0x0F09}
    with bgi.headless("".join(f"{tick} key {key}\n" for tick, key in enumerate(keys, 6))):
        assert bgi.bioskey(1) == 0
        bgi.delay(500)
        assert [(bgi.bioskey(1), bgi.bioskey(0)) for _ in keys] == [(word, word) for word in keys.values()]


def test_polling_in_a_real_window(desktop):
    program = """
from retro.bgi import *
assert 640 < getmaxwidth() < 1400 and 720 < getmaxheight() < 1100
initwindow(300, 200)
registers = REGS()
registers.x.ax = 3
open("ready", "w").close()
while not GetAsyncKeyState(VK_RIGHT) & 0x8000:
    delay(1)
open("held", "w").close()
while not (mouse := int86(0x33, registers)).x.bx:
    delay(1)
raise SystemExit(mouse.x.bx + mouse.x.cx + mouse.x.dx)
"""
    desktop.python("-c", program)
    desktop.wait_for((desktop.folder / "ready").exists)
    desktop.focus()
    desktop.xdotool("keydown", "Right")
    desktop.wait_for((desktop.folder / "held").exists)
    desktop.xdotool("keyup", "Right", "mousemove", "--window", desktop.window(), 40, 30, "mousedown", 3)
    status = desktop.status()
    desktop.xdotool("mouseup", 3)
    assert (status, desktop.errors()) == (72, "")


def test_asking_about_a_button_that_does_not_exist_still_gives_those_that_are_held():
    with bgi.headless("1 mousedown right"):
        bgi.initgraph(), bgi.delay(100)
        assert mouse(5, bx=3)[:2] == (2, 0)


def test_a_program_that_only_watches_the_time_of_day_gets_on():
    with bgi.headless() as pc:
        while pascal.GetTime()[2] < 2:
            pass
        assert (bgi.gettime(), bgi.gettime().ti_min, round(pc.milliseconds, -1)) == ((10, 10, 2, 0), 10, 2000)
