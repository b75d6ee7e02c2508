"""A load or a rewind gives the game as it was, or is refused; and a recording says where it goes astray."""

import base64
import dataclasses
import json
import runpy
import sys
import time
import zlib
from pathlib import Path

import pytest

from retro import Cartridge, Playthrough, Scene
from retro.replay.checks import RunningDigest
from retro.replay.slots import Slot, SlotError
from tests.replay.league import cartridge as league

GAME = """
import random, time
from pathlib import Path
import numpy as np
from retro import Cartridge, Document, Scene

AT_IMPORT = {at_import}

class Play(Scene):
    state = 0

    def advance(self):
        console = self.console
        self.state += {step}
        {deed}

    def draw(self, canvas):
        canvas.setcolor(canvas.ink["pen"])
        canvas.outtextxy(8, 8, str({shown}))

cartridge = Cartridge("Game", Play, colors={{"paper": 0, "pen": {pen}}})
"""
LEVEL = 'int(Path("level.txt").read_text())'
WAYS_TO_SHOW = {
    "picture": {},
    "log": {"shown": 0, "deed": 'console.log("state", state=self.state)'},
    "save": {"shown": 0, "deed": 'console.save(Document("state"), lambda _: self.state)'},
    "chance": {"shown": 0, "deed": "console.chance.getrandbits(32 * (self.state % 50))"},
}


def write_game(path="game.py", **parts):
    usual = {"at_import": 0, "step": 1, "deed": "pass", "shown": "self.state", "pen": 0xFFFFFF}
    Path(path).write_text(GAME.format(**usual | parts))


@pytest.fixture
def play(retro, data_dir):
    def run(script, *flags):
        Path("in.txt").write_text(script)
        status, _, errors = retro("play", "game.py", "--headless", "--input", "in.txt", "--data-dir", data_dir, *flags)
        return status, errors

    return run


@pytest.mark.parametrize("way", WAYS_TO_SHOW)
def test_an_edited_level_spoils_a_slot_and_a_recording_until_it_is_put_back(play, way):
    write_game(at_import=LEVEL, step="AT_IMPORT", **WAYS_TO_SHOW[way])
    Path("level.txt").write_text("1")
    assert play("20 save 1", "--record", "run.txt") == (0, "")
    for level, is_same in (("2", False), ("1", True)):
        Path("level.txt").write_text(level)
        status, errors = play("1 end", "--load", 1)
        assert (status, errors.count("\n"), "does not play the same" in errors) == (
            (0, 0, False) if is_same else (2, 1, True)
        )
        assert play(Path("run.txt").read_text())[1].count("goes astray at tick") == (not is_same)


@pytest.mark.parametrize("way", ["picture", "log"])
def test_a_rewind_of_a_game_that_reads_a_clock_is_refused(play, way):
    write_game(step="time.perf_counter_ns()", **WAYS_TO_SHOW[way])
    status, errors = play("20 rewind 5")
    assert (status, errors.count("\n"), "does not play the same" in errors) == (2, 1, True)


@pytest.mark.parametrize("edit", [{"deed": "unused = 1  # a remark"}, {"pen": 0xFF8800}], ids=["code", "colour"])
def test_a_harmless_edit_spoils_nothing(play, edit):
    write_game()
    play("20 save 1")
    write_game(**edit)
    assert play("1 end", "--load", 1) == (0, "")


@pytest.mark.parametrize(
    "parts",
    [
        {"step": "random.randrange(99) + random.gauss(0, 1)"},
        {"step": "np.random.rand() + np.random.normal()"},
        {"step": "random.Random().random() + np.random.default_rng().random() + (random.seed() or random.random())"},
        {"at_import": "random.random()", "step": "AT_IMPORT"},
        {"at_import": "np.random.default_rng()", "step": "AT_IMPORT.random()"},
        {"step": "random.random()", "shown": "(self.state, random.random(), np.random.rand())"},
    ],
    ids=["random", "numpy", "unseeded", "at import", "a generator", "in draw"],
)
def test_global_chance_goes_by_the_seed_and_replays(play, parts):
    write_game(**parts)
    pictures = []
    for script, *flags in (
        ["21 save 1\n30 rewind 9\n39 end", "--seed", 1, "--gif", "drawn.gif"],
        ["9 end", "--load", 1],
        ["30 end", "--seed", 1],
        ["30 end", "--seed", 2],
    ):
        assert play(script, *flags, "--screenshot", "shot.png") == (0, "")
        pictures.append(Path("shot.png").read_bytes())
    assert pictures[0] == pictures[1] == pictures[2] != pictures[3]


