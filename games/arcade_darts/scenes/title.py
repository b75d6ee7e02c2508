"""The two screens that wait for a player: the title, and the launcher's preview."""

from games.arcade_darts.art.game_screen import draw_game
from games.arcade_darts.art.screens.title import draw_title
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.scenes.options import Options
from games.arcade_darts.scenes.view import View
from games.arcade_darts.session import Session
from games.darts import bed_centre
from retro import Canvas, Event, KeyDown, MouseDown

_TICKS_BETWEEN_LEGS = 150


class Title(View):
    name = "title"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.caller.play(session.caller.effects.fanfare())

    def respond(self, event: Event) -> View | None:
        return Options(self.session) if isinstance(event, KeyDown | MouseDown) else None

    def paint(self, canvas: Canvas) -> None:
        draw_title(canvas, self.age)


class Exhibition(View):
    """The top two play leg after leg of 301."""

    name = "exhibition"
    fades = has_pointer = False

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.contest = self._new_leg()

    def _new_leg(self) -> Leg:
        leg = Leg(self.session, OPPONENTS[:2], "Exhibition", "x01", {"start": 301})
        leg.opening_aim = bed_centre("T20")
        leg.begin()
        return leg

    def advance(self) -> None:
        self.contest.advance()
        if self.contest.phase is Phase.OVER and self.contest.phase_age > _TICKS_BETWEEN_LEGS:
            self.contest = self._new_leg()

    def paint(self, canvas: Canvas) -> None:
        draw_game(canvas, self.contest, self.session.wear, "301", self.contest.player.name, results=False)
