"""Slots and resuming, from the command line."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.replay import tangle

OPENING = "3 keydown a\n5 key w\n20 move 0.1 0.9\n"


@pytest.fixture
def play(retro, data_dir):
    """Plays a script headless. Gives the status, the error output and the last frame."""
    shutil.copy(tangle.__file__, "game.py")

    def run(script, *flags, game="game.py"):
        Path("in.txt").write_text(script)
        Path("shot.png").unlink(missing_ok=True)
        common = ["--headless", "--input", "in.txt", "--screenshot", "shot.png", "--data-dir", data_dir]
        status, _, errors = retro("play", game, *common, *flags)
        return status, errors, Path("shot.png").read_bytes() if Path("shot.png").exists() else None

    return run


@pytest.fixture
def slot(play, data_dir):
    assert play(OPENING + "40 save 1", "--seed", 5)[:2] == (0, "")
    return data_dir / "slots/game-tangle/slot-1.json"


def wins(data_dir):
    path = data_dir / "saves/game-tangle/wins.json"
    return json.loads(path.read_text())["data"] if path.exists() else 0


@pytest.mark.parametrize("mode", ["vga", "amiga-ham", "cga2"])
def test_a_slot_goes_on_as_the_undisturbed_game_in_any_mode(play, slot, data_dir, mode):
    loaded = play("10 key b\n30 end", "--load", 1, "--mode", mode)
    shutil.rmtree(data_dir)
    assert loaded == play(OPENING + "50 key b\n70 end", "--seed", 5, "--mode", mode)


def test_a_key_that_was_held_stays_held_when_no_script_says_otherwise(play, slot, data_dir):
    loaded = play("", "--load", 1, "--ticks", 30)
    shutil.rmtree(data_dir)
    assert loaded == play(OPENING, "--seed", 5, "--ticks", 70)


def test_a_scripts_ticks_count_upwards_and_the_log_has_the_games(play):
    play("10 rewind 6\n12 key w", "--log", "log.jsonl", "--ticks", 13)
    lines = [json.loads(line) for line in Path("log.jsonl").read_text().splitlines()]
    assert [(line["tick"], line["event"]) for line in lines] == [(0, "start"), (4, "rewind"), (6, "win")]


@pytest.mark.parametrize("flags", [[], ["--load", 1]])
def test_a_recording_brings_its_slots_and_leaves_the_players_alone(play, slot, data_dir, flags):
    script = "2 key w\n4 save 2\n9 load 1\n11 key w\n12 save 1\n15 rewind 20\n16 load 2\n17 key f8\n19 load 1\n25 end"
    _, _, live = play(script, "--record", "run.txt", *flags)
    shutil.rmtree(data_dir)
    status, _, again = play(Path("run.txt").read_text())
    assert (status, again, data_dir.exists()) == (0, live, False)


def test_a_slot_survives_other_line_ends_and_a_move_of_its_cartridge(play, slot):
    Path("elsewhere").mkdir()
    Path("elsewhere/game.py").write_bytes(Path("game.py").read_text().replace("\n", "\r\n").encode())
    slot.write_text(json.dumps(json.loads(slot.read_text()), indent=1, sort_keys=True), encoding="utf-16")
    assert play("1 end", "--load", 1, game="elsewhere/game.py")[:2] == (0, "")


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.mark.parametrize("how", [("--load", 1), ()], ids=["flag", "script"])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda slot: slot.write_bytes(slot.read_bytes()[:200]), "damaged"),
        (lambda slot: slot.write_bytes(b""), "damaged"),
        (lambda slot: slot.write_bytes(bytes(range(256))), "damaged"),
        (lambda slot: slot.write_text("[1, 2]"), "not a slot"),
        (lambda slot: edit(slot, '"seed": 5', '"seed": 6'), "damaged"),
        (lambda slot: slot.write_text('{"version": 3, "other": "shape"}'), "newer release"),
    ],
)
def test_a_slot_that_cannot_be_loaded_gets_one_line_and_is_left_alone(play, slot, spoil, cause, how):
    spoil(slot)
    before = {path: path.read_bytes() for path in slot.parent.iterdir()}
    status, errors, _ = play("1 end" if how else "1 load 1", *how)
    assert (status, [cause in line and "slot-1.json" in line for line in errors.splitlines()]) == (2, [True])
    assert {path: path.read_bytes() for path in slot.parent.iterdir()} == before


def test_another_games_slot_and_an_empty_one_are_named_as_such(play, slot, data_dir):
    (data_dir / "slots/vgabomb").mkdir()
    shutil.copy(slot, data_dir / "slots/vgabomb")
    assert "saved by game-tangle" in play("1 end", "--load", 1, game="vgabomb")[1]
    assert "nothing is saved there" in play("1 end", "--load", 2)[1]
    assert "no game is waiting" in play("1 end", "--resume")[1]


def test_a_newer_slot_is_not_saved_over(play, slot):
    edit(slot, '"version": 2', '"version": 3')
    before = slot.read_bytes()
    status, errors, _ = play("1 save 1")
    assert (status, "newer release" in errors, slot.read_bytes()) == (1, True, before)


def test_a_full_disk_keeps_the_old_slot(play, slot, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = slot.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    assert play("9 save 1")[:2] == (1, f"retro: cannot save {slot}: No space left on device\n")
    assert [path.read_bytes() for path in slot.parent.glob("slot*")] == [before]


GLOBALS = """
import random
import tally
from retro import Cartridge, Scene

