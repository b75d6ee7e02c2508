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
            typed = self.text if self._is_typed else ""
            self.text = (typed + event.char)[: self._LONGEST]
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


def _skill(offer: int | None) -> NumberQuestion:
    return NumberQuestion(TICKS_A_SPAN, offer)


class Form:
    def __init__(self, last: Answers, is_rematch: bool, has_handicaps: bool = True) -> None:
        """The last answers are offered again: after a game, from the skill onwards."""
        self.names = [
            NameEntry(LONGEST_NAME, name, is_offer=not is_rematch, default=default)
            for name, default in zip(last.names, (DEFAULT_NAME, ""), strict=True)
        ]
        self.skill = _skill(last.skill)
        self.second_skill = None if last.second_skill is None or not has_handicaps else _skill(last.second_skill)
        self.seat = 0
        """Whose skill is being asked for."""
        self._has_handicaps, self._is_handicap_offered = has_handicaps, True
        self.game = NumberQuestion(GAMES, last.game)
        self.questions: list[NameEntry | NumberQuestion] = [*self.names, self.skill, self.game]
        self.page = len(self.names) if is_rematch else 0

    @property
    def question(self) -> NameEntry | NumberQuestion:
        question = self.questions[self.page]
        return self.second_skill if question is self.skill and self.seat and self.second_skill else question

    @property
    def can_handicap(self) -> bool:
        return self._has_handicaps and bool(self.names[1].name)

    @property
    def is_at_skill(self) -> bool:
        return self.questions[self.page] is self.skill

    def submit(self) -> bool:
        """Whether this page's answer will do."""
        question = self.question
        if not (isinstance(question, NameEntry) or question.submit()):
            return False
        self.seat = 0
        return True

    def _drop_handicap(self) -> None:
        self.second_skill, self.seat = None, 0

    def edit(self, event: KeyDown | KeyRepeat) -> None:
        first, second = self.names
        question, before = self.question, self.question.text
        if self.is_at_skill and self.can_handicap and event.key == "space":
            if isinstance(event, KeyDown) and isinstance(question, NumberQuestion) and question.submit():
                self.second_skill = self.second_skill or _skill(question.choice)
                self.seat, self._is_handicap_offered = 1 - self.seat, False
            return
        question.handle(event)
        is_renamed = isinstance(question, NameEntry) and question.text != before
        # One typed skill is for both players, as the manual says, whatever the last game had.
        is_retyped = question is self.skill and event.char and self._is_handicap_offered
        if is_renamed or is_retyped or (question is self.second_skill and not question.text):
            self._drop_handicap()
        if self.question is first and not first.is_offer:
            second.withdraw_offer()  # so that a name and Enter twice always bring the computer, as the manual says

    def options(self, strength: int) -> Options:
        """The finished form."""
        assert self.skill.choice is not None and self.game.choice is not None
        first, second = (question.name for question in self.names)
        players = Player(0, first), Player(1, second) if second else Player(1, COMPUTER_NAME, strength)
        handicap = self.second_skill.choice if self.second_skill and self.can_handicap else None
        return Options(
            players, self.skill.choice, GAMES[self.game.choice], None if handicap == self.skill.choice else handicap
        )
