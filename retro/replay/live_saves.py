"""The way from a running game to its saves. What it finds there is input, as a key is, and is kept as that."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

from retro.machine.game_status import GameStatus
from retro.replay.commands import Found, Unsaved, restock
from retro.storage.documents import Document, MemoryStore, SaveError, Store, Stored


class NotingStore:
    """Passes everything on, and notes each answer that a replay could not work out from what is `known`."""

    def __init__(self, store: Store, known: dict[str, Stored], note: Callable[[Found | Unsaved], None]) -> None:
        self.store, self._known, self._note = store, known, note

    def read(self, document: Document[Any]) -> Stored:
        return self._found(document.name, self.store.read(document))

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        try:
            stored = self.store.update(document, lambda old: change(self._found(document.name, old)))
        except SaveError as error:
            self._note(Unsaved(document.name, str(error)))
            raise
        self._known[document.name] = stored
        return stored

    def _found(self, name: str, stored: Stored) -> Stored:
        if name not in self._known or self._known[name] != stored:
            self._known[name] = stored
            self._note(Found(name, stored))
        return stored


class LiveSaves:
    """The store, as whichever machine is the live one reaches it. It outlasts them, and so do their unsaved changes."""

    def __init__(self, store: Store, record: Callable[[Found | Unsaved], None]) -> None:
        self._store, self._record = store, record
        self._first_found: dict[str, Stored] = {}
        self._noting = NotingStore(store, {}, self._note)
        self._unsaved: dict[Document[Any], list[Callable[[Any], Any]]] = {}

    def read(self, document: Document[Any]) -> Stored:
        return self._noting.read(document)

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        self.retry()
        return self._noting.update(document, change)

    def take_over(self, status: GameStatus) -> None:
        """The unsaved changes of a machine that will run no more."""
        for document, changes in status.unsaved.items():
            self._unsaved.setdefault(document, []).extend(changes)
        status.unsaved.clear()

    def retry(self) -> dict[str, SaveError]:
        """Returns the documents that still cannot be saved."""
        failures = {}
        for document, changes in list(self._unsaved.items()):
            try:
                self._noting.update(document, functools.partial(_changed, document, changes))
                del self._unsaved[document]
            except SaveError as error:
                failures[document.name] = error
        return failures

    def restock(self, answers: Iterable[Found | Unsaved]) -> None:
        """With what a recording brings along. The player's own files are never changed by that."""
        if isinstance(self._store, MemoryStore):
            for answer in answers:
                restock(self._store, answer)

    def go_back_to(self, documents: dict[str, Stored]) -> None:
        """As release 1.1 did after a load or a rewind, which its recordings count on until they `come_back`."""
        self._noting.store = earlier = MemoryStore(behind=self._store)
        earlier.contents = self._first_found | documents

    def assume(self, documents: dict[str, Stored]) -> None:
        """A recording brings only what its own code read. Later code finds the rest as the resumed game knew it."""
        if isinstance(self._store, MemoryStore):
            self._store.contents = documents | self._store.contents

    def come_back(self) -> None:
        self._noting.store = self._store
        if isinstance(self._store, MemoryStore):
            self._first_found |= self._store.contents

    def _note(self, answer: Found | Unsaved) -> None:
        if isinstance(answer, Found) and answer.name not in self._first_found:
            self._first_found[answer.name] = answer.stored
            if answer.stored is None:  # as a playback starts anyway
                return
        self._record(answer)


def _changed(document: Document[Any], changes: Iterable[Callable[[Any], Any]], stored: Stored) -> Stored:
    for change in changes:
        stored, _ = document.changed(stored, change)
    return stored
