"""What was written for release 1.0.0, or stored by it, still works.

That release made everything in released/. If a test here fails, mend the code: the files stay as they are.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from games import arcade_darts
from retro import Playthrough
from retro.machine.settings import SETTINGS
from retro.storage.folder_store import FolderStore
from tests.promises.logs import assert_same_game, read_log

RELEASED = Path(__file__).parent / "released"
RECORDINGS, THIRD_PARTY = RELEASED / "recordings", RELEASED / "third_party"
F8_ORDER = [
    *("vga", "vga256", "ega", "ega-lo", "ega320"),
    *("amiga", "amiga-ehb", "amiga-ham", "amiga-hires", "amiga-lace"),
]


@pytest.mark.parametrize("recording", sorted(RECORDINGS.glob("*.txt")), ids=lambda path: path.stem)
def test_a_recording_plays_the_same_game_without_a_warning(retro, tmp_path, recording):
    assert retro("play", "--input", recording, "--headless", "--log", "log.jsonl") == (0, "", "")
    assert_same_game(read_log(tmp_path / "log.jsonl"), read_log(recording.with_suffix(".jsonl")))


def corrected(golden, frame, mode):
    """The golden, but with the frame's own pixels where 1.0.0 drew otherwise than Borland did.

    That is the title, in a stroked font; and in vga256 the beam, the tower and its copy, by that driver's rules.
    """
    title_top = golden.height // 50
    title = (0, title_top, golden.width * 3 // 100 + 125, title_top + 27)
    golden = golden.copy()
    for box in [title, (16, 40, 104, 171)] if mode == "vga256" else [title]:
        golden.paste(frame.crop(box), box)
    return golden


def test_a_recording_steps_through_the_ten_modes_that_it_knew(retro):
    """It presses F8 at every tenth tick: twelve times, and then eight times with Shift."""
    for press, steps in enumerate([*range(13), *range(11, 3, -1)]):
        flags = ["--headless", "--ticks", 10 * press + 5, "--screenshot", "shown.png"]
        assert retro("play", THIRD_PARTY / "lighthouse.py", "--input", THIRD_PARTY / "f8.txt", *flags) == (0, "", "")
        mode = F8_ORDER[steps % len(F8_ORDER)]
        with Image.open("shown.png") as shown, Image.open(THIRD_PARTY / "golden" / f"{mode}.png") as golden:
            expected = corrected(golden, shown.convert("RGB"), mode)
            assert np.array_equal(shown.convert("RGB"), expected), f"press {press} is not {mode}"


def test_the_scores_open_whole_and_a_challenge_goes_on_from_them(tmp_path):
    scores = Path(shutil.copy(RELEASED / "scores.json", tmp_path))
    recording = RECORDINGS / "arcade-darts-resumed-challenge.txt"
    lines = recording.read_text(encoding="utf-8").splitlines()
    game = Playthrough(arcade_darts.cartridge, seed=1, data_dir=tmp_path, revision=1)
    game.play("\n".join(line for line in lines if line[0].isdigit() and " stored " not in line))
    assert game.notices == []
    assert_same_game(json.loads(json.dumps(game.log)), read_log(recording.with_suffix(".jsonl"))[1:])
    was, now = (json.loads(path.read_bytes())["data"]["tables"] for path in (RELEASED / "scores.json", scores))
    for table, entries in was.items():
        assert all(any(entry.items() <= kept.items() for kept in now[table]) for entry in entries)


def test_the_settings_open(tmp_path):
    shutil.copy(RELEASED / "settings.json", tmp_path)
    settings = SETTINGS.unwrap(FolderStore(tmp_path, pytest.fail).read(SETTINGS))
    assert (settings.cartridge, settings.mode, settings.filter) == ("vgabomb", "amiga-ham", "crt")


def test_somebody_elses_cartridge_passes_its_tests_against_its_goldens(tmp_path):
    project = shutil.copytree(THIRD_PARTY, tmp_path / "project")
    command = [sys.executable, "-m", "pytest", "-q", "check_lighthouse.py"]
    renewed = shutil.copytree(THIRD_PARTY, tmp_path / "renewed")
    subprocess.run([*command, "--renew-goldens"], cwd=renewed, input="", capture_output=True, text=True, check=True)
    for path in (project / "golden").iterdir():
        with Image.open(path) as golden, Image.open(renewed / "golden" / path.name) as frame:
            corrected(golden, frame, path.name.partition(".")[0]).save(path)
    result = subprocess.run(command, cwd=project, input="", capture_output=True, text=True)
    assert (result.returncode, "10 passed" in result.stdout) == (0, True), result.stdout + result.stderr
