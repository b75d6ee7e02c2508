"""What is on the chalkboard: the scores of the game in hand, and the darts of this turn."""

from games.darts import BULL, Bed, checkout
from games.darts30.art.colors import SEAT_INKS
from games.darts30.art.darts import dart
from games.darts30.art.lettering import name_plates, write_figures, write_heading, write_name
from games.darts30.art.surfaces import draw_rule, paint_band
from games.darts30.play.scorecard import Countdown, Marks, Nearness, Progress, Scorecard, Standing
from retro import Box, Canvas

_HEAD, _FOOT = 0.12, 0.9


def draw(canvas: Canvas, slate: Box, card: Scorecard) -> None:
    _draw_title(canvas, slate.part(0, 0, 1, _HEAD), card.title)
    body = slate.part(0, _HEAD, 1, _FOOT)
    if columns := [standing for standing in card.standings if isinstance(standing, Marks)]:
        _draw_cricket(canvas, body, card, columns)
    else:
        for seat, block in enumerate(body.rows(2)):
            draw_rule(canvas, block.left, block.top, block.right, block.top)
            _draw_name(canvas, block.part(0, 0.03, 1, 0.21), card, seat)
            _draw_standing(canvas, block.part(0, 0.25, 1, 1), card.standings[seat], seat)
    _draw_turn(canvas, slate.part(0, _FOOT, 1, 1), card)


def _draw_title(canvas: Canvas, box: Box, title: str) -> None:
    if len(title) * 8 > box.width:
        write_name(canvas, title, box, "white")
    else:
        write_heading(canvas, title, box.part(0.02, 0.2, 0.98, 0.78))


def _draw_name(canvas: Canvas, box: Box, card: Scorecard, seat: int) -> None:
    """The thrower's is on a band of their colour."""
    if seat == card.thrower:
        paint_band(canvas, box, SEAT_INKS[seat])
    write_name(canvas, card.names[seat], box, "black" if seat == card.thrower else SEAT_INKS[seat])


def _draw_standing(canvas: Canvas, box: Box, standing: Standing, seat: int) -> None:
    match standing:
        case Nearness(None):
            canvas.put(dart(canvas, box.width * 2 / 3, 0, seat), box.left + box.width // 6, box.center[1])
        case Nearness(millimetres):
            _draw_figure(canvas, box.part(0, 0, 1, 0.76), "Distance", f"{millimetres:.1f}", "white")
            canvas.label("mm", box.part(0, 0.76, 1, 1), "gray")
        case Countdown():
            _draw_301(canvas, box, standing, seat)
        case Progress(wanted, done, total):
            _draw_figure(canvas, box.part(0, 0, 1, 0.82), "Needs", wanted.label, "white")
            for target, pip in enumerate(box.part(0.06, 0.84, 0.94, 0.93).columns(total)):
                pip = pip._replace(right=pip.left + box.width // 48, top=pip.top if target < done else pip.bottom)
                canvas.fill(pip, SEAT_INKS[seat] if target < done else "gray")


def _draw_figure(canvas: Canvas, box: Box, caption: str, figure: str, ink: str, height: float = 0.52) -> None:
    canvas.label(caption, box.part(0, 0, 1, 0.28), "gray")
    write_figures(canvas, figure, box.part(0.06, 0.38, 0.94, 0.38 + height), ink)


def _draw_301(canvas: Canvas, box: Box, score: Countdown, seat: int) -> None:
    (old, new), advice = box.part(0, 0, 1, 0.74).columns(2), box.part(0, 0.74, 1, 0.98)
    _draw_figure(canvas, old, "Old", str(score.old), "ash", 0.42)
    _draw_figure(canvas, new, "New", str(score.new), "white", 0.42)
    if not score.is_in:
        canvas.label("Double in", advice, SEAT_INKS[seat])
    elif route := checkout(score.new, score.darts_to_advise):
        canvas.label(f"Out: {' '.join(name.removeprefix('S') for name in route)}", advice, SEAT_INKS[seat])


def _draw_cricket(canvas: Canvas, box: Box, card: Scorecard, columns: list[Marks]) -> None:
    draw_rule(canvas, box.left, box.top, box.right, box.top)
    for seat, plate in enumerate(name_plates(box.part(0, 0.015, 1, 0.11), card.names)):
        _draw_name(canvas, plate, card, seat)
    table = box.part(0, 0.125, 1, 1)
    middle = table.part(0.32, 0, 0.68, 1)
    draw_rule(canvas, table.left, table.top, table.right, table.top)
    draw_rule(canvas, middle.left - 1, table.top, middle.left - 1, table.bottom)
    draw_rule(canvas, middle.right + 1, table.top, middle.right + 1, table.bottom)
    # Whole rows of one height, or the lettering would differ from row to row.
    numbers = [number for number, _ in columns[0].by_number]
    pitch = (table.height - 1) // len(numbers)
    for place, number in enumerate(numbers):
        top = table.bottom + 1 - (len(numbers) - place) * pitch
        row = table._replace(top=top, bottom=top + pitch - 1)
        figure = row.part(0.32, 0, 0.68, 1).inset(0, min((pitch + 1) // 4, (pitch - 8) // 2))
        write_figures(canvas, "Bull" if number == BULL else str(number), figure, "white")
        for seat, cell in enumerate((row.part(0, 0, 0.32, 1), row.part(0.68, 0, 1, 1))):
            _draw_marks(canvas, cell, dict(columns[seat].by_number)[number], SEAT_INKS[seat])


def _draw_marks(canvas: Canvas, cell: Box, marks: int, ink: str) -> None:
    """A slash, a cross, or a cross in a circle."""
    (x, y), down = cell.center, (cell.height - 2) // 2 - cell.height // 20
    across = round(down / canvas.mode.pixel_aspect)
    right, up = round(across * 0.62), round(down * 0.62)
    canvas.setcolor(canvas.ink[ink])
    for pen in range(canvas.dot[0]):
        if marks >= 1:
            canvas.line(x - right + pen, y + up, x + right + pen, y - up)
        if marks >= 2:
            canvas.line(x - right + pen, y - up, x + right + pen, y + up)
        if marks >= 3:
            canvas.ellipse(x + pen, y, 0, 360, across, down)


def _draw_turn(canvas: Canvas, box: Box, card: Scorecard) -> None:
    """What each dart of the turn hit, and those still in the hand."""
    draw_rule(canvas, box.left, box.top, box.right, box.top)
    if isinstance(card.standings[0], Nearness):
        canvas.label("Aim: bull", box, "gray")
        return
    for place, slot in enumerate(box.columns(3)):
        if place < len(card.darts):
            canvas.label(_chalked(card.darts[place].bed), slot, "white")
        elif place > len(card.darts) or not card.is_dart_flying:
            canvas.put(dart(canvas, slot.width * 0.84, 0, card.thrower), slot.left + slot.width // 12, slot.center[1])


def _chalked(bed: Bed) -> str:
    return bed.name.removeprefix("S") if bed.number else "0"
