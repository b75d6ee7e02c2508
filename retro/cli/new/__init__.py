"""`retro new`. The files beside this one are the new package's, with `$name`, `$package` and `$title` to fill in."""

import argparse
import importlib.util
import keyword
import re
import runpy
import shutil
import tempfile
from importlib import resources
from pathlib import Path
from string import Template

from retro.cli import flags
from retro.errors import InputError
from retro.machine.loading import installed
from retro.storage.disk import storable_name
from retro.testing.golden import Shot, write_golden
from retro.testing.playthrough import Playthrough

_NAME = re.compile(r"[A-Za-z](?:[A-Za-z0-9 _-]{0,38}[A-Za-z0-9])?")
_GOLDEN_MODES = ("vga256", "amiga", "cga1")
_NEXT_STEPS = """\
Made {folder}. In that folder:
  to play it, and again whenever you save:  retro play {package}/game.py --watch
  to test it:                               pytest
  to put it in the launcher:                pip install -e .\
"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", type=flags.path, help="the game's name, and the folder to make for it")


def run(given: argparse.Namespace) -> None:
    folder = Path(given.name)
    words = _words(folder.name)
    try:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            raise InputError(f"{given.name} is there already")
        # It is made aside, so that a failure leaves no half of a package.
        with tempfile.TemporaryDirectory() as draft:
            _write(Path(draft, "game"), words)
            shutil.copytree(Path(draft, "game"), folder, dirs_exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {folder}: {error.strerror or error}") from None
    print(_NEXT_STEPS.format(folder=folder, **words))


def _words(given: str) -> dict[str, str]:
    if not _NAME.fullmatch(given):
        raise InputError(f"{given!r} will not do: use up to 40 letters, digits and hyphens, starting with a letter")
    name = given.lower().replace(" ", "-")
    package = name.replace("-", "_")
    is_python = keyword.iskeyword(package) or package in ("tests", "test_game") or _is_library(package)
    if is_python or name in installed() or storable_name(name) != name:
        raise InputError(f"{given!r} will not do: Python, Windows or another cartridge has that name already")
    return {"name": name, "package": package, "title": re.sub("[_-]", " ", given).title() if given.islower() else given}


def _is_library(package: str) -> bool:
    """A folder that only happens to have the name is found too, but has no origin."""
    found = importlib.util.find_spec(package)
    return found is not None and found.origin is not None


def _write(folder: Path, words: dict[str, str]) -> None:
    package, tests, ours = folder / words["package"], folder / "tests", resources.files(__name__)
    package.mkdir(parents=True)
    tests.mkdir()
    for path in (folder / "pyproject.toml", package / "game.py", package / "level.csv", tests / "test_game.py"):
        template = Template(ours.joinpath(f"{path.name}.txt").read_text(encoding="utf-8"))
        path.write_text(template.substitute(words), encoding="utf-8")
    (package / "__init__.py").touch()
    (package / "sprites.png").write_bytes(ours.joinpath("sprites.png").read_bytes())
    (folder / ".gitignore").write_text("__pycache__/\n*.egg-info/\n*.actual.png\n*.diff.png\n", encoding="utf-8")

    cartridge = runpy.run_path(str(package / "game.py"))["cartridge"]
    for mode in _GOLDEN_MODES:
        frame = Playthrough(cartridge, mode=mode).draw()
        write_golden([Shot.of(frame)], tests / "golden" / f"test_game.test_the_start-{mode}.png")
