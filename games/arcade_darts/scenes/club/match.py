"""The way through a match: the bull, and then the card and a leg by turns.

It is saved after every dart. A save that fails is reported at the next pause, and not in the middle of a throw.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from games.arcade_darts.art.club.match import draw_bull_off, draw_card, score_line
from games.arcade_darts.context import Context
from games.arcade_darts.play.bull_off import BullOff
from games.arcade_darts.play.contest import Contest
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.match import Match, Terms
from games.arcade_darts.play.players import Player
from games.arcade_darts.saves.knockouts import KeptKnockout
from games.arcade_darts.saves.matches import KeptMatch, SavedMatch
from games.arcade_darts.scenes.ceremonies import WalkOn
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.playing import Playing, Throwing
from games.arcade_darts.scenes.questions import Requester, after_saving
from games.arcade_darts.scenes.view import Next, View
from games.darts import X01
from games.darts.board import Point
from games.darts.career import Career
from games.darts.match import MatchScore
from games.darts.statistics import statistics_of
from retro import Canvas, SaveError

_IF_ASSISTED = "You can finish the match, but no more of it will enter a career."


def unfinished_matches(context: Context) -> list[SavedMatch]:
    """The present player's, from the one that was left last."""
    sides = 2 if context.revision.has_friends else 1
    return [saved for saved in reversed(context.matches.value) if context.player.name in saved.players[:sides]]


def start_match(context: Context, opponent: Player, terms: Terms, home: Home) -> View:
    """A match that is unfinished is offered first: one against this opponent, if there is any."""

    def afresh() -> View:
        # An old slot's match must equal the one that its own release saved, and that has no tick.
        match = Match((context.player, opponent), terms, context.console.tick if context.revision.has_friends else 0)
        return _play(context, KeptMatch(context.console, context.matches, context.careers, match), home)

    context.read_club_files()
    if not (unfinished := unfinished_matches(context)):
        return afresh()
    saved = next((saved for saved in unfinished if opponent.key in saved.players), unfinished[0])
    return offer_to_resume(context, saved, home(), home, afresh if context.revision.has_friends else None)


def offer_to_resume(context: Context, saved: SavedMatch, behind: View, home: Home, afresh: Next | None = None) -> View:
    match = saved.restored()
    kept = KeptMatch(context.console, context.matches, context.careers, match, saved)
    other_side = match.side_against(context.player)

    def concede() -> View:
        match.is_conceded = True
        kept.save()
        record_match(context, match, winner=other_side)
        return after_club_saves(context, home)()

    opponent, score = match.players[other_side], standing(match, context.player).lower()
    text = f"Your match with {opponent.name} is unfinished: {score}. Conceding counts as a defeat."
    answers: dict[str, Next | None] = {
        "Resume": partial(_play, context, kept, home),
        "Concede": concede,
        "New match": afresh,
    }
    offered = {words: answer for words, answer in answers.items() if answer}
    return Requester(behind, "Unfinished Match", text, offered, lambda: behind)


def standing(match: Match, player: Player) -> str:
    """As that player would give it, with their own score first."""
    if not (score := match.score):
        return "At the bull"
    step = 1 if match.side_against(player) else -1
    return score_line(replace(score, legs=score.legs[::step], sets=score.sets[::step]), ", ") or "One leg"


def _play(context: Context, kept: KeptMatch, home: Home) -> View:
    flow = MatchFlow(context, kept.match, "Match", kept, kept.save, partial(home, after_game=True), home)
    return flow.take_up(_IF_ASSISTED)


def after_club_saves(context: Context, then: Next) -> Next:
    def retry() -> SaveError | None:
        error = next(filter(None, [file.retry() for file in context.club_files]), None)
        if error:
            context.console.log("save_failed", reason=str(error))
        return error

    return after_saving(retry(), retry, "club's records", then)


def record_match(context: Context, match: Match, winner: int) -> None:
    _update_careers(context, match, lambda side, career: career.add_match(match.players[1 - side].key, side == winner))
    names, result = [player.name for player in match.players], match.score.result if match.score else (0, 0)
    context.console.log("match_over", players=names, winner=winner, result=result)


