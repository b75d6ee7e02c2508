"""A file that holds one thing for each player, and goes on serving when it cannot be written."""

from collections.abc import Callable
from typing import Generic, TypeVar

from retro import Console, Document, SaveError

Value = TypeVar("Value")


class Roster(Generic[Value]):
    """What is stored, with the unsaved changes on top. A save makes them over whatever another copy has written."""

    def __init__(self, console: Console, document: Document[dict[str, Value]]) -> None:
        self._console, self._document = console, document
        self._unsaved: dict[str, list[Callable[[Value | None], Value | None]]] = {}
        self.by_name: dict[str, Value] = {}
        """Empty until `reload`."""

    def reload(self) -> None:
        self.by_name = self._with_changes(self._console.load(self._document))

    def put(self, name: str, value: Value | None) -> None:
        """Replaces a player's, or with None removes it, and tries to save."""
        self._unsaved.pop(name, None)
        self.change(name, lambda _: value)

    def change(self, name: str, change: Callable[[Value | None], Value | None]) -> None:
        self._unsaved.setdefault(name, []).append(change)
        if self.try_to_save():
            self.reload()

    def try_to_save(self) -> SaveError | None:
        if self._unsaved:
            try:
                self.by_name = self._console.save(self._document, self._with_changes) or {}
            except SaveError as error:
                return error
            self._unsaved = {}
        return None

    def _with_changes(self, stored: dict[str, Value] | None) -> dict[str, Value]:
        values: dict[str, Value | None] = dict(stored or {})
        for name, changes in self._unsaved.items():
            for change in changes:
                values[name] = change(values.get(name))
        return {name: value for name, value in values.items() if value is not None}
