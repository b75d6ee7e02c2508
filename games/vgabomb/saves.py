"""What is kept between runs: the campaign, the records, and the last custom match."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from games.vgabomb.rules.campaign import MISSIONS, Progress
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.records import TABLES, Records
from retro import Console, Document, Saved

PERSON, ALL_LANDSCAPES = "Human", "All four"

_GUNNERS = (PERSON, *(strength.name for strength in STRENGTHS))
CHOICES = {
    "left": _GUNNERS,
    "right": _GUNNERS,
    "landscape": (ALL_LANDSCAPES, *(landscape.name for landscape in LANDSCAPES)),
    "wind": ("Steady", "Gusts"),
}


class Setup(Struct, frozen=True):
    """A custom match, in the words of its menu."""

    left: str = PERSON
    right: str = STRENGTHS[0].name
    landscape: str = ALL_LANDSCAPES
    wind: str = "Steady"

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            if (value := getattr(self, key)) not in choices:
                raise ValueError(f"{key} must be one of {', '.join(choices)}, not {value!r}")


class Campaigns(Struct, frozen=True):
    shared: Annotated[Progress, Meta(max_length=len(MISSIONS))] = ()


def _upgrade_campaigns(data: Any, version: int) -> Any:
    """Version 1 held only the fewest shots for each position."""
    return {"shared": [{"shots": shots} for shots in data["shots"]]} if version == 1 else data


CAMPAIGNS: Document[Campaigns] = Document("campaign", 2, _upgrade_campaigns, type=Campaigns)
RECORDS: Document[Records] = Document("records", type=Records)
SETUP: Document[Setup] = Document("setup", type=Setup)


class Saves:
    def __init__(self, console: Console) -> None:
        self.campaigns = Saved(console, CAMPAIGNS, Campaigns())
        self.records = Saved[Records](console, RECORDS, dict.fromkeys(TABLES, ()))
        self.setup = Saved(console, SETUP, Setup())
