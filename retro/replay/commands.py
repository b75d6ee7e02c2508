"""What a script holds besides events: commands to the timeline, and the store's answers.

They are msgspec's structs because every start makes all these classes, and a dataclass takes half a millisecond.
"""

from msgspec import Struct

from retro.storage.documents import MemoryStore, Stored

SLOT_NAMES = tuple("123456789")
PLACE_NAMES = ("resume", *(f"resume-{number}" for number in range(2, 10)))
"""The slots in which unfinished games wait to be continued."""


class Found(Struct, frozen=True):
    """A document as the recorded run found it."""

    name: str
    stored: Stored


class Unsaved(Struct, frozen=True):
    """A save that failed in the recorded run."""

    name: str
    reason: str


def restock(store: MemoryStore, entry: Found | Unsaved) -> None:
    """Makes the store answer as the recorded one did."""
    if isinstance(entry, Found):
        store.contents[entry.name] = entry.stored
    else:
        store.failures[entry.name].append(entry.reason)


class SetMode(Struct, frozen=True):
    name: str


class Save(Struct, frozen=True):
    slot: str


class Load(Struct, frozen=True):
    slot: str


class Rewind(Struct, frozen=True):
    ticks: int


class Restart(Struct, frozen=True):
    seed: int


class MarkAssisted(Struct, frozen=True):
    """From here on the game in progress does not count."""


class SlotFound(Struct, frozen=True):
    """A slot as the recorded run found it."""

    slot: str
    text: str


class Check(Struct, frozen=True):
    """The digest of what the game had done by then."""

    digest: int


class CheckPicture(Struct, frozen=True):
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
