"""The opening screen: the pub's sign, and a chalkboard that asks the four questions."""

from games.darts30.art.board import BoardView, paint_board
from games.darts30.art.colors import SEAT_INKS
from games.darts30.art.darts import dart, put_with_shadow
from games.darts30.art.lettering import write_gilt, write_heading
from games.darts30.art.surfaces import (
    RAIL,
    draw_rule,
    inset,
    paint_band,
    paint_bricks,
    paint_chalkboard,
    paint_fascia,
    paint_rail,
    slate_within,
)
from games.darts30.play.swing import TICKS_A_SPAN
from games.darts30.setup.form import DEFAULT_NAME, Form, NumberQuestion
from games.darts30.setup.options import GAMES, LONGEST_NAME
from retro import Box, Canvas, NameEntry

_FRAME = (0.484, 0.3, 0.988, 0.895)
_SIGN_FOOT, _FOOTER_TOP = 0.24, 0.94
_HEADINGS = ("First player", "Second player", "Skill level", "Game")
_LONGEST_TITLE = 2 + max(len(game.title) for game in GAMES.values())
_LONGEST_SUMMARY = 1 + max(len(game.summary) for game in GAMES.values())

_ALWAYS = {_FRAME: "enter", (0.65, _FOOTER_TOP, 1, 1): "tab"}
_POSTS = {(0.514 + 0.074 * skill, 0.42, 0.588 + 0.074 * skill, 0.67): f"{skill} enter" for skill in TICKS_A_SPAN}
_ROWS = {(0.5, 0.313 + 0.099 * game, 0.972, 0.412 + 0.099 * game): f"{game} enter" for game in GAMES}
BUTTONS = (_ALWAYS, _ALWAYS, _POSTS | _ALWAYS, _ROWS | _ALWAYS)
"""For each question, the keys that a click presses."""


def paint_front(canvas: Canvas, sign: str, sign_foot: float) -> None:
    """A brick wall between a lettered fascia and a footer."""
    paint_bricks(canvas, canvas.box(0, sign_foot, 1, _FOOTER_TOP), -0.8)
    paint_fascia(canvas, sign_foot)
    canvas.gradient(canvas.box(top=_FOOTER_TOP), "lacquer", 0.6, 0.2)
    paint_rail(canvas, canvas.box(0, _FOOTER_TOP - RAIL, 1, _FOOTER_TOP))
    write_gilt(canvas, sign, canvas.box(0.05, sign_foot * 0.16, 0.95, sign_foot * 0.82))


def footer(canvas: Canvas) -> Box:
    return canvas.box(0.0125, _FOOTER_TOP + 0.005, 0.9875, 1)


def paint_title(canvas: Canvas) -> None:
    paint_front(canvas, "DARTS 3.0", _SIGN_FOOT)
    view = BoardView.within(canvas, canvas.box(0.012, 0.275, 0.475, 0.915))
    paint_board(canvas, view)
    for point, degrees, seat in (((-9, 7), 125, 1), ((10, 5), 15, 1), ((0, 0), 62, 0)):
        put_with_shadow(canvas, view.pixel(point), 150 * view.across, degrees, seat)
    paint_chalkboard(canvas, canvas.box(*_FRAME))
    entry = canvas.label("[TAB] Options", footer(canvas), "yellow", align="right")
    is_roomy = entry.left > 8 * 32
    credit = "After Scott C. Williams, 1991" if is_roomy else "After Scott C. Williams"
    canvas.label(credit, footer(canvas), "gray", align="left")


def draw(canvas: Canvas, form: Form, shows_caret: bool) -> None:
    canvas.layer(paint_title, keep=True)
    slate = inset(canvas, slate_within(canvas, canvas.box(*_FRAME)), 1)
    heading, body = slate.part(0, 0, 1, 0.14), slate.part(0, 0.16, 1, 0.72)
    prompt, note = slate.part(0, 0.74, 1, 0.87), slate.part(0, 0.89, 1, 1)
    write_heading(canvas, _HEADINGS[form.page], heading.part(0, 0.15, 1, 0.75))
    draw_rule(canvas, heading.left, heading.bottom, heading.right, heading.bottom)

    question = form.question
    if isinstance(question, NameEntry):
        _draw_welcome(canvas, body, form.page)
        _draw_field(canvas, prompt, "Name", question.text, LONGEST_NAME, shows_caret, question.is_offer)
        canvas.label(_advice(question, form.page), note, "gray")
        return
    choices, handicap = "0 to 5" if form.is_at_skill else "1 to 3", form.second_skill if form.can_handicap else None
    if form.is_at_skill:
        _draw_skills(canvas, body, [each.choice for each in (form.skill, handicap) if each], form.seat)
    else:
        _draw_games(canvas, body, question)
    if form.is_at_skill and handicap:
        _draw_field(canvas, prompt, form.names[form.seat].name, question.text, 3, shows_caret, ink=SEAT_INKS[form.seat])
    else:
        _draw_field(canvas, prompt, f"Type {choices}:", question.text, 3, shows_caret)
    if question.was_refused and not question.text:
        canvas.label(f"It must be {choices}", note, "yellow")
    elif form.is_at_skill and form.can_handicap and question.text:
        canvas.label("[SPACE]: the other" if handicap else "[SPACE]: handicap", note, "gray")
    else:
        canvas.label("Then [ENTER]", note, "gray")


