"""The chalkboard: the scores of the game in hand, and the darts of this turn."""

from games.darts import BULL, Bed, checkout
from games.darts30.art.darts import draw_dart
from games.darts30.art.furniture import fill, is_narrow, name_boxes, paint
from games.darts30.art.lettering import Style, chalk, headline
from games.darts30.colors import SEAT_COLORS
from games.darts30.play.scorecard import Countdown, Marks, Nearness, Progress, Scorecard, Standing
from retro import Box, Canvas, Font, LineStyle

_HEAD, _FOOT = 0.12, 0.9


def draw(canvas: Canvas, slate: Box, card: Scorecard) -> None:
    _draw_title(canvas, slate.part(0, 0, 1, _HEAD), card.title)
    body = slate.part(0, _HEAD, 1, _FOOT)
    if columns := [standing for standing in card.standings if isinstance(standing, Marks)]:
        _draw_cricket(canvas, body, card, columns)
    else:
        for seat, block in enumerate(body.rows(2)):
            _rule(canvas, block.left, block.top, block.right, block.top)
            _draw_name(canvas, block.part(0, 0.03, 1, 0.21), card, seat)
            _draw_standing(canvas, block.part(0, 0.25, 1, 1), card.standings[seat], seat)
    _draw_turn(canvas, slate.part(0, _FOOT, 1, 1), card)


def _draw_title(canvas: Canvas, box: Box, title: str) -> None:
    if is_narrow(canvas):
        lines = title if len(title) * 8 <= box.width else "\n".join(title.rsplit(" ", 1))
        canvas.label(lines, box, canvas.ink["white"])
    else:
        headline(canvas, title, box.part(0.02, 0.2, 0.98, 0.74), Style("white", Font.TRIPLEX_SCR_FONT, 0.065))


def _rule(canvas: Canvas, x1: int, y1: int, x2: int, y2: int) -> None:
    canvas.setcolor(canvas.ink["gray"])
    canvas.setlinestyle(LineStyle.USERBIT_LINE, 0xFEF7)
    canvas.line(x1, y1, x2, y2)
    canvas.setlinestyle(LineStyle.SOLID_LINE)


def _draw_name(canvas: Canvas, box: Box, card: Scorecard, seat: int) -> None:
    """The thrower's is on a band of their colour."""
    color = SEAT_COLORS[seat]
    if seat == card.thrower:
        fill(canvas, box, color)
        color = "black"
    canvas.label(card.names[seat], box, canvas.ink[color])


