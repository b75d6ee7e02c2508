import os
from pathlib import Path

import pytest
from PIL import Image

HEAD = "from retro.bgi import *\ninitgraph(DETECT, 0)\nbar(0, 0, 9, 9)\n"


@pytest.fixture
def run(retro):
    def run(source, *flags):
        Path("program.py").write_text(source)
        return retro("run", "program.py", "--headless", "--screenshot", "out.png", *flags)

    return run


def lit():
    with Image.open("out.png") as picture:
        return picture.size, picture.convert("L").getbbox()


def test_the_picture_is_the_last_before_closegraph_in_the_mode_asked_for(run):
    Path("keys.txt").write_text("5 key space")
    source = HEAD + "bar(0, 0, getch(), 9)\nclosegraph()"
    assert run(source, "--mode", "cga", "--input", "keys.txt") == (0, "", "")
    assert lit() == ((320, 200), (0, 0, 33, 10))


def test_a_gif_follows_the_programs_own_clock(run):
    assert run(HEAD + "for x in range(5):\n    bar(0, 0, 20 + x, 9)\n    delay(200)", "--gif", "out.gif")[0] == 0
    with Image.open("out.gif") as gif:
        assert gif.n_frames == 5


def test_an_endless_animation_is_stopped_and_pictured(run):
    status, _, errors = run(HEAD + "while True: delay(500)")
    assert (status, errors.count("\n"), lit()[1]) == (0, 1, (0, 0, 10, 10))
    assert run(HEAD + "while True: delay(500)", "--ticks", 60) == (0, "", "")


@pytest.mark.parametrize("ending", ["restorecrtmode()", "closegraph()\nfrom retro.conio import *\nclrscr()"])
def test_an_empty_text_screen_does_not_replace_the_picture(run, ending):
    assert run(HEAD + ending) == (0, "", "")
    assert lit() == ((640, 480), (0, 0, 10, 10))


def test_a_long_run_that_ignores_esc_reaches_its_ticks(run):
    assert run(HEAD + "while True: getch()", "--ticks", 9000) == (0, "", "")


@pytest.mark.parametrize("stuck", ["while True: pass", *["import time; time.sleep(600)"] * (os.name == "posix")])
def test_a_program_that_never_waits_by_its_own_clock_times_out(run, stuck):
    status, _, errors = run(HEAD + stuck, "--timeout", 1)
    assert (status, "still running after 1 s" in errors, lit()[1]) == (1, True, (0, 0, 10, 10))


def test_a_failure_shows_the_students_line_and_still_gives_the_picture(run):
    status, _, errors = run(HEAD + "1 / 0")
    assert (status, lit()[1]) == (1, (0, 0, 10, 10))
    assert errors.count('File "') == 1
    assert "line 4" in errors


@pytest.mark.parametrize(
    ("source", "status", "cause"),
    [
        ("from retro.bgi import *\ncircle(1, 2, 3)", 1, "graphics are not initialised: call initgraph first"),
        (HEAD + "readimagefile('no.bmp')", 2, "no.bmp: No such file or directory"),
        (
            "import retro\ncartridge = retro.Cartridge('A', retro.Scene)",
            2,
            "it is a cartridge, which retro play starts",
        ),
    ],
)
def test_a_refusal_names_the_program(run, source, status, cause):
    assert run(source) == (status, "", f"retro: program.py: {cause}\n")


def test_wrong_calls_get_one_line(retro, run):
    assert run("pass") == (1, "", "retro: program.py never opened a screen, so there is no picture\n")
    for arguments in (["missing.py"], ["program.py", "--screenshot", "program.py"]):
        status, _, errors = retro("run", *arguments, "--headless")
        assert (status, errors.count("\n")) == (2, 1)


def test_a_deep_failure_is_reported_by_its_last_calls(run):
    status, _, errors = run(HEAD + "def down(n): return getpixel(0, 0) / n + down(n - 1)\ndown(5000)")
    assert (status, "ZeroDivisionError" in errors, "repeated 99" in errors) == (1, True, True)
