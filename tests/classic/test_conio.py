import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro import Screen, bgi, conio, pascal, stdlib
from retro.classic.program import this_program

SCENES = sorted((Path(__file__).parents[1] / "reference/console").glob("*.json"))


@pytest.mark.parametrize("path", SCENES, ids=lambda path: path.stem)
def test_text_on_a_graphics_screen_is_as_captured(path):
    scene, answers = json.loads(path.read_bytes()), []
    write = conio.cprintf if scene["crt"] else conio.printf
    calls = {
        "write": lambda text: write("%s", text),
        "writeln": lambda text: write("%s\r\n", text),
        "directvideo": lambda _: None,
        "textattr": lambda: this_program().teletype().attribute,
    }
    with bgi.headless() as pc:
        bgi.initgraph(scene["mode"])
        for name, *args in scene["calls"]:
            answers.append((calls.get(name) or getattr(conio, name, None) or getattr(bgi, name))(*args))
    assert np.array_equal(pc.screen.pixels, Image.open(path.with_suffix(".png")))
    assert [answer for answer in answers if answer is not None] == scene.get("extras", [])


def text_screen(*lines):
    screen = Screen("vga")
    for row, line in enumerate(lines):
        screen.setcolor(7)
        screen.celltext(0, 16 * row, line)
    return screen.pixels[:400]


def test_text_comes_before_graphics_and_after_restorecrtmode():
    with bgi.headless() as pc:
        conio.printf("one\ttwo\nthree")
        assert np.array_equal(pc.screen.pixels, text_screen("one     two", "three"))
        bgi.initgraph()
        assert pc.screen.mode.name == "vga"
        bgi.restorecrtmode()
        conio.puts("back")
        assert np.array_equal(pc.screen.pixels, text_screen("back"))
        bgi.setgraphmode(bgi.getgraphmode())
        assert pc.screen is bgi.getscreen()


def test_the_text_screen_scrolls_and_keeps_attributes_under_printf():
    with bgi.headless() as pc:
        for number in range(26):
            conio.printf("%d\n", number)
        assert np.array_equal(pc.screen.pixels, text_screen(*map(str, range(2, 26))))
        conio.textattr(0x1E)
        conio.clrscr()
        conio.normvideo()
        conio.printf("A")
        assert set(pc.screen.pixels[:16, :8].flat) == {1, 14}


def test_lines_are_inserted_and_deleted_at_the_cursor():
    with bgi.headless() as pc:
        conio.cputs("a\r\nb\r\nc")
        conio.gotoxy(1, 1)
        conio.delline()
        conio.gotoxy(1, 2)
        conio.insline()
    assert np.array_equal(pc.screen.pixels, text_screen("b", "", "c"))


def test_blinking_text_and_the_cursor_come_and_go():
    with bgi.headless() as pc:
        conio.textcolor(conio.WHITE + conio.BLINK)
        conio.cputs("█")
        lit = []
        for _ in range(4):
            lit.append(np.count_nonzero(np.frombuffer(pc.frame().indices, np.uint8)))
            bgi.delay(115)
    assert lit == [128 + 16, 128, 16, 0]


def test_a_line_is_edited_as_it_is_typed():
    script = "0 type no\n1 key escape\n2 type Zoëx\n3 key left\n4 key backspace\n5 key enter\n6 type y"
    with bgi.headless(script) as pc:
        assert (conio.gets(), conio.getche()) == ("Zoë", ord("y"))
    assert np.array_equal(pc.screen.pixels, text_screen("Zoë", "y"))


def test_scanf_reads_across_lines_and_asks_again():
    with bgi.headless("0 type 3, 4.5\n0 key enter\n1 type x\n1 key enter\n2 type 7 yes\n2 key enter"):
        assert conio.scanf("%d %lf %d") == (3, 4.5, 7)
        assert (conio.scanf(" %c"), conio.scanf("%s")) == ("y", "es")
        assert conio.getchar() == ord("\n")


