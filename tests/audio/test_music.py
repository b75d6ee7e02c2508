"""The rules that the comparison with libopenmpt, in tests/reference/music, does not reach."""

import itertools
import random

import numpy as np
import pytest

from retro import InputError
from retro.audio.music import Music, player_of
from retro.formats.sound.protracker import parse_module
from tests.audio.analysis import likeness, part, pitch
from tests.audio.consoles import TUNE, music
from tests.reference.music.make_modules import PLUCK, STAIRS, TONE, WHISTLE, column, module

ROW = 0.12


def notes(tune, ticks):
    """What the first channel plays in the middle of each of its first ticks."""
    return [next(player_of(tune, (tick + 0.5) * 0.02).ticks).notes[0] for tick in range(ticks)]


def periods(text, ticks):
    return [note.period for note in notes(music(text), ticks)]


def test_glissando_slides_by_semitones():
    assert periods("C-2 1 E31,E-2 30A", 12)[6:] == [428, 404, 404, 381, 381, 360]


def test_a_ramp_of_vibrato_rises_and_a_kept_wave_goes_on_through_a_note():
    assert periods("C-2 1 E41,488", 12)[6:] == [428, 428, 432, 436, 440, 413]
    assert periods("C-2 1 E44,C-2 428,C-2 400", 14)[13] > periods("C-2 1 E40,C-2 428,C-2 400", 14)[13] == 428


def test_a_number_without_a_note_brings_its_loop_when_the_block_ends():
    heard = music("C-2 1,2,*2", "", STAIRS, WHISTLE).render()[:, 0]
    assert pitch(part(heard, 0.125, 0.15)) == pytest.approx(8287 / 8, abs=20)
    assert pitch(part(heard, 0.25, 0.45)) == pytest.approx(8287 / 6, abs=2)


def test_invert_loop_turns_the_loop_upside_down_byte_by_byte_and_leaves_the_module_alone():
    plain, inverting = music("C-2 1,EF0,*16").render(), music("C-2 1 EFF,*11,EF0,*5")
    heard = inverting.render()
    assert np.corrcoef(part(heard, 1.5, 2)[:, 0], part(plain, 1.5, 2)[:, 0])[0, 1] < -0.85
    assert np.array_equal(inverting.render(), heard)


@pytest.mark.parametrize(
    ("left", "rows"),
    [("C-2 1,,F00,*5", 3), (",B7F,*5", 2), ("E60,E61,E61,", 5), ("EEF,", 17)],
    ids=["stop", "jump past the end", "endless loop", "delay"],
)
def test_a_pass_has_an_end(left, rows):
    assert music(left).seconds == pytest.approx(rows * ROW)


def test_loops_within_loops_that_would_take_days_are_refused():
    nested = [column(f"*{60 + channel},E6F") for channel in range(4)]
    with pytest.raises(InputError, match="does not end"):
        Music(parse_module(module([nested], order=[0] * 128)))


def test_a_later_pass_keeps_the_speed_that_the_first_ended_in():
    tune = music("C-2 1,F03")
    rows = [tick.row for tick in itertools.islice(player_of(tune, 0).ticks, 4)]
    assert ([row.speed for row in rows], tune.seconds) == ([6, 3, 3, 3], pytest.approx(1.5 * ROW))


def test_an_hour_in_it_is_where_it_would_have_been():
    late, early = player_of(TUNE, 2000 * TUNE.seconds + 1.01), player_of(TUNE, TUNE.seconds + 1.01)
    assert next(late.ticks) == next(early.ticks)
    assert late.start == pytest.approx(early.start)


@pytest.mark.parametrize("rate", [8000, 24000, 96000, 192_000])
def test_it_renders_at_any_rate(rate):
    frames, usual = TUNE.render(1, rate), TUNE.render(1)
    assert (frames.shape, frames.dtype) == ((rate, 2), np.int16)
    assert likeness(frames[:: rate // 8000], usual[::6], slack=1) > 0.9


@pytest.mark.parametrize(("name", "value"), [("seconds", -1), ("seconds", float("inf")), ("rate", 0)])
def test_a_wrong_rendering_is_refused(name, value):
    with pytest.raises(ValueError, match=name):
        TUNE.render(**{name: value})


@pytest.mark.parametrize("seed", range(30))
def test_whatever_a_pattern_holds_paula_stays_within_memory(seed):
    chance = random.Random(seed)
    data = bytearray(module([[[""]] * 4], [TONE, PLUCK, STAIRS]))
    for place in range(1084, 2108, 4):
        period = chance.choice([0, 0, 113, 428, 856, chance.randrange(4096)])
        effect = chance.choice([0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 12, 14, 14, 14, 14]) << 8 | chance.randrange(256)
        effect *= effect >> 4 != 0xE6  # loops within loops would be refused
        data[place : place + 4] = (period << 16 | chance.randrange(5) << 12 | effect).to_bytes(4)
    for _ in range(4):
        data[20 + 30 * chance.randrange(3) + chance.randrange(22, 30)] = chance.choice([0, 1, 3, 255])
    tune = Music(parse_module(bytes(data)))
    player = player_of(tune, 0)
    for tick in itertools.islice(player.ticks, 400):
        for note in tick.notes:
            assert note.period >= 28
            assert 0 <= note.volume <= 64
            for location, length in (note.block_at(note.since), note.block_at(tick.end)):
                assert 0 <= location < location + length <= len(player.module.memory)
    assert tune.render(8, 8000).any()
