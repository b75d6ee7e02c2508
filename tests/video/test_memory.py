"""Whatever a program does to a screen's attributes and arrays, it works or raises. A crash would take pytest along, so
the program has a process of its own."""

import subprocess
import sys
from dataclasses import replace

import pytest

from retro import MODES, Screen

PROGRAM = """
import contextlib, copy, gc, pickle
import numpy as np
from retro import Canvas, Screen
from tests.video.calls import METHODS

def use(screen):
    gc.collect(0)
    mine = [bytearray(size) for size in (*range(200, 400, 8), 256_064, 256_065)]
    for method, arguments in METHODS.items():
        with contextlib.suppress(Exception):
            getattr(screen, method)(*arguments.values())
    assert not any(block.strip(bytes(1)) for block in mine), "other objects were written to"

slots = ["_binding", "_stand_ins", "_pen", "_pixels"]
for kind in (Screen, Canvas):
    for name in [*slots, *vars(kind("ega320"))]:
        for value in ("down", bytes([255] * 99), np.zeros((2, 2), np.uint8)):
            screen = type("Turtle", (kind,), {})("ega320")
            with contextlib.suppress(AttributeError):
                setattr(screen, name, value)
            use(screen)

screen = Screen("ega320")
for array in (screen.pixels, screen.pixels.base, screen.getcolors(), np.asarray(screen)):
    with contextlib.suppress(ValueError):
        array.resize(1, refcheck=False)
    use(screen)
screen.__init__("cga1")
use(screen)
for twin in (copy.copy(screen), pickle.loads(pickle.dumps(Screen("ega320")))):
    use(twin)
"""


def test_no_attribute_or_array_leads_a_kernel_astray(pytestconfig):
    command = [sys.executable, "-c", PROGRAM]
    ended = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=600)
    assert ended.returncode == 0, ended.stderr


def test_a_subclass_may_have_a_pen_of_its_own():
    class Turtle(Screen):
        def __init__(self):
            super().__init__("vga")
            self._pen, self._color, self._pixels, self._scale, self._text = "down", "red", [], 2, ""

    turtle, plain = Turtle(), Screen("vga")
    for screen in (turtle, plain):
        screen.lineto(77, 88)
        screen.pieslice(50, 50, 0, 90, 20)
        screen.outtext("Turtle")
    assert turtle.pixels.tobytes() == plain.pixels.tobytes()


@pytest.mark.parametrize("changes", [{"colors": 3}, {"colors": 512}, {"colors": 0}, {"registers": 5}])
def test_an_impossible_mode_is_refused(changes):
    with pytest.raises(ValueError, match="colours"):
        Screen(replace(MODES["vga256"], **changes)).rgb()


def test_a_picture_that_cannot_be_encoded_leaves_the_old_file(tmp_path):
    (path := tmp_path / "two colours only.xbm").write_bytes(b"art")
    with pytest.raises(OSError, match="XBM"):
        Screen().save(path)
    assert path.read_bytes() == b"art"


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def fill_up(path, data):
        with path.open("wb") as file:
            if file.write(data[:9]) < len(data):
                raise OSError("No space left on device")

    (path := tmp_path / "art.png").write_bytes(b"art")
    monkeypatch.setattr("pathlib.Path.write_bytes", fill_up)
    with pytest.raises(OSError, match="No space"):
        Screen().save(path)
    assert path.read_bytes() == b"art"
