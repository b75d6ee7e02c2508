"""What a script holds besides events: commands to the timeline, and the store's answers."""

from dataclasses import dataclass

from retro.storage.documents import MemoryStore, Stored

SLOT_NAMES = tuple("123456789")
PLACE_NAMES = ("resume", *(f"resume-{number}" for number in range(2, 10)))
"""The slots in which unfinished games wait to be continued."""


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
class MarkAssisted:
    """From here on the game in progress does not count."""


@dataclass(frozen=True)
class SlotFound:
    """A slot as the recorded run found it."""

    slot: str
    text: str


@dataclass(frozen=True, slots=True)
class Check:
    """The digest of what the game had done by then."""

    digest: int


@dataclass(frozen=True)
class CheckPicture:
    """What the game then showed, as `checks.picture_check` puts it."""

    check: str


Command = SetMode | Save | Load | Rewind | Restart | MarkAssisted | SlotFound | Check | CheckPicture
"""What a script or the host can do to a timeline, between two ticks. The cartridge sees none of them."""

VERBS_OF_COMMANDS: dict[type[Command], str] = {
    SetMode: "mode",
    Save: "save",
    Load: "load",
    Rewind: "rewind",
    Restart: "restart",
    MarkAssisted: "practise",
    SlotFound: "slot",
    Check: "check",
    CheckPicture: "picture",
}
