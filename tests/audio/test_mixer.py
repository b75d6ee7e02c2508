"""The console's calls, as they are heard."""

import random

import numpy as np
import pytest

from retro import Sample, Tones
from retro.audio import RATE
from retro.audio.mixer import Mixer
from retro.audio.now_playing import SILENCE
from retro.audio.output import DELAY_FRAMES
from retro.machine.sound import now_playing
from tests.audio.analysis import likeness, loudness, part, pitch
from tests.audio.consoles import TICK, TICK_RATE, TUNE, listen, music, new_console

HUM = Sample(np.rint(100 * np.sin(np.arange(16) * np.pi / 8)).astype(np.int8), period=443, repeats=100)  # 500 Hz
BEEPS = Tones([(400, 0.2), (800, 0.2)])


@pytest.fixture
def console():
    return new_console()


@pytest.fixture
def hear(console):
    mixer = Mixer()
    return lambda seconds: listen(console, mixer, seconds)


@pytest.mark.parametrize("sound", [HUM, Sample(HUM.data, filtered=True, repeats=9), Tones.noise(0.3, 40, 400)])
def test_a_sound_is_heard_as_it_renders_and_then_nothing(console, hear, sound):
    console.play(sound, 2)
    heard, rendered = hear(0.6)[DELAY_FRAMES:], sound.render(2)[:-48]
    assert np.array_equal(heard[: len(rendered)], rendered)
    assert not part(heard, 0.5, 0.6).any()


@pytest.mark.parametrize(("sound", "voice"), [(HUM, 0), (BEEPS, "speaker"), (HUM, None), (BEEPS, None)])
def test_a_loop_goes_on_until_it_is_stopped(console, hear, sound, voice):
    console.play(sound, loop=True)
    console.stop(3)
    heard = hear(2)[:, 0]
    assert [pitch(part(heard, at, at + 0.2)) for at in (1.6, 1.8)] == ([500, 500] if sound is HUM else [400, 800])
    console.stop(voice)
    assert not part(hear(0.2), 0.1, 0.2).any()


def test_a_sample_changes_pitch_and_volume_in_mid_sound(console, hear):
    console.play(HUM, loop=True)
    before = hear(0.2)[:, 0]
    console.adjust(0, pitch=0.5)
    console.adjust(0, volume=16)
    after = hear(0.2)[:, 0]
    assert pitch(after) == 250
    assert loudness(after) == pytest.approx(loudness(before) / 4, rel=0.02)
    console.adjust(0, pitch=16)
    assert pitch(hear(0.2)[:, 0]) == round(3_546_895 / 113 / 16)


def test_the_speaker_changes_pitch_and_keeps_time(console, hear):
    console.play(BEEPS)
    console.adjust("speaker", pitch=1.5)
    assert [pitch(hear(0.2)[:, 0]) for _ in range(2)] == pytest.approx([600, 1200], abs=1)


@pytest.mark.parametrize("tones", [Tones([(440, 0)]), Tones([(440, 1e-12)] * 20_000)])
def test_a_loop_of_no_length_is_silent(console, hear, tones):
    console.play(tones, loop=True)
    assert not hear(0.1).any()


def test_music_is_heard_as_it_renders_round_and_round(console, hear):
    console.play_music(TUNE)
    assert np.array_equal(hear(5)[DELAY_FRAMES:], TUNE.render(5)[:-DELAY_FRAMES])


def test_one_pass_ends_without_the_first_note_again(console, hear):
    console.play_music(tune := music("C-2 1 F7B,C00,"), loop=False)
    assert console.music is tune
    assert not part(hear(1), 0.15, 1).any()
    assert console.music is None


def test_an_effect_borrows_its_channel_and_gives_it_back_in_mid_note(console, hear):
    drone = music("C-3 1,*15", "G-2 1,*15")
    console.play_music(drone)
    hear(0.2)
    console.play(HUM, 0)
    during, after, undisturbed = hear(0.2), hear(0.3), drone.render(0.7)
    assert pitch(during[:, 0]) == 500
    assert likeness(during[:, 1], part(undisturbed, 0.2, 0.4)[:, 1]) > 0.999
    assert likeness(after[TICK:], part(undisturbed, 0.42, 0.7)) > 0.95


def test_stopping_the_music_leaves_an_effect_and_stopping_effects_leaves_the_music(console, hear):
    console.play_music(TUNE)
    console.play(HUM, 0, loop=True)
    hear(0.1)
    console.stop()
    assert loudness(hear(0.1)[TICK:, 0]) > 1000
    console.play(HUM, 0, loop=True)
    console.stop_music()
    assert hear(0.1)[TICK:].any(axis=0).tolist() == [True, False]


