"""Changing a stored file so that, whatever happens, it holds either the old contents or the new.

A symbolic link stays as it is: the file that it leads to is changed. Failures are raised as `OSError`.
"""

import contextlib
import itertools
import os
import re
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path

_PATIENCE_SECONDS = 1.5
_RETRY_SECONDS = 0.02
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def storable_name(name: str) -> str:
    """For a file, before its suffix, or for a folder. Windows takes `nul.json` and its like for devices."""
    return f"{name}~" if sys.platform == "win32" and _WINDOWS_DEVICES.fullmatch(name) else name


def replace_file(path: Path, contents: bytes) -> None:
    """Writes NAME.new and renames it. Callers that could do so at the same moment must hold a lock."""
    path = _target(path)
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


def delete_file(path: Path) -> None:
    _when_free(lambda: _target(path).unlink(missing_ok=True))


def set_aside(path: Path) -> Path:
    """Renames a damaged file NAME.damaged-1, or whichever number is free, and returns its new path."""
    path = _target(path)
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    _when_free(lambda: path.rename(aside))
    return aside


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
