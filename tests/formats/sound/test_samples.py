import random
import re
import struct
from pathlib import Path

import numpy as np
import pytest

from retro import InputError, Sample, load_sound
from retro.formats.sound import ogg
from retro.formats.sound.samples import parse_sound
from tests.audio import analysis


def wav(frames, rate=8000, sides=1, bits=16, encoding=1):
    layout = struct.pack("<HHIIHH", encoding, sides, rate, rate * sides * bits // 8, sides * bits // 8, bits)
    body = b"WAVEfmt " + struct.pack("<I", 16) + layout + b"data" + struct.pack("<I", len(frames)) + frames
    return b"RIFF" + struct.pack("<I", len(body)) + body


def svx(body, rate=8287, once=None, repeated=0, octaves=1, packing=0, volume=0x10000, **chunks):
    header = struct.pack(">IIIHBBI", len(body) if once is None else once, repeated, 0, rate, octaves, packing, volume)
    parts = {"VHDR": header, **chunks, "BODY": body}
    form = b"8SVX" + b"".join(name.encode() + struct.pack(">I", len(data)) + data for name, data in parts.items())
    return b"FORM" + struct.pack(">I", len(form)) + form


@pytest.fixture
def load(tmp_path):
    def load(data):
        (tmp_path / "jump").write_bytes(data)
        return load_sound(tmp_path / "jump")

    return load


ENCODINGS = {
    (8, 1): lambda wave: np.rint(128 + 127 * wave).astype("u1"),
    (16, 1): lambda wave: (32767 * wave).astype("<i2"),
    (24, 1): lambda wave: (2**31 * wave).astype("<i4").view("u1").reshape(-1, 4)[:, 1:],
    (32, 3): lambda wave: wave.astype("<f4"),
}


@pytest.mark.parametrize(("bits", "encoding"), ENCODINGS)
@pytest.mark.parametrize(("rate", "sides"), [(8000, 1), (22050, 2), (44100, 2), (48000, 6), (16000, 3), (96000, 1)])
def test_a_wav_keeps_its_pitch_length_and_level(load, bits, encoding, rate, sides):
    wave = np.repeat(0.5 * np.sin(2 * np.pi * 440 * np.arange(rate // 2) / rate), sides)
    sample = load(wav(ENCODINGS[bits, encoding](wave).tobytes(), rate, sides, bits, encoding))
    assert sample.seconds == pytest.approx(0.5, rel=0.003)
    assert analysis.pitch(sample.render(0)[:, 0]) == pytest.approx(440, abs=2)
    assert np.frombuffer(sample.data, np.int8).max() == pytest.approx(64, abs=1)


def test_eight_bits_come_through_unchanged(load):
    assert load(wav(bytes([0, 127, 128, 255]), bits=8)).data == bytes([128, 255, 0, 127])
    assert load(svx(bytes([128, 255, 0, 127]), volume=0x8000)) == Sample(bytes([128, 255, 0, 127]), 428, 32)


@pytest.mark.parametrize(
    ("data", "levels"),
    [
        (svx(bytes([0, 10, 0x9F, 0x08]), packing=1), [11, 32, -2, -2]),
        (svx(bytes([10, 20, 30, 40]), CHAN=struct.pack(">I", 6)), [20, 30]),
        (svx(bytes([1, 2, 3, 3, 4, 4]), once=0, repeated=2, octaves=2), [1, 2]),
        (svx(bytes([1, 2, 3, 4]), once=2, repeated=2, volume=0), [1, 2, 3, 4]),
        (svx(bytes([10, 20, 30, 40]), CHAN=struct.pack(">I", 15)), [25]),
        (svx(bytes([1, 2]), once=0, octaves=3), [1, 2]),
    ],
    ids=["fibonacci", "stereo", "octaves", "repeat", "four channels", "no lengths"],
)
def test_the_kinds_of_8svx(load, data, levels):
    assert load(data) == Sample(np.array(levels, np.int8))


def test_a_sound_of_just_the_limit_loads(load):
    assert load(wav(bytes(60 * 11025), 11025, bits=8)).seconds == pytest.approx(60, abs=0.001)


# Each was made by: sox -n tone.KIND synth 0.5 sine 440 vol 0.5
TONES = {kind: Path(__file__).with_name(f"tone.{kind}").read_bytes() for kind in ("ogg", "mp3", "flac")}
ID3_TAG = b"ID3\4\0\0\0\0\0\x20" + bytes(32)


@pytest.mark.parametrize(
    "data",
    [
        *TONES.values(),
        ID3_TAG + TONES["mp3"],
        ID3_TAG + TONES["flac"],
        TONES["ogg"] + b"TAG".ljust(128),
        TONES["flac"][:22] + bytes(4) + TONES["flac"][26:],
    ],
    ids=[*TONES, "tagged mp3", "tagged flac", "tagged ogg", "flac of unstated length"],
)
def test_a_compressed_file_keeps_its_pitch_length_and_level(load, data):
    sample = load(data)
    assert sample.seconds == pytest.approx(0.5, abs=0.05)
    assert analysis.pitch(sample.render(0)[:, 0]) == pytest.approx(440, abs=2)
    assert np.frombuffer(sample.data, np.int8).max() == pytest.approx(64, abs=3)


REFUSED = {
    "not a WAV, Ogg Vorbis, MP3, FLAC or 8SVX": b"jump" * 100,
    "truncated": TONES["ogg"][:2000],
    "fails its checksum": TONES["ogg"][:101] + b"\xff" + TONES["ogg"][102:],
    "Opus": b"OggS" + bytes(24) + b"OpusHead",
    "M4A": b"\0\0\0 ftypM4A ",
    "damaged MP3": b"ID3" + bytes(100),
    "damaged FLAC": TONES["flac"][:30],
    "the limit is 60": TONES["mp3"] * 120,
    "encoding": wav(bytes(400), encoding=0x55),
    "the file is empty": b"",
    "holds no sound": wav(b""),
    "no sound": svx(b""),
    "61.0 seconds; the limit is 60": wav(bytes(6100), 100, bits=8),
    "rate is 0 Hz": svx(b"ab", rate=0),
    "compression": svx(b"abcd", packing=2),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_bad_file_is_named_with_its_fault(load, message):
    with pytest.raises(InputError, match=f"jump: .*{message}"):
        load(REFUSED[message])


@pytest.mark.parametrize(
    "whole",
    [wav(bytes(200), sides=2), svx(bytes(40), packing=1), TONES["mp3"], TONES["flac"]],
    ids=["wav", "8svx", "mp3", "flac"],
)
def test_damage_gives_a_sample_or_an_input_error(load, whole):
    chance, outcomes = random.Random(1), set()
    for _ in range(300):
        data = bytearray(whole[: chance.choice([len(whole), chance.randrange(48, len(whole))])])
        data[chance.randrange(48)] = chance.choice([0, 1, 255, chance.randrange(256)])
        try:
            outcomes.add(type(load(data)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {Sample, InputError}


def test_no_damaged_byte_of_an_ogg_file_reaches_the_decoder():
    whole = TONES["ogg"]
    for place in range(len(whole)):
        with pytest.raises(InputError):
            parse_sound(whole[:place] + bytes([whole[place] ^ 0x81]) + whole[place + 1 :])


def test_the_tags_of_an_ogg_file_never_reach_the_decoder_even_with_a_right_checksum():
    whole = TONES["ogg"]
    second, third = (page.start() for page in list(re.finditer(b"OggS", whole))[1:3])
    for place in range(whole.index(b"\3vorbis") + 7, whole.index(b"\5vorbis")):
        page = bytearray(whole[second:third])
        page[place - second] ^= 0xFF
        page[22:26] = ogg._checksum(bytes(page)).to_bytes(4, "little")
        assert parse_sound(whole[:second] + page + whole[third:]).data == parse_sound(whole).data
