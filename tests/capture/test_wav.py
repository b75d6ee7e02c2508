"""`--wav`, and with it what the built-in cartridges sound like."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from retro import Tones, load_music
from retro.audio import RATE
from tests.audio.analysis import likeness, loudness, part, read_wav

TESTS = Path(__file__).parents[1]
PROBE, SONG = TESTS / "probe.py", TESTS.parent / "games/arcade_darts/sound/title.mod"


@pytest.fixture
def heard(retro):
    def heard(*arguments, script="", ticks):
        Path("script.txt").write_text(script, encoding="utf-8")
        flags = ["--headless", "--seed", 1, "--input", "script.txt", "--ticks", ticks, "--wav", "run.wav"]
        assert retro(*arguments, *flags)[0] == 0
        return read_wav("run.wav")

    return heard


def test_a_sound_is_at_its_tick_in_a_file_as_long_as_the_run(heard):
    frames = heard("play", PROBE, script="30 key b", ticks=90)
    assert len(frames) == 1.5 * RATE
    assert not part(frames, 0, 0.5).any()
    assert likeness(part(frames, 0.5, 1), Tones([(880, 0.5)]).render(0)) > 0.999
    assert np.array_equal(heard("play", PROBE, "--mute", script="30 key b", ticks=90), frames)


def test_a_viewed_module_is_heard(heard):
    assert likeness(heard("view", SONG, ticks=100), load_music(SONG).render(2)) > 0.999


@pytest.mark.parametrize("script", ["150 rewind 100", "50 save 1\n150 load 1"], ids=["rewind", "load"])
def test_going_back_in_time_takes_the_music_back(heard, script):
    frames = heard("view", SONG, script=script, ticks=200)
    assert len(frames) == 4 * RATE
    assert likeness(part(frames, 3, 4), part(frames, 1, 2)) > 0.95


def test_a_run_without_it_mixes_nothing(tmp_path):
    program = "import sys, retro.audio.mixer as m, retro.cli; m.Mixer.__init__ = None; sys.exit(retro.cli.main())"
    flags = ["--headless", "--ticks", "5", "--data-dir", tmp_path]
    assert subprocess.run([sys.executable, "-c", program, "view", SONG, *flags]).returncode == 0


@pytest.mark.parametrize("game", ["darts30", "vgabomb"])
def test_a_pc_game_opens_with_its_fanfare_and_a_key_ends_it(heard, game):
    fanfare = import_module(f"games.{game}.sounds").OPENING.render(0)
    assert likeness(part(heard("play", game, ticks=200), 0, 2.5), fanfare) > 0.99
    keys = "\n".join(f"{tick} key enter" for tick in range(2, 30, 2))
    assert loudness(part(heard("play", game, script=keys, ticks=200), 2, 2.5)) == 0
