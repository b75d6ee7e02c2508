"""The statistics shown after a game: a caption and each seat's figure, row by row."""

import math

from games.darts import X01, Race
from games.darts.accuracy import measure
from games.darts.board import Point
from games.darts.rules.game import DARTS_PER_TURN
from games.darts.statistics import statistics_of
from games.darts30.play.contests import Match
from games.darts30.setup.options import Player

_NOTHING = "-"
_LEAST_DRIFT_MM = 4


def figures_of(match: Match, player: Player) -> dict[str, str]:
    game, number, misses = match.game, match.number_of(player), match.misses[player.seat]
    counts, standing = statistics_of(game, number), game.standing(number)
    if isinstance(game, X01):
        of_the_game = {
            "Score left": str(standing),
            "Average turn": _decimal(counts.average),
            "Best turn": str(counts.best_turn),
            "Doubles out": f"{counts.checkouts}/{counts.darts_at_double}",
        }
    else:
        # Marks beyond a number's third are worth nothing here, so they are not counted.
        turns = [turn for turn in (*game.turns, game.turn) if turn and turn[0].player == number]
        of_the_game = {
            "Targets hit" if isinstance(game, Race) else "Marks": str(standing),
            "Average turn": _decimal(DARTS_PER_TURN * standing / counts.darts if counts.darts else None),
            "Best turn": str(max((sum(throw.marks for throw in turn) for turn in turns), default=0)),
            "On target": _NOTHING if counts.hit_rate is None else f"{counts.hit_rate:.0%}",
        }
    return {
        "Darts thrown": str(counts.darts),
        **of_the_game,
        "Off aim, mm": f"{sum(math.hypot(*miss) for miss in misses) / len(misses):.0f}" if misses else _NOTHING,
        "Drift": drift(misses),
    }


def drift(misses: list[Point]) -> str:
    """The way that darts stray most, if by more than luck explains."""
    if not (accuracy := measure(misses)):
        return _NOTHING
    right, up = accuracy.sure_bias
    size, way = max((-right, "left"), (right, "right"), (-up, "low"), (up, "high"))
    return way if size > _LEAST_DRIFT_MM else "none"


def _decimal(figure: float | None) -> str:
    return _NOTHING if figure is None else f"{figure:.1f}"
