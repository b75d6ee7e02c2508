import shutil
from pathlib import Path

import pytest

from tests.reference.music.compare_music import check
from tests.reference.music.make_modules import MODULES

pytestmark = pytest.mark.skipif(not shutil.which("openmpt123"), reason="needs openmpt123")

HERE = Path(__file__).parent
SONGS = sorted(
    path
    for folder in (HERE / "real", HERE.parents[2] / "games", HERE.parents[2] / "retro")
    for path in folder.rglob("*.mod")
)


@pytest.mark.parametrize("name", MODULES)
def test_a_rule_sounds_as_in_libopenmpt(tmp_path, name):
    (tmp_path / "rule.mod").write_bytes(MODULES[name])
    assert check(tmp_path / "rule.mod")


@pytest.mark.parametrize("path", SONGS, ids=lambda path: path.stem)
def test_a_song_sounds_as_in_libopenmpt(path):
    assert check(path)
