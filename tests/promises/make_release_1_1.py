"""Made the files in released-1.1/, which are never to be made again by a later commit.

It runs only on release 1.1.0 (commit 4b5cec9), whose bots it uses, and needs a display:

    PYTHONPATH=RELEASE RELEASE/.venv/bin/python tests/promises/make_release_1_1.py
"""

import collections
import contextlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from interface import MODULES, describe_public_names

import retro
from games import vgabomb as vgabomb_game
from retro.machine.settings import SettingsFile
from tests.games.arcade_darts import scores_file, whole_game as arcade
from tests.games.arcade_darts.club import steps as club
from tests.games.darts30 import bot as darts30
from tests.games.vgabomb import test_campaign, test_extras, whole_game as vgabomb

RELEASED = Path(__file__).resolve().parent / "released-1.1"
DATA, RECORDINGS, SLOT_PLAYS = RELEASED / "data", RELEASED / "recordings", RELEASED / "after-loading"
slots_taken = collections.Counter()


def run(*arguments):
    subprocess.run([sys.executable, "-m", *map(str, arguments)], check=True)


def command(cartridge, script, *flags, data=DATA):
    with tempfile.TemporaryDirectory() as folder:
        (keys := Path(folder, "keys.txt")).write_text(script, encoding="utf-8")
        run("retro", "play", cartridge, "--input", keys, "--data-dir", data, *flags)


