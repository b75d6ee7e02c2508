"""The requester, and the page on which a name is given."""

from typing import NamedTuple

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.lettering import BOLD, CHALK, wrapped, write
from retro import Box, Canvas

BUTTONS = {
    2: ((0.23, 0.56, 0.45, 0.64), (0.55, 0.56, 0.77, 0.64)),
    3: ((0.215, 0.56, 0.38, 0.64), (0.392, 0.56, 0.562, 0.64), (0.574, 0.56, 0.787, 0.64)),
}
"""By the number of answers."""
DONE = (0.42, 0.73, 0.58, 0.81)

_LINE_WIDTH = 176
_LINES = 3
_CURSOR_BLINK_TICKS = 20


class NameForm(NamedTuple):
    heading: str
    subheading: str
    centrepiece: str
    prop: str
    """What stands on either side of the centrepiece."""
    offer: str


def draw_requester(canvas: Canvas, title: str, text: str, answers: tuple[str, ...], selected: int) -> None:
    window, title_bar = canvas.box(0.2, 0.29, 0.8, 0.68), canvas.box(0.2, 0.29, 0.8, 0.36)
    across, down = canvas.dot
    canvas.shadow(window, 4 * across, 4 * down, strength=0.6)
    for box, ink in ((window, "grey"), (title_bar, "blue")):
        canvas.fill(box, ink)
        canvas.bevel(box, "white", "black")
    write(canvas, title, title_bar, "white", BOLD)
    rows = canvas.box(0.21, 0.38, 0.79, 0.54).rows(_LINES)
    lines = wrapped(text, _LINE_WIDTH)
    canvas.cut_text += lines[_LINES:]
    for line, row in zip(lines, rows, strict=False):
        write(canvas, line, row, "black")
    for button, (answer, area) in enumerate(zip(answers, BUTTONS[len(answers)], strict=True)):
        box, is_selected = canvas.box(*area), button == selected
        canvas.fill(box, "blue" if is_selected else "grey")
        canvas.bevel(box.inset(-1), "black", "black")
        canvas.bevel(box, "white", "black")
        write(canvas, answer, box, "white" if is_selected else "black", BOLD)


def draw_name_entry(canvas: Canvas, form: NameForm, text: str, age: int) -> None:
    canvas.layer(_name_page, form)
    written = write(canvas, text or form.offer, canvas.box(0.2, 0.55, 0.8, 0.66), "white" if text else "grey", CHALK)
    if age // _CURSOR_BLINK_TICKS % 2 == 0:
        left = written.right + 3 if text else written.left - 5
        canvas.fill(Box(left, written.top, left + 1, written.bottom), "yellow")
    pages.highlight(canvas, canvas.box(*DONE))
    write(canvas, "DONE", canvas.box(*DONE), "on ruby", BOLD)


def _name_page(canvas: Canvas, form: NameForm) -> None:
    pages.page(canvas, form.heading, "Type, or spell with the arrows. Then Enter, or button A")
    pages.subheading(canvas, form.subheading)
    for x in (0.22, 0.78):
        pub.stand(canvas, form.prop, x, 0.48, 0.8)
    write(canvas, form.centrepiece, canvas.box(0.32, 0.27, 0.68, 0.4), "yellow", CHALK)
    write(canvas, "Chalk up your name", canvas.box(0.3, 0.45, 0.7, 0.52), "grey")
    pages.rule(canvas, canvas.box(0.24, 0.675, 0.76, 0.7))
