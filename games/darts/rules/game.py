"""What every game has in common: players who take turns of three darts until somebody wins."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from games.darts.board import Bed, bed_named

DARTS_PER_TURN = 3


@dataclass(frozen=True)
class Throw:
    """What one dart did. Fields that mean nothing in a game keep their defaults."""

    player: int
    bed: Bed
    points: int = 0
    """Taken off the score in x01; added to it in Mickey Mouse and Shanghai."""
    marks: int = 0
    """Marks that the thrower gained, or 1 for a target done."""
    gifts: int = 0
    """Marks that went to the opponent in Shove Ha'penny."""
    bust: bool = False
    made_killer: bool = False
    victim: int | None = None
    """Who lost a life in Killer."""
    shanghai: bool = False
    turn_over: bool = False
    """Also true of the dart that ends the game."""


Turn = tuple[Throw, ...]


class Game(ABC):
    """A game in progress. Read its attributes freely; change them only through `throw`."""

    name: ClassVar[str]
    seats: ClassVar[range] = range(1, 9)
    """How many can play."""

    def __init__(self, players: int) -> None:
        if not is_whole_number(players) or players not in self.seats:
            raise ValueError(f"{self.name} takes {self.seats[0]} to {self.seats[-1]} players, not {players!r}")
        self.players = players
        self.thrower = 0
        """Who is to throw or, once the game is over, who threw last."""
        self.winners: list[int] = []
        self.darts_thrown = [0] * players
        """By each player. Darts forfeited by a bust are not thrown."""
        self.turn: Turn = ()
        """The darts of this turn so far."""
        self.turns: list[Turn] = []
        """Everyone's finished turns, oldest first."""

    @property
    def last_turn(self) -> Turn:
        """The darts of the latest finished turn."""
        return self.turns[-1] if self.turns else ()

    @property
    def is_over(self) -> bool:
        return bool(self.winners)

    @property
    def player(self) -> int | None:
        """Who is to throw; None once the game is over."""
        return None if self.is_over else self.thrower

    @property
    def darts_left(self) -> int:
        return 0 if self.is_over else DARTS_PER_TURN - len(self.turn)

    def standing(self, player: int) -> int:
        """The one figure that sums up a player's position."""
        if player not in range(self.players):
            raise ValueError(f"there is no player {player!r}: the players are 0 to {self.players - 1}")
        return self._standing(player)

    def is_out(self, player: int) -> bool:
        """Whether a player has been knocked out, which happens only in Killer and Shanghai."""
        return False

    @property
    def survivors(self) -> list[int]:
        return [player for player in range(self.players) if not self.is_out(player)]

    def throw(self, dart: str) -> Throw:
        """Score a dart, such as "T20", for the player to throw."""
        bed = bed_named(dart)
        if self.is_over:
            raise ValueError("the game is over: no more darts can be thrown")
        is_last_dart = self.darts_left == 1
        throw = self._score(bed)
        if is_last_dart or throw.bust or self.is_over or self.is_out(self.thrower):
            throw = replace(throw, turn_over=True)
        self.darts_thrown[self.thrower] += 1
        self.turn += (throw,)
        if throw.turn_over:
            self.turns.append(self.turn)
            self.turn = ()
            self._end_turn()
        return throw

    def _end_turn(self) -> None:
        if not self.is_over:
            survivors = self.survivors
            self.thrower = next((player for player in survivors if player > self.thrower), survivors[0])

    @abstractmethod
    def _standing(self, player: int) -> int: ...

    @abstractmethod
    def _score(self, bed: Bed) -> Throw:
        """Apply the thrower's dart, and fill `winners` if it wins."""


def is_whole_number(value: object) -> bool:
    return isinstance(value, int) and not isinstance(value, bool)


def checked_flag(option: str, value: bool) -> bool:
    if value not in (True, False):
        raise ValueError(f"{option} must be True or False, not {value!r}")
    return bool(value)
