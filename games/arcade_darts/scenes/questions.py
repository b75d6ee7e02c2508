"""Screens that ask something: for one of two answers, or for a name."""

from collections.abc import Callable

from games.arcade_darts.art.screens import questions
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.saves.scores import NAME_LENGTH
from games.arcade_darts.scenes.view import Next, View, is_escape
from games.arcade_darts.session import Session
from retro import Canvas, Event, KeyDown, KeyRepeat, LineEditor, Menu, MouseDown, SaveError


class Requester(View):
    """A question over another screen, in the manner of Workbench."""

    name = "requester"
    fades = False

    def __init__(self, behind: View, title: str, text: str, answers: dict[str, Next], escape: Next) -> None:
        super().__init__(behind.session)
        self._behind, self.title, self.text = behind, title, text
        self.answers, self._escape = answers, escape
        self._menu = Menu(questions.BUTTONS, across=True)

    def respond(self, event: Event) -> View | None:
        if is_escape(event):
            return self._escape()
        if (button := self._menu.handle(event)) is None:
            return None
        self.click()
        return list(self.answers.values())[button]()

    def advance(self) -> None:
        self._behind.age += 1

    def paint(self, canvas: Canvas) -> None:
        self._behind.paint(canvas)
        questions.draw_requester(canvas, self.title, self.text, tuple(self.answers), self._menu.selected)


def after_saving(save: Callable[[], SaveError | None], what: str, then: Next, attempt: int = 1) -> Next:
    """Saves now. Returns `then`, with a requester in front of it if that failed."""
    if (error := save()) is None:
        return then
    text = f"The {what} could not be saved: {error}." if attempt == 1 else f"Attempt {attempt} failed too: {error}."

    def ask() -> View:
        view = then()
        answers: dict[str, Next] = {
            "Retry": lambda: after_saving(save, what, lambda: view, attempt + 1)(),
            "Cancel": lambda: view,
        }
        return Requester(view, "System Request", text, answers, lambda: view)

    return ask


class NameEntry(View):
    """A name left blank is the one on offer. Esc takes the name too, unless it has somewhere else to go."""

    name = "name"

    def __init__(
        self, session: Session, form: NameForm, then: Callable[[str], View], escape: Next | None = None
    ) -> None:
        super().__init__(session)
        self._form, self._then, self._escape = form, then, escape
        self.editor = LineEditor(NAME_LENGTH)
        self._is_typed = False

    def respond(self, event: Event) -> View | None:
        if self._escape and is_escape(event):
            return self._escape()
        return self._then(self.editor.text.strip() or self._form.offer) if self._is_done(event) else None

    def _is_done(self, event: Event) -> bool:
        match event:
            case MouseDown(_, x, y):
                left, top, right, bottom = questions.DONE
                return left <= x < right and top <= y < bottom
            # A gamepad's A is Space, so that is a character only in a name that is being typed.
            case KeyDown("space") | KeyRepeat("space") if not (self._is_typed and self.editor.text):
                return isinstance(event, KeyDown)
            case KeyDown(_, char):
                self._is_typed = bool(char or (self._is_typed and self.editor.text))
        return self.editor.handle(event) or is_escape(event)

    def paint(self, canvas: Canvas) -> None:
        questions.draw_name_entry(canvas, self._form, self.editor.text, self.age)
