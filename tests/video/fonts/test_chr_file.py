import random
import struct
from pathlib import Path

import pytest

from retro.errors import InputError
from retro.video.fonts import read_chr

PROBE = Path(__file__).parents[2] / "reference" / "bgi" / "PROB.CHR"


def chr_file(offsets, widths, strokes, first=65, top=20, bottom=-6):
    header = struct.pack("<cHxBHxbxb5x", b"+", len(offsets), first, 16 + 3 * len(offsets), top, bottom)
    opening = b"PK\x08\x08test\x1a\x20\x00".ljust(32, b"\0")
    return opening + header + struct.pack(f"<{len(offsets)}H", *offsets) + bytes(widths) + strokes


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "MINE.CHR").write_bytes(data)
        return read_chr(tmp_path / "MINE.CHR")

    return read


def test_strokes_are_signed_and_may_be_shared(read):
    font = read(chr_file([0, 2, 6], [9, 200, 0], bytes.fromhex("c03f bfc0 8900 0000")))
    assert (font.top, font.bottom) == (20, -6)
    assert font.widths[64:69].tolist() == [0, 9, 200, 0, 0]
    assert font.starts[[0, 65, 66, 67, 68, 256]].tolist() == [0, 0, 3, 5, 5, 5]
    assert font.strokes.tolist() == [[-64, 63, 0], [63, -64, 1], [9, 0, 0], [63, -64, 1], [9, 0, 0]]


def test_each_glyph_of_the_reference_font_ends_at_its_width():
    font = read_chr(PROBE)
    assert font.strokes[font.starts[33:92] - 1].tolist() == [[width, 0, 0] for width in font.widths[32:91]]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a BGI stroked font"),
        (b"PK\x03\x04 a zip file \x1a", "not a BGI stroked font"),
        (chr_file([0], [1], b"\0\0").replace(b"+", b"-"), "no stroked font header"),
        (chr_file([], [], b""), "0 glyphs"),
        (chr_file([0, 0], [1, 1], b"\0\0", first=255), "2 glyphs from code 255"),
        (chr_file([0], [1], b"\0\0", top=-7), "below its bottom"),
        (chr_file([500], [1], b"\0\0"), "truncated in the strokes of glyph 65"),
        (chr_file([0] * 256, [1] * 256, b"\x81\x81" * 30000 + b"\0\0", first=0), "limit of 1024 strokes"),
        (PROBE.read_bytes() + bytes(256 << 10), "limit of 256 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(read, data, cause):
    with pytest.raises(InputError, match=f"MINE.CHR: .*{cause}"):
        read(data)


def test_every_truncation_is_noticed(read):
    data = PROBE.read_bytes()
    for length in [*range(4, 150), *range(150, len(data), 23), len(data) - 1]:
        with pytest.raises(InputError, match="truncated"):
            read(data[:length])


def test_damage_gives_a_sound_font_or_an_input_error(read):
    chance = random.Random(1)
    for _ in range(300):
        data = bytearray(PROBE.read_bytes())
        for _ in range(chance.randint(1, 6)):
            data[chance.choice([chance.randrange(len(data)), chance.randrange(128, 160)])] = chance.randrange(256)
        try:
            font = read(data)
        except InputError as error:
            assert "MINE.CHR" in str(error)
        else:
            assert font.starts.tolist() == sorted(font.starts)
            assert font.starts[-1] == len(font.strokes)
