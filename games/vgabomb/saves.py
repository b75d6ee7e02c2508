"""What is kept between runs: the names, each one's campaign, the records, and the last custom match."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from games.vgabomb.revisions import REVISIONS
from games.vgabomb.rules.campaign import MISSIONS, Best, Progress, with_win
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.records import TABLES, Name, Records
from retro import Console, Document, Saved

DEFAULT_NAMES = ("Left", "Right")
PERSON, ALL_LANDSCAPES, ARSENAL = "Human", "All four", "Arsenal"

_GUNNERS = (PERSON, *(strength.name for strength in STRENGTHS))
CHOICES = {
    "left": _GUNNERS,
    "right": _GUNNERS,
    "landscape": (ALL_LANDSCAPES, *(landscape.name for landscape in LANDSCAPES)),
    "wind": ("Steady", "Gusts"),
    "shells": ("Plain", ARSENAL),
}


class Setup(Struct, frozen=True):
    """A custom match, in the words of its menu."""

    left: str = PERSON
    right: str = STRENGTHS[0].name
    landscape: str = ALL_LANDSCAPES
    wind: str = "Steady"
    shells: str = "Plain"

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            if (value := getattr(self, key)) not in choices:
                raise ValueError(f"{key} must be one of {', '.join(choices)}, not {value!r}")


_TenAtMost = Annotated[Progress, Meta(max_length=len(MISSIONS))]


class Campaigns(Struct, frozen=True):
    shared: _TenAtMost = ()
    """From when there was one campaign for all. The first name to play takes it up, and the default name keeps it."""
    by_name: dict[str, _TenAtMost] = {}
    """The names are in lower case."""

    def of(self, name: str) -> Progress:
        is_heir = not self.by_name or name.casefold() == DEFAULT_NAMES[0].casefold()
        return self.by_name.get(name.casefold(), self.shared if is_heir else ())

    def reset(self, name: str) -> Self:
        return replace(self, by_name=self.by_name | {name.casefold(): ()})


def _upgrade_campaigns(data: Any, version: int) -> Any:
    """Version 1 held only the fewest shots for each position."""
    return {"shared": [{"shots": shots} for shots in data["shots"]]} if version == 1 else data


CAMPAIGNS: Document[Campaigns] = Document("campaign", 2, _upgrade_campaigns, type=Campaigns)
RECORDS: Document[Records] = Document("records", type=Records)
NAMES: Document[tuple[str, str]] = Document("names", type=tuple[Name, Name])
SETUP: Document[Setup] = Document("setup", type=Setup)


class Saves:
    def __init__(self, console: Console) -> None:
        self.campaigns = Saved(console, CAMPAIGNS, Campaigns())
        self.records = Saved[Records](console, RECORDS, dict.fromkeys(TABLES, ()))
        self.setup = Saved(console, SETUP, Setup())
        self.names = Saved(console, NAMES, DEFAULT_NAMES)
        self._knows_people = REVISIONS[console.revision].knows_people

    def progress_of(self, name: str) -> Progress:
        campaigns = self.campaigns.read()
        return campaigns.of(name) if self._knows_people else campaigns.shared

    def add_win(self, name: str, position: int, win: Best) -> None:
        """A slot of the revision with one campaign goes on showing that, so its wins go into both."""

        def change(old: Campaigns) -> Campaigns:
            shared = old.shared if self._knows_people else with_win(old.shared, position, win)
            return Campaigns(shared, old.by_name | {name.casefold(): with_win(old.of(name), position, win)})

        self.campaigns.change(change)
