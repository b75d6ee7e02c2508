"""The throw for the bull: a dart each, and the nearer starts the match."""

import math
from collections.abc import Callable

from games.arcade_darts.context import Context
from games.arcade_darts.play.commentary import Headline
from games.arcade_darts.play.contest import Contest, Phase
from games.arcade_darts.play.landing import Fate, Landing
from games.arcade_darts.play.players import Player
from games.darts.board import Point
from games.darts.match import nearer_bull


class BullOff(Contest):
    """A dart that does not stay in the board is thrown again. After a tie, the other side throws first."""

    def __init__(
        self,
        context: Context,
        players: tuple[Player, ...],
        earlier: tuple[Point, ...],
        keep: Callable[[tuple[Point, ...]], None],
    ) -> None:
        """It takes up from the `earlier` darts. `keep` is given them all, after each that does not decide it."""
        super().__init__(context, players)
        self._thrown, self._keep = earlier, keep
        self.distances: dict[int, float] = {}
        """From the centre, by seat, for the darts on show."""
        self.winner: int | None = None

    def thrower_of(self, dart: Landing) -> int:
        return self.seat if dart is self.latest else 1 - self.seat

    def _open_turn(self) -> None:
        ties, is_reply = divmod(len(self._thrown), 2)
        self.seat = (ties + is_reply) % 2
        self.darts = [Landing(*self._thrown[-1], Fate.STUCK)] if is_reply else []
        self.distances = {1 - self.seat: math.hypot(*self._thrown[-1])} if is_reply else {}

    def _score(self, dart: Landing) -> Phase:
        if dart.fate is not Fate.STUCK:
            self.headline = Headline("AGAIN", ("The dart must stay in the board",))
            return Phase.PAUSE
        self._thrown += (dart.point,)
        self.distances[self.seat] = math.hypot(*dart.point)
        self.effect = f"{self.distances[self.seat]:.0f} mm off"
        if len(self.distances) == 2:
            if (nearer := nearer_bull(*self._thrown[-2:])) is not None:
                self.winner = self.seat if nearer else 1 - self.seat
                self.headline = Headline("NEAREST", (f"{self.players[self.winner].short_name} throws first",))
                self._console.log("bull", first=self.winner, name=self.players[self.winner].name)
                return Phase.OVER
            self.headline = Headline("A TIE", ("Throw again",))
        self._keep(self._thrown)
        return Phase.PAUSE
