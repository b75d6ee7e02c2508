"""The end of a run: what was made, changed and left unused, pruning, and the report."""

from collections.abc import Iterator
from pathlib import Path
from typing import get_args

import pytest

from retro.testing import report
from retro.testing.golden import delete_golden
from retro.testing.ledger import Entry, Ledger, Outcome
from retro.testing.unused import left_out, unfinished, unused_goldens

_LINES_OF_EACH = 20


def conclude(session: pytest.Session, ledger: Ledger, folders: set[Path], tests_ended: int) -> list[str]:
    """Prunes and writes the report, if asked to, and returns the summary's lines."""
    config, entries = session.config, ledger.entries()
    listed = {outcome: [one.path for one in entries if one.outcome == outcome] for outcome in get_args(Outcome)}
    omission = left_out(session, ledger, folders, tests_ended)
    doubt = omission or unfinished(session, ledger)
    unused = [] if omission else unused_goldens(folders, entries)

    advice = []
    if config.getoption("prune_goldens") and not doubt:
        for path in unused:
            delete_golden(path)
        listed["unused and pruned"] = list(map(str, unused))
    else:
        listed["unused"] = list(map(str, unused))
        if config.getoption("prune_goldens"):
            advice.append(f"nothing was pruned: that takes a whole run, and {doubt}")
        elif unused:
            advice.append(f"they may be needed, since {doubt}" if doubt else "pytest --prune-goldens deletes them")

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
