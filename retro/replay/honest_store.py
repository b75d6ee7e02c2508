"""What stands between a running game and the player's saves."""

from collections.abc import Callable
from typing import Any

from retro.replay.commands import Found, Unsaved
from retro.replay.history import START
from retro.replay.replica import Replica
from retro.storage.documents import Document, SaveError, Store, Stored


class HonestStore:
    """Notes the store's answers in the game's history, and keeps the saves of a game that does not count in memory.

    Such a game sees no difference, so its frames are those of the undisturbed one.
    """

    def __init__(
        self, game: Replica, store: Store, first_found: dict[str, Stored], may_save: Callable[[], bool]
    ) -> None:
        self._game = game
        self._known = game.documents.contents
        self._store = store
        self._first_found = first_found
        """Each document as it was before this run changed it, which is what a rewound game has to find."""
        self._may_save = may_save

    def read(self, document: Document[Any]) -> Stored:
        name = document.name
        if self._game.machine.console.counts:
            return self._found(name, self._store.read(document))
        if name not in self._known:
            self._found(name, self._first_found[name] if name in self._first_found else self._store.read(document))
        return self._game.documents.read(document)

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        if not self._may_save():
            self.read(document)
            return self._game.documents.update(document, change)
        try:
            stored = self._store.update(document, lambda old: change(self._found(document.name, old)))
        except SaveError as error:
            self._note(Unsaved(document.name, str(error)))
            raise
        self._known[document.name] = stored
        return stored

    def _found(self, name: str, stored: Stored) -> Stored:
        self._first_found.setdefault(name, stored)
        if name not in self._known or self._known[name] != stored:
            self._known[name] = stored
            self._note(Found(name, stored))
        return stored

    def _note(self, entry: Found | Unsaved) -> None:
        self._game.history.add(self._game.tick if self._game.machine.has_started else START, [entry])