def test_music_fades_in_down_and_out(console, hear):
    console.play_music(drone := music("C-3 1,*63"), fade=1)
    full = loudness(drone.render(1))

    def levels(seconds):
        return [loudness(piece) / full for piece in np.split(hear(seconds), round(seconds * 4))]

    assert levels(1.25) == pytest.approx([1 / 8, 3 / 8, 5 / 8, 7 / 8, 1], abs=0.03)
    console.fade_music(32, 0.25)
    assert levels(0.5) == pytest.approx([0.77, 0.5], abs=0.03)
    console.stop_music(fade=0.5)
    assert levels(0.75) == pytest.approx([3 / 8, 1 / 8, 0], abs=0.03)
    assert console.music is None


def test_asking_again_for_looping_music_carries_on(console, hear):
    console.play_music(TUNE)
    hear(0.5)
    console.stop_music(fade=0.1)
    console.play_music(TUNE)
    assert likeness(hear(0.5), part(TUNE.render(1), 0.5, 1)) > 0.999
    console.play_music(TUNE, start=0.24)
    assert likeness(hear(0.5), part(TUNE.render(1), 0.24, 1)) > 0.98


@pytest.mark.parametrize("seed", range(12))
def test_a_mixer_that_joins_late_hears_what_one_there_all_along_does(console, hear, seed):
    """So a game that is loaded, rewound or unpaused sounds like the undisturbed one."""
    chance = random.Random(seed)
    rising = Sample(np.rint(100 * np.sin(np.arange(9000) ** 1.3 / 60)).astype(np.int8), repeats=2)
    console.play_music(TUNE)
    for _ in range(4):
        channel = chance.randrange(4)
        console.play(rising, channel, loop=chance.random() < 0.5)
        hear(chance.uniform(0.2, 1))
        console.adjust(channel, pitch=chance.uniform(0.7, 1.5), volume=chance.randrange(65))
        hear(chance.uniform(0.2, 1))
    tick, late = console.tick, Mixer()
    undisturbed = hear(0.2)
    if seed % 2:  # it is rewound, rather than new
        late.follow(now_playing(console))
    console.tick = tick
    assert likeness(listen(console, late, 0.2), undisturbed) > 0.9


def test_the_speaker_is_taken_up_at_the_right_note(console):
    console.play(BEEPS, loop=True)
    console.tick = round(3600.2 * TICK_RATE)
    assert pitch(listen(console, Mixer(), 0.2)[:, 0]) == 800


def test_music_plays_through_a_hitch_and_is_put_back_after_a_long_one(console):
    mixer, whole = Mixer(), TUNE.render(4)
    console.play_music(TUNE)
    listen(console, mixer, 0.2)
    mixer.mix(RATE // 5)
    assert likeness(listen(console, mixer, 0.2), part(whole, 0.4, 0.6)) > 0.999
    mixer.mix(2 * RATE)
    assert likeness(listen(console, mixer, 0.2), part(whole, 0.4, 0.6)) > 0.98
    mixer.follow(SILENCE)
    assert not mixer.mix(TICK)[100:].any()


def test_everything_at_once_is_clipped_rather_than_wrapped(console, hear):
    for channel in range(4):
        console.play(Sample(b"\x7f"), channel, loop=True)
    console.play(Tones([(50, 1)]))
    heard = hear(0.2)[100:]
    assert (heard.min() > 0, heard.max()) == (True, 32767)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda console: console.play("jump.wav"), TypeError, "load_sound"),
        (lambda console: console.play(TUNE), TypeError, "play_music"),
        (lambda console: console.play(HUM, 4), ValueError, "channel"),
        (lambda console: console.play(HUM, loop="yes"), TypeError, "loop"),
        (lambda console: console.stop("left"), ValueError, "channel"),
        (lambda console: console.stop(4), ValueError, "channel"),
        (lambda console: console.adjust(0, pitch=0), ValueError, "pitch"),
        (lambda console: console.adjust(0, pitch=float("nan")), ValueError, "pitch"),
        (lambda console: console.adjust(0, volume=65), ValueError, "volume"),
        (lambda console: console.adjust("speaker", volume=3), ValueError, "speaker has none"),
        (lambda console: console.play_music("song.mod"), TypeError, "load_music"),
        (lambda console: console.play_music(TUNE, volume=0.5), TypeError, "volume"),
        (lambda console: console.play_music(TUNE, start=-1), ValueError, "start"),
        (lambda console: console.fade_music(10, -1), ValueError, "seconds"),
        (lambda console: console.stop_music(fade="slow"), TypeError, "fade"),
    ],
)
def test_a_wrong_argument_is_refused_at_the_call(console, call, error, message):
    with pytest.raises(error, match=message):
        call(console)
    assert now_playing(console) == SILENCE
