"""The way through the screens for each of the manual's types of game.

Results are saved as the last dart lands, so that closing the window neither loses a score nor dodges a defeat.
"""

from functools import partial

from games.arcade_darts.art.screens.scores import high_score_form
from games.arcade_darts.catalogue import GameType
from games.arcade_darts.context import Context
from games.arcade_darts.play.challenge import STAGES, Progress, award
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.players import Player, line_up
from games.arcade_darts.saves.scores import Attempt, SavedChallenge
from games.arcade_darts.scenes.ceremonies import challenge_ending
from games.arcade_darts.scenes.line_up import LineUp
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import ScoreTable, Standing
from games.arcade_darts.scenes.playing import Playing
from games.arcade_darts.scenes.questions import NamePage, Requester, after_saving
from games.arcade_darts.scenes.view import Next, View
from retro import SaveError

_IF_TIME_IS_ASSISTED = "Its time will not enter the table; the next one's will."
_IF_CHALLENGE_IS_ASSISTED = "Your wins are still saved, but this Challenge will not enter the high scores."


def start_game(context: Context, home: Home) -> View:
    settings, console = context.settings, context.console
    if settings.type is GameType.CHALLENGE:
        return _offer_to_resume(context, home)
    leg = _chosen_leg(context, line_up(context.people, settings.seats, console.chance))
    is_timed = settings.type is GameType.SPEED

    def play() -> View:
        console.begin_game(settings.description, if_assisted=_IF_TIME_IS_ASSISTED if is_timed else "")
        return Playing(context, leg, str(settings.options.get("start", settings.game.title)), conclude, leave)

    def leave() -> View:
        if leg.thrown:
            console.leave_game()
        return home()

    def conclude() -> Next:
        then = partial(home, after_game=True)
        if is_timed:
            return _finish(context, _attempt(context), leg.ticks, leg.game.darts_thrown[0], then)
        console.end_game()
        return then

    return LineUp(context, leg, play, home)


def _attempt(context: Context, saved: SavedChallenge | None = None) -> Attempt:
    return Attempt(context.console, context.scores, context.settings.table, saved)


def _chosen_leg(context: Context, players: tuple[Player, ...]) -> Leg:
    settings = context.settings
    return Leg(context, players, settings.type, settings.game.name, settings.options)


def _offer_to_resume(context: Context, home: Home) -> View:
    afresh = partial(_take_up_challenge, context, _attempt(context), home)
    if not (unfinished := context.scores.read().challenges.get(context.settings.table)):
        return afresh()
    attempt = _attempt(context, unfinished[-1])
    saved = attempt.progress
    place = f"You are in mid-match with {saved.opponent.name}" if saved.darts else f"{saved.opponent.name} is next"
    text = f"You have beaten {saved.wins} of {STAGES} and scored {saved.score}. {place}. Starting again ends it."
    answers: dict[str, Next] = {
        "Resume": partial(_take_up_challenge, context, attempt, home),
        "Start again": lambda: _finish(context, attempt, saved.score, saved.wins, afresh)(),
    }
    return Requester(home(), "Unfinished Challenge", text, answers, home)


def _take_up_challenge(context: Context, attempt: Attempt, home: Home) -> View:
    title = f"Challenge: {context.settings.description}"
    context.console.begin_game(title, if_assisted=_IF_CHALLENGE_IS_ASSISTED, saved_as=attempt.table)
    attempt.check()
    if attempt.is_assisted:
        context.console.mark_assisted()
    return _challenge_match(context, attempt, home)


def _challenge_match(context: Context, attempt: Attempt, home: Home) -> View:
    progress = attempt.progress
    leg = _chosen_leg(context, (*context.people, progress.opponent))
    leg.is_staged = progress.is_staged

    def leave() -> View:
        """A save that failed is reported now, and not in the middle of a throw."""
        is_saved = leg.thrown and context.revision.keeps_every_dart
        return _after_save(context, context.scores.retry(), home)() if is_saved else home()

    if context.revision.keeps_every_dart:
        leg.resume(progress.darts, lambda darts: attempt.keep(progress._replace(darts=darts)))
    conclude = partial(_conclude_challenge_match, context, attempt, leg, progress, home)
    heading = f"Match {progress.wins + 1} of {STAGES}"
    return LineUp(context, leg, partial(Playing, context, leg, heading, conclude, leave), home, progress)


def _conclude_challenge_match(context: Context, attempt: Attempt, leg: Leg, before: Progress, home: Home) -> Next:
    earned, leave = award(leg.game, before.wins + 1), partial(home, after_game=True)
    after = Progress(before.wins + bool(earned.win), before.score + sum(earned))
    context.console.log("challenge", won=bool(earned.win), wins=after.wins, score=after.score, bonuses=earned._asdict())
    if earned.win and after.wins < STAGES:
        onward = partial(_challenge_match, context, attempt, home)
        return _after_save(context, attempt.keep(after), partial(Standing, context, before, earned, onward, leave))
    attempt.progress = after
    standing = partial(Standing, context, before, earned, _finish(context, attempt, after.score, after.wins, leave))
    if earned.win and context.revision.has_ceremonies:
        return partial(
            challenge_ending, context, leg.players[0], after.score, standing, is_assisted=attempt.is_assisted
        )
    return standing


def _finish(context: Context, attempt: Attempt, result: int, detail: int, then: Next) -> Next:
    """Ends an attempt and enters it under the name on offer, which its player may change if it has made the table."""
    place, offer = attempt.place_for(result), context.settings.last_name
    error = attempt.finish(offer, result, detail)
    context.console.end_game()
    if place is None:
        return _after_save(context, error, then) if attempt.is_on_disk else then
    # The manual's requester comes after the name, so a failure here is left for that save to report.
    _logged(context, error)

    def named(name: str) -> View:
        context.settings.last_name = name
        context.remember_options()
        context.console.log("high_score", table=attempt.table, place=place + 1, name=name, result=result, detail=detail)
        return _after_save(context, attempt.rename(name), partial(ScoreTable, context, then, attempt.run))()

    return partial(NamePage, context, high_score_form(attempt.table, result, place, offer), named)


def _after_save(context: Context, error: SaveError | None, then: Next) -> Next:
    return after_saving(_logged(context, error), lambda: _logged(context, context.scores.retry()), "scores", then)


def _logged(context: Context, error: SaveError | None) -> SaveError | None:
    if error:
        context.console.log("save_failed", reason=str(error))
    else:
        context.console.log("saved")
    return error
