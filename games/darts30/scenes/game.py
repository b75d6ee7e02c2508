"""The game and its winner. Each scene joins keys to its state, and its state to its picture."""

from __future__ import annotations

from collections.abc import Callable

from games.darts30 import sounds
from games.darts30.art import playing, results
from games.darts30.art.confetti import Confetti
from games.darts30.play.contests import Match
from games.darts30.play.course import Play
from games.darts30.play.figures import figures_of
from games.darts30.revisions import REVISIONS
from games.darts30.scenes.keys import as_keys, is_letter
from games.darts30.setup.options import CRICKET, DEFAULT_STRENGTH, Options, Player
from games.darts30.setup.saves import Saves, pair_of, with_wins
from retro import Canvas, Console, Event, KeyDown, KeyRepeat, KeyUp, MouseDown, MouseMove, MouseUp, Scene

_IF_ASSISTED = "It will not count among the games won; the next game will."


def begin_game(console: Console, options: Options, saves: Saves, again: Callable[[], Scene]) -> Scene:
    """`again` makes the scene that sets up another game."""

    def count_win(seat: int) -> None:
        if play.was_counted:
            saves.count_win(pair_of(options.players), seat)
        console.end_game()

    first, second = options.players
    console.begin_game(f"{options.game.title}: {first.name} v {second.name}", if_assisted=_IF_ASSISTED)
    play = Play(console, options, on_win=count_win)
    return Playing(play, then=lambda: Winner(play, saves, again))


def exhibition(console: Console) -> Scene:
    """The computer plays itself at Cricket, for ever."""
    players = Player(0, "Turbo", DEFAULT_STRENGTH), Player(1, "Pascal", DEFAULT_STRENGTH)
    return Playing(Play(console, Options(players, 3, CRICKET), first=players[0]), then=lambda: exhibition(console))


class Playing(Scene):
    def __init__(self, play: Play, then: Callable[[], Scene]) -> None:
        super().__init__(play.console)
        self.play = play
        self._then, self._revision = then, REVISIONS[play.console.revision]

    def whose_turn(self) -> int:
        thrower = self.play.delivery.player
        return 0 if thrower.is_computer else thrower.seat

    def handle(self, event: Event) -> Scene | None:
        if is_letter(event, "q"):
            self.play.ask_to_quit()
        elif isinstance(event, KeyDown | KeyRepeat):
            self.play.press(event)
        elif isinstance(event, MouseMove | MouseDown) and self._revision.takes_mouse:
            self.play.point(event)
        elif isinstance(event, KeyUp | MouseUp) and event.interrupted and self._revision.pause_ends_swing:
            self.play.interrupt()
        return self._then() if self.play.is_finished else None

    def advance(self) -> Scene | None:
        self.play.advance()
        return self._then() if self.play.is_finished else None

    def draw(self, canvas: Canvas) -> None:
        playing.draw(canvas, self.play)


def _handicap(options: Options, player: Player) -> dict[str, str]:
    return {} if options.second_skill is None else {"Skill": str(options.skill_of(player))}


class Winner(Scene):
    def __init__(self, play: Play, saves: Saves, again: Callable[[], Scene]) -> None:
        super().__init__(play.console)
        assert isinstance(play.contest, Match) and play.contest.winner
        players = play.options.players
        self.report = results.Report(
            play.options.game.title,
            tuple(player.name for player in players),
            play.contest.winner.seat,
            tuple(
                tuple((figures_of(play.contest, player) | _handicap(play.options, player)).items())
                for player in players
            ),
            tuple(side.wins for side in with_wins(pair_of(players), saves.tally)),
            play.was_counted,
        )
        self.wants_another = True
        self._again, self._guard = again, play.guard
        is_defeat = play.contest.winner.is_computer
        self._confetti = Confetti(self.console.looks, pieces=0 if is_defeat else 160)
        self.console.play(sounds.DEFEAT if is_defeat else sounds.FANFARE)

    def handle(self, event: Event) -> Scene | None:
        if isinstance(event, MouseDown):
            keys = as_keys(self.console, event, results.BUTTONS)
            return self.handle(keys[0]) if keys and keys != [event] and not self._guard.blocks() else None
        key = event.key if isinstance(event, KeyDown) else None
        if key == "enter" and self._guard.blocks():
            return None
        if is_letter(event, "y") or (key == "enter" and self.wants_another):
            return self._again()
        if is_letter(event, "n") or is_letter(event, "q") or key == "enter":
            self.console.quit()
        elif key in ("left", "right"):
            self.wants_another = key == "left"
        return None

    def advance(self) -> None:
        self._confetti.advance()

    def draw(self, canvas: Canvas) -> None:
        results.draw(canvas, self.report, self.wants_another, self._confetti)
