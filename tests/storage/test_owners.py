"""Whose a folder of saves is."""

from pathlib import Path

import pytest

from retro.storage.owners import Identity, Owner

ANNS, BOBS = ([f"{author}'s line {number}" for number in range(40)] for author in ("Ann", "Bob"))


@pytest.fixture
def save(data_dir, tmp_path, monkeypatch):
    """Gives the folder in which that file saves."""
    monkeypatch.chdir(tmp_path)

    def run(file, lines=None):
        path = Path(file)
        if lines:
            path.parent.mkdir(exist_ok=True)
            path.write_text("\n".join(lines))
        owner = Owner(
            data_dir, f"{path.stem}-Snake", Identity.of_file(path, path.read_bytes().splitlines()), pytest.fail
        )
        (data_dir / "saves" / owner.name).mkdir(parents=True, exist_ok=True)
        owner.note()
        return owner.name

    return run


def test_namesakes_have_a_folder_each_whatever_is_edited(save):
    folders = [save("ann/game.py", ANNS), save("bob/game.py", ANNS[1:]), save("ann/game.py", BOBS), save("bob/game.py")]
    assert folders == ["game-snake", "game-snake+2"] * 2


@pytest.mark.parametrize(("name", "lines"), [("game.py", BOBS), ("game.py", [*BOBS[3:], "new"]), ("snake.py", BOBS)])
def test_a_file_that_is_moved_keeps_its_folder(save, name, lines):
    save("ann/game.py", ANNS)
    save("bob/game.py", BOBS)
    Path("ann/game.py").unlink()
    Path("bob/game.py").unlink()
    assert save(f"moved/{name}", lines) == "game-snake+2"


def test_another_game_does_not_inherit_the_folder_of_one_that_was_deleted(save):
    save("ann/game.py", ANNS)
    Path("ann/game.py").unlink()
    assert save("bob/game.py", BOBS) == "game-snake+2"


def test_a_copy_shares_the_folder_until_it_is_another_game(save):
    folders = [save("ann/game.py", ANNS), save("bob/game.py", ANNS), save("bob/game.py", BOBS), save("ann/game.py")]
    assert folders == ["game-snake", "game-snake", "game-snake+2", "game-snake"]