def _draw_standing(canvas: Canvas, box: Box, standing: Standing, seat: int) -> None:
    match standing:
        case Nearness(None):
            draw_dart(canvas, (box.left + box.width // 6, box.center[1]), box.width * 2 / 3, 0, seat)
        case Nearness(millimetres):
            _draw_figure(canvas, box.part(0, 0, 1, 0.76), "Distance", f"{millimetres:.1f}", "white")
            canvas.label("mm", box.part(0, 0.76, 1, 1), canvas.ink["gray"])
        case Countdown():
            _draw_301(canvas, box, standing, seat)
        case Progress(wanted, done, total):
            _draw_figure(canvas, box.part(0, 0, 1, 0.82), "Needs", wanted.label, "white")
            for target, pip in enumerate(box.part(0.06, 0.84, 0.94, 0.93).columns(total)):
                color = SEAT_COLORS[seat] if target < done else "dim"
                fill(canvas, pip._replace(right=pip.left + box.width // 36), color)


def _draw_figure(canvas: Canvas, box: Box, caption: str, figure: str, color: str, height: float = 0.52) -> None:
    canvas.label(caption, box.part(0, 0, 1, 0.28), canvas.ink["gray"])
    headline(canvas, figure, box.part(0.06, 0.38, 0.94, 0.38 + height), chalk(color))


def _draw_301(canvas: Canvas, box: Box, score: Countdown, seat: int) -> None:
    (old, new), advice = box.part(0, 0, 1, 0.74).columns(2), box.part(0, 0.74, 1, 0.98)
    _draw_figure(canvas, old, "Old", str(score.old), "gray", 0.37)
    _draw_figure(canvas, new, "New", str(score.new), "white", 0.37)
    if not score.is_in:
        canvas.label("Double in", advice, canvas.ink["pink"])
    elif route := checkout(score.new, score.darts_to_advise):
        beds = " ".join(name.removeprefix("S") for name in route)
        canvas.label(f"Out: {beds}", advice, canvas.ink[SEAT_COLORS[seat]])


def _draw_cricket(canvas: Canvas, box: Box, card: Scorecard, columns: list[Marks]) -> None:
    _rule(canvas, box.left, box.top, box.right, box.top)
    for seat, plate in enumerate(name_boxes(box.part(0, 0.015, 1, 0.175), card.names)):
        _draw_name(canvas, plate, card, seat)
    table = box.part(0, 0.19, 1, 1)
    middle = table.part(0.32, 0, 0.68, 1)
    _rule(canvas, table.left, table.top, table.right, table.top)
    _rule(canvas, middle.left - 1, table.top, middle.left - 1, table.bottom)
    _rule(canvas, middle.right + 1, table.top, middle.right + 1, table.bottom)
    # Whole rows of one height, or the lettering would differ from row to row.
    numbers = [number for number, _ in columns[0].by_number]
    pitch = (table.height - 1) // len(numbers)
    for place, number in enumerate(numbers):
        top = table.bottom + 1 - (len(numbers) - place) * pitch
        row = table._replace(top=top, bottom=top + pitch - 1)
        figure = row.part(0.32, 0, 0.68, 1).inset(0, min((pitch + 1) // 4, (pitch - 8) // 2))
        headline(canvas, "Bull" if number == BULL else str(number), figure, chalk("white"))
        for seat, cell in enumerate((row.part(0, 0, 0.32, 1), row.part(0.68, 0, 1, 1))):
            _draw_marks(canvas, cell, dict(columns[seat].by_number)[number], SEAT_COLORS[seat])


def _draw_marks(canvas: Canvas, cell: Box, marks: int, color: str) -> None:
    """A slash, a cross, or a cross in a circle."""
    (x, y), down = cell.center, (cell.height - 2) // 2 - cell.height // 20
    across = round(down / canvas.mode.pixel_aspect)
    right, up = round(across * 0.62), round(down * 0.62)
    paint(canvas, color)
    for pen in range(1 if is_narrow(canvas) else 2):
        if marks >= 1:
            canvas.line(x - right + pen, y + up, x + right + pen, y - up)
        if marks >= 2:
            canvas.line(x - right + pen, y - up, x + right + pen, y + up)
        if marks >= 3:
            canvas.ellipse(x + pen, y, 0, 360, across, down)


def _draw_turn(canvas: Canvas, box: Box, card: Scorecard) -> None:
    """What each dart of the turn hit, and those still in the hand."""
    _rule(canvas, box.left, box.top, box.right, box.top)
    if isinstance(card.standings[0], Nearness):
        canvas.label("Aim: bull" if is_narrow(canvas) else "Nearest goes first", box, canvas.ink["gray"])
        return
    darts = card.darts
    for place, slot in enumerate(box.columns(3)):
        if place < len(darts):
            canvas.label(_chalked(darts[place].bed, is_narrow(canvas)), slot, canvas.ink["white"])
        elif place > len(darts) or not card.is_dart_flying:
            tip = slot.left + slot.width // 12, slot.center[1]
            draw_dart(canvas, tip, slot.width * 0.84, 0, card.thrower)


def _chalked(bed: Bed, is_brief: bool) -> str:
    if not bed.number:
        return "0" if is_brief else "Miss"
    return bed.name.removeprefix("S")
