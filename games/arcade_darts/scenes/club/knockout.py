"""The way through a knockout: the bracket, and between visits to it the player's own ties."""

from functools import partial

from games.arcade_darts.art.club.bracket import draw_bracket
from games.arcade_darts.play.match import Match, Terms, Tournament, drawn_tournament
from games.arcade_darts.scenes.club.match import MatchFlow, after_club_saves, record_match
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.questions import Requester
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from games.arcade_darts.session import Session
from games.darts.knockout import FINAL, round_name
from retro import Canvas, Event, PressGuard

_HURRY = 4


def start_knockout(session: Session, terms: Terms, home: Home) -> View:
    name = session.player.name
    session.knockouts.reload()
    if (unfinished := session.knockouts.by_name.get(name)) is None:
        tournament = drawn_tournament(session.player, terms, session.console.chance)
        session.console.log("draw", players=[player.name for player in tournament.bracket.entrants])
        session.knockouts.put(name, tournament)
        return Bracket(session, tournament, home)
    if unfinished.is_out:
        return Bracket(session, unfinished, home)

    def withdraw() -> View:
        if session.knockouts.carry_on(name, None):
            session.update_career(name, lambda career: career.add_knockout(has_won=False))
            if unfinished.match:
                record_match(session, unfinished.match, winner=1)
        return after_club_saves(session, home)()

    tie, opponent = unfinished.own_tie, unfinished.opponent
    place = f"You meet {opponent.name} in the {round_name(tie).lower()}" if tie and opponent else "You are still in it"
    answers: dict[str, Next] = {"Resume": partial(Bracket, session, unfinished, home), "Withdraw": withdraw}
    return Requester(home(), "Unfinished Knockout", f"{place}. Withdrawing ends it.", answers, home)


class Bracket(View):
    """The computers' ties are played while it is on show."""

    name = "bracket"

    def __init__(self, session: Session, tournament: Tournament, home: Home) -> None:
        super().__init__(session)
        self.tournament, self._home = tournament, home
        self._other_ties = tournament.play_other_ties()
        self._pace = 1
        self.play_title_tune(fade=0.3)
        self._guard = PressGuard(self.console, session.revision.guard_ticks)

    @property
    def is_playing(self) -> bool:
        return bool(self.tournament.bracket.waiting and not self.tournament.own_tie)

    def respond(self, event: Event) -> View | None:
        if is_escape(event):
            return after_club_saves(self.session, self._home)()
        if not is_go_on(event) or self._guard.blocks():
            return None
        if self.is_playing:
            self._pace = _HURRY
            return None
        return self._play_own_tie() if self.tournament.own_tie else after_club_saves(self.session, self._home)()

    def advance(self) -> None:
        super().advance()
        for _ in range(self._pace):
            if tie := next(self._other_ties, None):
                self._after_tie(tie)
                self._guard.arm()

    def _save(self) -> None:
        tournament = self.tournament
        self.session.knockouts.carry_on(tournament.person.name, None if tournament.bracket.champion else tournament)

    def _after_tie(self, tie: int) -> None:
        bracket = self.tournament.bracket
        names = [player.name for player in bracket.sides(tie) if player]
        self.console.log("tie", round=round_name(tie), players=names, result=bracket.results[tie])
        self._save()

    def _play_own_tie(self) -> View:
        session, tournament, person = self.session, self.tournament, self.tournament.person
        tie, opponent = tournament.own_tie, tournament.opponent
        assert tie and opponent
        match = tournament.match = tournament.match or Match((person, opponent), tournament.terms)

        def finish() -> None:
            assert match.score
            tournament.record_own_tie(*match.score.result)
            self._after_tie(tie)
            if (tournament.is_out or tie == FINAL) and not session.knockouts.is_overtaken(person.name):
                session.update_career(person.name, lambda career: career.add_knockout(not tournament.is_out))

        back = partial(Bracket, session, tournament, self._home)
        flow = MatchFlow(session, match, round_name(tie), session.knockouts, self._save, finish, back, self._home)
        return flow.next_screen()

    def paint(self, canvas: Canvas) -> None:
        draw_bracket(canvas, self.tournament, self.age)
