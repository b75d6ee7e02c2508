"""What a run writes, where, and how it ends."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from tests import probe

HEADLESS = ("--headless", "--ticks", 3)


def write_game(top="", start="pass", advance="pass", name="game.py"):
    Path(name).write_text(
        f"import os, time\nfrom retro import *\n{top}\nclass S(Scene):\n"
        f" def __init__(self, console):\n  super().__init__(console); {start}\n"
        f" def advance(self):\n  {advance}\n"
        "cartridge = Cartridge('S', S)\n"
    )


@pytest.fixture(autouse=True)
def forget_neighbours():
    yield
    for name in ("helper", "level"):
        sys.modules.pop(name, None)


FLAGS = ["--log", "--record", "--gif", "--screenshot", "--wav"]


@pytest.mark.parametrize("flag", FLAGS)
@pytest.mark.parametrize("victim", ["twin.txt", "game.py", "helper.py"])
def test_an_output_is_not_the_runs_input_or_code(retro, flag, victim):
    write_game("import helper")
    Path("helper.py").write_text("1")
    Path("run.txt").write_text("3 end")
    os.link("run.txt", "twin.txt")
    before = Path(victim).read_bytes()
    status, _, errors = retro("play", "game.py", "--input", "run.txt", "--headless", flag, victim)
    assert (status, [flag in line for line in errors.splitlines()], Path(victim).read_bytes()) == (2, [True], before)


@pytest.mark.parametrize("flag", FLAGS)
def test_whatever_an_output_replaces_can_be_got_back(retro, monkeypatch, flag):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    Path("level.map").write_text("walls")
    same_run = ("play", probe.__file__, *HEADLESS, "--seed", 1, flag, "level.map")
    kept = Path(".replaced/level.1.map").resolve()
    assert retro(*same_run) == (0, "", f"retro: the old level.map is kept as {kept}\n")
    assert retro(*same_run) == (0, "", "")
    assert [(path, path.read_text()) for path in kept.parent.iterdir()] == [(kept, "walls")]


@pytest.mark.posix
def test_an_output_keeps_a_link_and_the_permissions(retro):
    Path("real").write_text("old")
    Path("real").chmod(0o600)
    Path("link").symlink_to("real")
    retro("play", probe.__file__, *HEADLESS, "--log", "link")
    assert (Path("link").is_symlink(), Path("real").stat().st_mode & 0o777) == (True, 0o600)
    assert ("seed" in Path("real").read_text(), Path(".replaced/real.1").read_text()) == (True, "old")


@pytest.mark.posix
@pytest.mark.parametrize("flag", FLAGS)
def test_a_failed_write_leaves_the_old_file(flag, tmp_path, monkeypatch):
    import resource

    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))

    monkeypatch.chdir(tmp_path)
    Path("out").write_text("old")
    command = [sys.executable, "-B", "-m", "retro", "play", probe.__file__, "--headless", "--ticks", "9", flag, "out"]
    result = subprocess.run([*command, "--data-dir", "d"], capture_output=True, text=True, preexec_fn=fill_the_disk)
    assert (result.returncode, Path("out").read_text()) == (1, "old")
    assert [line.startswith("retro: cannot write") for line in result.stderr.splitlines()] == [True]


def test_a_cartridge_that_changes_folder_moves_no_file(retro, tmp_path):
    Path("inner").mkdir()
    write_game("os.chdir(os.path.dirname(__file__))", name="inner/game.py")
    Path("in.txt").write_text("1 save 1")
    flags = ["--log", "a", "--record", "b", "--gif", "c", "--screenshot", "d", "--data-dir", "e", "--input", "in.txt"]
    assert retro("play", "inner/game.py", *HEADLESS, *flags) == (0, "", "")
    assert {path.name for path in tmp_path.iterdir()} == {*"abcde", "inner", "in.txt"}


@pytest.mark.parametrize("path", ["x" * 300, "game.py/below", pytest.param("loop", marks=pytest.mark.posix)])
def test_a_path_that_cannot_be_written_is_named_with_its_cause(retro, path):
    write_game()
    if path == "loop":
        Path("loop").symlink_to("loop")
    status, _, errors = retro("play", "game.py", *HEADLESS, "--record", path)
    assert (status, [line.startswith("retro: cannot write") for line in errors.splitlines()]) == (2, [True])


def test_the_log_is_strict_json_and_keeps_its_own_tick(retro):
    write_game(start="console.log('odd', tick=7, values=[float('nan'), -float('inf')], name='NaN')")
    retro("play", "game.py", *HEADLESS, "--log", "log.jsonl")
    line = json.loads(Path("log.jsonl").read_text().splitlines()[1], parse_constant=pytest.fail)
    assert line == {"tick": 0, "event": "odd", "values": [None, None], "name": "NaN", "tick_": 7}


def test_a_crash_in_the_first_scene_still_leaves_its_log(retro):
    write_game(start="1 / 0")
    assert retro("play", "game.py", *HEADLESS, "--log", "log.jsonl")[0] == 1
    assert json.loads(Path("log.jsonl").read_text())["event"] == "start"


@pytest.mark.parametrize(
    "game", [{"top": "from wave import HEIGHT"}, {"top": "import wave", "advance": "print(wave.HEIGHT)"}]
)
def test_a_neighbour_named_like_a_library_is_pointed_out(retro, game):
    write_game(**game)
    Path("wave.py").write_text("HEIGHT = 3")
    assert "wave.py is named like a library" in retro("play", "game.py", *HEADLESS)[2].splitlines()[-1]


def test_so_is_one_that_replaces_a_library_for_retro_itself(retro):
    write_game()
    Path("random.py").write_text("")
    result = subprocess.run([sys.executable, "-m", "retro", "play", "game.py"], capture_output=True, text=True)
    assert ["random.py is named like a library" in line for line in result.stderr.splitlines()] == [True]


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
def test_sound_for_a_pipe_is_refused_at_once(retro):
    write_game()
    command = [sys.executable, "-m", "retro", "play", "game.py", "--headless", "--ticks", "3", "--wav", "/dev/stdout"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.endswith("cannot go to a pipe\n")


def heed_signals():
    """A test run in the background, or under nohup, would pass on its own deafness."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def start_and_wait(*flags):
    command = [sys.executable, "-m", "retro", "play", "--headless", "--ticks", str(10**9), "--data-dir", "data"]
    game = subprocess.Popen(
        [*command, "--log", "log", *flags], stderr=subprocess.PIPE, text=True, preexec_fn=heed_signals
    )
    while game.poll() is None and not (Path("log").exists() and "\n" in Path("log").read_text()):
        time.sleep(0.02)
    time.sleep(0.2)
    return game


@pytest.mark.posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_ends_the_run_between_ticks_with_its_files_whole(retro, name):
    Path("in.txt").write_text("0 key m")
    flags = ["--input", "in.txt", "--gif", "a.gif", "--screenshot", "a.png", "--record", "run.txt"]
    with start_and_wait(probe.__file__, *flags) as game:
        game.send_signal(getattr(signal, name))
        assert (game.wait(), game.stderr.read()) == (1, "retro: interrupted\n")
    retro("play", probe.__file__, "--input", "run.txt", "--headless", "--screenshot", "again.png")
    with Image.open("a.gif") as film, Image.open("a.png") as shot:
        film.seek(film.n_frames - 1)
        assert film.convert("RGB").tobytes() == shot.convert("RGB").tobytes()
    assert Path("again.png").read_bytes() == Path("a.png").read_bytes()


@pytest.mark.posix
def test_one_signal_ends_a_cartridge_that_is_stuck(retro):
    write_game(advance="time.sleep(1000)")
    with start_and_wait("game.py") as game:
        game.terminate()
        assert game.wait(60) == 1
