import random
import re
from pathlib import Path

import numpy as np
import pytest

from retro import InputError, load_music
from retro.cli import main
from retro.formats.sound.instruments import INSTRUMENTS, voice_of
from retro.formats.sound.score import compose
from tests.audio import analysis

DOC = (Path(__file__).parents[3] / "docs/sound.md").read_text(encoding="utf-8")
SCORE = """\
title = "Trial"
tempo = 120
rows_a_beat = 2
order = [
    "verse",
    "verse",
]

[volumes]
piano = 40

[sections.verse]
tune = '''
piano: A4 . . . |
       A4 . . -
'''
drums = "kick . hat@20 ."

[sections.spare]
tune = "bell: C5"
"""


@pytest.fixture
def path(tmp_path):
    (tmp_path / "tune.toml").write_text(SCORE, encoding="utf-8")
    return tmp_path / "tune.toml"


def composed(path, text):
    path.write_text(text, encoding="utf-8")
    assert main(["compose", str(path)]) == 0
    return load_music(path.with_suffix(".mod"))


def test_the_command_writes_a_module_in_tune_and_in_time(path, capsys):
    music = composed(path, SCORE)
    assert capsys.readouterr().out == f"wrote {path.with_suffix('.mod')}: 4.0 seconds\n"
    assert (music.title, music.seconds) == ("Trial", pytest.approx(4))
    assert analysis.pitch(music.render(0.5)[:, 0]) == pytest.approx(440, abs=4)


def test_the_documented_score_and_instruments_are_real(path):
    assert composed(path, re.search(r"```toml\n(.*?)```", DOC, re.DOTALL)[1]).seconds > 5
    for name in INSTRUMENTS:
        octave, row = voice_of(name).octave, re.search(rf"^\| (`\w+`, )*`{name}`.*", DOC, re.MULTILINE)[0]
        assert (f"C{octave - 1} to B{octave + 1}" if octave else "drum") in row


@pytest.mark.parametrize("rows_a_beat", [1, 4, 6, 24])
def test_a_dash_ends_the_note_however_short_the_rows(path, rows_a_beat):
    score = f"rows_a_beat = {rows_a_beat}\nvolumes.accordion = 64\nsections.a.tune = 'accordion: C4 . - . . . . .'"
    first, last = np.array_split(composed(path, score).render(), 2)
    assert first.any() and not last.any()


def test_a_score_is_never_written_over(path, capsys):
    assert main(["compose", str(path), "--to", str(path)]) == 2
    assert "is the score itself" in capsys.readouterr().err
    assert path.read_text(encoding="utf-8") == SCORE


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Trial"', "Trial", "line 1: this is not TOML"),
        ('"Trial"', '"Проба"', "line 1: a module's title cannot hold"),
        ("tempo = 120", "temp = 120", "line 2: a score has no setting 'temp'"),
        ("120", "20", "line 2: tempo must be a whole number from 32 to 255"),
        ("beat = 2", "beat = 5", "line 3: rows_a_beat must be one of 1, 2, 3, 4, 6"),
        ('"verse",\n]', '"chorus",\n]', "line 6: there is no section 'chorus', only verse, spare"),
        ("piano = 40", "organ = 40", "line 10: there is no instrument 'organ', only piano"),
        ("piano = 40", "piano = 65", "line 10: volumes.piano must be"),
        ("piano: A4", "A4", "line 14: A4 has no instrument"),
        ("piano: A4", "piano A4", "line 14: piano is not a drum"),
        ("A4 . . -", "H4 . . -", "line 15: 'H4' is not a note"),
        ("A4 . . -", "bass: A4 . . -", "line 15: bass cannot play A4, only C1 to B3"),
        ("A4 . . -", ". " * 61, "line 13: the part 'tune' has 65 rows"),
        ("hat@20 .", "hat@20", "line 17: the part 'drums' has 3 rows, which do not go into the longest part's 8"),
        ("hat@20", "hat@99", "line 17: the volume in 'hat@99'"),
        ("drums =", "a = '~'\nb = '~'\nc = '~'\ndrums =", "line 20: a section has 1 to 4 parts"),
        ('drums = "kick', "a = '~'\nb = '~'\ndrums = \"kick@9", "line 12: this section's first row must leave two"),
        ('"bell: C5"', "[1]", "line 20: a part must be text"),
        ('"bell: C5"', '"""bell: C5', "line 20: this is not TOML"),
    ],
    ids=range(19),
)
def test_a_slip_is_named_with_its_line(path, old, new, fault):
    path.write_text(SCORE.replace(old, new), encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(f"tune.toml: {fault}")):
        compose(path)


def test_any_slip_gives_a_module_or_one_line(path):
    chance, words = random.Random(1), re.findall(r"\w+|\W", SCORE)
    for _ in range(300):
        changed = list(words)
        changed[chance.randrange(len(words))] = chance.choice([*words, "", "[]", "{}", "1.5", "true", "@", ":"])
        path.write_text("".join(changed), encoding="utf-8")
        try:
            assert compose(path)[1080:1084] == b"M.K."
        except InputError as error:
            assert re.fullmatch(r".*tune\.toml: line \d+: .+", str(error))
