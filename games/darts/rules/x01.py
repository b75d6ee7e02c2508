"""301, 501 and their kin: count down to exactly nothing, and finish on a double."""

from games.darts.board import Bed
from games.darts.rules.game import Game, Throw, checked_flag, is_whole_number

LOWEST_FINISH = 2


class X01(Game):
    """`standing` is the score left."""

    name = "x01"

    def __init__(self, players: int, *, start: int = 501, double_in: bool = False, first: int = 0) -> None:
        super().__init__(players)
        if not is_whole_number(start) or start < LOWEST_FINISH:
            raise ValueError(f"start must be a whole number of {LOWEST_FINISH} or more, not {start!r}")
        if not is_whole_number(first) or first not in range(players):
            raise ValueError(f"first must be a player from 0 to {players - 1}, not {first!r}")
        self.thrower = first
        self.start = start
        self.double_in = checked_flag("double_in", double_in)
        self.scores = [start] * players
        self.turn_start_scores = [start] * players
        """What a bust would restore. Only the thrower's can differ from `scores`."""
        self.doubled_in = [not double_in] * players
        """Whether each player's darts count: true from the start in a straight-in game."""

    def _standing(self, player: int) -> int:
        return self.scores[player]

    def _score(self, bed: Bed) -> Throw:
        player = self.thrower
        self.doubled_in[player] |= bed.is_double
        if not self.doubled_in[player]:
            return Throw(player, bed)
        left = self.scores[player] - bed.points
        if left == 0 and bed.is_double:
            self.winners = [player]
        elif left < LOWEST_FINISH:
            self.scores[player] = self.turn_start_scores[player]
            return Throw(player, bed, bust=True)
        self.scores[player] = left
        return Throw(player, bed, points=bed.points)

    def _end_turn(self) -> None:
        self.turn_start_scores[self.thrower] = self.scores[self.thrower]
        super()._end_turn()
