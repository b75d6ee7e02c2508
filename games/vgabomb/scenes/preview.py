"""Two computer gunners who fight for ever, for the launcher."""

from games.vgabomb.art.battlefield import draw_battlefield
from games.vgabomb.duel import Duel, Player
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import LANDSCAPES
from games.vgabomb.rules.layout import random_layout
from games.vgabomb.rules.match import Conditions, Match
from retro import Canvas, Console, Scene

_PLAYERS = Player("Left", STRENGTHS[-1]), Player("Right", STRENGTHS[-1])


class Preview(Scene):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.duel = self._next_duel(Match())
        self.duel.fire()

    def _next_duel(self, match: Match) -> Duel:
        layout = random_layout(self.console.chance, LANDSCAPES[len(match.results) % len(LANDSCAPES)])
        return Duel(self.console, _PLAYERS, match, layout, Conditions())

    def advance(self) -> None:
        duel = self.duel
        duel.advance()
        if duel.is_finished:
            self.duel = self._next_duel(Match() if duel.match.is_over else duel.match)

    def draw(self, canvas: Canvas) -> None:
        draw_battlefield(canvas, self.duel)
