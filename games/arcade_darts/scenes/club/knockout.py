"""The way through a knockout: the bracket, and between visits to it the player's own ties."""

from functools import partial

from games.arcade_darts.art.club.bracket import draw_bracket
from games.arcade_darts.catalogue import TIER
from games.arcade_darts.context import Context
from games.arcade_darts.play.match import Match, Terms, Tournament, open_tournament, seeded_tournament
from games.arcade_darts.play.tiers import Tier
from games.arcade_darts.saves.knockouts import KeptKnockout
from games.arcade_darts.scenes.ceremonies import knockout_ending
from games.arcade_darts.scenes.club.match import MatchFlow, after_club_saves, record_match
from games.arcade_darts.scenes.menu import Home
from games.arcade_darts.scenes.questions import Requester
from games.arcade_darts.scenes.view import Next, View, is_escape, is_go_on
from games.darts.career import Career
from games.darts.knockout import FINAL, round_name
from retro import Canvas, Event, PressGuard

_HURRY = 4
_TIES_ON_STAGE = range(FINAL, 4)
"""The final and the semi-finals."""
_IF_ASSISTED = "A win still takes you through, with a mark, but the tie and the title will not enter your career."


def start_knockout(context: Context, tier: Tier, terms: Terms, home: Home) -> View:
    context.read_club_files()
    name, console = context.player.name, context.console
    if (saved := context.knockouts.value.get(name)) is None:
        if context.revision.has_tiers:
            tournament = seeded_tournament(context.player, tier, terms, console.chance)
        else:
            tournament = open_tournament(context.player, terms, console.chance)
        kept = KeptKnockout(console, context.knockouts, context.careers, tournament)
        console.log("draw", players=[player.name for player in tournament.bracket.entrants], tier=tournament.tier.name)
        kept.save()
        return Bracket(context, kept, home)
    unfinished = saved.restored()
    kept = KeptKnockout(console, context.knockouts, context.careers, unfinished, saved)
    if unfinished.is_out:
        return Bracket(context, kept, home)

    def withdraw() -> View:
        unfinished.is_withdrawn = True
        kept.save()
        _record_knockout(context, unfinished, has_won=False)
        if unfinished.match:
            record_match(context, unfinished.match, winner=1)
        return after_club_saves(context, home)()

    tie, opponent = unfinished.own_tie, unfinished.opponent
    place = f"You meet {opponent.name} in the {round_name(tie).lower()}" if tie and opponent else "You are still in it"
    answers: dict[str, Next] = {"Resume": partial(Bracket, context, kept, home), "Withdraw": withdraw}
    return Requester(home(), "Unfinished Knockout", f"{place}. Withdrawing ends it.", answers, home)


def _record_knockout(context: Context, tournament: Tournament, *, has_won: bool) -> None:
    """An assisted win earns its cup, with a mark, and leads on to the next tier as any win does."""

    def update(career: Career) -> None:
        if not tournament.is_assisted:
            career.add_knockout(has_won)
        if has_won:
            career.add_cup(tournament.tier.name, is_unaided=not tournament.is_assisted)

    context.update_career(tournament.person.name, update)
    if has_won and tournament.tier.following:
        context.settings.variations[TIER.option] = tournament.tier.following.name
        context.remember_options()


class Bracket(View):
    """The computers' ties are played while it is on show."""

    name = "bracket"

    def __init__(self, context: Context, kept: KeptKnockout, home: Home) -> None:
        super().__init__(context)
        self.tournament, self._kept, self._home = kept.tournament, kept, home
        self._other_ties = self.tournament.play_other_ties()
        self._pace = 1
        self.play_title_tune(fade=0.3)
        self._guard = PressGuard(self.console, context.revision.guard_ticks)

    @property
    def is_playing(self) -> bool:
        return bool(self.tournament.bracket.waiting and not self.tournament.own_tie)

    def respond(self, event: Event) -> View | None:
        if is_escape(event):
            return after_club_saves(self.context, self._home)()
        if not is_go_on(event) or self._guard.blocks():
            return None
        if self.is_playing:
            self._pace = _HURRY
            return None
        return self._play_own_tie() if self.tournament.own_tie else after_club_saves(self.context, self._home)()

    def advance(self) -> None:
        super().advance()
        for _ in range(self._pace):
            if tie := next(self._other_ties, None):
                self._after_tie(tie)
                self._guard.arm()

    def _after_tie(self, tie: int) -> None:
        bracket = self.tournament.bracket
        names = [player.name for player in bracket.sides(tie) if player]
        self.console.log("tie", round=round_name(tie), players=names, result=bracket.results[tie])
        self._kept.save()

    def _play_own_tie(self) -> View:
        context, tournament = self.context, self.tournament
        tie, opponent = tournament.own_tie, tournament.opponent
        assert tie and opponent
        match = tournament.match = tournament.match or Match((tournament.person, opponent), tournament.terms)

        def finish() -> None:
            tournament.record_own_tie()
            self._after_tie(tie)
            if tournament.is_out or tie == FINAL:
                _record_knockout(context, tournament, has_won=not tournament.is_out)

        def onward() -> View:
            back = partial(Bracket, context, self._kept, self._home)
            is_champion = tournament.bracket.champion == tournament.person
            if is_champion and context.revision.has_ceremonies:
                return knockout_ending(context, tournament, back)
            return back()

        flow = MatchFlow(context, match, round_name(tie), self._kept, finish, onward, self._home, tie in _TIES_ON_STAGE)
        return flow.take_up(_IF_ASSISTED)

    def paint(self, canvas: Canvas) -> None:
        draw_bracket(canvas, self.tournament, self.age)
