"""The four opening questions, and the answers so far."""

from collections.abc import Collection

from games.darts30.play.swing import TICKS_A_SPAN
from games.darts30.setup.options import GAMES, LONGEST_NAME, Options, Player
from games.darts30.setup.saves import Answers
from retro import KeyDown, KeyRepeat, NameEntry

DEFAULT_NAME, COMPUTER_NAME = "Player 1", "Computer"

_ARROW_STEPS = {"left": -1, "up": -1, "right": 1, "down": 1}


class NumberQuestion:
    """A digit is typed, or picked with the arrow keys. Typing replaces an answer that was not typed."""

    _LONGEST = 3

    def __init__(self, choices: Collection[int], offer: int | None = None) -> None:
        self._choices = [str(choice) for choice in choices]
        self.text = "" if offer is None else str(offer)
        self.was_refused = False
        self._is_typed = False

    @property
    def choice(self) -> int | None:
        answer = self.text.strip()
        return int(answer) if answer in self._choices else None

    def handle(self, event: KeyDown | KeyRepeat) -> None:
        if event.key in _ARROW_STEPS:
            self._step(_ARROW_STEPS[event.key])
        elif event.key == "backspace":
            self.text = self.text[:-1]
        elif event.char and event.char.isprintable():
            self.text = (self.text * self._is_typed + event.char)[: self._LONGEST]
            self._is_typed = True

    def _step(self, step: int) -> None:
        place = min(step, 0) if self.choice is None else self._choices.index(str(self.choice)) + step
        self.text, self._is_typed = self._choices[place % len(self._choices)], False

    def submit(self) -> bool:
        """Whether the answer will do. One that will not is wiped."""
        self.was_refused, self._is_typed = self.choice is None, False
        if self.was_refused:
            self.text = ""
        return not self.was_refused


class Form:
    def __init__(self, last: Answers, is_rematch: bool) -> None:
        """The last answers are offered again: after a game, from the skill onwards."""
        self.names = [
            NameEntry(LONGEST_NAME, name, is_offer=not is_rematch, default=default)
            for name, default in zip(last.names, (DEFAULT_NAME, ""), strict=True)
        ]
        self.skill = NumberQuestion(TICKS_A_SPAN, last.skill)
        self.game = NumberQuestion(GAMES, last.game)
        self.questions: list[NameEntry | NumberQuestion] = [*self.names, self.skill, self.game]
        self.page = len(self.names) if is_rematch else 0

    @property
    def question(self) -> NameEntry | NumberQuestion:
        return self.questions[self.page]

    def edit(self, event: KeyDown | KeyRepeat) -> None:
        first, second = self.names
        self.question.handle(event)
        if self.question is first and not first.is_offer:
            second.withdraw_offer()  # so that a name and Enter twice always bring the computer, as the manual says

    def options(self, strength: int) -> Options:
        """The finished form."""
        assert self.skill.choice is not None and self.game.choice is not None
        first, second = (question.name for question in self.names)
        players = Player(0, first), Player(1, second) if second else Player(1, COMPUTER_NAME, strength)
        return Options(players, self.skill.choice, GAMES[self.game.choice])
