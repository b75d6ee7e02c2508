"""A file that holds one thing for each player, and goes on serving when it cannot be written."""

import json
from collections.abc import Callable
from typing import Generic, TypeVar

from games.arcade_darts.saves.records import OVERTAKEN
from retro import Console, Document, SaveError

Value = TypeVar("Value")


class Roster(Generic[Value]):
    """What is stored, with the unsaved changes on top. A save makes them over whatever another copy has written."""

    def __init__(self, console: Console, document: Document[dict[str, Value]]) -> None:
        self._console, self._document = console, document
        self._unsaved: dict[str, list[Callable[[Value | None], Value | None]]] = {}
        self.by_name: dict[str, Value] = {}
        """Empty until `reload`."""
        self._seen: dict[str, str] = {}
        """Each player's, as this copy last read or wrote it."""
        self._has_told = False

    def reload(self) -> None:
        stored = self._console.load(self._document) or {}
        self._seen = {name: self._text(stored, name) for name in stored}
        self.by_name = self._with_changes(stored)

    def is_overtaken(self, name: str) -> bool:
        """Whether another run went on with that player's while this one's window was closed."""
        if self._console.timeline != "resumed":
            return False
        return self._text(self._console.load(self._document) or {}, name) != self._seen.get(name, "")

    def carry_on(self, name: str, value: Value | None) -> bool:
        """Like `put`, for something that was taken up at the last `reload`. Returns whether it still counts."""
        if not self.is_overtaken(name):
            self.put(name, value)
            return True
        if not self._has_told:
            self._has_told = True
            self._console.notice(OVERTAKEN)
        return False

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
            self._seen |= {name: self._text(self.by_name, name) for name in self._unsaved}
            self._unsaved = {}
        return None

    def _text(self, values: dict[str, Value], name: str) -> str:
        return json.dumps(self._document.dump({name: values[name]})) if name in values else ""

    def _with_changes(self, stored: dict[str, Value] | None) -> dict[str, Value]:
        values: dict[str, Value | None] = dict(stored or {})
        for name, changes in self._unsaved.items():
            for change in changes:
                values[name] = change(values.get(name))
        return {name: value for name, value in values.items() if value is not None}
