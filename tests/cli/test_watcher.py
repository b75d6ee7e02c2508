"""Which changes start a watched cartridge again."""

import itertools
import sys
import time
from pathlib import Path

import pytest

from retro.errors import CartridgeError
from retro.machine.loading import CartridgeFile

pytestmark = pytest.mark.not_wine  # watchfiles needs bcryptprimitives.dll

GAME = """
from pathlib import Path
from retro import Cartridge, Scene
HERE = Path(__file__).parent
def level(number): return (HERE / f"levels/{number}.txt").read_text()
def art(): return (HERE / "../art/hero.png").read_bytes()
def trace(): (HERE / "trace.txt").write_text("here")
cartridge = Cartridge("Game", Scene)
"""


@pytest.fixture
def watcher(tmp_path, monkeypatch):
    from retro.cli.watcher import Watcher

    monkeypatch.setattr("sys.path", list(sys.path))
    monkeypatch.setattr("retro.cli.watcher._LOOK_EVERY_SECONDS", 0)
    monkeypatch.chdir(tmp_path)
    for name in ("game/levels/1.txt", "game/notes.txt", "game/trace.txt", "art/hero.png"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("1")
    Path("game/game.py").write_text(GAME)
    watcher = Watcher(CartridgeFile(Path("game/game.py")), [])
    watcher.load()
    while restarts(watcher, 0.1):  # some systems report what happened just before they were asked to listen
        watcher.load()
    return watcher


def restarts(watcher, seconds=20):
    end = time.monotonic() + seconds
    return any(watcher.has_changed() for _ in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count()))


@pytest.mark.parametrize("name", ["game/game.py", "game/levels/1.txt", "game/levels/2.txt", "art/hero.png"])
def test_a_file_that_the_game_names_is_followed(watcher, name):
    Path("draft").write_text("2")
    Path("draft").replace(name)
    assert restarts(watcher)


def test_a_file_that_the_game_loads_is_followed(watcher):
    Path("game/sea.hex").write_text("0000ff")
    Path("game/game.py").write_text(f"{GAME}import retro\nretro.load_palette(HERE / 'xeh.aes'[::-1])")
    assert restarts(watcher)
    watcher.load()
    while restarts(watcher, 0.1):
        watcher.load()
    Path("game/sea.hex").write_text("000080")
    assert restarts(watcher)


def test_other_files_are_not(watcher):
    Path("game/notes.txt").write_text("2")
    Path("game/new.txt").write_text("2")
    assert not restarts(watcher, 0.3)


def test_art_is_still_followed_while_the_code_has_a_mistake(watcher):
    Path("game/game.py").write_text("(")
    assert restarts(watcher)
    with pytest.raises(CartridgeError):
        watcher.load()
    Path("art/hero.png").write_text("2")
    assert restarts(watcher)


def test_a_game_that_writes_a_file_as_it_starts_does_not_start_for_ever(watcher):
    seen = []
    for _ in range(5):
        watcher.load()
        Path("game/trace.txt").write_text("here")
        time.sleep(0.15)
        seen.append(watcher.has_changed())
    assert (seen[0], seen[-1]) == (True, False)