def _update_careers(context: Context, match: Match, update: Callable[[int, Career], None]) -> None:
    for side, player in enumerate(match.players):
        if player.is_human and not match.is_assisted:
            context.update_career(player.name, partial(update, side))


@dataclass
class MatchFlow:
    context: Context
    match: Match
    title: str
    kept: KeptMatch | KeptKnockout
    finish: Callable[[], object]
    """Saves the result, as the winning dart lands."""
    then: Next
    escape: Next
    is_staged: bool = False

    def take_up(self, if_assisted: str) -> View:
        console, (first, second) = self.context.console, self.match.players
        title = f"{self.title}: {first.short_name} v {second.short_name}"
        console.begin_game(title, if_assisted=if_assisted, saved_as=self.kept.saved_as)
        self.kept.check()
        if self.match.is_assisted:
            console.mark_assisted()
        if self.context.revision.has_ceremonies and not (self.match.score or self.match.darts):
            return WalkOn(self.context, self.match, self.title, self.next_screen, self.leave, is_staged=self.is_staged)
        return self.next_screen()

    def next_screen(self) -> View:
        context, match, score = self.context, self.match, self.match.score
        if score is None:
            bull_off = BullOff(context, match.players, match.darts, self._keep)
            self._set_scene(bull_off)
            return ThrowingForBull(self, bull_off)
        if score.winner is not None:
            return Card(self, None, self.then, self.then)
        leg = Leg(context, match.players, self.title, "x01", {**match.terms.options, "first": score.starter})
        leg.resume(match.darts, self._keep)
        self._set_scene(leg)
        conclude, heading = partial(self._conclude_leg, leg, score), score_line(score) or self.title
        return Card(self, leg, partial(Playing, context, leg, heading, conclude, self.leave), self.leave)

    def leave(self) -> View:
        return after_club_saves(self.context, self.escape)()

    def conclude_bull(self, bull_off: BullOff) -> Next:
        assert bull_off.winner is not None
        self.match.win_bull(bull_off.winner)
        self.kept.save()
        return self.next_screen

    def _set_scene(self, contest: Contest) -> None:
        contest.is_staged, contest.people = self.is_staged, self.context.club_people(contest.players)

    def _keep(self, darts: tuple[Point, ...]) -> None:
        self.match.darts = darts
        self.kept.save()

    def _conclude_leg(self, leg: Leg, score: MatchScore) -> Next:
        match, game = self.match, leg.game
        assert isinstance(game, X01)

        def update(side: int, career: Career) -> None:
            career.add_leg(game.start, match.players[1 - side].key, statistics_of(game, side))
            career.add_darts(dart.point for seat, dart in leg.thrown if seat == side)

        match.add_leg(game)
        self.context.console.log("leg_over", winner=game.winners[0], legs=score.legs[:], sets=score.sets[:])
        # The match is saved first: a crash between the two files then cannot count a leg twice.
        if score.winner is None:
            self.kept.save()
        else:
            self.kept.check()
            self.context.console.end_game()
            self.finish()
            record_match(self.context, match, score.winner)
        _update_careers(self.context, match, update)
        return after_club_saves(self.context, self.next_screen)


class ThrowingForBull(Throwing[BullOff]):
    name = "bull"

    def __init__(self, flow: MatchFlow, bull_off: BullOff) -> None:
        super().__init__(flow.context, bull_off, partial(flow.conclude_bull, bull_off), flow.leave)

    def _task(self) -> str:
        return f"{self.contest.player.short_name}: throw for the bull"

    def paint(self, canvas: Canvas) -> None:
        draw_bull_off(canvas, self.contest, self.context.wear, self.advice)


class Card(Notice):
    """The score and figures, before each leg and after the last. A computer uses the time to prepare."""

    name = "card"

    def __init__(self, flow: MatchFlow, leg: Leg | None, then: Next, escape: Next) -> None:
        super().__init__(flow.context, then, escape)
        self.match, self._flow, self._leg = flow.match, flow, leg

    def advance(self) -> None:
        super().advance()
        if self._leg:
            self._leg.prepare_computers()

    def paint(self, canvas: Canvas) -> None:
        draw_card(canvas, self._flow.title, self.match, self.age, is_staged=self._flow.is_staged)
        self.show_if_assisted(canvas)
