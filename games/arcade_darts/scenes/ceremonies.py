"""Screens that are there to be watched: a club match's walk-on, and the endings."""

from collections.abc import Callable

from games.arcade_darts import sound
from games.arcade_darts.art import pages
from games.arcade_darts.art.room import endings
from games.arcade_darts.art.room.walk_on import WALK_ON_TICKS, draw_walk_on
from games.arcade_darts.context import Context
from games.arcade_darts.play.match import Match, Tournament
from games.arcade_darts.play.players import OPPONENTS, Player
from games.arcade_darts.scenes.notices import Notice
from games.arcade_darts.scenes.view import Next, View, is_go_on
from retro import Canvas, Event

_DEAF_TICKS = 75
"""So that the clicks that ended the match cannot skip what it was played for."""
_CHEER_TICKS = 45


class WalkOn(Notice):
    """It gives way by itself."""

    name = "walk-on"

    def __init__(
        self, context: Context, match: Match, title: str, then: Next, escape: Next, *, is_staged: bool
    ) -> None:
        super().__init__(context, then, escape)
        self._match, self._title, self._is_staged = match, title, is_staged
        self.applaud(big=is_staged)

    def advance(self) -> View | None:
        super().advance()
        return self.announced(self._then()) if self.age > WALK_ON_TICKS else None

    def paint(self, canvas: Canvas) -> None:
        match = self._match
        draw_walk_on(canvas, match.players, self._title, str(match.terms), self.age, is_staged=self._is_staged)
        pages.write_prompt(canvas, "Click to throw for the bull")


class Ending(Notice):
    name = "ending"
    has_pointer = False

    def __init__(self, context: Context, draw: Callable[[Canvas, int], None], then: Next) -> None:
        super().__init__(context, then)
        self._draw = draw
        self.console.play_music(sound.load().win_tune)

    def respond(self, event: Event) -> View | None:
        if following := None if is_go_on(event) and self.age < _DEAF_TICKS else super().respond(event):
            self.console.stop_music(fade=0.5)
        return following

    def advance(self) -> None:
        super().advance()
        if self.age == _CHEER_TICKS:
            self.applaud(big=True)

    def paint(self, canvas: Canvas) -> None:
        self._draw(canvas, self.age)


def knockout_ending(context: Context, tournament: Tournament, then: Next) -> View:
    tier, champion = tournament.tier, tournament.person
    wins = (f"{name}: beat {loser.name} {ours}-{theirs}" for name, loser, (ours, theirs) in tournament.road())
    onward = f"The {tier.following.name} knockout awaits" if tier.following else "There is nobody left to beat"
    roll = _roll(f"{champion.name} takes the {tier.cup}!", *wins, onward, is_assisted=tournament.is_assisted)
    return Ending(
        context, lambda canvas, age: endings.draw_hall(canvas, champion, tier.title, tier.cup_size, roll, age), then
    )


def challenge_ending(context: Context, champion: Player, score: int, then: Next, *, is_assisted: bool) -> View:
    beaten = (opponent.name for opponent in reversed(OPPONENTS))
    opening = (
        f"{champion.name} has beaten all sixteen, with {score} points, and the landlord has had the sign repainted!"
    )
    roll = _roll(opening, *beaten, "Time, please!", is_assisted=is_assisted)
    return Ending(context, lambda canvas, age: endings.draw_street(canvas, champion, roll, age), then)


def _roll(opening: str, *lines: str, is_assisted: bool) -> str:
    caveat = ["It was rewound or loaded, so it sets no record"] if is_assisted else []
    return "   *   ".join((opening, *caveat, *lines, pages.GO_ON, ""))