def test_floats_are_rounded_in_the_digest():
    def checksum(value):
        running = RunningDigest()
        running.add_line({"value": value})
        return running.checksum

    assert (
        checksum([0.1 + 0.2, -1e-17, 2 / 3]) == checksum([0.3, 0.0, 0.6666666666666667]) != checksum([0.3, 0.0, 0.667])
    )


@pytest.mark.parametrize(
    ("step", "fault"),
    [
        ("AT_IMPORT + random.random()", None),
        ("len(next(iter({'a' * n for n in range(1, 50)})))", "its picture differs"),
    ],
    ids=["true", "a set's order"],
)
def test_an_author_can_ask_whether_a_cartridge_replays(tmp_path, monkeypatch, step, fault):
    monkeypatch.chdir(tmp_path)
    write_game("authors_game.py", at_import="random.random()", step=step)
    monkeypatch.syspath_prepend(tmp_path)
    module = type(sys)("authors_game")
    vars(module).update(runpy.run_path("authors_game.py"))
    monkeypatch.setitem(sys.modules, "authors_game", module)
    game = Playthrough(module.cartridge)
    game.wait(10)
    if fault:
        with pytest.raises(AssertionError, match=fault):
            game.check_replay()
    else:
        game.check_replay()


def test_a_cartridge_that_no_module_holds_is_checked_too():
    class Clock(Scene):
        def advance(self):
            if self.console.tick == 3:
                self.console.log("time", time=time.perf_counter_ns())

    game = Playthrough(Cartridge("Clock", Clock))
    game.wait(10)
    with pytest.raises(AssertionError, match="at tick 4 its chance, log or saves"):
        game.check_replay()
    game = Playthrough(dataclasses.replace(league))
    game.do("key n", "key m", "rewind 1", "key w", "key q")
    game.check_replay()


@pytest.mark.parametrize(("megabytes", "pages", "ticks"), [(9, 1, 1), (7, 14, 1), (0, 1, 10**12), (0, 1, -1)])
def test_a_slot_past_a_limit_is_refused_before_it_is_played(megabytes, pages, ticks):
    page = base64.b64encode(zlib.compress(b"[" + b" " * (megabytes << 20) + b"]", 1)).decode()
    with pytest.raises(SlotError, match="a slot may hold"):
        Slot.from_json(Slot(1, 1, ticks, [page] * pages, "vga").to_json(), "it")


def test_a_recording_names_no_folder_and_runs_no_file_that_was_not_named(play, retro, tmp_path):
    write_game(at_import='print("it ran")')
    play("3 save 1\n4 load 1", "--record", "run.txt")
    assert tmp_path.name not in Path("run.txt").read_text()
    for name in ("game.py", str(tmp_path / "game.py"), "$(evil).py"):
        Path("theirs.txt").write_text(f"version 2\ncartridge {json.dumps(name)}\n5 end")
        status, output, errors = retro("play", "--input", "theirs.txt", "--headless")
        assert (status, output, f"retro play {'FILE' if 'evil' in name else 'game.py'} --input" in errors) == (
            2,
            "",
            True,
        )


@pytest.mark.parametrize(("line", "is_told"), [("1 type Иван", True), ("1 type Ann  # Иван", False)])
def test_a_script_that_types_letters_in_a_code_page_says_which_was_taken(retro, line, is_told):
    write_game()
    Path("in.txt").write_bytes(line.encode("cp1251"))
    assert ("Windows-1252" in retro("play", "game.py", "--headless", "--input", "in.txt")[2]) == is_told