def _advice(question: NameEntry, seat: int) -> str:
    if question.is_offer:
        return "[←] for computer" if seat else "[ENTER], or type"
    return "Then [ENTER]" if question.text else f"[ENTER]: {'computer' if seat else DEFAULT_NAME}"


def _draw_field(
    canvas: Canvas,
    box: Box,
    caption: str,
    text: str,
    longest: int,
    shows_caret: bool,
    is_offer: bool = False,
    ink: str = "white",
) -> None:
    """An offer is shown in reverse, as selected text is."""
    caption_width, field_width = 8 * len(caption) + 4 * canvas.dot[0], 8 * longest + 8
    left = box.left + (box.width - caption_width - field_width) // 2
    canvas.label(caption, box._replace(left=left), ink, align="left")
    field = box._replace(left=left + caption_width, right=left + caption_width + field_width - 1)
    canvas.fill(field, "black")
    canvas.bevel(field, "gray", "gray")
    written = canvas.label(text, field.inset(3, 1), "yellow", align="left")
    if is_offer:
        canvas.fill(written.inset(-1), "yellow")
        canvas.label(text, written, "black")
    elif shows_caret:
        right = min(written.right + 8, field.right - 2)
        canvas.fill(Box(written.right + 1, written.bottom - 1, right, written.bottom), "white")


def _draw_welcome(canvas: Canvas, box: Box, seat: int) -> None:
    canvas.put(dart(canvas, box.width * 0.76, 0, seat), box.left + box.width // 9, box.top + box.height * 3 // 8)
    canvas.label("Your opponent?" if seat else "Your name?", box.part(0, 0.74, 1, 1), "white", size=2)


def _draw_skills(canvas: Canvas, box: Box, choices: list[int | None], seat: int) -> None:
    """A chart of the throw bar's speeds, with each player's choice in their colour."""
    chart = box.part(0.03, 0.06, 0.97, 0.6)
    canvas.label("Bar speed", box.part(0, 0, 0.97, 0.18), "gray", align="right")
    for (skill, ticks), cell in zip(TICKS_A_SPAN.items(), chart.columns(len(TICKS_A_SPAN)), strict=True):
        is_chosen, post = skill == choices[seat], cell.part(0.15, 1 - TICKS_A_SPAN[0] / ticks, 0.85, 1)
        digit = box.part(0, 0.64, 1, 0.81)._replace(left=post.left, right=post.right)
        if is_chosen:
            canvas.fill(digit, SEAT_INKS[seat])
        elif skill in choices:
            canvas.bevel(digit.inset(-1, 0), SEAT_INKS[1 - seat], SEAT_INKS[1 - seat])
        if inks := [ink for ink, choice in zip(SEAT_INKS, choices, strict=False) if choice == skill]:
            for ink, part in zip(inks, post.columns(len(inks)), strict=True):
                canvas.fill(part, ink)
        else:
            canvas.gradient(post, "triple" if skill < 3 else "double", 0.95, 0.4)
        canvas.bevel(post, "white", "gray")
        canvas.label(str(skill), digit, "black" if is_chosen else "white")
    ends = box.part(0.03, 0.83, 0.97, 1)
    canvas.label("Hardest", ends, "gray", align="left")
    canvas.label("Easiest", ends, "gray", align="right")


def _draw_games(canvas: Canvas, box: Box, question: NumberQuestion) -> None:
    for (number, game), row in zip(GAMES.items(), box.part(0, 0, 1, 0.97).rows(len(GAMES)), strict=True):
        is_chosen = number == question.choice
        if is_chosen:
            paint_band(canvas, row)
        if row.width >= 8 * _LONGEST_SUMMARY:
            row = row.inset(4, 0)
            canvas.label(game.summary, row.part(0, 0.5, 1, 0.96), "umber" if is_chosen else "gray", align="left")
            row = row.part(0, 0.04, 1, 0.5)
        else:
            row = row.inset((row.width - 8 * _LONGEST_TITLE) // 2, 0)
        key = canvas.label(f"{number} ", row, "maroon" if is_chosen else "yellow", align="left")
        canvas.label(game.title, row._replace(left=key.right + 1), "black" if is_chosen else "white", align="left")
