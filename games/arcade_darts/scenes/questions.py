"""Screens that ask something: for one of a few answers, or for a name."""

from collections.abc import Callable

from games.arcade_darts.art.screens import questions
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.context import Context
from games.arcade_darts.saves.scores import NAME_LENGTH
from games.arcade_darts.scenes.view import Next, View, is_escape
from retro import Canvas, Event, Menu, NameEntry, SaveError


class Requester(View):
    """A question over another screen, in the manner of Workbench."""

    name = "requester"
    fades = False

    def __init__(self, behind: View, title: str, text: str, answers: dict[str, Next], escape: Next) -> None:
        super().__init__(behind.context)
        self._behind, self.title, self.text = behind, title, text
        self.answers, self._escape = answers, escape
        self._menu = Menu(questions.BUTTONS[len(answers)], across=True)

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


def after_saving(
    error: SaveError | None, retry: Callable[[], SaveError | None], what: str, then: Next, attempt: int = 1
) -> Next:
    """Returns `then`, with the manual's requester in front of it if a save has failed."""
    if error is None:
        return then
    text = f"The {what} could not be saved: {error}." if attempt == 1 else f"Attempt {attempt} failed too: {error}."

    def ask() -> View:
        view = then()
        answers: dict[str, Next] = {
            "Retry": lambda: after_saving(retry(), retry, what, lambda: view, attempt + 1)(),
            "Cancel": lambda: view,
        }
        return Requester(view, "System Request", text, answers, lambda: view)

    return ask


class NamePage(View):
    """A name left blank is the one on offer. Esc takes the name too, unless it has somewhere else to go."""

    name = "name"

    def __init__(
        self, context: Context, form: NameForm, then: Callable[[str], View], escape: Next | None = None, person: int = 0
    ) -> None:
        """`person` is whose name it is, as `whose_turn` counts them."""
        super().__init__(context)
        self._form, self._then, self._escape, self._person = form, then, escape, person
        self.entry = NameEntry(NAME_LENGTH, default=form.offer, buttons={"enter": questions.DONE}, space_ends=True)

    def respond(self, event: Event) -> View | None:
        if self._escape and is_escape(event):
            return self._escape()
        return self._then(self.entry.name) if is_escape(event) or self.entry.handle(event) else None

    def whose_turn(self) -> int:
        return self._person

    def paint(self, canvas: Canvas) -> None:
        questions.draw_name_entry(canvas, self._form, self.entry.text, self.age)
