"""The way to keep something between runs, which goes on serving when the disk does not."""

import copy
from collections.abc import Callable
from typing import Generic, TypeVar

from retro.machine.console import Console
from retro.storage.documents import Document, SaveError

Value = TypeVar("Value")


class Saved(Generic[Value]):
    """A document's value, which is `empty` while there is no file.

    A change that cannot be saved still holds, and is tried again with the next. The console tells the player.
    """

    value: Value
    """What the last `read` or `change` gave, or `empty` before either."""

    def __init__(self, console: Console, document: Document[Value], empty: Value) -> None:
        self.value = copy.deepcopy(empty)
        self._console, self._document, self._empty = console, document, empty
        self._unsaved = console._status.unsaved

    def read(self) -> Value:
        """What is stored now, with any unsaved changes on top."""
        self.value = self._with_changes(self._console.load(self._document))
        return self.value

    def change(self, change: Callable[[Value], Value]) -> SaveError | None:
        """Saves `change(what is stored now)`. Returns why that failed, or None."""
        self._unsaved.setdefault(self._document, []).append(lambda old: change(self._or_empty(old)))
        return self.retry()

    def retry(self) -> SaveError | None:
        """Saves the changes that are waiting, if any. Returns why that failed, or None."""
        if self._document in self._unsaved:
            try:
                self.value = self._or_empty(self._console.save(self._document, self._with_changes))
            except SaveError as error:
                self.read()
                return error
            del self._unsaved[self._document]
        return None

    def _or_empty(self, value: Value | None) -> Value:
        return copy.deepcopy(self._empty) if value is None else value

    def _with_changes(self, value: Value | None) -> Value:
        for change in self._unsaved.get(self._document, ()):
            value = change(value)
        return self._or_empty(value)
