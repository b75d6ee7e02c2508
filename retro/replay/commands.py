"""What a script holds besides events: commands to the run, and the store's answers."""

from dataclasses import dataclass

from retro.storage.documents import MemoryStore, Stored

SLOT_NAMES = tuple("123456789")
RESUME = "resume"
"""The slot in which a closed window keeps its place."""


@dataclass(frozen=True, slots=True)
class Found:
    """A document as the recorded run found it."""

    name: str
    stored: Stored


@dataclass(frozen=True, slots=True)
class Unsaved:
    """A save that failed in the recorded run."""

    name: str
    reason: str


def restock(store: MemoryStore, entry: Found | Unsaved) -> None:
    """Makes the store answer as the recorded one did."""
    if isinstance(entry, Found):
        store.contents[entry.name] = entry.stored
    else:
        store.failures[entry.name].append(entry.reason)


@dataclass(frozen=True)
class SetMode:
    name: str


@dataclass(frozen=True)
class Save:
    slot: str


@dataclass(frozen=True)
class Load:
    slot: str


@dataclass(frozen=True)
class Rewind:
    ticks: int


@dataclass(frozen=True)
class Restart:
    seed: int


@dataclass(frozen=True)
class Practise:
    """From here on the game enters no record."""


@dataclass(frozen=True)
class SlotFound:
    """A slot as the recorded run found it."""

    slot: str
    text: str


Command = SetMode | Save | Load | Rewind | Restart | Practise | SlotFound
"""What a script or the host can do to a run, between two ticks. The cartridge sees none of them."""

VERBS_OF_COMMANDS: dict[type[Command], str] = {
    SetMode: "mode",
    Save: "save",
    Load: "load",
    Rewind: "rewind",
    Restart: "restart",
    Practise: "practise",
    SlotFound: "slot",
}
