import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from retro import MODES
from tests import probe

PROBE = probe.__file__
HEADLESS = ("--headless", "--ticks", 5)


def picture(name):
    return np.array(Image.open(name).convert("RGB"))


def test_list_and_modes(retro):
    status, cartridges, errors = retro("list")
    assert (status, errors) == (0, "")
    assert [line.split()[0] for line in cartridges.splitlines()][:4] == [
        "arcade-darts",
        "darts30",
        "vgabomb",
        "testcard",
    ]
    assert [line.split()[0] for line in retro("modes")[1].splitlines()] == list(MODES)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numba", "pyglet", "numpy"}),
        (["modes"], {"numba", "pyglet", "numpy"}),
        (["list"], {"numba", "pyglet"}),
        (["play", "darts30", "--headless", "--ticks", "2", "--gif", "a.gif"], {"pyglet"}),
    ],
)
def test_commands_import_only_what_they_need(tmp_path, arguments, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "retro", *arguments]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "retro.cli" in imported
    assert not imported & unwanted


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["play", "pong", *HEADLESS], "arcade-darts, darts30, vgabomb"),
        (["play"], "darts30"),
        (["play", "darts30", "--mode", "svga"], "vga, vga256, ega"),
        (["play", "darts30", "--mode", "(launcher)"], "unknown mode"),
        (["play", "darts30", "--scale", "0"], "from 1 to 16"),
        (["play", "darts30", "--ticks", "-1"], "--ticks"),
        (["play", "darts30", "--filter", "blur"], "sharp"),
        (["play", "darts30", "--headless"], "--ticks N or --input"),
        (["play", "darts30", "--watch"], "FILE.py"),
        (["play", "darts30", "--input", "missing.txt"], "missing.txt"),
        (["play", "darts30", "--input", "."], "directory" if os.name == "posix" else "denied"),
        (["play", "darts30", *HEADLESS, "--screenshot", "nowhere/a.png"], str(Path("nowhere/a.png"))),
        (["play", "darts30", "--input", "a.txt", "--record", "./a.txt"], "--input and --record"),
        (["play", "missing.py"], "missing.py"),
        (["view", "missing.iff"], "missing.iff"),
        (["dance"], "play"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(retro, arguments, cause):
    status, _, errors = retro(*arguments)
    assert status == 2
    assert [cause in line for line in errors.splitlines()] == [True]


def test_a_wrong_call_overwrites_nothing(retro):
    Path("kept.jsonl").write_text("precious")
    assert retro("play", "pong", *HEADLESS, "--log", "kept.jsonl", "--screenshot", "new.png")[0] == 2
    assert Path("kept.jsonl").read_text() == "precious"
    assert not Path("new.png").exists()


@pytest.mark.posix
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("flag", ["--log", "--record", "--gif", "--screenshot"])
def test_a_full_disk_gets_one_line_and_status_1(retro, flag):
    assert retro("play", PROBE, *HEADLESS, flag, "/dev/full") == (
        1,
        "",
        "retro: cannot write /dev/full: No space left on device\n",
    )


def test_the_log_begins_with_start_and_the_screenshot_has_the_modes_size(retro):
    Path("in.txt").write_text("3 key a\n9 key b")
    flags = ["--input", "in.txt", "--log", "log.jsonl", "--screenshot", "a.png", "--mode", "AMIGA-LACE", "--seed", "4"]
    assert retro("play", PROBE, *HEADLESS, *flags) == (0, "", "")
    lines = [json.loads(line) for line in Path("log.jsonl").read_text().splitlines()]
    assert [(line["tick"], line["event"]) for line in lines] == [(0, "start"), (3, "KeyDown"), (3, "KeyUp")]
    assert picture("a.png").shape == (512, 640, 3)


def test_a_gif_ends_on_the_last_frame(retro):
    Path("in.txt").write_text("0 key m")
    retro("play", PROBE, "--headless", "--ticks", 30, "--input", "in.txt", "--gif", "a.gif", "--screenshot", "a.png")
    with Image.open("a.gif") as film:
        film.seek(film.n_frames - 1)
        assert film.n_frames > 10
        assert np.array_equal(film.convert("RGB"), picture("a.png"))


def test_a_recording_holds_the_scores_it_saw_and_playback_never_touches_the_users(retro, data_dir):
    Path("in.txt").write_text("1 key s\n2 key f8\n3 key m\n20 end")
    first = ("play", PROBE, "--headless", "--input", "in.txt", "--data-dir", data_dir)
    retro(*first)
    retro(*first, "--record", "run.txt", "--screenshot", "live.png")
    retro(*first)
    for flags in ([], ["--data-dir", data_dir]):
        assert retro("play", PROBE, "--input", "run.txt", "--headless", "--screenshot", "again.png", *flags) == (
            0,
            "",
            "",
        )
        assert np.array_equal(picture("again.png"), picture("live.png"))
    retro("play", PROBE, "--headless", "--input", "in.txt")
    assert json.loads((data_dir / "saves/probe-probe/count.json").read_text())["data"] == 3


def test_a_failed_save_fails_again_in_playback(retro):
    Path("in.txt").write_text("1 type ss")
    Path("not-a-folder").touch()
    flags = ["--input", "in.txt", "--data-dir", "not-a-folder", "--record", "run.txt", "--screenshot", "live.png"]
    retro("play", PROBE, *HEADLESS, *flags)
    retro("play", PROBE, "--input", "run.txt", "--headless", "--screenshot", "again.png")
    assert "1 unsaved count" in Path("run.txt").read_text()
    assert np.array_equal(picture("again.png"), picture("live.png"))


def test_a_recording_of_an_earlier_revision_plays_with_a_warning(retro):
    Path("old.txt").write_text("version 1\ncartridge vgabomb\nrevision 0\nseed 1\nmode ega\n1 key enter\n5 end")
    status, _, errors = retro("play", "--input", "old.txt", "--headless")
    assert status == 0
    assert "revision 0" in errors
    assert retro("play", "darts30", "--input", "old.txt", "--headless")[0] == 2


@pytest.mark.parametrize(("key", "error"), [("c", "ZeroDivisionError: as asked"), ("d", "KeyError: 'in draw'")])
def test_a_crash_shows_the_authors_traceback_and_saves_a_recording_that_repeats_it(retro, data_dir, key, error):
    Path("in.txt").write_text(f"3 key {key}")
    status, _, errors = retro("play", PROBE, *HEADLESS, "--input", "in.txt")
    (recording,) = data_dir.glob("crashes/*")
    assert status == 1
    assert {line.split('"')[1] for line in errors.splitlines() if line.startswith("  File")} == {PROBE}
    assert errors.endswith(f"{error}; to see it again: retro play {PROBE} --input {recording}\n")
    status, _, errors = retro("play", PROBE, "--input", recording, "--headless")
    assert (status, errors.endswith(f"{error}\n")) == (1, True)


@pytest.mark.parametrize(
    ("source", "shown"),
    [("def broken(:", 'mine.py", line 1'), ("\nimport nothing", 'mine.py", line 2'), ("", "cartridge = ")],
)
def test_a_file_that_does_not_load_is_explained(retro, source, shown):
    Path("mine.py").write_text(source)
    status, _, errors = retro("play", "mine.py", *HEADLESS)
    assert status == 2
    assert shown in errors
    assert "library.py" not in errors


def test_a_bad_level_is_one_line_with_the_place_that_loads_it(retro):
    Path("level.csv").write_text("0,x")
    Path("mine.py").write_text("import retro\nretro.load_map('level.csv')")
    line = (
        "retro: mine.py failed to load: level.csv: line 1: expected a tile's number or -1, found 'x' (mine.py, line 2)"
    )
    assert retro("play", "mine.py", *HEADLESS) == (2, "", f"{line}\n")


@pytest.mark.parametrize(("code", "status"), [("", 0), ("7", 1)])
def test_sys_exit_is_a_quit_or_a_crash(retro, code, status):
    scene = f"class Leaver(retro.Scene):\n def advance(self): sys.exit({code})"
    Path("mine.py").write_text(f"import sys, retro\n{scene}\ncartridge = retro.Cartridge('Leaver', Leaver)")
    assert retro("play", "mine.py", *HEADLESS)[0] == status


def test_another_packages_cartridges_are_found_and_a_broken_one_takes_nothing_down(retro, tmp_path):
    (info := tmp_path / "extra-1.0.dist-info").mkdir()
    (info / "METADATA").write_text("Name: extra\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[retro.cartridges]\nprobe = tests.probe:cartridge\nwreck = no_such:thing\n")
    sys.path.append(str(tmp_path))
    status, listed, errors = retro("list")
    assert (status, "Probe" in listed, "darts30" in listed, "wreck is broken" in errors) == (0, True, True, True)
    assert retro("play", "probe", *HEADLESS) == (0, "", "")
    assert "wreck is broken" in retro("play", "wreck", *HEADLESS)[2]


def test_view_shows_a_picture_that_fits_exactly(retro):
    indices = np.random.default_rng(1).integers(0, 32, (256, 320), np.uint8)
    image = Image.fromarray(indices)
    image.putpalette([17 * gun for i in range(32) for gun in (i % 16, i // 2, 3)])
    image.save("in.png")
    assert retro("view", "in.png", *HEADLESS, "--screenshot", "out.png", "--record", "run.txt") == (0, "", "")
    assert np.array_equal(picture("out.png"), picture("in.png"))
    assert retro("play", "--input", "run.txt", "--headless") == (0, "", "")
