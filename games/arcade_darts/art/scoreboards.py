"""A chalked scoreboard for each game. The thrower is in white."""

from games.arcade_darts.art.lettering import BOLD, CHALK, PLAIN, Align, write, write_name
from games.arcade_darts.play.leg import Leg
from games.darts import BULL, X01, Killer, MarksGame, Race, Shanghai
from games.darts.rules.shanghai import ELIMINATION_ROUNDS, ROUNDS
from games.darts.statistics import TON, turn_points
from retro import Box, Canvas

CLOCK = (0, 0.09, 1, 0.25)
"""The part of the slate that a Speed Challenge leaves for its clock."""

_TURNS_SHOWN = 8
_ROOMY_ROW = 9


def head_scoreboard(canvas: Canvas, face: Box, heading: str) -> Box:
    """Returns the rest of the slate."""
    write(canvas, heading, face.part(0, 0.005, 1, 0.075), "yellow")
    body = face.part(0, 0.08, 1, 1)
    _rule(canvas, body.left + 2, body.top, body.right - 2, body.top)
    return body


def draw_scoreboard(canvas: Canvas, face: Box, leg: Leg, heading: str) -> None:
    body = head_scoreboard(canvas, face, heading)
    match leg.game:
        case X01() as game:
            _countdown(canvas, body, leg, game)
        case MarksGame() as game:
            _marks(canvas, body, leg, game)
        case Race() as game:
            _race(canvas, body, leg, game)
        case Killer() as game:
            _killer(canvas, body, leg, game)
        case Shanghai() as game:
            _shanghai(canvas, body, leg, game)


def _chalk(leg: Leg, seat: int) -> str:
    lit = leg.game.winners or [leg.seat]
    return "white" if seat in lit else "grey"


def _rule(canvas: Canvas, x1: int, y1: int, x2: int, y2: int, ink: str = "grey") -> None:
    canvas.setcolor(canvas.ink[ink])
    canvas.line(x1, y1, x2, y2)


