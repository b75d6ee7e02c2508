"""What goes in, and the refusals. `.ci/installed` builds two programs and plays them."""

import os
from pathlib import Path

import pytest

from retro import InputError
from retro.export import contents
from retro.export.bundle import Bundle


def make(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).touch()


def test_a_cartridges_folder_goes_in_less_what_is_not_the_games(tmp_path):
    wanted = ["game.py", "test_track.csv", "art/tiles.png", "levels/one.json"]
    others = [".env", ".git/config", "env/pyvenv.cfg", "tests/test_it.py", "test_game.py", "__pycache__/game.pyc"]
    make(tmp_path, *wanted, *others, "out/game", f"out/game-files/{contents.MARKER}")
    assert contents.files_beside(tmp_path / "game.py") == [tmp_path / name for name in wanted]


@pytest.mark.skipif(os.name != "posix", reason="making a link needs privileges on Windows")
def test_a_linked_folder_goes_in(tmp_path):
    make(tmp_path, "game/game.py", "shared/tiles.png")
    (tmp_path / "game/art").symlink_to(tmp_path / "shared")
    assert tmp_path / "game/art/tiles.png" in contents.files_beside(tmp_path / "game/game.py")


def test_a_crowded_folder_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(contents, "MOST_FILES", 2)
    make(tmp_path, "game.py", "a.txt", "b.txt")
    with pytest.raises(InputError, match="a folder of its own"):
        contents.files_beside(tmp_path / "game.py")


def test_imports_are_found_inside_functions_too(tmp_path):
    (tmp_path / "game.py").write_text("from os import *\ndef load():\n    from xml import dom\n    import csv")
    assert contents.imported_by([tmp_path / "game.py"]) == {"os", "xml", "xml.dom", "csv"}


def test_only_an_earlier_export_is_replaced(tmp_path):
    bundle = Bundle("game", tmp_path / "work")
    make(tmp_path, "game-files/notes.txt")
    with pytest.raises(InputError, match="in the way"):
        bundle.check_place(tmp_path)
    make(tmp_path, f"game-files/{contents.MARKER}", f"work/dist/game/{bundle.program}", "work/dist/game/game-files/new")
    bundle.check_place(tmp_path)
    assert bundle.move_to(tmp_path).is_file()
    assert [path.name for path in (tmp_path / "game-files").iterdir()] == ["new"]


def test_a_folder_named_like_the_program_is_never_replaced(tmp_path):
    bundle = Bundle("game", tmp_path / "work")
    make(tmp_path, f"game-files/{contents.MARKER}", f"{bundle.program}/game.py")
    with pytest.raises(InputError, match="in the way"):
        bundle.check_place(tmp_path)


@pytest.mark.parametrize("name", ["pinball", "missing.py"])
def test_a_wrong_cartridge_gets_one_line_and_makes_nothing(retro, name):
    status, _, errors = retro("export", name, "--to", "out")
    assert (status, errors.count("\n"), Path("out").exists()) == (2, 1, False)
