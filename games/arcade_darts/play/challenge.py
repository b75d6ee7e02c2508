"""The Challenge: one leg against each opponent, from the sixteenth up to the first, until a defeat."""

from typing import NamedTuple

from games.arcade_darts.play.players import OPPONENTS, Player
from games.darts import X01, Game, MarksGame
from games.darts.board import Point

STAGES = len(OPPONENTS)

_MATCHES_ON_STAGE = 4
_POINTS_A_STAGE = 100
_POINTS_A_DART = 10
_POINTS_A_MISSING_MARK = 20
_GREATEST_LEAD = 500


class Progress(NamedTuple):
    wins: int = 0
    score: int = 0
    darts: tuple[Point, ...] = ()
    """Both sides', in the match under way."""

    @property
    def opponent(self) -> Player:
        return OPPONENTS[STAGES - 1 - self.wins]

    @property
    def is_staged(self) -> bool:
        return self.wins >= STAGES - _MATCHES_ON_STAGE


class Award(NamedTuple):
    win: int = 0
    margin: int = 0
    darts: int = 0


def par(game: Game) -> int:
    if isinstance(game, X01):
        return 45 if game.start == 301 else 60
    return 75 if game.name == "mickey-mouse" else 60


def _margin(game: Game) -> int:
    if not isinstance(game, MarksGame):
        return game.standing(1)
    if game.name == "mickey-mouse":
        return min(game.standing(0) - game.standing(1), _GREATEST_LEAD)
    return _POINTS_A_MISSING_MARK * game.marks_to_finish(1)


def award(game: Game, stage: int) -> Award:
    """What a finished game earns the challenger, who is player 0."""
    if 0 not in game.winners:
        return Award()
    return Award(_POINTS_A_STAGE * stage, _margin(game), _POINTS_A_DART * max(par(game) - game.darts_thrown[0], 0))
