"""What the launcher offers, and what its view is given to draw."""

from collections.abc import Callable
from typing import NamedTuple

from retro.machine.cartridge import Cartridge
from retro.net.saved_games import SavedGame
from retro.video.gamut import Bytes


class WaitingGame(NamedTuple):
    place: str
    title: str
    date: str
    picture: Callable[[], Bytes]
    """Gives it as RGBA."""


class Entry(NamedTuple):
    name: str
    cartridge: Cartridge | None
    fault: str = ""
    """Why there is no cartridge."""
    waiting: tuple[WaitingGame, ...] = ()
    """The games that can be continued, the latest first."""
    owner: str = ""
    """The name that its settings go by, where that is another."""
    network_games: tuple[SavedGame, ...] = ()

    @property
    def title(self) -> str:
        return self.cartridge.title if self.cartridge else self.name


class Desk(NamedTuple):
    """All that the launcher shows, but for the preview."""

    entries: tuple[Entry, ...]
    selected: int
    mode: str
    filter: str
    monitor: str
    offer: int | None
    """While it asks whether to continue: 0 for Continue, 1 for New game."""
    game: int
    """Which of the waiting games it shows."""
    offers_friend: bool
