"""Nobody has to listen: key, tuning, tempo and level are measured from the rendered sound."""

import tomllib
from pathlib import Path

import numpy as np
import pytest

from games.darts30 import sounds as darts30
from games.vgabomb import sounds as vgabomb
from retro import load_music
from retro.formats.sound.score import compose
from tests.audio import analysis

ROOT = Path(__file__).parents[2]
SCORES = ["games/arcade_darts/sound/title", "games/arcade_darts/sound/win", "retro/builtin/launcher/tune"]


def read_score(name):
    return tomllib.loads((ROOT / f"{name}.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", SCORES)
def test_a_tune_is_in_its_key_in_tune_in_time_and_far_from_clipping(name):
    score, frames = read_score(name), load_music(ROOT / f"{name}.mod").render()
    assert analysis.key(frames) == score["key"]
    assert abs(analysis.cents_off_concert_pitch(frames)) < 8
    assert analysis.tempo(frames, 0.72 * score["tempo"], 1.3 * score["tempo"]) == pytest.approx(score["tempo"], abs=1)
    assert 6000 < np.abs(frames).max() < 24000
    assert 0.7 < analysis.loudness(frames[:, 0]) / analysis.loudness(frames[:, 1]) < 1.4


@pytest.mark.parametrize(
    ("fanfare", "key"),
    [
        (darts30.OPENING, "C major"),
        (darts30.FANFARE, "C major"),
        (darts30.DEFEAT, "C minor"),
        (vgabomb.OPENING, "G major"),
        (vgabomb.BUGLE, "G major"),
        (vgabomb.VICTORY, "G major"),
        (vgabomb.LAMENT, "G minor"),
    ],
)
def test_a_fanfare_is_brief_in_its_key_and_in_tune(fanfare, key):
    """So few notes leave the key open to analysis, so they are held against its scale."""
    frames, (tonic, mode) = fanfare.render(0), key.split()
    semitones = [round(12 * np.log2(hertz / 440)) + 9 for hertz, _ in fanfare.notes if hertz]
    degrees = [(semitone - analysis.NOTES.index(tonic)) % 12 for semitone in semitones]
    assert set(degrees) <= {"major": {0, 2, 4, 5, 7, 9, 11}, "minor": {0, 2, 3, 5, 7, 8, 10}}[mode]
    assert degrees[-1] == 0
    assert abs(analysis.cents_off_concert_pitch(frames)) < 5
    assert (fanfare.seconds < 6, np.abs(frames).max() < 9000) == (True, True)


@pytest.mark.parametrize("name", SCORES)
def test_the_shipped_module_is_what_its_score_makes(name):
    score = read_score(name)
    shipped, made = (ROOT / f"{name}.mod").read_bytes(), compose(ROOT / f"{name}.toml")
    samples_at = 1084 + 1024 * len(score["sections"])
    assert shipped[:samples_at] == made[:samples_at]
    levels = [np.frombuffer(data[samples_at:], np.int8).astype(int) for data in (shipped, made)]
    assert np.abs(levels[0] - levels[1]).max() <= 1
