"""What a cartridge has said about its games, and the one place that decides whether one counts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from retro.storage.documents import Document

Arrival = Literal["straight", "resumed", "rewound", "loaded"]
Fate = Literal["ended", "left", "quit"]


@dataclass
class GameStatus:
    in_progress: bool | None = None
    """None for a cartridge that never says, whose whole run is one game."""
    number: int = 0
    """How many games have begun."""
    title: str = ""
    if_assisted: str = ""
    saved_as: str = ""
    is_assisted: bool = False
    arrival: Arrival = "straight"
    fate: Fate | None = None
    """What first became of a game in progress since this was cleared."""
    unsaved: dict[Document[Any], list[Callable[[Any], Any]]] = field(default_factory=dict)
    """The changes that the disk has refused so far."""
    failures: dict[str, str] = field(default_factory=dict)
    """Why each document was last not saved. The player hears each cause once."""

    @property
    def counts(self) -> bool:
        """What release 1.1 played has only an `arrival`, and no cartridge marked its games or had to ask then."""
        return not self.is_assisted and (self.in_progress is not None or self.arrival in ("straight", "resumed"))

    @property
    def shows_assistance(self) -> bool:
        return self.in_progress is not False and not self.counts

    def begin(self, title: str, if_assisted: str, saved_as: str) -> None:
        self.close("left")
        self.number += 1
        self.in_progress, self.is_assisted = True, False
        self.title, self.if_assisted, self.saved_as = title, if_assisted, saved_as

    def close(self, fate: Fate) -> None:
        if self.in_progress and not self.fate:
            self.fate = fate
        self.in_progress = False

    def warning(self, cause: str) -> str:
        """What to tell the player of an assisted game, if anything is at stake."""
        return f"This game {cause}. {self.if_assisted}" if self.in_progress and self.if_assisted else ""