def record(name, cartridge, bot):
    """One evening's play, which adds to the data folder. It is saved in a slot two thirds of the way through."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DATA / "saves" / cartridge, folder, dirs_exist_ok=True)
        play = bot(Path(folder))
    lines = [line.split(" ", 1) for line in play.script().splitlines() if " stored " not in line]
    slots_taken[cartridge] += 1
    slot, saved_at = slots_taken[cartridge], int(lines[-1][0]) * 2 // 3
    script = "\n".join([f"{saved_at} save {slot}", *map(" ".join, lines)])
    outputs = ["--record", RECORDINGS / f"{name}.txt", "--log", RECORDINGS / f"{name}.jsonl"]
    command(cartridge, script, "--headless", "--seed", 1, *outputs)
    rest = [f"{int(tick) - saved_at} {action}" for tick, action in lines if int(tick) >= saved_at]
    (SLOT_PLAYS / f"{cartridge}.{slot}.txt").write_text("\n".join([*rest, ""]), encoding="utf-8")


def practice(folder):
    play = club.start(club.in_club("Zoë", data_dir=folder), "PRACTICE", "FREE THROWING")
    for _ in range(30):
        arcade.throw_at(play, "T20")
    club.go_on(play)
    return play


def bull_off(play):
    while arcade.await_throw(play) or play.scene.contest.phase is not arcade.Phase.OVER:
        arcade.throw_at(play, "50")
    club.go_on(play)


def leg(play):
    arcade.click(play)
    arcade.finish_game(play)


def knockout(folder):
    """Two ties won, and the third left in mid-leg."""
    play = club.start(club.in_club("Ann", data_dir=folder), "KNOCKOUT", **club.SHORT)
    for _ in range(2):
        club.go_on(play)
        bull_off(play)
        leg(play)
        arcade.click(play)
        club.watch_other_ties(play)
    club.go_on(play)
    bull_off(play)
    arcade.click(play)
    arcade.play_darts(play, 4)
    return play


def match_with_a_friend(folder):
    """A leg is won, and the second is left."""
    settings = club.SHORT | {"LEGS": "Best of 3", "AGAINST": "Zoë"}
    play = club.start(club.in_club("Bo", data_dir=folder), "MATCH", **settings)
    arcade.throw_at(play, "50")
    arcade.throw_at(play, "S3")
    club.go_on(play)
    leg(play)
    arcade.click(play)
    arcade.play_darts(play, 4)
    return play


def speed_challenge(folder):
    play = arcade.at_oche(data_dir=folder, **scores_file.SPEED)
    arcade.finish_game(play)
    play.do("type O'Neil", "key enter")
    return play


def challenge(folder):
    """Left after two wins."""
    play = arcade.at_options(data_dir=folder, GAME="301/501", **scores_file.CHALLENGE)
    arcade.choose(play, "START GAME")
    for _ in range(2):
        leg(play)
        play.wait(60)
        arcade.click(play)
    return play


def darts30_301(folder):
    play = darts30.won_game(data_dir=folder)
    play.wait(120)
    return play


def darts30_against_a_strong_computer(folder):
    play = retro.Playthrough(darts30.cartridge, seed=1, data_dir=folder)
    play.do("key tab", "key right", "key right", "key enter")
    for answer in ("Zoë", "", 3, darts30.CRICKET):
        darts30.answer_with(play, answer)
    while isinstance(play.scene, darts30.Playing):
        darts30.throw_at(play, play.scene.play.contest.computer_aim(), 1, -1)
        darts30.await_turn(play)
    return play


def campaign(folder):
    play = test_campaign.campaign(folder, seed=1)
    for misses in (0, 1, 0, 0, 0):
        test_campaign.take_the_position(play, misses)
        vgabomb.press_enter(play)
    return play


def match_for_the_records(folder):
    play = retro.Playthrough(vgabomb_game.cartridge, seed=1, data_dir=folder)
    play.do("key tab", "type Zoë", "key enter", "key enter", "key enter")
    for answer in "yyn":
        vgabomb.win_game(play, test_extras.Side.LEFT, misses=1)
        play.wait(30)
        play.do(f"key {answer}")
    play.wait(30)
    return play


def custom_match(folder):
    """Two computers, by night and in gusts."""
    play = test_extras.custom("right", "up", "right", "up", "left", "enter", folder=folder)
    for answer in "yn":
        vgabomb.await_summary(play)
        play.wait(30)
        play.do(f"key {answer}")
    return play


def make_games():
    bots = {
        "arcade-darts": [practice, knockout, match_with_a_friend, speed_challenge, challenge],
        "darts30": [darts30_301, darts30_against_a_strong_computer],
        "vgabomb": [campaign, match_for_the_records, custom_match],
    }
    for cartridge, evenings in bots.items():
        (DATA / "saves" / cartridge).mkdir(parents=True)
        for bot in evenings:
            record(f"{cartridge}-{bot.__name__.removeprefix('darts30_').replace('_', '-')}", cartridge, bot)
    going_back = "0 key enter\n30 key enter\n200 save 9\n330 key enter\n600 rewind 300\n640 key enter\n900 load 9\n"
    outputs = ["--record", RECORDINGS / "vgabomb-going-back.txt", "--log", RECORDINGS / "vgabomb-going-back.jsonl"]
    command("vgabomb", f"{going_back}1040 key enter\n1400 end", "--headless", "--seed", 1, *outputs)


def make_resume_place():
    """Only a window keeps one."""
    command_line = [sys.executable, "-m", "retro", "play", "vgabomb", "--seed", "1", "--mute", "--data-dir", DATA]
    with subprocess.Popen(command_line) as game:
        keys = "search --sync --name VGABOMB windowfocus --sync sleep 4 key Return sleep 2 key Return sleep 1"
        subprocess.run(["xdotool", *keys.split()], check=True)
        game.terminate()
    assert (DATA / "slots/vgabomb/resume.json").exists()
    (SLOT_PLAYS / "vgabomb.resume.txt").write_text("400 key enter\n900 end\n", encoding="utf-8")


def log_the_slots():
    for script in sorted(SLOT_PLAYS.glob("*.txt")):
        cartridge, slot = script.stem.split(".")
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(DATA, folder, dirs_exist_ok=True)
            origin = ["--resume"] if slot == "resume" else ["--load", slot]
            text = script.read_text(encoding="utf-8")
            command(cartridge, text, "--headless", *origin, "--log", script.with_suffix(".jsonl"), data=folder)


def make_settings():
    file = SettingsFile(DATA, print)
    vars(file.settings).update(cartridge="vgabomb", mode="cga", filter="crt", monitor="amber", volume=40, music=False)
    file.settings.modes["darts30"] = "hercules"
    file.settings.keys["darts30"] = {"w": "up", "j": "mouse left"}
    file.settings.pads["vgabomb"] = {"x": "enter", "stick": "pointer"}
    file.save_changes()


def make_third_party():
    """`retro new`'s game with its goldens, and the saves and a slot of a cartridge that is a file."""
    run("retro", "new", "hopper")
    with contextlib.chdir("hopper"):
        run("pytest", "-q", "--renew-goldens", "-p", "no:cacheprovider", "-c", "pyproject.toml")
        for test in Path().rglob("test_*.py"):  # or this project's own run would collect it
            test.rename(test.with_name(test.name.replace("test_", "check_")))
    pages = (Path(retro.__file__).parents[1] / "docs/cartridges.md").read_text(encoding="utf-8")
    Path("counter.py").write_text(re.findall(r"```python\n(.*?)```", pages, re.S)[-1], encoding="utf-8")
    command("counter.py", "1 key a\n2 key b\n3 save 1\n4 key c", "--headless")


def documented_names():
    """Every name in an `__all__`, and of their members those that a page of the docs shows."""
    root = Path(retro.__file__).parents[1]
    docs = "\n".join(path.read_text(encoding="utf-8") for path in [root / "README.md", *root.glob("docs/*.md")])
    shown = {*re.findall(r"\.(\w+)", docs), *re.findall(r"(\w+)\(", docs)}
    spans = re.findall(r"`([^`\n]+)`", docs)
    shown |= {word for span in spans if "(" not in span for word in re.findall(r"\w+", span)}
    shown.discard("voice")  # the docs have the word, but not as a member
    for name, what in describe_public_names().items():
        owner, _, last = name.rpartition(".")
        if owner in MODULES or last in shown or "value" in what:
            yield name, what


if __name__ == "__main__":
    for folder in (DATA, RECORDINGS, SLOT_PLAYS):
        folder.mkdir(parents=True)
    make_games()
    make_resume_place()
    log_the_slots()
    make_settings()
    with contextlib.chdir(RELEASED):
        make_third_party()
    for lock in RELEASED.rglob(".lock"):
        lock.unlink()
    lines = (f"{json.dumps(name)}: {json.dumps(what)}" for name, what in documented_names())
    (RELEASED / "interface.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
