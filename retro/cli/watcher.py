"""Noticing that a cartridge's files have changed."""

import contextlib
import os
import sys
import time
from pathlib import Path
from typing import Any

from retro.machine.library import CartridgeFile, Loaded


class _OpenedFiles:
    """The files that this process opens, by whatever library. Python cannot remove the hook, so few runs get it."""

    def __init__(self) -> None:
        self.read: set[str] = set()
        self.written: set[str] = set()
        self._following = False

    def follow(self) -> None:
        self.read.clear()
        self.written.clear()
        if not self._following:
            self._following = True
            sys.addaudithook(self._audit)

    def _audit(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            with contextlib.suppress(OSError):  # the current folder is gone
                path = os.path.abspath(os.fsdecode(arguments[0]))  # noqa: PTH100 - it runs for every open
                (self.written if arguments[2] & (os.O_WRONLY | os.O_RDWR) else self.read).add(path)


opened_files = _OpenedFiles()


_LOOK_EVERY_SECONDS = 0.2


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


class Watcher:
    """Follows the cartridge's code, and whatever it has opened for reading, at any time and by any library."""

    def __init__(self, file: CartridgeFile, data_folder: Path) -> None:
        self.file = file
        self._not_its_own = [Path(__file__).parents[1], Path(sys.prefix), Path(sys.base_prefix), data_folder]
        self._not_its_own += [*map(Path, ("/dev", "/proc", "/sys")), *Path.home().glob(".*")]
        self._stamps: dict[Path, tuple[int, int] | None] = {}
        self._considered: set[str] = set()
        self._next_look = 0.0
        self._changed = False
        opened_files.follow()

    def load(self) -> Loaded:
        self._changed = False
        self._stamps = {path: _stamp(path) for path in [*self._stamps, self.file.path]}
        try:
            return self.file.load()
        finally:
            self._follow_new_files()

    def has_changed(self) -> bool:
        """A file that is missing has not changed yet: some editors save by deleting and renaming."""
        if not self._changed and time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + _LOOK_EVERY_SECONDS
            self._follow_new_files()
            self._changed = any(
                _stamp(path) not in (stamp, None) and str(path) not in opened_files.written
                for path, stamp in self._stamps.items()
            )
        return self._changed

    def _follow_new_files(self) -> None:
        new = opened_files.read - self._considered
        self._considered |= new
        for path in [*self.file.sources(), *filter(self._is_its_own, map(Path, new))]:
            if path not in self._stamps:
                self._stamps[path] = _stamp(path)

    def _is_its_own(self, path: Path) -> bool:
        """In the cartridge's folder or one beside it, as in `../art`, but not the console's or Python's."""
        folder = self.file.path.parent
        if path.suffix == ".pyc" or not path.is_relative_to(folder.parent):
            return False
        return not any(path.is_relative_to(other) and not folder.is_relative_to(other) for other in self._not_its_own)
