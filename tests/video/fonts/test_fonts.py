import json
from fractions import Fraction

import numpy as np
import pytest

from retro import Screen
from retro.errors import InputError
from retro.video.fonts import cell_font, encode, stroked_font
from retro.video.fonts.cp437 import GLYPHS
from tests.reference.scenes import FOLDER, FONTS

# ruff: noqa: RUF001 - look-alike characters are the subject

FACES = range(1, 11)
METRICS = json.loads((FOLDER / "stroked-font-metrics.json").read_text("utf-8"))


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


@pytest.mark.parametrize("number", FACES)
def test_every_string_measures_as_borlands_did(number):
    screen, measured, chance = Screen(), METRICS["fonts"][str(number)], np.random.default_rng(number)
    texts = [bytes([code]) for code in range(256)] + [chance.bytes(length) for length in range(40)]
    for size, scale in enumerate(map(Fraction, METRICS["scales"]), 1):
        screen.settextstyle(number, 0, size)
        assert screen.textheight("H") == int(scale * measured["height"])
        widths = [int(scale * sum(measured["advances"][code] for code in text)) for text in texts]
        assert list(map(screen.textwidth, texts)) == widths


@pytest.mark.parametrize("number", FACES)
def test_letters_reach_the_rows_that_borlands_did(number):
    for letter, (top, bottom) in METRICS["fonts"][str(number)]["ink"].items():
        rows = [v for _, v, _ in strokes(stroked_font(number), letter)[:-1]]
        assert (max(rows), min(rows)) == pytest.approx((top, bottom), abs=1), letter


@pytest.mark.parametrize("number", FACES)
def test_every_glyph_draws_within_its_width_and_ends_there(number):
    font = stroked_font(number)
    for character in (GLYPHS[code] for code in range(33, 255) if font.widths[code]):
        glyph, width = strokes(font, character), font.widths[encode(character)[0]]
        assert glyph[0][2] == 0
        assert any(draw for _, _, draw in glyph)
        assert all(-2 <= u <= width + 2 for u, _, _ in glyph), character
        assert glyph[-1] == [width, 0, 0]


@pytest.mark.parametrize("number", FACES)
def test_capitals_stand_on_the_baseline_and_accents_rise_above_them(number):
    font = stroked_font(number)
    plain, accented = ([v for _, v, draw in strokes(font, letter) if draw] for letter in "EÉ")
    assert min(plain) == 0
    assert max(plain) < max(accented) <= font.top - font.bottom + 1


def width_in(screen, font):
    screen.settextstyle(font, 0, 4)
    return screen.textwidth("AB")


@pytest.fixture
def own_width():
    """That of the made-up font, which no built-in face has."""
    screen = Screen()
    width = width_in(screen, screen.installuserfont(FONTS["PROB.CHR"]))
    assert width not in [width_in(screen, number) for number in FACES]
    return width


@pytest.mark.parametrize("number", FACES)
@pytest.mark.parametrize("case", [str.upper, str.lower, str.title])
def test_borlands_own_file_is_used_where_it_lies_in_the_font_folder(number, case, own_width, tmp_path):
    file = METRICS["fonts"][str(number)]["file"]
    (tmp_path / case(file)).write_bytes(FONTS["PROB.CHR"].read_bytes())
    screen, other = Screen(font_folder=tmp_path), number % 10 + 1
    assert width_in(screen, number) == width_in(screen, screen.installuserfont(file[:4])) == own_width
    assert width_in(screen, other) == width_in(Screen(), other)


@pytest.mark.parametrize("name", ["MINE", "mine", "MINE.CHR", "fonts/MINE", "fonts\\mine.chr", "C:\\TP\\BGI\\MINE.CHR"])
def test_a_font_is_installed_by_its_name_in_dos(name, own_width, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts" / "Mine.chr").write_bytes(FONTS["PROB.CHR"].read_bytes())
    screen = Screen(font_folder=None if name.startswith("fonts") else "fonts")
    assert width_in(screen, screen.installuserfont(name)) == own_width


def test_only_bgis_own_names_need_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    screen = Screen(font_folder=tmp_path / "missing")
    assert [screen.installuserfont(name) for name in ("TRIP", "goth.chr", "Bold")] == [1, 4, 10]
    for name in ("MINE", "elsewhere/TRIP.CHR"):
        with pytest.raises(InputError, match=name[-4:]):
            screen.installuserfont(name)


def test_a_damaged_file_in_the_font_folder_is_named_and_changes_nothing(tmp_path):
    (tmp_path / "trip.chr").write_text("no font")
    screen = Screen(font_folder=tmp_path)
    with pytest.raises(InputError, match=r"trip\.chr: not a BGI stroked font"):
        screen.settextstyle(1, 0, 4)
    assert screen.gettextsettings().font == 0
