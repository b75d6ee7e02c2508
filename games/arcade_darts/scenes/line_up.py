"""The manual's list of players, before a game."""

from functools import partial

from games.arcade_darts.art.screens import line_up
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.context import Context
from games.arcade_darts.play.challenge import Progress, par
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.players import Player
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.questions import NamePage
from games.arcade_darts.scenes.view import Next, View
from retro import Canvas, Event, KeyDown, Menu, MouseDown


class LineUp(Notice):
    """Two players walk on. People can give their names here, and the computers use the time to prepare."""

    name = "players"

    def __init__(self, context: Context, leg: Leg, then: Next, escape: Next, progress: Progress | None = None) -> None:
        super().__init__(context, then, escape)
        self.contest, self._progress = leg, progress
        if len(leg.players) == 2:
            self.applaud(big=leg.is_staged)

    def respond(self, event: Event) -> View | None:
        match event:
            case _ if not self.context.revision.has_friends:
                pass
            case KeyDown("n" | "tab" | "left" | "right"):
                return self._ask_name(0)
            case MouseDown(_, x, y) if Menu([line_up.NAMES]).item_at(x, y) is not None:
                return self._ask_name(0)
        return super().respond(event)

    def _ask_name(self, seat: int) -> View:
        """People have the first seats."""
        players = self.contest.players
        if seat == len(players) or not players[seat].is_human:
            return self
        form = NameForm(
            "Names", "It will be remembered for this seat", f"Player {seat + 1}", "pint", players[seat].name
        )
        return NamePage(self.context, form, partial(self._take_name, seat), lambda: self, seat)

    def _take_name(self, seat: int, name: str) -> View:
        players = self.contest.players
        self.contest.players = (*players[:seat], Player(name), *players[seat + 1 :])
        settings = self.context.settings
        settings.names[seat + 1] = name
        if seat == 0:
            settings.last_name = name
        self.context.remember_options()
        self.console.log("named", seat=seat, name=name)
        return self._ask_name(seat + 1)

    def advance(self) -> None:
        super().advance()
        self.contest.prepare_computers()

    def paint(self, canvas: Canvas) -> None:
        settings, leg = self.context.settings, self.contest
        if self._progress is None:
            line_up.draw_players(canvas, settings.type, settings.description, leg.players, self.age)
        else:
            line_up.draw_ladder(canvas, leg.players, self._progress, par(leg.game), self.age)
            self.show_if_assisted(canvas)
        if self.context.revision.has_friends:
            line_up.draw_names_button(canvas)
