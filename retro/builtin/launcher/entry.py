"""What the launcher offers, and what its view is given to draw."""

from typing import NamedTuple

from retro.machine.cartridge import Cartridge


class Entry(NamedTuple):
    name: str
    cartridge: Cartridge | None
    fault: str = ""
    """Why there is no cartridge."""
    left_at: str = ""
    """When its window was closed in mid-game, if that game can be continued."""
    owner: str = ""
    """The name that its settings go by, where that is another."""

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
