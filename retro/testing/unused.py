"""Which goldens no test needs. Only a run of every test that could ask for one can tell."""

import fnmatch
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

import pytest

from retro.testing.golden import is_golden
from retro.testing.ledger import Entry, Ledger

# Not the project's norecursedirs, which may hide tests that are run by hand.
_FOLDERS_WITHOUT_TESTS = (".*", "*.egg", "__pycache__", "build", "dist", "node_modules")


def unused_goldens(folders: Iterable[Path], entries: list[Entry]) -> list[Path]:
    # By the file itself, since some systems ignore letter case, and a golden may be a link to another.
    def identity(path: Path) -> tuple[int, int]:
        return path.stat().st_dev, path.stat().st_ino

    used = {identity(path) for entry in entries if (path := Path(entry.path)).exists()}
    pictures = {path for folder in folders for path in folder.rglob("*.png") if path.is_file()}
    return sorted(path for path in pictures if identity(path) not in used and is_golden(path))


def left_out(session: pytest.Session, ledger: Ledger, folders: set[Path], tests_ended: int) -> str | None:
    """What shows that some test was not run, if anything does."""
    config = session.config
    renames_tests = any(setting.startswith("python_") for setting in config.getoption("override_ini") or ())
    if config.getoption("lf", False) or renames_tests or any("::" in argument for argument in config.args):
        return "the command line chose among the tests"
    if tests := ledger.noted("left out"):
        return f"{min(tests)} was left out"
    if tests_ended < session.testscollected:
        return "not every test was run"
    collected = {Path(file).resolve() for file in ledger.noted("collected")}
    files = (file for root in _roots(config, folders) for file in _test_files(config, root))
    return next((f"{file} was left out" for file in files if file.resolve() not in collected), None)


def unfinished(session: pytest.Session, ledger: Ledger) -> str | None:
    """What shows that some test did not come to its end, if anything does."""
    if tests := ledger.noted("unfinished"):
        return f"{min(tests)} failed or was skipped"
    ended_well = session.exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
    return None if ended_well else "this one failed"


def _roots(config: pytest.Config, folders: set[Path]) -> Iterator[Path]:
    """Where a test could be that keeps goldens in those folders. A name can lead from one folder into another."""
    patterns = [] if config.getini("retro_golden_dir") else config.getini("testpaths")
    for pattern in patterns or ["."]:
        path = config.rootpath / pattern
        yield from [path] if path.exists() else config.rootpath.glob(pattern)
    if patterns:
        yield from (folder.parent for folder in folders if folder.exists())


def _test_files(config: pytest.Config, root: Path) -> Iterator[Path]:
    if root.is_file():
        yield root
    for parent, folders, names in os.walk(root):
        folders[:] = [name for name in folders if _may_hold_tests(Path(parent, name))]
        paths = (Path(parent, name) for name in names if name.endswith(".py"))
        yield from (path for path in paths if any(map(path.match, config.getini("python_files"))))


def _may_hold_tests(folder: Path) -> bool:
    is_environment = any(os.path.lexists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta"))
    return not is_environment and not any(fnmatch.fnmatch(folder.name, name) for name in _FOLDERS_WITHOUT_TESTS)
