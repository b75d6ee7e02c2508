"""A drill, and the report that follows it."""

from functools import partial

from games.arcade_darts.art.club.practice import draw_practice, draw_report
from games.arcade_darts.context import Context
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.practice import Practice
from games.arcade_darts.scenes.club.match import after_club_saves
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.playing import Throwing
from games.arcade_darts.scenes.view import Next, View
from games.darts import dart_at
from games.darts.career import Career
from games.darts.tactics import scoring_aim
from retro import Canvas


def start_practice(context: Context, drill: type[Practice], home: Home) -> View:
    practice, console = drill(context, context.player), context.console
    console.begin_game(f"Practice: {drill.title}", if_assisted="These darts will not measure you or set a best.")

    def conclude() -> Next:
        """Darts count for the measure and the heat map even if the drill is left early."""
        is_whole, result, verdict = practice.phase is Phase.OVER, sum(practice.results), ""
        if is_whole:
            best = context.career.practice_bests.get(drill.title, 0)
            verdict = f"{drill.title}: {drill.summary(result)}"
            verdict += ". Your best yet!" if result > best and console.counts else f". Best: {drill.summary(best)}"
        console.log("practice_over", drill=drill.title, darts=len(practice.thrown), result=result)

        def update(career: Career) -> None:
            career.add_darts(practice.thrown, practice.misses)
            if is_whole:
                career.add_practice(drill.title, result)

        if console.counts:
            context.update_career(practice.player.name, update)
        console.end_game()
        return after_club_saves(context, partial(AimReport, context, partial(home, after_game=True), verdict))

    return Drill(context, practice, conclude, lambda: conclude()() if practice.thrown else home())


class Drill(Throwing[Practice]):
    name = "practice"

    def _task(self) -> str:
        return self.contest.task

    def _second_button(self) -> None:
        self.contest.choose_target()

    def paint(self, canvas: Canvas) -> None:
        draw_practice(canvas, self.contest, self.context.wear, self.advice)


class AimReport(Notice):
    name = "aim"

    def __init__(self, context: Context, then: Next, verdict: str = "") -> None:
        super().__init__(context, then)
        self._verdict, self._misses = verdict, context.career.misses
        self.accuracy = accuracy = context.career.accuracy
        self.advice = scoring_aim(round(accuracy.spread)) if accuracy else None
        if accuracy and self.advice:
            bias, aim = [round(part, 1) for part in accuracy.bias], self.advice.point
            self.console.log("accuracy", spread=round(accuracy.spread, 1), bias=bias, aim=aim, bed=dart_at(*aim))

    def paint(self, canvas: Canvas) -> None:
        draw_report(canvas, self._verdict, self._misses, self.accuracy, self.advice)
        if self._verdict:
            self.show_if_assisted(canvas)
