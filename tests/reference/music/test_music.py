import shutil
from pathlib import Path

import pytest

from tests.reference.music.compare_music import check
from tests.reference.music.make_modules import (
    FALL,
    MODULES,
    PLUCK,
    RISE,
    STAIRS,
    TONE,
    WHISTLE,
    column,
    duet,
    module,
    pattern,
)

pytestmark = pytest.mark.skipif(not shutil.which("openmpt123"), reason="needs openmpt123")

HERE = Path(__file__).parent
TUNES = sorted(HERE.parents[2].glob("games/*/sound/*.mod"))
# Other people's music, which cannot be kept in this repository.
REAL_SONGS = sorted((HERE.parents[3] / "shared/reference/music/real").glob("*.mod"))

# Corners in which players differ, and ours sides with libopenmpt.
RULES = MODULES | {
    "arpeggio past the table": duet("A-3 1 047,047*3,B-3 1 0C1,0C1*3,C-3 1 0CF,0CF*3", ""),
    "portamento to the first note": duet("G-2 1 308,300*4,C-2 1,*3", RISE),
    "glissando": duet("C-2 1 E31,C-3 304,300*9", ""),
    "vibrato's ramp": duet("C-3 1 E41,42F,400*9", ""),
    "offset heard by the next note": duet("C-1 1 902,*3,C-1,*3,C-1 1,*3", "", STAIRS),
    "number without a note": duet("C-2 1,,2,*7", "C-2 3,*3,2,*6", TONE, WHISTLE, PLUCK),
    "retrigger without a note": duet("C-2 1,E93,E92,,E94,C-2 1 E91,,", "", PLUCK),
    "slides in a delayed row": duet("C-2 1 102,,E1F,,A04,,C-2 1 ED2,", "EE3,,EE3,,EE1,,EE2,"),
    "break in a delayed row": module([[column(RISE), column("*3,EE1"), column("*3,D02")], pattern(FALL)], order=(0, 1)),
    "loop beside a break": module(
        [[column(RISE), column("E60,*2,E61"), column("*3,D00")], pattern(FALL)], order=(0, 1)
    ),
    "endless loop": duet("C-2 1 E60,D-2 1,E-2 1 E61,F-2 1,G-2 1 E61,A-2 1", FALL),
}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_sounds_as_in_libopenmpt(tmp_path, name):
    (tmp_path / "rule.mod").write_bytes(RULES[name])
    assert check(tmp_path / "rule.mod")


@pytest.mark.parametrize("path", TUNES, ids=lambda path: path.stem)
def test_a_tune_of_ours_sounds_as_in_libopenmpt(path):
    assert check(path)


@pytest.mark.outside_data
@pytest.mark.parametrize("path", REAL_SONGS, ids=lambda path: path.stem)
def test_a_real_song_sounds_as_in_libopenmpt(path):
    assert check(path)
