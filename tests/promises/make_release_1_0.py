"""Made the files in released/, which are never to be made again by a later commit.

It runs only on release 1.0.0 (commit 763fe34), whose bots it uses:

    PYTHONPATH=RELEASE RELEASE/.venv/bin/python tests/promises/make_release_1_0.py
"""

import contextlib
import shutil
import tempfile
from pathlib import Path

import pytest
from retro.machine.folder_shelf import FolderShelf
from retro.programs.launcher.choices import SETTINGS, Settings

from games.darts import best_aim
from retro import Playthrough
from retro.cli import main
from tests.games.arcade_darts import scores_file, whole_game as arcade
from tests.games.darts30 import bot as darts30, whole_game as darts30_game
from tests.games.vgabomb import whole_game as vgabomb

RELEASED = Path(__file__).resolve().parent / "released"


def record(name, cartridge, script, scores=None):
    """Plays the script through the command, which writes the recording and its log. Returns the scores it leaves."""
    with tempfile.TemporaryDirectory() as folder:
        keys, saved = Path(folder, "keys.txt"), Path(folder, "saves", cartridge, "scores.json")
        keys.write_text(script, encoding="utf-8")
        if scores:
            saved.parent.mkdir(parents=True)
            saved.write_bytes(scores)
        files = ["--input", keys, "--data-dir", folder, "--record", f"{name}.txt", "--log", f"{name}.jsonl"]
        assert main(["play", cartridge, "--headless", "--seed", "1", *map(str, files)]) == 0
        return saved.read_bytes() if saved.exists() else None


def win_leg(play):
    arcade.click(play)
    arcade.finish_game(play)
    play.wait(60)
    arcade.click(play)


def earn_scores(folder):
    """Two Speed Challenges in their table, a lost Challenge in its own, and one left after its first win."""
    for seed, name in enumerate(("Zoë", "O'Neil")):
        play = arcade.at_oche(data_dir=folder, seed=seed, **scores_file.SPEED)
        arcade.finish_game(play)
        play.do(f"type {name}", "key enter")
    for name in ("Cy", None):
        play = arcade.at_options(data_dir=folder, **scores_file.CHALLENGE)
        arcade.choose(play, "START GAME")
        win_leg(play)
        if name:
            lose_challenge(play, name)


def lose_challenge(play, name):
    arcade.click(play)
    arcade.finish_game(play, "MISS")
    play.wait(60)
    arcade.click(play)
    play.do(f"type {name}", "key enter")
    play.wait(30)


def resume_challenge(folder):
    play = scores_file.resumed(folder)
    arcade.finish_game(play)
    play.wait(60)
    arcade.click(play)
    lose_challenge(play, "Di")
    return play


def arcade_darts_at_every_pace(**settings):
    """In turn, the computer is left alone, hurried by one click, by a held button, and by Space."""
    play = arcade.at_oche(**settings)
    match = play.scene.match
    for turn in range(200):
        if not match.awaits_person:
            play.wait(20 + 37 * turn % 150)
        if not match.awaits_person and not match.game.is_over:
            play.do(*([], ["mousedown left", "mouseup left"], ["mousedown left"], ["key space"])[turn // 3 % 4])
            play.wait_until(lambda: match.awaits_person or match.game.is_over)
            play.do("mouseup left")
        if match.game.is_over:
            break
        arcade.throw_at(play, best_aim(match.game, 4))
    assert match.game.is_over
    play.wait(120)
    return play


def darts30_hurried():
    play = darts30.start(darts30.CRICKET, skill=3, second="")
    while isinstance(play.scene, darts30.Oche):
        if darts30.is_humans_go(play):
            darts30.throw_at(play, play.scene.play.contest.computer_aim(), 1, -1)
        else:
            play.do("key enter")
            play.wait(11)
    play.wait(60)
    return play


def vgabomb_hurried():
    """Against the computer, with Enter pressed during every flight."""
    play = Playthrough(vgabomb.cartridge, seed=1)
    play.do("key space", "key enter")
    for _ in range(150):
        play.do("key enter")
        play.wait(24)
    return play


def make_recordings():
    record("darts30-301", "darts30", darts30_game.play_whole_game().script())
    record("darts30-cricket-hurried", "darts30", darts30_hurried().script())
    record("vgabomb-match", "vgabomb", vgabomb.play_whole_game().script())
    record("vgabomb-hurried", "vgabomb", vgabomb_hurried().script())
    record("arcade-darts-shanghai-and-challenge", "arcade-darts", arcade.play_whole_game().script())
    record("arcade-darts-501-every-pace", "arcade-darts", arcade_darts_at_every_pace().script())
    record("arcade-darts-killer-every-pace", "arcade-darts", arcade_darts_at_every_pace(GAME="Killer").script())
    record("testcard-pages", "testcard", "".join(f"{10 * page} key right\n" for page in range(1, 6)))
    with tempfile.TemporaryDirectory() as name:
        earn_scores(Path(name))
        scores = Path(shutil.copy(Path(name, "scores.json"), RELEASED)).read_bytes()
        record("arcade-darts-resumed-challenge", "arcade-darts", resume_challenge(Path(name)).script(), scores)


def make_third_party():
    assert pytest.main(["check_lighthouse.py", "-q", "--renew-goldens", "-c", "pytest.ini"]) == 0
    signing = "0 key enter\n1 key down\n2 key enter\n3 type Ann\n4 key enter\n"
    forwards = "".join(f"{10 * press} key f8\n" for press in range(1, 13))
    backwards = "125 keydown shift\n" + "".join(f"{10 * press} key f8\n" for press in range(13, 21))
    record("f8", "lighthouse.py", signing + forwards + backwards)
    # A recording names its file by the whole path, and looks beside itself when that is gone.
    for made in (Path("f8.txt"), Path("f8.jsonl")):
        made.write_text(made.read_text(encoding="utf-8").replace(str(Path.cwd()), "/moved"), encoding="utf-8")


if __name__ == "__main__":
    (RELEASED / "recordings").mkdir(exist_ok=True)
    with contextlib.chdir(RELEASED / "recordings"):
        make_recordings()
    with contextlib.chdir(RELEASED / "third_party"):
        make_third_party()
    FolderShelf(RELEASED, print).update(SETTINGS, lambda _: SETTINGS.wrap(Settings("vgabomb", "amiga-ham", "crt")))
    (RELEASED / ".lock").unlink(missing_ok=True)
