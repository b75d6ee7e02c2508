"""What was written for release 1.1.0, or stored by it, still works.

That release made everything in released-1.1/. If a test here fails, mend the code: the files stay as they are.
"""

import collections
import importlib
import json
import pkgutil
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from retro import Cartridge, Document, Playthrough, Scene
from retro.machine.settings import SettingsFile
from tests.promises.logs import assert_same_game, read_log

RELEASED = Path(__file__).parent / "released-1.1"


@pytest.fixture
def old_data(data_dir):
    return shutil.copytree(RELEASED / "data", data_dir)


def darts_and_shots(path):
    return [line for line in read_log(path) if line["event"] in ("dart", "shot")]


@pytest.mark.parametrize("recording", sorted(RELEASED.glob("recordings/*.txt")), ids=lambda path: path.stem)
def test_a_recording_plays_the_same_game(retro, tmp_path, recording):
    status, _, errors = retro("play", "--input", recording, "--headless", "--log", "log.jsonl")
    assert (status, "revision" in errors) == (0, False), errors
    assert_same_game(read_log(tmp_path / "log.jsonl"), read_log(recording.with_suffix(".jsonl")))


@pytest.mark.parametrize("script", sorted(RELEASED.glob("after-loading/*.txt")), ids=lambda path: path.stem)
def test_a_slot_goes_on_as_the_same_game(retro, tmp_path, old_data, script):
    cartridge, slot = script.stem.split(".")
    origin = ["--resume"] if slot == "resume" else ["--load", slot]
    flags = ["--input", script, "--headless", "--data-dir", old_data, "--log", "log.jsonl"]
    status, _, errors = retro("play", cartridge, *origin, *flags)
    assert (status, list(old_data.rglob("*damaged*"))) == (0, []), errors
    assert_same_game(darts_and_shots(tmp_path / "log.jsonl"), darts_and_shots(script.with_suffix(".jsonl")))


def find_document(cartridge, name):
    package = importlib.import_module(f"games.{cartridge.replace('-', '_')}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        for thing in vars(importlib.import_module(module.name)).values():
            if isinstance(thing, Document) and thing.name == name:
                return thing
    raise AssertionError(f"nothing reads {name} any more")


def values_in(data):
    if isinstance(data, dict | list):
        return sum(map(values_in, data.values() if isinstance(data, dict) else data), collections.Counter())
    return collections.Counter([data] if data else [])  # an empty value may be a default, which need not be written


SAVES = sorted(path for path in RELEASED.glob("data/saves/*/*.json") if path.parent.name != "counter-counter")


@pytest.mark.parametrize("save", SAVES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_a_save_opens_and_loses_nothing_when_it_is_written_again(tmp_path, save):
    copy = Path(shutil.copy(save, tmp_path))
    game, document = Playthrough(Cartridge("", Scene), data_dir=tmp_path), find_document(save.parent.name, save.stem)
    value = game.console.load(document)
    game.console.save(document, lambda _: None)
    game.console.save(document, lambda _: value)
    was, now = (values_in(json.loads(path.read_bytes())["data"]) for path in (save, copy))
    assert (game.notices, was - now) == ([], {})


def test_a_file_finds_its_saves_and_its_slot(retro, old_data):
    shutil.copy(RELEASED / "counter.py", ".")
    Path("keys.txt").write_text("1 key a\n2 end")
    play = ("play", "counter.py", "--headless", "--data-dir", old_data)
    assert [retro(*play, *flags)[0] for flags in (["--input", "keys.txt"], ["--load", 1, "--ticks", 1])] == [0, 0]
    (presses,) = old_data.rglob("presses.json")
    assert json.loads(presses.read_bytes())["data"] == 4


def test_the_settings_open_whole(old_data):
    stored = json.loads((old_data / "settings.json").read_bytes())["data"]
    settings = SettingsFile(old_data, pytest.fail).settings
    assert {name: getattr(settings, name) for name in stored} == stored


def test_a_game_from_retro_new_passes_its_tests_against_its_goldens(tmp_path):
    project = shutil.copytree(RELEASED / "hopper", tmp_path / "hopper")
    (project / "tests/check_game.py").rename(project / "tests/test_game.py")
    command = [sys.executable, "-m", "pytest", "-q"]
    result = subprocess.run(command, cwd=project, input="", capture_output=True, text=True)
    assert (result.returncode, "4 passed" in result.stdout) == (0, True), result.stdout + result.stderr
