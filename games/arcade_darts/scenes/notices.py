"""Screens that only show something."""

from games.arcade_darts.art.screens import reading, scores
from games.arcade_darts.context import Context
from games.arcade_darts.play.challenge import Award, Progress
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from retro import Canvas, Event


class Notice(View):
    """Gives way to a click, Enter or Space, and to Esc, which may lead somewhere else."""

    def __init__(self, context: Context, then: Next, escape: Next | None = None) -> None:
        super().__init__(context)
        self._then, self._escape = then, escape or then

    def respond(self, event: Event) -> View | None:
        if is_go_on(event):
            return self._then()
        return self._escape() if is_escape(event) else None


class Rules(Notice):
    name = "rules"

    def paint(self, canvas: Canvas) -> None:
        reading.draw_rules(canvas, self.context.settings.game)


class About(Notice):
    name = "about"

    def paint(self, canvas: Canvas) -> None:
        reading.draw_about(canvas)


class Standing(Notice):
    """The challenger's score after a match."""

    name = "challenge"

    def __init__(
        self, context: Context, before: Progress, award: Award, then: Next, escape: Next | None = None
    ) -> None:
        super().__init__(context, then, escape)
        self._before, self._award = before, award

    def paint(self, canvas: Canvas) -> None:
        scores.draw_standing(canvas, self._before, self._award, self.age)
        self.show_if_assisted(canvas)


class ScoreTable(Notice):
    name = "scores"

    def __init__(self, context: Context, then: Next, newest: int = 0) -> None:
        """The entry of the run `newest` is lit."""
        super().__init__(context, then)
        self.entries = tuple(context.scores.value.tables.get(context.settings.table, ()))
        self._lit = next((place for place, entry in enumerate(self.entries) if entry.run == newest), None)

    def paint(self, canvas: Canvas) -> None:
        settings = self.context.settings
        scores.draw_table(canvas, settings.table, settings.description, self.entries, self._lit)
