"""Documents as JSON files in the user's data folder.

A save holds a lock from reading the old contents to replacing them, so two running copies lose nothing.
"""

import contextlib
import functools
import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import platformdirs

from retro.errors import InputError
from retro.files import read_text
from retro.storage.documents import DAMAGE, BadWordError, Document, SaveError, Stored, TooNewError
from retro.storage.whole_files import delete_file, replace_file, set_aside, storable_name

_LARGEST_DOCUMENT = 4 << 20
_LOCK_PATIENCE_SECONDS = 5


def default_data_folder() -> Path:
    return platformdirs.user_data_path("retro", appauthor=False)


class _DamagedError(Exception):
    pass


class FolderStore:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify

    @functools.cached_property
    def _lock(self) -> contextlib.AbstractContextManager[object]:
        from filelock import FileLock  # slow, so the host imports it once the title is up

        return FileLock(self._folder / ".lock", timeout=_LOCK_PATIENCE_SECONDS)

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
                if stored is None:
                    delete_file(self._path(document))
                else:
                    replace_file(self._path(document), _file_contents(stored))
        except (OSError, TooNewError) as error:
            raise SaveError(_reason(error)) from None
        return stored

    def _path(self, document: Document[Any]) -> Path:
        return self._folder / f"{storable_name(document.name)}.json"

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
            aside = set_aside(self._path(document))
            self._notify(f"{damage}; the damaged file is kept as {aside.name}")
            return None


def _file_contents(stored: str) -> bytes:
    """Laid out to be read, if there is room for that."""
    envelope = json.loads(stored)
    for indent, separators in ((1, (",", ": ")), (None, (",", ":"))):
        contents = json.dumps(envelope, indent=indent, separators=separators).encode() + b"\n"
        if len(contents) <= _LARGEST_DOCUMENT:
            return contents
    raise SaveError(f"it is larger than the limit of {_LARGEST_DOCUMENT >> 20} MiB")


def _reason(error: OSError | TooNewError) -> str:
    if isinstance(error, TooNewError):
        return "the file is from a newer release"
    if isinstance(error, TimeoutError):
        return "another copy is using the file"
    return error.strerror or str(error)
