"""Each program has a process of its own, and less stack than Windows gives, since the fault would be a crash."""

import subprocess
import sys

import pytest

PROGRAM = """
import functools, sys, threading
from retro.bgi import *

def fill(x, y):
    if getpixel(x, y) == 0:
        putpixel(x, y, 4)
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            {call}

class Endless:
    def __repr__(self):
        return repr(self)

def main():
    with headless() as pc:
        initgraph()
        rectangle(0, 0, {right}, {bottom})
        try:
            fill(5, 5)
        except RecursionError:
            print("refused")
        print((pc.screen.pixels == 4).sum(), sys.getrecursionlimit())

{prelude}
threading.stack_size(1 << 20 if sys.version_info < (3, 12) else 4 << 20)
threading.Thread(target=main).start()
"""


def run(call="fill(x + dx, y + dy)", prelude="", right=321, bottom=241):
    program = PROGRAM.format(call=call, prelude=prelude, right=right, bottom=bottom)
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ended.returncode == 0, ended.stderr[-999:]
    return ended.stdout.split()


@pytest.mark.parametrize("call", ["fill(x + dx, y + dy)", "[fill(x + dx, y=y + dy) for _ in 'a']"])
def test_a_quarter_of_the_screen_is_filled_and_the_limit_comes_back(call):
    assert run(call) == [str(320 * 240), "1000"]


def test_a_fill_that_leaks_off_the_screen_ends():
    said = run(prelude="import retro.classic.recursion as r; r.DEEPEST = 20_000", right=700)
    assert (said[0], said[-1]) == ("refused", "1000")


@pytest.mark.parametrize(
    "how",
    [
        {"call": "any(map(fill, [x + dx], [y + dy]))"},
        {"call": "fill(*(x + dx, y + dy))"},
        {"prelude": "fill = functools.cache(fill)"},
        {"call": "fill(x + dx, y + dy) if y < 100 else repr(Endless())"},
    ],
)
def test_a_recursion_through_c_never_kills_the_interpreter(how):
    assert run(**how)[-1] == "1000"
