"""A drill, and the report that follows it."""

from functools import partial

from games.arcade_darts.art.club.practice import draw_practice, draw_report
from games.arcade_darts.play.contest import Phase
from games.arcade_darts.play.practice import Practice
from games.arcade_darts.scenes.club.match import after_club_saves
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.playing import Throwing
from games.arcade_darts.scenes.view import Next, View
from games.arcade_darts.session import Session
from games.darts import dart_at
from games.darts.career import Career
from games.darts.tactics import scoring_aim
from retro import Canvas


def start_practice(session: Session, drill: type[Practice], home: Home) -> View:
    practice = drill(session, session.player)

    def conclude() -> Next:
        """Darts count for the measure and the heat map even if the drill is left early."""
        is_whole, result, verdict = practice.phase is Phase.OVER, sum(practice.results), ""
        if is_whole:
            best = session.career.practice_bests.get(drill.title, 0)
            verdict = f"{drill.title}: {drill.summary(result)}"
            verdict += ". Your best yet!" if result > best else f". Best: {drill.summary(best)}"
        session.console.log("practice_over", drill=drill.title, darts=len(practice.thrown), result=result)

        def update(career: Career) -> None:
            career.add_darts(practice.thrown, practice.misses)
            if is_whole:
                career.add_practice(drill.title, result)

        session.update_career(practice.player.name, update)
        return after_club_saves(session, partial(AimReport, session, partial(home, after_game=True), verdict))

    return Practising(session, practice, conclude, lambda: conclude()() if practice.thrown else home())


class Practising(Throwing[Practice]):
    name = "practice"

    def _task(self) -> str:
        return self.contest.task

    def _second_button(self) -> None:
        self.contest.choose_target()

    def paint(self, canvas: Canvas) -> None:
        draw_practice(canvas, self.contest, self.session.wear, self.advice)


class AimReport(Notice):
    name = "aim"

    def __init__(self, session: Session, then: Next, verdict: str = "") -> None:
        super().__init__(session, then)
        self._verdict, self._misses = verdict, session.career.misses
        self.accuracy = accuracy = session.career.accuracy
        self.advice = scoring_aim(round(accuracy.spread)) if accuracy else None
        if accuracy and self.advice:
            bias, aim = [round(part, 1) for part in accuracy.bias], self.advice.point
            self.console.log("accuracy", spread=round(accuracy.spread, 1), bias=bias, aim=aim, bed=dart_at(*aim))

    def paint(self, canvas: Canvas) -> None:
        draw_report(canvas, self._verdict, self._misses, self.accuracy, self.advice)
