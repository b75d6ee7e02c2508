"""The launcher's preview."""

from games.arcade_darts.art.game_screen import draw_game
from games.arcade_darts.context import Context
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.scenes.view import View
from games.darts import bed_centre
from retro import Canvas

_TICKS_BETWEEN_LEGS = 150


class Exhibition(View):
    """The top two play leg after leg of 301."""

    name = "exhibition"
    fades = has_pointer = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.contest = self._new_leg()

    def _new_leg(self) -> Leg:
        leg = Leg(self.context, OPPONENTS[:2], "Exhibition", "x01", {"start": 301})
        leg.opening_aim = bed_centre("T20")
        leg.begin()
        return leg

    def advance(self) -> None:
        self.contest.advance()
        if self.contest.phase is Phase.OVER and self.contest.phase_age > _TICKS_BETWEEN_LEGS:
            self.contest = self._new_leg()

    def paint(self, canvas: Canvas) -> None:
        draw_game(canvas, self.contest, self.context.wear, "301", self.contest.player.name, results=False)
