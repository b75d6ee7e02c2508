"""Who plays, and what: the answers to the opening questions."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.darts.board import Point

LONGEST_NAME = 12


@dataclass(frozen=True)
class Strength:
    title: str
    spread_mm: int
    """The standard deviation of the computer's darts, on each axis."""


STRENGTHS = {1: Strength("Novice", 32), 2: Strength("Regular", 20), 3: Strength("Expert", 12)}
DEFAULT_STRENGTH = 2


@dataclass
class Player:
    seat: int
    """0 for the first name asked and 1 for the second, whoever wins the bull."""
    name: str
    strength: int | None = None
    """The computer's. A person has none."""
    cursor: Point = (0, 0)

    @property
    def is_computer(self) -> bool:
        return self.strength is not None

    @property
    def spread_mm(self) -> int:
        """A person, if advised where to aim, is taken to throw like the default computer."""
        return STRENGTHS[self.strength or DEFAULT_STRENGTH].spread_mm


@dataclass(frozen=True)
class GameChoice:
    title: str
    summary: str
    rules: str
    """The name that `new_game` knows it by."""
    settings: Mapping[str, Any] = field(default_factory=dict)


CRICKET = GameChoice("Cricket", "Three each of 20 to 15 and the bull", "cricket")
AROUND_THE_CLOCK = GameChoice("Around the Clock", "1 to 20 in order, then a bull", "around-the-clock")
THREE_O_ONE = GameChoice("301", "Double in, count down, double out", "x01", {"start": 301, "double_in": True})
GAMES = {1: CRICKET, 2: AROUND_THE_CLOCK, 3: THREE_O_ONE}


@dataclass(frozen=True)
class Options:
    players: tuple[Player, ...]
    skill: int
    game: GameChoice
    second_skill: int | None = None
    """A handicap: the second player's skill, if it is not the first's."""

    @property
    def scores_on_left(self) -> bool:
        return self.game is AROUND_THE_CLOCK

    def skill_of(self, player: Player) -> int:
        return self.second_skill if player.seat and self.second_skill is not None else self.skill
