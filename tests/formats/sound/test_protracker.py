import random
from dataclasses import replace

import pytest

from retro import InputError, load_music
from retro.formats.sound import is_music
from retro.formats.sound.protracker import parse_module
from tests.reference.music.make_modules import MODULES, RISE, STAIRS, column, duet, module

SONG = MODULES["loops"]


def changed(place, new, data=SONG):
    return data[:place] + new + data[place + len(new) :]


REFUSED = {
    "a module of 6 channels": changed(1080, b"6CHN"),
    "a module of 8 channels": changed(1080, b"FLT8"),
    "a module of 16 channels": changed(1080, b"16CH"),
    "FastTracker 2": b"Extended Module: tune".ljust(2000),
    "Impulse Tracker": b"IMPM" + bytes(2000),
    "Scream Tracker 3": bytes(44) + b"SCRM" + bytes(2000),
    "PowerPacker": b"PP20" + bytes(20),
    "ADPCM": changed(2108, b"ADPCM"),
    "0 positions": changed(950, b"\0"),
    "truncated": SONG[:1084],
    "larger than the limit": bytes(9 << 20),
}
JUNK = {"empty": b"", "zeros": bytes(5000), "noise": random.Random(0).randbytes(5000), "go": b"module x\n" * 500}


@pytest.mark.parametrize("message", [*REFUSED, *JUNK])
def test_what_cannot_be_played_is_named(tmp_path, message):
    (tmp_path / "song.mod").write_bytes((REFUSED | JUNK)[message])
    with pytest.raises(InputError, match=f"song.mod: .*{message if message in REFUSED else 'not a ProTracker'}"):
        load_music(tmp_path / "song.mod")


@pytest.mark.parametrize("length", [1100, 2108, 2500, len(SONG) + 999])
def test_a_file_cut_short_or_too_long_keeps_its_shape(length):
    whole, module = parse_module(SONG), parse_module(SONG.ljust(length, b"x")[:length])
    assert (module.instruments, len(module.memory)) == (whole.instruments, len(whole.memory))
    assert module.patterns[0][0] == whole.patterns[0][0]


def test_a_pattern_that_is_never_played_still_takes_its_room():
    data = changed(952 + 127, b"\1")
    assert parse_module(data[:2108] + bytes(1024) + data[2108:]).memory == parse_module(SONG).memory


def test_soundtracker_counts_a_loops_start_in_bytes_and_plays_only_the_loop():
    instrument = parse_module(duet(RISE, "", replace(STAIRS, loop=(1024, 512)), tag=b"")).instruments[1]
    assert instrument[3:] == (514, 512, 514, 512)


@pytest.mark.parametrize(("loop", "played"), [((0, 4), 1536), ((0, 8), 1536), ((0, 10), 10), ((2, 4), 6)])
def test_a_stub_of_a_loop_at_the_start_lets_the_whole_sample_play(loop, played):
    assert parse_module(duet(RISE, "", replace(STAIRS, loop=loop))).instruments[1].length == played


@pytest.mark.parametrize(
    ("name", "data", "wanted"),
    [
        ("SONG.MOD", b"", True),
        ("song", MODULES["tag-none"], True),
        ("song", SONG, True),
        ("song.xm", REFUSED["FastTracker 2"], True),
        ("mod.png", b"\x89PNG\r\n", False),
        ("model.iff", b"FORM", False),
    ],
    ids=range(6),
)
def test_music_is_known_by_its_mark_or_its_name(tmp_path, name, data, wanted):
    (tmp_path / name).write_bytes(data)
    assert is_music(tmp_path / name) == wanted


@pytest.mark.parametrize(
    ("tag", "positions", "beside", "seconds"),
    [
        (b"M.K.", 24, "", 184.88),
        (b"M.K.", 16, "", 449.2),
        (b"M.K.", 24, "F05", 675),
        (b"M!K!", 24, "", 675.08),
        (b"FLT4", 2, "", 15.86),
        (b"", 2, "", 15.28),
    ],
)
def test_a_long_row_is_told_from_a_slow_tempo(tmp_path, tag, positions, beside, seconds):
    """The lengths are libopenmpt's."""
    first = [column("C-2 1 F06,*7,F22,F06"), column(f"*8,{beside}"), [], []]
    (tmp_path / "song.mod").write_bytes(module([first, [[]] * 4], order=[0] + [1] * (positions - 1), tag=tag))
    assert load_music(tmp_path / "song.mod").seconds == pytest.approx(seconds, abs=0.01)
