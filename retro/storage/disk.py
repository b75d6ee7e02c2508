"""All that touches the data folder: `read`, `write`, `set_aside` and `locked`. Failures are raised as `OSError`.

Whatever happens, a file holds either its old contents or its new. A symbolic link stays as it is: the file that it
leads to is changed.
"""

import contextlib
import itertools
import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from retro import libraries

_LOCK_PATIENCE_SECONDS = 5
_PATIENCE_SECONDS = 1.5
_RETRY_SECONDS = 0.02
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def storable_name(name: str) -> str:
    """For a file, before its suffix, or for a folder. Windows takes `nul.json` and its like for devices."""
    return f"{name}~" if sys.platform == "win32" and _WINDOWS_DEVICES.fullmatch(name) else name


def read(path: Path, limit: int) -> bytes | None:
    """None if there is no such file. Of one that is longer than `limit`, it gives one byte more."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except (FileNotFoundError, NotADirectoryError):
        return None


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Makes the folder, and keeps other running copies from changing it."""
    folder.mkdir(parents=True, exist_ok=True)
    with libraries.filelock.FileLock(folder / ".lock", timeout=_LOCK_PATIENCE_SECONDS):
        yield


def write(path: Path, contents: bytes | None) -> None:
    """Writes NAME.new and renames it, or with None deletes the file. Its folder must be `locked`."""
    path = _target(path)
    if contents is None:
        _when_free(lambda: path.unlink(missing_ok=True))
        return
    draft = path.with_name(f"{path.name}.new")
    try:
        with draft.open("wb") as file:
            file.write(contents)
            file.flush()
            os.fsync(file.fileno())
        if os.name == "posix":
            with contextlib.suppress(OSError):  # there is no old file, or the file system keeps no permissions
                shutil.copymode(path, draft)
        _when_free(lambda: draft.replace(path))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def set_aside(path: Path) -> Path:
    """Renames a damaged file NAME.damaged-1, or whichever number is free, and returns its new path."""
    path = _target(path)
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    _when_free(lambda: path.rename(aside))
    return aside


def reason(error: OSError) -> str:
    """For the player, and without a path."""
    return "another copy is using the file" if isinstance(error, TimeoutError) else error.strerror or str(error)


def _target(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _when_free(change: Callable[[], object]) -> None:
    """Windows refuses to change a file while anything has it open, as a virus scanner or an indexer briefly does."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with contextlib.suppress(PermissionError):
            change()
            return
        time.sleep(_RETRY_SECONDS)
    change()


if sys.platform == "emscripten":
    from retro.storage.browser import locked, read, set_aside, write  # noqa: F401