@pytest.mark.parametrize(
    ("template", "typed", "values"),
    [
        ("%d:%d", "12:30", (12, 30)),
        ("%d-%d-%d", "26-12-1992", (26, 12, 1992)),
        ("(%d,%f)", "(-3, 1e2)", (-3, 100.0)),
        ("%f%c%f", ".5*4.", (0.5, "*", 4.0)),
        ("%d %d", "3 -4", (3, -4)),
    ],
)
def test_scanf_parts_values_as_its_format_does(template, typed, values):
    with bgi.headless(f"0 type {typed}\n0 key enter"):
        assert conio.scanf(template) == values
        assert conio.getchar() == ord("\n")


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (("%d|%5.2f|%-4s|%03x|%ld%%", -2.9, 3.14159, "ab", 255, 10**10), "-2| 3.14|ab  |0ff|10000000000%"),
        (("%c%c%c", 65, 196, "z"), "A─z"),
        (("%*d", 4, 7, "left over"), "   7"),
        (("%x %u %lx", -1, -2, -1), "ffff 65534 ffffffff"),
        ((b"\xc4%s", b"\xb0"), "─░"),
        (("%.*f|%*.*s|%*d|%.*f", 2, 3.14159, 4, 2, "abc", -3, 1, -1, 0.5), "3.14|  ab|1  |0.500000"),
        (("%#o %#x %#06X %+u %+d % d", 8, 0, 255, 5, 5, 5), "010 0 0X00FF 5 +5  5"),
        (("%06.3d|%.0d|%05d|%-05d|%u", -12, 0, -12, 7, np.int16(-1)), "  -012||-0012|7    |65535"),
        (("100%",), "100%"),
        (("%s", "%d"), "%d"),
    ],
)
def test_formats_are_cs(arguments, text):
    assert conio.sprintf(*arguments) == text


def test_too_few_values_are_named():
    with pytest.raises(TypeError, match="too few values"):
        conio.sprintf("%d %d", 1)


def test_borlands_generator():
    with bgi.headless():
        assert [stdlib.rand() for _ in range(3)] == [346, 130, 10982]
        stdlib.srand(1)
        assert [stdlib.random(1000) for _ in range(3)] == [10, 3, 335]


def test_pascals_names_are_cs_functions():
    assert (pascal.OutTextXY, pascal.KeyPressed, pascal.ClrScr) == (bgi.outtextxy, bgi.kbhit, conio.clrscr)
    assert (pascal.DashedLn, pascal.XHatchFill, pascal.EGABrown, pascal.HercMono) == (3, 8, 20, 7)
    with bgi.headless("0 key y") as pc:
        pascal.WriteLn("n = ", 3, " ", True)
        assert pascal.ReadKey() == "y"
        assert [pascal.Random(100) for _ in range(4)] == [0, 3, 86, 20]
    assert np.array_equal(pc.screen.pixels, text_screen("n = 3 TRUE"))


def test_pascal_reads_values_by_their_kinds():
    lines = ["3 4.5 rest", "x", "7", "ab cd", "word 9", "é"]
    with bgi.headless("".join(f"{n} type {line}\n{n} key enter\n" for n, line in enumerate(lines))):
        assert (pascal.Read(int), pascal.ReadLn(float), pascal.Read(int), pascal.ReadLn()) == (3, 4.5, 7, "")
        assert pascal.ReadLn(pascal.Chr, str) == ("a", "b cd")
        assert (pascal.Read(), pascal.ReadLn(int), pascal.ReadKey()) == ("word", 9, "é")


@pytest.mark.parametrize(("mode", "columns", "rows"), [("C40", 40, 25), ("BW80", 80, 25), ("C4350", 80, 50)])
def test_text_modes(mode, columns, rows):
    with bgi.headless() as pc:
        conio.textcolor(conio.RED), conio.cputs("gone"), conio.textmode(getattr(conio, mode))
        conio.gotoxy(columns - 1, rows), conio.cputs("█")
        assert conio.gettextinfo()[2:] == (
            columns,
            rows,
            7,
            7,
            conio.gettextinfo().currmode,
            rows,
            columns,
            columns,
            rows,
        )
        assert np.argwhere(pc.screen.pixels)[0].tolist() == [400 - 400 // rows, 8 * (columns - 2)]
        assert pc.frame().rgba().shape == (400, 8 * columns, 4)
        bgi.initgraph(), conio.textmode(conio.LASTMODE)
        assert conio.gettextinfo()[7:9] == (rows, columns)


def test_pascal_has_fifty_rows_and_lastmode_goes_back():
    with bgi.headless():
        pascal.TextMode(pascal.CO80 + pascal.Font8x8)
        assert conio.gettextinfo().screenheight == 50
        pascal.TextMode(pascal.LastMode)
        assert conio.gettextinfo().screenheight == 25


def test_a_rectangle_of_text_is_kept_moved_and_put_back():
    with bgi.headless() as pc:
        conio.cputs("abc\r\ndef"), conio.window(9, 9, 20, 20)
        kept = conio.gettext(1, 1, 2, 2)
        assert kept == b"a\7b\7d\7e\7"
        assert conio.movetext(1, 1, 3, 2, 2, 2) and conio.puttext(5, 1, 8, 1, kept)
        assert not (conio.gettext(0, 1, 2, 2) or conio.puttext(80, 1, 81, 2, kept) or conio.movetext(1, 1, 3, 2, 79, 1))
        assert np.array_equal(pc.screen.pixels, text_screen("abc abde", "dabc", " def"))
        with pytest.raises(ValueError, match="takes 18 bytes, and source has only 8"):
            conio.puttext(1, 1, 3, 3, kept)
