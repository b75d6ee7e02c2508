"""Documents as JSON files in the user's data folder.

A save holds a lock from reading the old contents to replacing them, so two running copies lose nothing; and it writes
a new file and renames it, so a kill at any moment leaves the old contents or the new.
"""

import contextlib
import itertools
import json
import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import platformdirs

from retro.errors import InputError
from retro.files import read_text
from retro.storage.documents import DAMAGE, BadWordError, Document, SaveError, Stored, TooNewError

_LARGEST_DOCUMENT = 4 << 20
_LOCK_PATIENCE_SECONDS = 5


def default_data_folder() -> Path:
    return platformdirs.user_data_path("retro", appauthor=False)


class _DamagedError(Exception):
    pass


class FolderStore:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        # Slow to import, so only runs that can save pay for it; and never in the middle of a game.
        from filelock import FileLock

        self._folder = folder
        self._notify = notify
        self._lock = FileLock(folder / ".lock", timeout=_LOCK_PATIENCE_SECONDS)

    def read(self, document: Document[Any]) -> Stored:
        try:
            with contextlib.suppress(_DamagedError):
                return self._read(document)
            with self._locked():
                return self._read_or_set_aside(document)
        except (OSError, TooNewError) as error:
            self._notify(f"cannot use {self._path(document)}: {_reason(error)}")
            return None

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        try:
            with self._locked():
                stored = change(self._read_or_set_aside(document))
                self._write(self._path(document), stored)
        except (OSError, TooNewError) as error:
            raise SaveError(_reason(error)) from None
        return stored

    def _path(self, document: Document[Any]) -> Path:
        return self._folder / f"{document.name}.json"

    @contextlib.contextmanager
    def _locked(self) -> Iterator[None]:
        self._folder.mkdir(parents=True, exist_ok=True)
        with self._lock:
            yield

    def _read(self, document: Document[Any]) -> Stored:
        path = self._path(document)
        try:
            path.open("rb").close()  # tells a file that cannot be read just now from one that is damaged
        except (FileNotFoundError, NotADirectoryError):
            return None
        try:
            text = read_text(path, _LARGEST_DOCUMENT)
            stored = json.dumps(json.loads(text))
            document.unwrap(stored)
        except InputError as error:
            raise _DamagedError(str(error)) from None
        except json.JSONDecodeError as error:
            raise _DamagedError(f"{path}, line {error.lineno}: {error.msg}") from None
        except BadWordError as error:
            line = text[: max(text.find(error.word), 0)].count("\n") + 1
            raise _DamagedError(f"{path}, line {line}: {error}") from None
        except DAMAGE as error:
            raise _DamagedError(f"{path}: {'missing ' if isinstance(error, KeyError) else ''}{error}") from None
        return stored

    def _read_or_set_aside(self, document: Document[Any]) -> Stored:
        try:
            return self._read(document)
        except _DamagedError as damage:
            path = self._path(document)
            names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
            self._notify(f"{damage}; the damaged file is kept as {aside.name}")
            return None

    @staticmethod
    def _write(path: Path, stored: Stored) -> None:
        if stored is None:
            path.unlink(missing_ok=True)
            return
        draft = path.with_name(f"{path.name}.new")
        with draft.open("w", encoding="utf-8") as file:
            print(json.dumps(json.loads(stored), indent=1), file=file, flush=True)
            os.fsync(file.fileno())
        draft.replace(path)


def _reason(error: OSError | TooNewError) -> str:
    if isinstance(error, TooNewError):
        return "the file is from a newer release"
    if isinstance(error, TimeoutError):
        return "another copy is using the file"
    return error.strerror or str(error)
