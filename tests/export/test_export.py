"""A program's place, and the refusals. `.ci/installed` builds two programs and plays them."""

from pathlib import Path

import pytest

from retro import InputError
from retro.export import contents
from retro.export.bundle import Bundle, _without_own_paths


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_only_an_earlier_export_is_replaced(tmp_path):
    bundle = Bundle("game", tmp_path / "work")
    make(tmp_path, "game-files/notes.txt")
    with pytest.raises(InputError, match="in the way"):
        bundle.check_place(tmp_path)
    make(tmp_path, f"game-files/{contents.MARKER}", f"work/dist/game/{bundle.program}", "work/dist/game/game-files/new")
    bundle.check_place(tmp_path)
    assert bundle.move_to(tmp_path).is_file()
    assert [path.name for path in (tmp_path / "game-files").iterdir()] == ["new"]
    assert (tmp_path / ".replaced/game-files.1/notes.txt").exists()


def test_a_folder_named_like_the_program_is_never_replaced(tmp_path):
    bundle = Bundle("game", tmp_path / "work")
    make(tmp_path, f"game-files/{contents.MARKER}", f"{bundle.program}/game.py")
    with pytest.raises(InputError, match="in the way"):
        bundle.check_place(tmp_path)


@pytest.mark.parametrize("name", ["pinball", "missing.py"])
def test_a_wrong_cartridge_gets_one_line_and_makes_nothing(retro, name):
    status, _, errors = retro("export", name, "--to", "out")
    assert (status, errors.count("\n"), Path("out").exists()) == (2, 1, False)


@pytest.mark.posix
def test_striking_out_pythons_folder_leaves_the_version_that_shares_its_end(monkeypatch):
    monkeypatch.setattr("sys.base_prefix", "/home/ann/.pyenv/versions/3.11.7")
    assert _without_own_paths(b"\0/home/ann/.pyenv/versions/3.11.7\0") == b"\0/" + b"x" * 25 + b"3.11.7\0"
