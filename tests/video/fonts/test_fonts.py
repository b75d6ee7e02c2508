import numpy as np
import pytest

from retro.errors import InputError
from retro.video.fonts import cell_font, encode, stroked_font
from retro.video.fonts.cp437 import GLYPHS

# ruff: noqa: RUF001 - look-alike characters are the subject

FACES = range(1, 11)


def strokes(font, character):
    (code,) = encode(character)
    return font.strokes[font.starts[code] : font.starts[code + 1]].tolist()


def test_every_glyph_encodes_as_its_own_code():
    assert encode(GLYPHS[1:]) == bytes(range(1, 256))
    assert encode(bytes(range(256)).decode("cp437")) == bytes(range(256))


@pytest.mark.parametrize(
    ("text", "nearest"),
    [
        ("Łódź", "Lódz"),
        ("Søren Ångström", "Soren Ångström"),
        ("“it’s” – so…", '"it\'s" - so.'),
        ("e\u0301 q\u0301", "é q"),
        ("ΑΒβμΩ", "ABßµΩ"),
        ("Ａǿﬁ³", "Aof3"),
        ("日本🎯\ud800¾", "?????"),
    ],
)
def test_other_characters_become_their_nearest(text, nearest):
    assert encode(text) == nearest.encode("cp437")


@pytest.mark.parametrize(("name", "rows"), [("bgi", 8), ("8x8", 8), ("8x14", 14), ("8x16", 16), ("amiga", 8)])
def test_cell_fonts_are_whole_and_in_order(name, rows):
    font = cell_font(name)
    assert (font.shape, font.dtype, font.flags.c_contiguous) == ((256, rows), np.uint8, True)
    assert np.flatnonzero(~font.any(axis=1)).tolist() == [0, 32, 255]
    assert set(font[encode("█")[0]]) == {0xFF}
    assert set(font[encode("▌")[0]]) == {0xF0}


def test_unknown_fonts_are_refused():
    with pytest.raises(InputError, match="8x16"):
        cell_font("topaz")
    for number in (0, 11):
        with pytest.raises(InputError, match="1 to 10"):
            stroked_font(number)


def test_stroked_faces_are_as_high_as_bgis():
    fonts = map(stroked_font, FACES)
    assert [font.top - font.bottom for font in fonts] == [31, 9, 32, 32, 37, 35, 31, 35, 55, 59]


@pytest.mark.parametrize("number", FACES)
def test_every_letter_draws_and_ends_at_its_width(number):
    font = stroked_font(number)
    for character in GLYPHS[33:127] + GLYPHS[128:155] + "áíóúñÑ¿¡ß£°":
        glyph = strokes(font, character)
        assert glyph[0][2] == 0
        assert any(draw for _, _, draw in glyph)
        assert glyph[-1] == [font.widths[encode(character)[0]], 0, 0]
    assert strokes(font, "╬") == []
    assert font.widths[encode("╬")[0]] == 0


@pytest.mark.parametrize("number", FACES)
def test_capitals_stand_on_the_baseline_and_accents_rise_above_them(number):
    font = stroked_font(number)
    plain, accented = ([v for _, v, draw in strokes(font, letter) if draw] for letter in "EÉ")
    assert min(plain) == 0
    assert max(plain) < max(accented) <= font.top - font.bottom
