"""The noises of the game, each at a volume that sits well beside the caller."""

from dataclasses import replace

from games.arcade_darts.sound.bank import Bank
from retro import Sample


class Effects:
    """Darts, crowd and menus."""

    def __init__(self, bank: Bank) -> None:
        self._bank = bank
        self._thuds = [sample for name, sample in bank.items() if name.startswith("thud")]

    def thud(self, variant: int = 0) -> Sample:
        """A dart sticking in the board. Any whole number picks one of the four variants."""
        return self._thuds[variant % len(self._thuds)]

    def ping(self) -> Sample:
        """A dart bouncing off a wire."""
        return self._at_volume("ping", 48)

    def clack(self) -> Sample:
        """A dart striking another."""
        return self._at_volume("clack", 56)

    def wall(self) -> Sample:
        """A dart missing the board and hitting the wall."""
        return self._at_volume("wall", 56)

    def floor(self) -> Sample:
        """A fallen dart clattering to rest."""
        return self._at_volume("floor", 36)

    def whoosh(self) -> Sample:
        """A dart leaving the hand."""
        return self._at_volume("whoosh", 18)

    def applause(self, *, big: bool = False) -> Sample:
        """A few people clapping for two seconds, or the whole room cheering for four."""
        return self._at_volume("big applause", 52) if big else self._at_volume("small applause", 40)

    def groan(self) -> Sample:
        """The room's answer to a bust."""
        return self._at_volume("groan", 44)

    def click(self) -> Sample:
        """A menu item being chosen."""
        return self._at_volume("click", 28)

    def _at_volume(self, name: str, volume: int) -> Sample:
        return replace(self._bank[name], volume=volume)
