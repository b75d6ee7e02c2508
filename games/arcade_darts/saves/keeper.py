"""Keeping an unfinished game in a file, when a slot, a rewind or another window may hold an older state of it."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from games.arcade_darts.revisions import REVISIONS
from retro import Console, Saved, SaveError

Contents = TypeVar("Contents")
Record = TypeVar("Record")


class Keeper(ABC, Generic[Contents, Record]):
    """A game counts only while its file holds what it last wrote there, so that no result is entered twice.

    Once the file has gone on without it, the game is assisted, and is saved again only when it gets further.
    """

    def __init__(self, console: Console, file: Saved[Contents], record: Record | None) -> None:
        """`record` is what the game was taken up from. A new game has none."""
        self._console, self._file, self._record = console, file, record
        self._catches_up = REVISIONS[console.revision].catches_up

    def check(self) -> bool:
        """Marks the game if it is assisted. Returns whether the file is as it left it."""
        contents = self._file.read()
        if self._record is None or self._find(contents) is None:
            self._follow_renames()
        is_untouched = self._record is None or self._is_same(self._find(contents), self._record)
        if not is_untouched:
            self._console.mark_assisted()
        if not is_untouched or (self._console.in_game and not self._console.counts):
            self._mark_assisted()
        return is_untouched

    def save(self) -> SaveError | None:
        """A game that is over is removed."""
        is_untouched = self.check()
        if not is_untouched and self._console.timeline == "resumed" and not self._catches_up:
            return None
        old = None if self._record is None else self._find(self._file.value)
        if old is not None and not is_untouched and not self._is_further_than(old):
            return None
        new = self._record = self._as_record()
        return self._file.change(lambda contents: self._replaced(contents, old, new))

    def _follow_renames(self) -> None:
        """The file may hold the game under its players' new names."""

    def _is_same(self, found: Record | None, own: Record) -> bool:
        return found == own

    @abstractmethod
    def _find(self, contents: Contents) -> Record | None:
        """What the file holds in this game's place."""

    @abstractmethod
    def _replaced(self, contents: Contents, old: Record | None, new: Record | None) -> Contents: ...

    @abstractmethod
    def _as_record(self) -> Record | None:
        """The game as it stands, or None if it is over."""

    @abstractmethod
    def _is_further_than(self, record: Record) -> bool: ...

    @abstractmethod
    def _mark_assisted(self) -> None: ...
