"""A match: each game, its summary, and the Final Statistics."""

from functools import partial
from typing import NamedTuple

from games.vgabomb import sounds
from games.vgabomb.art.reports import draw_final_statistics, draw_summary
from games.vgabomb.duel import TICK_RATE, Duel, Players, side_number
from games.vgabomb.revisions import EnterGuard
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landscapes import ALPS, Landscape
from games.vgabomb.rules.layout import random_layout
from games.vgabomb.rules.match import Conditions, Match
from games.vgabomb.rules.records import with_match
from games.vgabomb.saves import Saves
from games.vgabomb.scenes.battle import Battle
from games.vgabomb.scenes.clicks import as_key
from games.vgabomb.scenes.shop import Shop
from retro import Canvas, Console, Event, KeyDown, Scene

LAST_SUMMARY_TICKS = 5 * TICK_RATE

_IF_ASSISTED = "The match will not enter the records; the next match will."


class MatchPlan(NamedTuple):
    """What stays the same for a whole match. Its defaults are the manual's game."""

    players: Players
    saves: Saves
    menu: Scene
    """Where the next match is set up."""
    landscapes: tuple[Landscape, ...] = (ALPS,)
    """Taken in turn."""
    conditions: Conditions = Conditions()

    def landscape_for(self, match: Match) -> Landscape:
        return self.landscapes[len(match.results) % len(self.landscapes)]


def start_match(console: Console, plan: MatchPlan) -> Scene:
    console.log("match", names=[player.name for player in plan.players])
    console.begin_game(" v ".join(player.name for player in plan.players), if_assisted=_IF_ASSISTED)
    return _next_game(console, plan, Match())


def _next_game(console: Console, plan: MatchPlan, match: Match) -> Scene:
    fight = partial(MatchGame, console, plan, match)
    if not plan.conditions.arsenal:
        return fight()
    return Shop(console, plan.players, match, plan.landscape_for(match), fight, partial(_end, console, plan, match))


def _end(console: Console, plan: MatchPlan, match: Match) -> Scene | None:
    if match.results:
        return FinalStatistics(console, plan, match)
    console.quit()
    return None


class MatchGame(Battle):
    def __init__(self, console: Console, plan: MatchPlan, match: Match) -> None:
        layout = random_layout(console.chance, plan.landscape_for(match))
        super().__init__(console, Duel(console, plan.players, match, layout, plan.conditions))
        self._plan = plan

    def report(self) -> Scene:
        return Summary(self)

    def afresh(self) -> Battle:
        return MatchGame(self.console, self._plan, self.duel.match)

    def leave(self) -> Scene | None:
        return _end(self.console, self._plan, self.duel.match)

    def following(self) -> Scene:
        return _next_game(self.console, self._plan, self.duel.match)


class Summary(Scene):
    def __init__(self, game: MatchGame) -> None:
        super().__init__(game.console)
        self._game, self.duel = game, game.duel
        self._opened = self.duel.tick
        self._guard = EnterGuard(self.console)
        self._guard.arm()
        self.console.play(sounds.LAMENT if self.duel.match.results[-1].winner is None else sounds.BUGLE)
        self.console.log("summary", game=self.duel.number, wins=[self.duel.match.wins(side) for side in Side])

    def handle(self, event: Event) -> Scene | None:
        event = as_key(self.console, event, left="enter", right=None)
        if self._guard.swallows(event):
            return None
        match event:
            case KeyDown("enter" | "y") if not self.duel.match.is_over:
                return self._game.following()
            case KeyDown("enter" | "y" | "n" | "escape" | "f10"):
                return self._game.leave()
        return None

    def advance(self) -> Scene | None:
        self.duel.advance()
        if self.duel.match.is_over and self.duel.tick - self._opened >= LAST_SUMMARY_TICKS:
            return self._game.leave()
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_summary(canvas, self.duel)


class FinalStatistics(Scene):
    def __init__(self, console: Console, plan: MatchPlan, match: Match) -> None:
        super().__init__(console)
        self._plan, self.match = plan, match
        self._guard = EnterGuard(console)
        self._guard.arm()
        self.record_setters = [plan.players[side].name for side in Side if self._enter_in_the_records(side)]
        self.note = self._note()
        console.end_game()
        console.play(sounds.LAMENT if match.leader is None else sounds.VICTORY)
        console.log(
            "final",
            games=len(match.results),
            wins=[match.wins(side) for side in Side],
            casualties=[match.casualties(side) for side in Side],
            ratings=[match.rating(side) for side in Side],
            winner=side_number(match.leader),
        )

    def _note(self) -> str:
        if not self.console.counts:
            return "Replayed in part, so it sets no record"
        return f"In the records: {', '.join(self.record_setters)}" if self.record_setters else ""

    def _enter_in_the_records(self, side: Side) -> bool:
        """Whether that side's match earned a place."""
        players, records = self._plan.players, self._plan.saves.records
        if not self.console.counts or players[side].strength or not self.match.rating(side):
            return False
        before = records.read()
        name, enemy, arsenal = players[side].name, players[side.enemy].name, self._plan.conditions.arsenal
        records.change(lambda old: with_match(old, self.match, side, name, enemy, arsenal))
        return any(entries != before.get(key, ()) for key, entries in records.read().items())

    def handle(self, event: Event) -> Scene | None:
        if self._guard.swallows(event):
            return None
        match as_key(self.console, event, left="space", right=None):
            case KeyDown("space"):
                return self._plan.menu
            case KeyDown("enter" | "escape" | "f10"):
                self.console.quit()
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_final_statistics(canvas, self.match, self._plan.players, self.note, self.console.tick)
