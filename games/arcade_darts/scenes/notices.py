"""Screens that only show something."""

from games.arcade_darts.art.screens import line_up, reading, scores
from games.arcade_darts.play.challenge import Award, Progress, par
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.saves.records import Run
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from games.arcade_darts.session import Session
from retro import Canvas, Event


class Notice(View):
    """Gives way to a click, Enter or Space, and to Esc, which may lead somewhere else."""

    def __init__(self, session: Session, then: Next, escape: Next | None = None) -> None:
        super().__init__(session)
        self._then, self._escape = then, escape or then

    def respond(self, event: Event) -> View | None:
        if is_go_on(event):
            return self._then()
        return self._escape() if is_escape(event) else None


class Rules(Notice):
    name = "rules"

    def paint(self, canvas: Canvas) -> None:
        reading.draw_rules(canvas, self.session.settings.game)


class About(Notice):
    name = "about"

    def paint(self, canvas: Canvas) -> None:
        reading.draw_about(canvas)


class LineUp(Notice):
    """The list of players before a game. The computers use the time to prepare."""

    name = "players"

    def __init__(self, session: Session, leg: Leg, then: Next, escape: Next, progress: Progress | None = None) -> None:
        super().__init__(session, then, escape)
        self.contest, self._progress = leg, progress

    def advance(self) -> None:
        super().advance()
        self.contest.prepare_computers()

    def paint(self, canvas: Canvas) -> None:
        settings = self.session.settings
        if self._progress is None:
            line_up.draw_players(canvas, settings.type, settings.description, self.contest.players)
        else:
            line_up.draw_ladder(canvas, settings.description, self._progress, par(self.contest.game))


class Standing(Notice):
    """The challenger's score after a match."""

    name = "challenge"

    def __init__(
        self, session: Session, before: Progress, award: Award, then: Next, escape: Next | None = None
    ) -> None:
        super().__init__(session, then, escape)
        self._before, self._award = before, award

    def paint(self, canvas: Canvas) -> None:
        scores.draw_standing(canvas, self._before, self._award, self.age)


class ScoreTable(Notice):
    name = "scores"

    def __init__(self, session: Session, then: Next, newest: Run | None = None) -> None:
        super().__init__(session, then)
        self._newest = newest

    def paint(self, canvas: Canvas) -> None:
        settings, records = self.session.settings, self.session.records
        lit = records.place(self._newest) if self._newest else None
        scores.draw_table(canvas, settings.table, settings.description, tuple(records.table(settings.table)), lit)
