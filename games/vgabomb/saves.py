"""What is kept between runs: the campaign's best shots, the records, and the last custom match."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from games.vgabomb.rules.campaign import MISSIONS
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.records import TABLES, Entry, Records
from retro import Console, Document, SaveError

Value = TypeVar("Value")

NAME_LENGTH = 10
PERSON, ALL_LANDSCAPES = "Human", "All four"

Progress = tuple[int, ...]
"""The fewest shots in which each position has been won, as far as the player has got."""


class Setup(NamedTuple):
    """A custom match, in the words of its menu."""

    left: str = PERSON
    right: str = STRENGTHS[0].name
    landscape: str = ALL_LANDSCAPES
    wind: str = "Steady"


_GUNNERS = (PERSON, *(strength.name for strength in STRENGTHS))
CHOICES = {
    "left": _GUNNERS,
    "right": _GUNNERS,
    "landscape": (ALL_LANDSCAPES, *(landscape.name for landscape in LANDSCAPES)),
    "wind": ("Steady", "Gusts"),
}


def _count(value: Any, most: int) -> int:
    if type(value) is not int or not 1 <= value <= most:
        raise ValueError(f"expected a whole number from 1 to {most}, found {value!r}")
    return value


def _name(value: Any) -> str:
    if not isinstance(value, str) or not value.isprintable() or len(value) > NAME_LENGTH:
        raise ValueError(f"expected a name of up to {NAME_LENGTH} characters, found {value!r}")
    return value


def _parse_progress(data: Any, version: int) -> Progress:
    if len(data["shots"]) > len(MISSIONS):
        raise ValueError(f"the campaign has only {len(MISSIONS)} positions")
    return tuple(_count(shots, 10) for shots in data["shots"])


def _parse_records(data: Any, version: int) -> Records:
    def entry(fields: Any) -> Entry:
        return Entry(_count(fields["score"], 9999), _name(fields["name"]), _name(fields["enemy"]))

    return {key: tuple(map(entry, data[key]))[: table.places] for key, table in TABLES.items()}


def _dump_records(records: Records) -> Any:
    return {key: [entry._asdict() for entry in entries] for key, entries in records.items()}


def _parse_setup(data: Any, version: int) -> Setup:
    for key, choices in CHOICES.items():
        if data[key] not in choices:
            raise ValueError(f"{key} must be one of {', '.join(choices)}, not {data[key]!r}")
    return Setup(*(data[key] for key in Setup._fields))


CAMPAIGN = Document("campaign", 1, _parse_progress, lambda progress: {"shots": progress})
RECORDS = Document("records", 1, _parse_records, _dump_records)
SETUP = Document("setup", 1, _parse_setup, Setup._asdict)


class Saved(Generic[Value]):
    """One document. A change that cannot be written holds until the cartridge ends, and goes with the next one."""

    def __init__(self, console: Console, document: Document[Value], empty: Value) -> None:
        self._console, self._document, self._empty = console, document, empty
        self._unwritten: list[Callable[[Value], Value]] = []

    def read(self) -> Value:
        return self._changed(self._console.load(self._document))

    def change(self, change: Callable[[Value], Value]) -> None:
        self._unwritten.append(change)
        try:
            self._console.save(self._document, self._changed)
        except SaveError as error:
            self._console.notice(f"{self._document.name} not saved: {error}")
        else:
            self._unwritten.clear()

    def _changed(self, stored: Value | None) -> Value:
        value = self._empty if stored is None else stored
        for change in self._unwritten:
            value = change(value)
        return value


class Saves:
    def __init__(self, console: Console) -> None:
        self.campaign = Saved[Progress](console, CAMPAIGN, ())
        self.records = Saved[Records](console, RECORDS, dict.fromkeys(TABLES, ()))
        self.setup = Saved(console, SETUP, Setup())
