"""The end of a run: what was made, changed and left unused, pruning, and the report."""

import fnmatch
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import get_args

import pytest

from retro.testing import report
from retro.testing.golden import COMPANIONS, beside, is_golden
from retro.testing.ledger import Entry, Ledger, Outcome

_LINES_OF_EACH = 20
_NARROWING_OPTIONS = ("lf", "stepwise", "ignore", "ignore_glob", "collectonly", "setuponly")


def conclude(session: pytest.Session, ledger: Ledger, folders: set[Path]) -> list[str]:
    """Prunes and writes the report, if asked to, and returns the summary's lines."""
    config, entries = session.config, ledger.entries()
    listed = {outcome: [one.path for one in entries if one.outcome == outcome] for outcome in get_args(Outcome)}
    judged = [] if ledger.has("left out") else [folder for folder in folders if _were_all_tests_run(config, folder)]
    unused = _unused(judged, entries)
    is_sure = not ledger.has("unfinished") and session.exitstatus in (
        pytest.ExitCode.OK,
        pytest.ExitCode.NO_TESTS_COLLECTED,
    )

    advice = []
    if config.getoption("prune_goldens") and (is_sure and judged):
        for path in unused:
            for file in (path, *(beside(path, kind) for kind in COMPANIONS)):
                file.unlink(missing_ok=True)
        listed["unused and pruned"] = list(map(str, unused))
    else:
        listed["unused"] = list(map(str, unused))
        if config.getoption("prune_goldens"):
            advice.append("nothing was pruned: that takes a whole run, with no failure and no golden's test skipped")
        elif unused:
            doubt = "tests that failed or were skipped may still need the unused ones"
            advice.append("pytest --prune-goldens deletes the unused ones" if is_sure else doubt)

    counts = ", ".join(f"{len(paths)} {outcome}" for outcome, paths in listed.items() if paths) or "none"
    if name := config.getoption("golden_report"):
        advice.append(_write_report(session, config.invocation_params.dir / name, counts, entries))
    del listed["matching"]
    lines = [line for outcome, paths in listed.items() for line in _list(config, outcome, paths)] + advice
    return [f"goldens: {counts}", *lines] if lines else []


def _list(config: pytest.Config, outcome: str, paths: list[str]) -> Iterator[str]:
    shown = paths if config.getoption("verbose") > 0 or "pruned" in outcome else paths[:_LINES_OF_EACH]
    for path in map(Path, shown):
        yield f"{outcome}: {path.relative_to(config.rootpath) if path.is_relative_to(config.rootpath) else path}"
    if len(shown) < len(paths):
        yield f"{outcome}: {len(paths) - len(shown)} more, which -v lists"


def _write_report(session: pytest.Session, path: Path, counts: str, entries: list[Entry]) -> str:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(report.page(counts, entries), encoding="utf-8", errors="replace")
    except OSError as error:
        session.exitstatus = session.exitstatus or pytest.ExitCode.USAGE_ERROR
        return f"cannot write {path}: {error.strerror or error}"
    return f"report: {path}"


def _unused(folders: Iterable[Path], entries: list[Entry]) -> list[Path]:
    # By the file itself, since some systems ignore letter case, and a golden may be a link to another.
    def identity(path: Path) -> tuple[int, int]:
        return path.stat().st_dev, path.stat().st_ino

    used = {identity(path) for entry in entries if (path := Path(entry.path)).exists()}
    pictures = {path for folder in folders for path in folder.rglob("*.png") if path.is_file()}
    companions = tuple(f".{kind}.png" for kind in COMPANIONS)
    left_over = (path for path in pictures if not path.name.endswith(companions) and identity(path) not in used)
    return sorted(filter(is_golden, left_over))


def _were_all_tests_run(config: pytest.Config, folder: Path) -> bool:
    """Whether the command line takes in every test file that could keep its goldens in that folder."""
    if any(config.getoption(option, None) for option in _NARROWING_OPTIONS):
        return False
    given = [(config.invocation_params.dir / argument).resolve() for argument in config.args]
    roots = [folder.parent]
    if config.getini("retro_golden_dir"):
        roots = [path for pattern in config.getini("testpaths") for path in _matches(config.rootpath, pattern)]
    files = (file for root in roots or [config.rootpath] for file in _test_files(config, root))
    return all(any(file.resolve().is_relative_to(path) for path in given) for file in files)


def _matches(root: Path, pattern: str) -> Iterable[Path]:
    return [root / pattern] if (root / pattern).exists() else root.glob(pattern)


def _test_files(config: pytest.Config, root: Path) -> Iterator[Path]:
    def matches(name: str, option: str) -> bool:
        return any(fnmatch.fnmatch(name, pattern) for pattern in config.getini(option))

    if root.is_file():
        yield root
    for parent, folders, files in os.walk(root):
        is_environment = "pyvenv.cfg" in files
        goes_deeper = config.getini("retro_golden_dir") and not is_environment
        folders[:] = [name for name in folders if goes_deeper and not matches(name, "norecursedirs")]
        yield from (Path(parent, name) for name in files if matches(name, "python_files"))
