"""`disk.py` for a page: the data folder's files, as items of the browser's local storage.

Nothing is cached, so a change is made to what another tab has stored. An item's name is the file's path. Its text is
a format number and a colon, and then the deflated file in Base64.
"""

import base64
import contextlib
import errno
import itertools
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import page_devices
from pyodide.ffi import JsException

_FORMAT = "1:"


@contextlib.contextmanager
def _storage() -> Iterator[Any]:
    try:
        yield page_devices.storage()
    except JsException as error:
        cause = "storage is full" if "Quota" in error.name else "storage is refused"
        page_devices.warn(f"This browser's {cause}, so your game is not being saved.")
        raise OSError(errno.EIO, f"the browser's {cause}") from None


def read(path: Path, limit: int) -> bytes | None:
    text = None
    with contextlib.suppress(OSError), _storage() as storage:  # where it is refused, nothing has been stored
        text = storage.getItem(str(path))
    if not isinstance(text, str):
        return None
    try:
        return zlib.decompressobj().decompress(base64.b64decode(text.removeprefix(_FORMAT)), limit + 1)
    except (ValueError, zlib.error):
        return text.encode(errors="replace")  # which its reader will find damaged


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The page has the lock already: each of its steps shuts the other windows out, by `static/turns.js`."""
    folder.mkdir(parents=True, exist_ok=True)
    yield


def write(path: Path, contents: bytes | None) -> None:
    """If it fails, the item stays as it was."""
    with _storage() as storage:
        if contents is None:
            storage.removeItem(str(path))
        else:
            storage.setItem(str(path), _FORMAT + base64.b64encode(zlib.compress(contents)).decode())
            page_devices.warn("")


def set_aside(path: Path) -> Path:
    with _storage() as storage:
        names = (f"{path}.damaged-{number}" for number in itertools.count(1))
        aside = next(name for name in names if not isinstance(storage.getItem(name), str))
        storage.setItem(aside, storage.getItem(str(path)))
        storage.removeItem(str(path))
    return Path(aside)