random.seed(1)

class Tally(Scene):
    def advance(self):
        import tally as again
        from parts import late
        for module in (tally, again, late):
            module.SUM += random.random()
        self.text = f"{tally.SUM} {late.SUM}"

    def draw(self, canvas):
        canvas.outtext(self.text)

cartridge = Cartridge("Tally", Tally)
"""


def test_each_machine_has_its_own_global_variables_late_imports_and_random(play):
    Path("parts").mkdir()
    for name, source in {"tally.py": "SUM = 0", "parts/late.py": "SUM = 0", "game.py": GLOBALS}.items():
        Path(name).write_text(source)
    frames = []
    for script in ("2500 rewind 100\n2600 save 1\n2610 load 1\n2700 end", "2500 rewind 100\n2690 end", "2590 end"):
        frames.append(play(script))
        del sys.modules["tally"], sys.modules["parts"], sys.modules["parts.late"]
    assert frames[0] == frames[1] == frames[2]


WORLD = """
import sys
from pathlib import Path
import numpy
from retro import Cartridge, Scene

sys.path.insert(0, str(Path(__file__).with_name("lib")))
import walked

numpy.random.seed(1)
STRIDES = []

def prepare(canvas):
    yield 0.5
    STRIDES[:] = range(1, 8)

class Walk(Scene):
    def __init__(self, console):
        super().__init__(console)
        self.stride = max(STRIDES)

    def advance(self):
        walked.FAR += self.stride * numpy.random.rand()

    def draw(self, canvas):
        canvas.outtext(str(walked.FAR))

cartridge = Cartridge("Walk", Walk, prepare=prepare)
"""


@pytest.mark.parametrize(
    "script", ["2500 rewind 100\n2690 end", "9 save 1\n19 load 1\n2600 end", "9 restart 1\n2599 end"]
)
def test_each_machine_prepares_its_own_tables_and_has_its_own_folder_of_modules_and_numpy_chance(play, script):
    Path("lib").mkdir()
    Path("lib/walked.py").write_text("FAR = 0")
    Path("game.py").write_text(WORLD)
    frames, path = [], sys.path[:]
    for each in (script, "2590 end"):
        frames.append(play(each))
        sys.path[:] = path
        del sys.modules["walked"]
    assert frames[0] == frames[1]
    assert frames[0][:2] == (0, "")


def test_replayed_ticks_print_nothing(retro):
    source = "import sys\nfrom retro import *\nsys.stdout.buffer.flush()\n"
    source += "class S(Scene):\n def advance(self): print(self.console.tick, end=' ')\n"
    Path("game.py").write_text(source + "cartridge = Cartridge('S', S)")
    Path("in.txt").write_text("2 save 1\n3 rewind 2\n4 load 1\n5 end")
    assert retro("play", "game.py", "--headless", "--input", "in.txt")[:2] == (0, "0 1 2 1 2 ")


@pytest.mark.parametrize("edited", ["game.py", "tally.py"])
def test_an_edit_in_mid_game_never_makes_two_machines_share_their_variables(play, edited):
    source = "from retro import *\nimport tally\nclass S(Scene):\n def advance(self):\n  tally.SUM += 1\n"
    source += f"  assert tally.SUM == self.console.tick + 1\n  with open({edited!r}, 'a') as file: file.write('#')\n"
    Path("tally.py").write_text("SUM = 0")
    Path("game.py").write_text(source + "cartridge = Cartridge('S', S)")
    status, errors, _ = play("5 rewind 2")
    del sys.modules["tally"]
    assert (status, errors) == (0, "")


def test_the_spare_machines_leave_pythons_own_chance_and_the_terminal_alone(retro):
    source = "import random\nfrom retro import *\nrandom.seed(1)\nclass S(Scene):\n"
    Path("game.py").write_text(source + " def advance(self): print(random.random())\ncartridge = Cartridge('S', S)")
    Path("in.txt").write_text("9000 rewind 1")
    flags = ("play", "game.py", "--headless", "--ticks", 2500)
    assert retro(*flags, "--input", "in.txt") == retro(*flags)
