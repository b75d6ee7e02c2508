"""What cartridges keep between runs, and a store that keeps it only in memory."""

import json
import re
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from retro.errors import RetroError

Value = TypeVar("Value")

Stored = str | None
"""A document as one line of JSON, `{"version": N, "data": ...}`, or None where there is none."""

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError, msgspec.MsgspecError)
"""What parsing may raise for data of the wrong shape."""


class SaveError(RetroError):
    """A document could not be saved. The old one is still whole."""


class BadWordError(ValueError):
    """Damage that lies in one word of the file, so that the notice can give its line."""

    def __init__(self, message: str, word: str) -> None:
        super().__init__(message)
        self.word = word


class TooNewError(Exception):
    """A later release wrote the document. It is not damaged, so it must be left where it is."""


def _as_is(data: Any, version: int = 0) -> Any:
    return data


@dataclass(frozen=True, eq=False)
class Document(Generic[Value]):
    """A kind of saved file."""

    name: str
    version: int = 1
    parse: Callable[[Any, int], Value] = _as_is
    """Makes the value from JSON data and the version it was saved in. Raises ValueError or the like if damaged."""
    dump: Callable[[Value], Any] = _as_is
    """Makes JSON data from the value."""
    type: Any = field(default=None, kw_only=True)
    """A dataclass, or any type that msgspec knows. It is made from what `parse` returns, and errors name the field."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z0-9_-]+", self.name):
            raise ValueError(f"name must be lower-case letters, digits, - and _, not {self.name!r}")

    def wrap(self, value: Value | None) -> Stored:
        """The text to store for a value, or None for no value."""
        if value is None:
            return None
        data = self.dump(value) if self.type is None else msgspec.to_builtins(self.dump(value))
        return json.dumps({"version": self.version, "data": data})

    def changed(self, stored: Stored, change: Callable[[Value | None], Value | None]) -> tuple[Stored, Value | None]:
        """The text after that change, and its value. Raises `SaveError` if it would be taken for damage."""
        stored = self.wrap(change(self.unwrap(stored)))
        try:
            return stored, self.unwrap(stored)
        except DAMAGE as error:
            raise SaveError(f"it could not be loaded again: {error}") from error

    def unwrap(self, stored: Stored) -> Value | None:
        """The value in a stored text, or None for no text. It raises if the text is damaged or too new."""
        if stored is None:
            return None
        envelope = json.loads(stored)
        contents = {key.lower(): value for key, value in envelope.items()} if isinstance(envelope, dict) else {}
        if type(contents.get("version")) is int and contents["version"] > self.version:
            raise TooNewError
        if not {"version", "data"} <= contents.keys():
            raise ValueError('expected {"version": ..., "data": ...}')
        if type(contents["version"]) is not int:
            found = json.dumps(contents["version"])
            raise BadWordError(f"expected a whole number for the version, found {found}", found)
        value = self.parse(contents["data"], contents["version"])
        return value if self.type is None else msgspec.convert(value, self.type, str_keys=True)


class Store(Protocol):
    """Where documents are kept. It hands out only what their `unwrap` accepts."""

    def read(self, document: Document[Any]) -> Stored: ...

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored: ...


class MemoryStore:
    """For playback and previews, which must leave the player's files alone. What it lacks, it reads from `behind`."""

    def __init__(self, behind: Store | None = None) -> None:
        self.contents: dict[str, Stored] = {}
        self.failures: defaultdict[str, deque[str]] = defaultdict(deque)
        """Why each of a document's next saves is to fail."""
        self._behind = behind
        self._known_good: dict[str, Stored] = {}
        """The last text of each document that is known to parse. Parsing is most of the time that a replay takes."""

    def read(self, document: Document[Any]) -> Stored:
        if self._behind and document.name not in self.contents:
            return self._behind.read(document)
        stored = self.contents.get(document.name)
        if stored is not self._known_good.get(document.name):
            try:
                document.unwrap(stored)
            except (TooNewError, *DAMAGE):
                return None
            self._known_good[document.name] = stored
        return stored

    def update(self, document: Document[Any], change: Callable[[Stored], Stored]) -> Stored:
        if reasons := self.failures[document.name]:
            raise SaveError(reasons.popleft())
        self.contents[document.name] = self._known_good[document.name] = stored = change(self.read(document))
        return stored
