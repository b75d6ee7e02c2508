"""The opening screen: the title, and a dialog box that asks the four questions."""

from games.darts30.art.board import BoardView, draw_board
from games.darts30.art.darts import draw_dart
from games.darts30.art.furniture import bevel, fill, inset, is_narrow, paint, sunken, weave, window
from games.darts30.art.lettering import GOLD, headline
from games.darts30.play.swing import TICKS_A_SPAN
from games.darts30.setup.form import DEFAULT_NAME, Form, NameQuestion, NumberQuestion
from games.darts30.setup.options import GAMES, LONGEST_NAME
from retro import Box, Canvas

_LATTICE = (0x80, 0x41, 0x00, 0x14, 0x08, 0x14, 0x00, 0x41)
_DIALOG = (0.47, 0.33, 0.965, 0.87)
_HEADINGS = ("First player", "Second player", "Skill level", "Game")


def paint_wallpaper(canvas: Canvas) -> None:
    weave(canvas, canvas.box(), "black", "navy", _LATTICE)
    bevel(canvas, inset(canvas, canvas.box(), 1), "yellow", "brass")
    bevel(canvas, inset(canvas, canvas.box(), 1).inset(2), "brass", "brass")


def paint_title(canvas: Canvas) -> None:
    paint_wallpaper(canvas)
    headline(canvas, "DARTS 3.0", canvas.box(0.05, 0.055, 0.95, 0.215), GOLD)
    stripe = canvas.box(0.035, 0.262, 0.965, 0.286)
    for band, color in zip(stripe.rows(3), ("red", "silver", "green"), strict=True):
        fill(canvas, band, color)

    view = BoardView.within(canvas, canvas.box(0.03, 0.31, 0.445, 0.89))
    draw_board(canvas, view)
    for point, degrees, seat in (((-9, 7), 140, 1), ((10, 5), 32, 1), ((0, 0), -58, 0)):
        draw_dart(canvas, view.pixel(point), 150 * view.across, degrees, seat, "black")

    window(canvas, canvas.box(*_DIALOG))
    canvas.label("[TAB] Options", canvas.box(0.47, 0.91, 0.965, 0.965), canvas.ink["yellow"], align="right")
    credit = "After S. C. Williams"
    canvas.label(credit, canvas.box(0.03, 0.91, 0.56, 0.965), canvas.ink["silver"], shadow=canvas.ink["black"])


def draw(canvas: Canvas, form: Form, shows_caret: bool) -> None:
    canvas.layer(paint_title)
    dialog = inset(canvas, canvas.box(*_DIALOG), 2)
    heading, body = dialog.part(0, 0, 1, 0.12), dialog.part(0, 0.15, 1, 0.7)
    prompt, note = dialog.part(0, 0.72, 1, 0.85), dialog.part(0, 0.88, 1, 1)
    fill(canvas, heading, "red")
    canvas.label(_HEADINGS[form.page], heading, canvas.ink["white"])

    question = form.question
    if isinstance(question, NameQuestion):
        _draw_welcome(canvas, body, form.page)
        _draw_field(canvas, prompt, "Name", question.text, LONGEST_NAME, shows_caret)
        default = "computer" if form.page else DEFAULT_NAME
        advice = f"[ENTER]: {default}" if is_narrow(canvas) else f"Just [ENTER] for {'the ' * form.page}{default}"
        canvas.label("Then press [ENTER]" if question.text else advice, note, canvas.ink["black"])
        return
    is_skill = question is form.skill
    (_draw_skills if is_skill else _draw_games)(canvas, body, question)
    choices = "0 to 5" if is_skill else "1 to 3"
    _draw_field(canvas, prompt, f"Type {choices}", question.text, 3, shows_caret)
    if question.was_refused and not question.text:
        canvas.label(f"Only {choices} will do", note, canvas.ink["red"])
    else:
        canvas.label("Then press [ENTER]", note, canvas.ink["black"])


def _draw_field(canvas: Canvas, box: Box, caption: str, text: str, longest: int, shows_caret: bool) -> None:
    caption_width, field_width = 8 * len(caption) + 6, 8 * longest + 14
    left = box.left + (box.width - caption_width - field_width) // 2
    canvas.label(caption, box._replace(left=left), canvas.ink["black"], align="left")
    field = box._replace(left=left + caption_width, right=left + caption_width + field_width - 1)
    sunken(canvas, field, "navy")
    written = canvas.label(text, field.inset(3, 0), canvas.ink["yellow"], align="left")
    if shows_caret:
        fill(canvas, Box(written.right + 1, written.bottom - 1, written.right + 8, written.bottom), "white")


def _draw_welcome(canvas: Canvas, box: Box, seat: int) -> None:
    showcase = box.part(0.03, 0.03, 0.97, 0.62)
    sunken(canvas, showcase, "slate")
    tip = showcase.left + showcase.width // 7, showcase.center[1]
    draw_dart(canvas, tip, showcase.width * 5 / 7, 0, seat)
    question = "And your opponent?" if seat else "What is your name?"
    canvas.label(question, box.part(0, 0.7, 1, 0.98), canvas.ink["black"])


def _draw_skills(canvas: Canvas, box: Box, question: NumberQuestion) -> None:
    """A chart of the throw bar's speeds."""
    chart, depth = box.part(0.03, 0.1, 0.97, 0.62), canvas.mode.width // 100
    canvas.label("Bar speed", box.part(0, 0, 0.97, 0.18), canvas.ink["navy"], align="right")
    for (skill, ticks), cell in zip(TICKS_A_SPAN.items(), chart.columns(len(TICKS_A_SPAN)), strict=True):
        is_chosen, post = skill == question.choice, cell.part(0.15, 1 - TICKS_A_SPAN[0] / ticks, 0.7, 1)
        paint(canvas, "yellow" if is_chosen else "red" if skill < 3 else "green", "black")
        canvas.bar3d(*post, depth, True)
        digit = box.part(0, 0.65, 1, 0.82)._replace(left=post.left, right=post.right)
        if is_chosen:
            fill(canvas, digit, "navy")
        canvas.label(str(skill), digit, canvas.ink["yellow" if is_chosen else "black"])
    ends = box.part(0.03, 0.82, 0.97, 1)
    canvas.label("Hardest", ends, canvas.ink["black"], align="left")
    canvas.label("Easiest", ends, canvas.ink["black"], align="right")


def _draw_games(canvas: Canvas, box: Box, question: NumberQuestion) -> None:
    for (number, game), row in zip(GAMES.items(), box.part(0, 0, 1, 0.97).rows(len(GAMES)), strict=True):
        is_chosen = number == question.choice
        if is_chosen:
            fill(canvas, row, "navy")
        line = row.inset(4, 0)
        if not is_narrow(canvas):
            canvas.label(
                f"  {game.summary}",
                line.part(0, 0.5, 1, 0.96),
                canvas.ink["silver" if is_chosen else "navy"],
                align="left",
            )
            line = line.part(0, 0.04, 1, 0.5)
        canvas.label(f"{number} {game.title}", line, canvas.ink["yellow" if is_chosen else "black"], align="left")
        canvas.label(str(number), line, canvas.ink["white" if is_chosen else "red"], align="left")
