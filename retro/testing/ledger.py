"""What became of each golden in one run of pytest. It is kept in a temporary folder, which xdist's workers share."""

import hashlib
import json
import os
import shutil
import uuid
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Literal, NamedTuple

from retro import libraries

Outcome = Literal["made", "changed", "missing", "differing", "clashing", "matching"]
Note = Literal["collected", "left out", "unfinished"]
"""The test files that were read, and the tests that may need goldens but did not run, or did not pass."""


class Entry(NamedTuple):
    path: str
    test: str
    digest: str
    outcome: Outcome
    difference: str = ""
    figure: str = ""
    """Its pictures in HTML, if there is to be a report."""


class Ledger:
    """The folder is made only when there is something to put in it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def lock(self, golden: Path) -> AbstractContextManager[object]:
        return libraries.filelock.FileLock(self._new_file(f"{_key(golden)}.lock"))

    def entry(self, golden: Path) -> Entry | None:
        """That of the first test to use the golden."""
        path = self.folder / f"{_key(golden)}.json"
        return _read(path) if path.exists() else None

    def enter(self, entry: Entry, *, is_extra: bool = False) -> None:
        """Replaces the golden's entry, or adds an extra one."""
        draft = self._new_file(uuid.uuid4().hex)
        draft.write_text(json.dumps(entry), encoding="utf-8")
        draft.replace(self.folder / f"{draft.name if is_extra else _key(Path(entry.path))}.json")

    def entries(self) -> list[Entry]:
        return sorted(map(_read, self.folder.glob("*.json")))

    def note(self, kind: Note, names: list[str]) -> None:
        if names:
            self._new_file(f"{uuid.uuid4().hex}.{kind}").write_text(json.dumps(names), encoding="utf-8")

    def noted(self, kind: Note) -> set[str]:
        return {name for path in self.folder.glob(f"*.{kind}") for name in json.loads(path.read_bytes())}

    def discard(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def _new_file(self, name: str) -> Path:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.folder / name


def _key(golden: Path) -> str:
    return hashlib.sha256(os.fsencode(os.path.normcase(golden))).hexdigest()[:32]


def _read(path: Path) -> Entry:
    return Entry(*json.loads(path.read_text(encoding="utf-8")))
