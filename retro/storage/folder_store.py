"""Documents as JSON files in the user's data folder.

A save holds a lock from reading the old contents to replacing them, so two running copies lose nothing.
"""

import contextlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import platformdirs

from retro.files import decode, too_long
from retro.storage import disk
from retro.storage.documents import DAMAGE, BadWordError, Document, SaveError, Stored, TooNewError

_LARGEST_DOCUMENT = 4 << 20


def default_data_folder() -> Path:
    return platformdirs.user_data_path("retro", appauthor=False)


class _DamagedError(Exception):
    pass


class FolderStore:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify

    def read(self, document: Document[Any]) -> Stored:
        try:
            with contextlib.suppress(_DamagedError):
                return self._read(document)
            with disk.locked(self._folder):
                return self._read_or_set_aside(document)
        except (OSError, TooNewError) as error:
            self._notify(f"cannot use {self._path(document)}: {_reason(error)}")
            return None

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        try:
            with disk.locked(self._folder):
                stored = change(self._read_or_set_aside(document))
                disk.write(self._path(document), None if stored is None else _file_contents(stored))
        except (OSError, TooNewError) as error:
            raise SaveError(_reason(error)) from None
        return stored

    def _path(self, document: Document[Any]) -> Path:
        return self._folder / f"{disk.storable_name(document.name)}.json"

    def _read(self, document: Document[Any]) -> Stored:
        path = self._path(document)
        if (data := disk.read(path, _LARGEST_DOCUMENT)) is None:
            return None
        if len(data) > _LARGEST_DOCUMENT:
            raise _DamagedError(f"{path}: {too_long(_LARGEST_DOCUMENT)}")
        try:
            stored = json.dumps(_parsed(data))
            document.unwrap(stored)
        except json.JSONDecodeError as error:
            raise _DamagedError(f"{path}, line {error.lineno}: {error.msg}") from None
        except BadWordError as error:
            text = decode(data).text
            line = text[: max(text.find(error.word), 0)].count("\n") + 1
            raise _DamagedError(f"{path}, line {line}: {error}") from None
        except DAMAGE as error:
            raise _DamagedError(f"{path}: {'missing ' if isinstance(error, KeyError) else ''}{error}") from None
        return stored

    def _read_or_set_aside(self, document: Document[Any]) -> Stored:
        try:
            return self._read(document)
        except _DamagedError as damage:
            aside = disk.set_aside(self._path(document))
            self._notify(f"{damage}; the damaged file is kept as {aside.name}")
            return None


def _parsed(data: bytes) -> Any:
    """Only a file that somebody has saved in another way need wait for the library that `decode` imports."""
    try:
        return json.loads(data)
    except ValueError:
        return json.loads(decode(data).text)


def _file_contents(stored: str) -> bytes:
    """Laid out to be read, if there is room for that."""
    envelope = json.loads(stored)
    for indent, separators in ((1, (",", ": ")), (None, (",", ":"))):
        contents = json.dumps(envelope, indent=indent, separators=separators).encode() + b"\n"
        if len(contents) <= _LARGEST_DOCUMENT:
            return contents
    raise SaveError(f"it is larger than the limit of {_LARGEST_DOCUMENT >> 20} MiB")


def _reason(error: OSError | TooNewError) -> str:
    return "the file is from a newer release" if isinstance(error, TooNewError) else disk.reason(error)
