"""The four screens, and how they follow one another. Each joins keys to its state, and its state to its picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from games.darts30 import sounds
from games.darts30.art import opening, options_page, playing, results
from games.darts30.art.confetti import Confetti
from games.darts30.play.contests import Match
from games.darts30.play.course import Play
from games.darts30.play.figures import figures_of
from games.darts30.revisions import REVISIONS
from games.darts30.setup.form import Form, NameQuestion
from games.darts30.setup.menu import OptionsMenu
from games.darts30.setup.options import CRICKET, DEFAULT_STRENGTH, Options, Player
from games.darts30.setup.saved import Saved, pair_of, with_wins
from retro import Canvas, Console, Event, KeyDown, KeyRepeat, Scene

_BLINK_TICKS, _BLINKS = 30, 3
"""The caret then stays lit, so that the console has no new frames to show while a question waits."""


def _is_letter(event: Event, letter: str) -> bool:
    return isinstance(event, KeyDown) and (event.char.lower() or event.key) == letter


def start(console: Console) -> Scene:
    console.play(sounds.OPENING)
    return Questions(console, Saved(console), is_rematch=False)


def exhibition(console: Console) -> Scene:
    """The computer plays itself at Cricket, for ever."""
    players = Player(0, "Turbo", DEFAULT_STRENGTH), Player(1, "Pascal", DEFAULT_STRENGTH)
    return Playing(Play(console, Options(players, 3, CRICKET), first=players[0]), then=lambda: exhibition(console))


class Questions(Scene):
    def __init__(self, console: Console, saved: Saved, is_rematch: bool) -> None:
        super().__init__(console)
        self.saved = saved
        self.form = Form(saved.answers, is_rematch)
        self._options_key = REVISIONS[console.revision].options_key
        self._idle_ticks = 0

    def handle(self, event: Event) -> Scene | None:
        if not isinstance(event, KeyDown | KeyRepeat):
            return None
        self._idle_ticks = 0
        match event:
            case KeyDown("enter"):
                return self._submit()
            case KeyDown(self._options_key):
                return OptionsPage(self)
            case KeyDown("escape") if self.form.page == 0:
                self.console.quit()
            case KeyDown("escape"):
                self.form.page -= 1
            case _ if _is_letter(event, "q") and not isinstance(self.form.question, NameQuestion):
                self.console.quit()
            case _:
                self.form.edit(event)
        return None

    def _submit(self) -> Scene | None:
        form = self.form
        is_accepted = form.question.submit()
        self.console.play(sounds.ACCEPT if is_accepted else sounds.REFUSE)
        if is_accepted and form.question is form.questions[-1]:
            return self._begin_game()
        form.page += is_accepted
        return None

    def _begin_game(self) -> Scene:
        form, saved = self.form, self.saved
        options = form.options(saved.answers.strength)
        people = tuple("" if player.is_computer else player.name for player in options.players)
        saved.remember(names=people, skill=form.skill.choice, game=form.game.choice)
        names = [player.name for player in options.players]
        self.console.log("game", game=options.game.title, skill=options.skill, players=names)
        play = Play(self.console, options, on_win=partial(saved.count_win, pair_of(options.players)))
        return Playing(play, then=lambda: Winner(play, saved))

    def advance(self) -> None:
        self._idle_ticks = min(self._idle_ticks + 1, 2 * _BLINKS * _BLINK_TICKS)

    def draw(self, canvas: Canvas) -> None:
        opening.draw(canvas, self.form, shows_caret=self._idle_ticks // _BLINK_TICKS % 2 == 0)


class OptionsPage(Scene):
    def __init__(self, questions: Questions) -> None:
        super().__init__(questions.console)
        self.menu = OptionsMenu(questions.saved)
        self._questions = questions

    def handle(self, event: Event) -> Scene | None:
        if _is_letter(event, "q"):
            self.console.quit()
        elif isinstance(event, KeyDown | KeyRepeat):
            self.menu.press(event)
        return self._questions if self.menu.is_closed else None

    def draw(self, canvas: Canvas) -> None:
        options_page.draw(canvas, self.menu)


class Playing(Scene):
    def __init__(self, play: Play, then: Callable[[], Scene]) -> None:
        super().__init__(play.console)
        self.play = play
        self._then = then

    def handle(self, event: Event) -> Scene | None:
        if _is_letter(event, "q"):
            self.play.ask_to_quit()
        elif isinstance(event, KeyDown | KeyRepeat):
            self.play.press(event)
        return self._then() if self.play.is_finished else None

    def advance(self) -> Scene | None:
        self.play.advance()
        return self._then() if self.play.is_finished else None

    def draw(self, canvas: Canvas) -> None:
        playing.draw(canvas, self.play)


class Winner(Scene):
    def __init__(self, play: Play, saved: Saved) -> None:
        super().__init__(play.console)
        assert isinstance(play.contest, Match) and play.contest.winner
        players = play.options.players
        self.report = results.Report(
            play.options.game.title,
            tuple(player.name for player in players),
            play.contest.winner.seat,
            tuple(tuple(figures_of(play.contest, player).items()) for player in players),
            tuple(side.wins for side in with_wins(pair_of(players), saved.tally)),
        )
        self.wants_another = True
        self._saved, self._guard = saved, play.guard
        is_defeat = play.contest.winner.is_computer
        self._confetti = Confetti(self.console.looks, pieces=0 if is_defeat else 160)
        self.console.play(sounds.DEFEAT if is_defeat else sounds.FANFARE)

    def handle(self, event: Event) -> Scene | None:
        key = event.key if isinstance(event, KeyDown) else None
        if key == "enter" and self._guard.blocks():
            return None
        if _is_letter(event, "y") or (key == "enter" and self.wants_another):
            return Questions(self.console, self._saved, is_rematch=True)
        if _is_letter(event, "n") or _is_letter(event, "q") or key == "enter":
            self.console.quit()
        elif key in ("left", "right"):
            self.wants_another = key == "left"
        return None

    def advance(self) -> None:
        self._confetti.advance()

    def draw(self, canvas: Canvas) -> None:
        results.draw(canvas, self.report, self.wants_another, self._confetti)