def _strike(canvas: Canvas, box: Box) -> None:
    _rule(canvas, box.left - 1, box.bottom - box.height // 4, box.right + 1, box.top + box.height // 4, "red")


def tick(canvas: Canvas, cell: Box) -> None:
    (x, y), (across, down) = cell.center, canvas.dot
    for left in range(x - 3 * across, x - across):
        corner = left + 2 * across, y + 2 * down
        _rule(canvas, left, y, *corner, "green")
        _rule(canvas, *corner, left + 6 * across, y - 3 * down, "green")


def _name(canvas: Canvas, box: Box, leg: Leg, seat: int, align: Align = "center") -> Box:
    return write_name(canvas, leg.players[seat].short_name, box, _chalk(leg, seat), PLAIN, align=align)


def _two_columns(canvas: Canvas, body: Box, leg: Leg) -> list[Box]:
    """Writes the names over their columns, and underlines the thrower's."""
    columns = body.columns(2)
    for seat, column in enumerate(columns):
        name = _name(canvas, column.part(0, 0.015, 1, 0.085)._replace(right=column.right - 1), leg, seat)
        if _chalk(leg, seat) == "white":
            below = name.bottom + 2 * canvas.dot[1]
            _rule(canvas, name.left, below, name.right, below, "white")
    return columns


def _divide(canvas: Canvas, box: Box) -> None:
    _rule(canvas, box.center[0], box.top, box.center[0], box.bottom - 2)


def _countdown(canvas: Canvas, body: Box, leg: Leg, game: X01) -> None:
    _divide(canvas, body.part(0, 0.12, 1, 1))
    first = max(*map(len, leg.turns), _TURNS_SHOWN) - _TURNS_SHOWN
    for seat, column in enumerate(_two_columns(canvas, body, leg)):
        write(canvas, str(game.scores[seat]), column.part(0, 0.12, 1, 0.28), _chalk(leg, seat), CHALK)
        rows = column.part(0.06, 0.3, 0.9, 0.99).rows(_TURNS_SHOWN)
        left = game.start - sum(map(turn_points, leg.turns[seat][:first]))
        for row, turn in zip(rows, leg.turns[seat][first:], strict=False):
            points = turn_points(turn)
            left -= points
            if turn[-1].bust:
                write(canvas, "bust", row, "red", PLAIN, "left")
            else:
                ink = "yellow" if points >= TON else "sky"
                write(canvas, str(points or "-"), row.part(0, 0, 0.45, 1), ink, PLAIN, "right")
            write(canvas, str(left), row, "grey", PLAIN, "right")


def _marks(canvas: Canvas, body: Box, leg: Leg, game: MarksGame) -> None:
    columns = _two_columns(canvas, body, leg)
    has_points = game.name == "mickey-mouse"
    rows = body.part(0, 0.105, 1, 0.87).rows(len(game.numbers))
    face = BOLD._replace(squat=min(row.height for row in rows) < _ROOMY_ROW * canvas.dot[1])
    for number, row in zip(game.numbers, rows, strict=True):
        is_wiped = not any(game.marks_wanted(seat, number) for seat in range(2))
        write(canvas, "B" if number == BULL else str(number), row, "grey" if is_wiped else "yellow", face)
        for seat, cells in enumerate(
            (row.part(0.06, 0, 0.37, 1).columns(3)[::-1], row.part(0.63, 0, 0.94, 1).columns(3))
        ):
            ink = "grey" if is_wiped else _chalk(leg, seat) if game.marks_wanted(seat, number) else "green"
            for cell in cells[: game.marks[seat][number]]:
                write(canvas, "X", cell, ink, face)
        if is_wiped and has_points:
            _rule(canvas, row.left + 3, row.center[1], row.right - 3, row.center[1] - 1, "red")
    for seat, column in enumerate(columns):
        standing = str(game.standing(seat))
        write(canvas, standing, column.part(0, 0.875, 1, 1), _chalk(leg, seat), CHALK if len(standing) < 5 else BOLD)


def _race(canvas: Canvas, body: Box, leg: Leg, game: Race) -> None:
    is_solo = game.players == 1
    if not is_solo:
        _divide(canvas, body.part(0, 0.12, 1, 1))
    for seat, column in enumerate([body] if is_solo else _two_columns(canvas, body, leg)):
        wanted = column.part(0, 0.24, 1, 0.42) if is_solo else column.part(0, 0.12, 1, 0.28)
        label = game.wanted(seat).label if seat not in game.winners else "Home" if is_solo else "Won"
        write(canvas, label, wanted, _chalk(leg, seat), CHALK)
        grid, (rows, across) = column.part(0.05, 0.46 if is_solo else 0.31, 0.97, 0.99), (5, 5) if is_solo else (8, 3)
        cells = [cell for row in grid.rows(rows) for cell in row.columns(across)]
        for place, (target, cell) in enumerate(zip(game.targets, cells, strict=False)):
            to_go = place - game.standing(seat)
            if to_go < 0:
                tick(canvas, cell)
            else:
                text = target.label if target.number == BULL else str(target.number)
                write(canvas, text, cell, "grey" if to_go else "yellow")


def _roll_call(canvas: Canvas, box: Box, leg: Leg) -> list[Box]:
    """Writes a name on each row, and strikes out those who are out."""
    rows = box.rows(max(len(leg.players), 6))[: len(leg.players)]
    for seat, row in enumerate(rows):
        name = _name(canvas, row.part(0.03, 0, 0.53, 1), leg, seat, "left")
        if leg.game.is_out(seat):
            _strike(canvas, name)
        elif _chalk(leg, seat) == "white":
            below = name.bottom + 3 * canvas.dot[1]
            _rule(canvas, name.left, below, row.right - 2, below, "white")
    return rows


def _killer(canvas: Canvas, body: Box, leg: Leg, game: Killer) -> None:
    for seat, row in enumerate(_roll_call(canvas, body.part(0, 0.01, 1, 0.98), leg)):
        is_out = game.is_out(seat)
        write(
            canvas,
            str(game.numbers[seat]),
            row.part(0.52, 0, 0.68, 1),
            "grey" if is_out else "yellow",
            BOLD,
            "right",
        )
        if game.is_killer[seat] and not is_out:
            write(canvas, "K", row.part(0.7, 0, 0.81, 1), "red", BOLD)
        for cell in row.part(0.82, 0, 0.98, 1).columns(3)[: game.lives[seat]]:
            write(canvas, "l", cell, "white" if seat == leg.seat else "sky", BOLD)


def _shanghai(canvas: Canvas, body: Box, leg: Leg, game: Shanghai) -> None:
    for number, cell in enumerate(body.part(0.03, 0.02, 0.97, 0.12).columns(ROUNDS), 1):
        ink = "red" if game.eliminate and number in ELIMINATION_ROUNDS else "grey"
        written = write(canvas, str(number), cell, "yellow" if number == game.round else ink, BOLD)
        if number < game.round:
            _strike(canvas, written)
        elif number == game.round:
            canvas.setcolor(canvas.ink["yellow"])
            canvas.rectangle(*written.inset(*(-2 * size for size in canvas.dot)))
    for seat, row in enumerate(_roll_call(canvas, body.part(0, 0.13, 1, 0.98), leg)):
        if seat in game.shanghais:
            write(canvas, "S!", row.part(0.53, 0, 0.73, 1), "red", BOLD, "right")
        elif game.round_points[seat]:
            write(canvas, f"+{game.round_points[seat]}", row.part(0.53, 0, 0.73, 1), "sky", PLAIN, "right")
        write(canvas, str(game.points[seat]), row.part(0.74, 0, 0.97, 1), _chalk(leg, seat), BOLD, "right")
