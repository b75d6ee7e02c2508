"""Noticing that a cartridge's files have changed: those that an export would take, and any others that it names."""

import collections
import contextlib
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import watchfiles

from retro.errors import InputError
from retro.export.contents import Contents
from retro.files import noting_reads
from retro.machine.loading import CartridgeFile, Loaded

_LOOK_EVERY_SECONDS = 0.2
_ECHO_LOOKS, _MOST_ECHOES = 2, 2
"""A file that changes again at once after each restart is being written by the game itself."""


class Watcher:
    def __init__(self, file: CartridgeFile, outputs: Iterable[Path]) -> None:
        self.file = file
        self._outputs = {path.resolve() for path in outputs}
        self._followed = {file.path.resolve()}
        self._folders: set[Path] = set()
        self._changes: Iterator[set[tuple[watchfiles.Change, str]]] = iter(())
        self._echoes: collections.Counter[Path] = collections.Counter()
        self._looks, self._next_look = 0, 0.0
        self._changed = False

    def load(self) -> Loaded:
        self._changed, self._looks = False, 0
        self._follow_its_files()
        loaded: set[Path] = set()
        try:
            with noting_reads() as loaded:
                return self.file.load()
        finally:
            self._followed |= {path.resolve() for path in loaded}
            self._follow_its_files()

    def has_changed(self) -> bool:
        if not self._changed and time.monotonic() >= self._next_look:
            self._changed = self._look()
            self._looks, self._next_look = self._looks + 1, time.monotonic() + _LOOK_EVERY_SECONDS
        return self._changed

    def _look(self) -> bool:
        """A file that is missing has not changed yet: some editors save by deleting and renaming."""
        changes = [(change, Path(name)) for change, name in next(self._changes, ()) if Path(name).exists()]
        changed = {path for _, path in changes} & self._followed
        if any(change is watchfiles.Change.added and path not in changed for change, path in changes):
            changed |= self._follow_its_files()
        changed = {path for path in changed - self._outputs if self._echoes[path] < _MOST_ECHOES}
        for path in changed:
            is_echo = self._looks < _ECHO_LOOKS and path.suffix.lower() != ".py"
            self._echoes[path] = self._echoes[path] + 1 if is_echo else 0
        return bool(changed)

    def _follow_its_files(self) -> set[Path]:
        """Returns those that are new. None is dropped, since a mistake in the code hides what it names."""
        files = sources = self.file.sources()
        with contextlib.suppress(InputError, OSError):  # too many, or one is being saved
            contents = Contents.of_file(sources)
            files = [*sources, *contents.files, *contents.left_out]
        new = {path.resolve() for path in files} - self._followed
        self._followed |= new
        # Folder by folder, and not all below the game's, which may be the user's home.
        folders = {path.parent for path in self._followed if path.parent.is_dir()}
        if folders != self._folders:
            self._folders = folders
            self._changes = watchfiles.watch(
                *folders, watch_filter=None, recursive=False, step=1, rust_timeout=1, yield_on_timeout=True
            )
            next(self._changes)  # it begins to listen only now
        return new
