"""The way through a match: the bull, and then the card and a leg by turns.

It is saved after every dart. A save that fails is reported at the next pause, and not in the middle of a throw.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from games.arcade_darts.art.club.match import draw_bull_off, draw_card, score_line
from games.arcade_darts.play.bull_off import BullOff
from games.arcade_darts.play.leg import Leg
from games.arcade_darts.play.match import Match, Terms, Tournament
from games.arcade_darts.play.players import Player
from games.arcade_darts.saves.roster import Roster
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.playing import Playing, Throwing
from games.arcade_darts.scenes.questions import Requester, after_saving
from games.arcade_darts.scenes.view import Next, View
from games.arcade_darts.session import Session
from games.darts import X01
from games.darts.board import Point
from games.darts.career import Career
from games.darts.match import MatchScore
from games.darts.statistics import statistics_of
from retro import Canvas, SaveError


def start_match(session: Session, opponent: Player, terms: Terms, home: Home) -> View:
    name = session.player.name

    def play(match: Match) -> View:
        save, forget = (partial(session.matches.carry_on, name, stored) for stored in (match, None))
        then = partial(home, after_game=True)
        return MatchFlow(session, match, "Match", session.matches, save, forget, then, home).next_screen()

    afresh = partial(play, Match((session.player, opponent), terms))
    session.matches.reload()
    if (unfinished := session.matches.by_name.get(name)) is None:
        return afresh()

    def concede() -> View:
        if session.matches.carry_on(name, None):
            record_match(session, unfinished, winner=1)
        return after_club_saves(session, home)()

    standing = f"stands at {score_line(unfinished.score, ', ').lower()}" if unfinished.score else "is at the bull"
    text = f"Your match with {unfinished.players[1].name} {standing}. Conceding counts as a defeat."
    return Requester(home(), "Unfinished Match", text, {"Resume": partial(play, unfinished), "Concede": concede}, home)


def after_club_saves(session: Session, then: Next) -> Next:
    def save() -> SaveError | None:
        error = next(filter(None, [roster.try_to_save() for roster in session.rosters]), None)
        if error:
            session.console.log("save_failed", reason=str(error))
        return error

    return after_saving(save, "club's records", then)


def record_match(session: Session, match: Match, winner: int) -> None:
    _update_careers(session, match, lambda side, career: career.add_match(match.players[1 - side].key, side == winner))
    names, result = [player.name for player in match.players], match.score.result if match.score else (0, 0)
    session.console.log("match_over", players=names, winner=winner, result=result)


def _update_careers(session: Session, match: Match, update: Callable[[int, Career], None]) -> None:
    """Computers and guests have none."""
    for side, player in enumerate(match.players):
        if player.is_human and player.name in session.careers.by_name:
            session.update_career(player.name, partial(update, side))


@dataclass
class MatchFlow:
    session: Session
    match: Match
    title: str
    roster: Roster[Match] | Roster[Tournament]
    """Where it is kept."""
    save: Callable[[], object]
    """Called whenever the unfinished match has changed."""
    finish: Callable[[], object]
    """Called as the winning dart lands."""
    then: Next
    escape: Next

    def next_screen(self) -> View:
        session, match, score = self.session, self.match, self.match.score
        if score is None:
            return ThrowingForBull(self, BullOff(session, match.players, match.darts, self._keep))
        if score.winner is not None:
            return Card(self, None, self.then, self.then)
        leg = Leg(session, match.players, self.title, "x01", {**match.terms.options, "first": score.starter})
        leg.resume(match.darts, self._keep)
        conclude = partial(self._conclude_leg, leg, score)
        return Card(self, leg, partial(Playing, session, leg, score_line(score), conclude, self.leave), self.leave)

    def leave(self) -> View:
        return after_club_saves(self.session, self.escape)()

    def conclude_bull(self, bull_off: BullOff) -> Next:
        assert bull_off.winner is not None
        self.match.win_bull(bull_off.winner)
        self.save()
        return self.next_screen

    def _keep(self, darts: tuple[Point, ...]) -> None:
        self.match.darts = darts
        self.save()

    def _conclude_leg(self, leg: Leg, score: MatchScore) -> Next:
        match, game = self.match, leg.game
        assert isinstance(game, X01)

        def update(side: int, career: Career) -> None:
            career.add_leg(game.start, match.players[1 - side].key, statistics_of(game, side))
            career.add_darts(dart.point for seat, dart in leg.thrown if seat == side)

        match.add_leg(game)
        self.session.console.log("leg_over", winner=game.winners[0], legs=score.legs[:], sets=score.sets[:])
        # The match is saved first: a crash between the two files then cannot count a leg twice.
        (self.save if score.winner is None else self.finish)()
        if not self.roster.is_overtaken(match.players[0].name):
            if score.winner is not None:
                record_match(self.session, match, score.winner)
            _update_careers(self.session, match, update)
        return after_club_saves(self.session, self.next_screen)


class ThrowingForBull(Throwing[BullOff]):
    name = "bull"

    def __init__(self, flow: MatchFlow, bull_off: BullOff) -> None:
        super().__init__(flow.session, bull_off, partial(flow.conclude_bull, bull_off), flow.leave)

    def _task(self) -> str:
        return f"{self.contest.player.short_name}: throw for the bull"

    def paint(self, canvas: Canvas) -> None:
        draw_bull_off(canvas, self.contest, self.session.wear, self.advice)


class Card(Notice):
    """The score and figures, before each leg and after the last. A computer uses the time to prepare."""

    name = "card"

    def __init__(self, flow: MatchFlow, leg: Leg | None, then: Next, escape: Next) -> None:
        super().__init__(flow.session, then, escape)
        self.match, self._title, self._leg = flow.match, flow.title, leg

    def advance(self) -> None:
        super().advance()
        if self._leg:
            self._leg.prepare_computers()

    def paint(self, canvas: Canvas) -> None:
        draw_card(canvas, self._title, self.match, self.age)
