"""The way through the screens for each of the manual's types of game.

Results are saved as the last dart lands, so that closing the window neither loses a score nor dodges a defeat.
"""

from functools import partial

from games.arcade_darts.art.screens.scores import high_score_form
from games.arcade_darts.catalogue import GameType
from games.arcade_darts.play.challenge import STAGES, Progress, award
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.players import Player, human, line_up
from games.arcade_darts.saves.records import Run
from games.arcade_darts.saves.scores import Entry
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import LineUp, ScoreTable, Standing
from games.arcade_darts.scenes.playing import Playing
from games.arcade_darts.scenes.questions import NameEntry, Requester, after_saving
from games.arcade_darts.scenes.view import Next, View
from games.arcade_darts.session import Session
from games.darts.board import Point
from retro import SaveError


def start_game(session: Session, home: Home) -> View:
    settings = session.settings
    if settings.type is GameType.CHALLENGE:
        return _offer_to_resume(session, home)
    leg = _chosen_leg(session, line_up(settings.humans, settings.seats, session.console.chance))

    def conclude() -> Next:
        leave = partial(home, after_game=True)
        if settings.type is GameType.SINGLE:
            return leave
        return _finish(session, Run(settings.table), leg.ticks, leg.game.darts_thrown[0], leave)

    heading = str(settings.options.get("start", settings.game.title))
    return LineUp(session, leg, partial(Playing, session, leg, heading, conclude, home), home)


def _chosen_leg(session: Session, players: tuple[Player, ...]) -> Leg:
    settings = session.settings
    return Leg(session, players, settings.type, settings.game.name, settings.options)


def _offer_to_resume(session: Session, home: Home) -> View:
    session.records.reload()
    afresh = partial(_challenge_match, session, Run(session.settings.table), Progress(), home)
    if (unfinished := session.records.unfinished(session.settings.table)) is None:
        return afresh()
    run, saved = unfinished
    place = f"You are in mid-match with {saved.opponent.name}" if saved.darts else f"{saved.opponent.name} is next"
    text = f"You have beaten {saved.wins} of {STAGES} and scored {saved.score}. {place}. Starting again ends it."
    answers: dict[str, Next] = {
        "Resume": partial(_challenge_match, session, run, saved, home),
        "Start again": lambda: _finish(session, run, saved.score, saved.wins, afresh)(),
    }
    return Requester(home(), "Unfinished Challenge", text, answers, home)


def _challenge_match(session: Session, run: Run, progress: Progress, home: Home) -> View:
    leg = _chosen_leg(session, (human(1), progress.opponent))

    def keep(darts: tuple[Point, ...]) -> None:
        """A failure is reported on leaving, and not in the middle of a throw."""
        session.records.put(run, progress._replace(darts=darts))
        session.records.try_to_save()

    def leave() -> View:
        return _save(session, home)() if leg.thrown and session.revision.keeps_every_dart else home()

    if session.revision.keeps_every_dart:
        leg.resume(progress.darts, keep)
    conclude = partial(_conclude_challenge_match, session, run, leg, progress, home)
    heading = f"Match {progress.wins + 1} of {STAGES}"
    return LineUp(session, leg, partial(Playing, session, leg, heading, conclude, leave), home, progress)


def _conclude_challenge_match(session: Session, run: Run, leg: Leg, before: Progress, home: Home) -> Next:
    earned, leave = award(leg.game, before.wins + 1), partial(home, after_game=True)
    after = Progress(before.wins + bool(earned.win), before.score + sum(earned))
    session.console.log("challenge", won=bool(earned.win), wins=after.wins, score=after.score, bonuses=earned._asdict())
    if earned.win and after.wins < STAGES:
        session.records.put(run, after)
        onward = partial(_challenge_match, session, run, after, home)
        return _save(session, partial(Standing, session, before, earned, onward, leave))
    ending = _finish(session, run, after.score, after.wins, leave)
    return partial(Standing, session, before, earned, ending)


def _finish(session: Session, run: Run, result: int, detail: int, then: Next) -> Next:
    """Ends a run and enters it under the default name, which its player may then change if it has made the table."""
    if not (result or session.records.holds(run)):
        return then
    entry = Entry(session.settings.last_name, result, detail)
    session.records.put(run, entry)
    if (place := session.records.place(run)) is None:
        return _save(session, then) if run.saved else then
    # The manual's requester comes after the name, so a failure here is left for that save to report.
    _logged_save(session)

    def named(name: str) -> View:
        renamed = entry._replace(name=name)
        session.settings.last_name = name
        session.remember_options()
        session.records.put(run, renamed)
        session.console.log("high_score", table=run.table, place=place + 1, **renamed._asdict())
        return _save(session, partial(ScoreTable, session, then, run))()

    return partial(NameEntry, session, high_score_form(run.table, entry, place), named)


def _save(session: Session, then: Next) -> Next:
    return after_saving(partial(_logged_save, session), "scores", then)


def _logged_save(session: Session) -> SaveError | None:
    if error := session.records.try_to_save():
        session.console.log("save_failed", reason=str(error))
    else:
        session.console.log("saved")
    return error
