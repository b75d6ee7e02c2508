"""The questions and the options. They import the game only when it begins, so that the title does not wait for it."""

from __future__ import annotations

from games.darts30 import sounds
from games.darts30.art import opening, options_page
from games.darts30.revisions import REVISIONS
from games.darts30.scenes.keys import as_keys, is_letter
from games.darts30.setup.form import Form
from games.darts30.setup.menu import OptionsMenu
from games.darts30.setup.saves import Saves
from retro import Canvas, Console, Event, KeyDown, KeyRepeat, NameEntry, Scene

_BLINK_TICKS, _BLINKS = 30, 3
"""The caret then stays lit, so that the console has no new frames to show while a question waits."""


def start(console: Console) -> Scene:
    console.end_game()
    console.play(sounds.OPENING)
    return Questions(console, Saves(console), is_rematch=False)


def preview(console: Console) -> Scene:
    from games.darts30.scenes.game import exhibition

    return exhibition(console)


class Questions(Scene):
    def __init__(self, console: Console, saves: Saves, is_rematch: bool) -> None:
        super().__init__(console)
        self.saves = saves
        self.form = Form(saves.answers, is_rematch, REVISIONS[console.revision].has_handicaps)
        self._options_key = REVISIONS[console.revision].options_key
        self._idle_ticks = 0

    def handle(self, event: Event) -> Scene | None:
        following = None
        for key in as_keys(self.console, event, opening.BUTTONS[self.form.page]):
            following = self._press(key)
        return following

    def _press(self, event: Event) -> Scene | None:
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
            case _ if is_letter(event, "q") and not self.wants_text():
                self.console.quit()
            case _:
                self.form.edit(event)
        return None

    def whose_turn(self) -> int:
        """The second player gives their own name, and their own skill."""
        form = self.form
        return int(form.question is form.names[1] or form.question is form.second_skill)

    def wants_text(self) -> bool:
        return isinstance(self.form.question, NameEntry)

    def _submit(self) -> Scene | None:
        form = self.form
        is_accepted = form.submit()
        self.console.play(sounds.ACCEPT if is_accepted else sounds.REFUSE)
        if is_accepted and form.question is form.questions[-1]:
            return self._begin_game()
        form.page += is_accepted
        return None

    def _begin_game(self) -> Scene:
        from games.darts30.scenes.game import begin_game

        form, saves = self.form, self.saves
        options = form.options(saves.answers.strength)
        people = tuple("" if player.is_computer else player.name for player in options.players)
        saves.remember(names=people, skill=options.skill, second_skill=options.second_skill, game=form.game.choice)
        names = [player.name for player in options.players]
        handicap = {} if options.second_skill is None else {"second_skill": options.second_skill}
        self.console.log("game", game=options.game.title, skill=options.skill, players=names, **handicap)
        return begin_game(self.console, options, saves, again=lambda: Questions(self.console, saves, is_rematch=True))

    def advance(self) -> None:
        self._idle_ticks = min(self._idle_ticks + 1, 2 * _BLINKS * _BLINK_TICKS)

    def draw(self, canvas: Canvas) -> None:
        opening.draw(canvas, self.form, shows_caret=self._idle_ticks // _BLINK_TICKS % 2 == 0)


class OptionsPage(Scene):
    def __init__(self, questions: Questions) -> None:
        super().__init__(questions.console)
        questions.saves.read()
        self.menu = OptionsMenu(questions.saves)
        self._questions = questions

    def handle(self, event: Event) -> Scene | None:
        for key in as_keys(self.console, event, options_page.BUTTONS):
            if is_letter(key, "q"):
                self.console.quit()
            elif isinstance(key, KeyDown | KeyRepeat):
                self.menu.press(key)
        return self._questions if self.menu.is_closed else None

    def draw(self, canvas: Canvas) -> None:
        options_page.draw(canvas, self.menu)
