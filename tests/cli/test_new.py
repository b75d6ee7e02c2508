"""`retro new`, and the tutorial that starts from it."""

import re
import runpy
import subprocess
import sys
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest

from retro import Playthrough

TUTORIAL = Path(__file__).parents[2] / "docs/tutorial.md"


def own_tests(folder, *options):
    command = [sys.executable, "-m", "pytest", "-q", *options]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    return result.stdout


def test_the_new_package_plays_and_passes_its_tests(retro, tmp_path):
    status, output, _ = retro("new", "Moon Hop-2")
    folder = tmp_path / "Moon Hop-2"
    assert status == 0 and "retro play moon_hop_2/game.py" in output
    project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert project["entry-points"] == {"retro.cartridges": {"moon-hop-2": "moon_hop_2.game:cartridge"}}
    assert retro("play", folder / "moon_hop_2/game.py", "--headless", "--ticks", 9) == (0, "", "")
    assert re.search(r"^5 passed", own_tests(folder), re.MULTILINE)


@pytest.mark.parametrize(
    "name", ["2048", "a$b", 'a"b', "class", "json", "numpy", "testcard", "tests", "x" * 41, "mine"]
)
def test_a_name_that_would_not_work_is_refused_and_nothing_is_written(retro, tmp_path, name):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notes").touch()
    status, _, error = retro("new", name)
    assert (status, error.count("\n")) == (2, 1)
    assert [path.name for path in tmp_path.rglob("*")] == ["mine", "notes"]


def test_the_tutorial_ends_in_a_game_that_can_be_won(retro, retro_golden, tmp_path):
    retro("new", "hopper")
    files = defaultdict(str)
    for name, code in re.findall(r"```python (\S+)\n(.*?)```", TUTORIAL.read_text(encoding="utf-8"), re.DOTALL):
        files[name] += code
    for name, code in files.items():
        (tmp_path / "hopper" / name).write_text(code, encoding="utf-8")
    assert "3 made, 3 unused and pruned" in own_tests(tmp_path / "hopper", "--renew-goldens", "--prune-goldens")

    game = Playthrough(runpy.run_path(str(tmp_path / "hopper/hopper/game.py"))["cartridge"])
    game.play("0 keydown right\n118 key space\n135 end")
    retro_golden((game.draw(mode) for mode in ("vga256", "ega", "amiga-ham", "cga1", "hercules")), "examples/tutorial")
