from typing import get_args

import numpy as np
import pytest

from games.arcade_darts.sound import Sounds, load
from games.arcade_darts.sound.bank import read_bank
from games.arcade_darts.sound.speech import Phrase
from tools.arcade_darts.sound import make_effects


@pytest.fixture
def speech():
    return load().speech


def every_effect(effects):
    knocks = [effects.ping(), effects.clack(), effects.wall(), effects.floor(), *map(effects.thud, range(4))]
    crowd = [effects.groan(), effects.applause(), effects.applause(big=True)]
    return [*knocks, *crowd, effects.whoosh(), effects.click()]


def levels(sample):
    return np.frombuffer(sample.data, np.int8).astype(float)


def test_every_total_and_phrase_has_a_take_of_its_own(speech):
    calls = [*map(speech.total, range(1, 181)), *map(speech.phrase, get_args(Phrase))]
    assert len({call.data for call in calls}) == 180 + len(get_args(Phrase))
    assert all(0.25 < call.seconds < 4 for call in calls)


def test_a_total_of_nothing_is_no_score(speech):
    assert speech.total(0) == speech.phrase("no score")


def test_the_voice_lifts_for_big_totals(speech):
    assert speech.total(1).period == speech.total(99).period > speech.total(100).period
    assert speech.total(100).period == speech.total(139).period > speech.total(140).period


def test_one_hundred_and_eighty_is_drawn_out(speech):
    assert speech.total(180).seconds > 1.5 * max(speech.total(score).seconds for score in range(1, 180))


def test_the_score_required_is_said_calmly_after_you_require(speech):
    opening = read_bank("speech.npz")["you require"]
    for score in range(2, 171):
        call = speech.require(score)
        assert (call.data, call.period) == (opening.data + speech.total(score).data, opening.period)


@pytest.mark.parametrize(
    ("method", "value"), [("total", -1), ("total", 181), ("require", 1), ("require", 171), ("phrase", "26")]
)
def test_what_the_caller_cannot_say_is_refused(speech, method, value):
    with pytest.raises(ValueError, match=f"must be .*{value}"):
        getattr(speech, method)(value)


def test_the_effects_differ_and_thud_variants_wrap():
    effects = load().effects
    assert len({effect.data for effect in every_effect(effects)}) == len(every_effect(effects))
    assert effects.thud(-3) == effects.thud(1) == effects.thud(5)
    assert effects.applause(big=True).seconds > effects.applause().seconds


@pytest.mark.parametrize("filename", ["speech.npz", "effects.npz"])
def test_clips_fill_eight_bits_and_have_no_click_at_either_end(filename):
    for name, clip in read_bank(filename).items():
        wave = levels(clip)
        assert (np.abs(wave).max(), wave[0], wave[-1]) == (127, 0, 0), name


def test_calls_start_promptly_and_are_evenly_loud(speech):
    for score in range(181):
        wave = levels(speech.total(score))
        assert np.flatnonzero(np.abs(wave) > 4)[0] < 1000, score
        assert 25 < wave.std() < 45, score


def test_the_samples_fit_in_three_megabytes():
    clips = [*read_bank("speech.npz").values(), *every_effect(load().effects)]
    assert load().total_bytes == sum(len(clip.data) for clip in clips) <= 3_000_000


def test_the_title_tune_needs_no_bank():
    read_bank.cache_clear()
    assert Sounds().title_tune.title == "Double Top"
    assert read_bank.cache_info().currsize == 0


def test_the_shipped_effects_are_what_their_script_makes():
    shipped, made = read_bank("effects.npz"), make_effects.synthesise()
    assert shipped.keys() == made.keys()
    for name, clip in made.items():
        assert np.abs(levels(shipped[name]) - clip).max() <= 1, name
