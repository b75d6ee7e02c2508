"""The slate during a drill, and the report on a player's throw."""

from games.arcade_darts.art import oche, pages, pub
from games.arcade_darts.art.board import SMALL
from games.arcade_darts.art.game_screen import draw_contest
from games.arcade_darts.art.lettering import BOLD, CHALK, PLAIN, write
from games.arcade_darts.art.scoreboards import head_scoreboard, tick
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.commentary import bed_in_words
from games.arcade_darts.play.figures import decimal
from games.arcade_darts.play.landing import Wear
from games.arcade_darts.play.practice import FreeThrowing, Practice
from games.darts import dart_at
from games.darts.accuracy import FEWEST_DARTS, Accuracy
from games.darts.board import Point, point_at
from games.darts.tactics import ScoringAim
from retro import Box, Canvas

_GROUP, _BOARD = (0.29, 0.45), (0.71, 0.45)
_GROUP_RINGS = (25, 50, 75)
"""In millimetres from the target."""
_GROUP_SIZE = 1.5
_WORTH_MENTIONING = 0.5
"""In points for three darts."""


def draw_practice(canvas: Canvas, practice: Practice, wear: Wear, advice: str) -> None:
    draw_contest(canvas, practice, wear, advice, _drill_slate, practice.goal, target=practice.target)


def _drill_slate(canvas: Canvas, face: Box, practice: Practice, goal: str) -> None:
    body = head_scoreboard(canvas, face, practice.title)
    write(canvas, goal, body.part(0, 0.02, 1, 0.16 if practice.route else 0.2), "white", CHALK)
    write(canvas, practice.route, body.part(0, 0.16, 1, 0.24), "yellow")
    across = 5 if practice.rounds <= 10 else 7
    rows = body.part(0.03, 0.25, 0.97, 0.55).rows(-(-practice.rounds // across))
    cells = [cell for row in rows for cell in row.columns(across)]
    for cell, result in zip(cells, practice.results, strict=False):
        if isinstance(practice, FreeThrowing):
            write(canvas, str(result), cell, "sky")
        elif result:
            tick(canvas, cell)
        else:
            write(canvas, "x", cell, "red")
    for to_go, cell in enumerate(cells[len(practice.results) :]):
        write(canvas, "." if to_go else "?", cell, "grey" if to_go else "yellow")
    pages.rule(canvas, body.part(0.03, 0.57, 0.97, 1))
    accuracy = practice.accuracy
    right, up = accuracy.bias if accuracy else (0, 0)
    lines = (
        practice.so_far,
        ("Spread", f"{accuracy.spread:.0f} mm" if accuracy else "-"),
        ("Left" if right < 0 else "Right", f"{abs(right):.0f} mm" if accuracy else "-"),
        ("Low" if up < 0 else "High", f"{abs(up):.0f} mm" if accuracy else "-"),
    )
    shown = lines if practice.measures else lines[:1]
    pages.ledger(canvas, body.part(0.04, 0.6, 0.96, 0.6 + 0.095 * len(shown)), shown, face=PLAIN)


def draw_report(
    canvas: Canvas, verdict: str, misses: tuple[Point, ...], accuracy: Accuracy | None, aim: ScoringAim | None
) -> None:
    canvas.layer(_report, verdict, misses, accuracy, aim)


def _report(
    canvas: Canvas, verdict: str, misses: tuple[Point, ...], accuracy: Accuracy | None, aim: ScoringAim | None
) -> None:
    pages.page(canvas, "Where to Aim", pages.GO_ON)
    pages.subheading(canvas, verdict or (f"From your last {accuracy.darts} practice darts" if accuracy else ""))
    pub.hang_board(canvas, _BOARD, SMALL)
    _group(canvas, misses, accuracy)
    if not (accuracy and aim):
        advice = f"It takes {FEWEST_DARTS} darts of free throwing or doubles"
        write(canvas, "Not measured yet", canvas.box(0.1, 0.71, 0.9, 0.77), "yellow", BOLD)
        write(canvas, advice, canvas.box(0.09, 0.78, 0.91, 0.84), "white")
        return
    best = _place(canvas, _BOARD, SMALL, aim.point)
    oche.draw_rays(canvas, best, 8, 13, "yellow")
    oche.draw_ring(canvas, best)
    right, up = accuracy.sure_bias
    throw = (
        f"Spread {accuracy.spread:.0f} mm",
        f"{abs(right):.0f} mm {'right: press sooner' if right > 0 else 'left: press later'}"
        if right
        else "No pull to either side",
        f"{abs(up):.0f} mm {'high: let go sooner' if up > 0 else 'low: hold longer'}" if up else "Neither high nor low",
    )
    gain = aim.average - aim.treble_twenty_average
    tactics = (
        f"Aim at {bed_in_words(dart_at(*aim.point))}",
        f"It would average {decimal(aim.average)}",
        f"Treble 20 would give {decimal(aim.treble_twenty_average)}" if gain >= _WORTH_MENTIONING else "",
    )
    for (x, _), lines in ((_GROUP, throw), (_BOARD, tactics)):
        headline, *rows = canvas.box(x - 0.205, 0.7, x + 0.205, 0.86).rows(len(lines))
        write(canvas, lines[0], headline, "yellow", BOLD)
        for line, row in zip(lines[1:], rows, strict=True):
            write(canvas, line, row, "white")


def _place(canvas: Canvas, centre: tuple[float, float], size: float, point: Point) -> tuple[int, int]:
    (column, row), (across, down) = canvas.point(*centre), pixel_size(canvas)
    return column + round(point[0] * size / across), row - round(point[1] * size / down)


def _group(canvas: Canvas, misses: tuple[Point, ...], accuracy: Accuracy | None) -> None:
    """Every dart, as if all had been thrown at one point. The oval is a standard deviation about their middle."""
    reach, (across, down) = _GROUP_RINGS[-1], canvas.dot
    rings = [point_at(radius, 360 * dot / radius) for radius in _GROUP_RINGS for dot in range(radius)]
    axes = [point_at(radius, degrees) for radius in range(0, reach, 5) for degrees in range(0, 360, 90)]
    for point in rings + axes:
        x, y = _place(canvas, _GROUP, _GROUP_SIZE, point)
        canvas.fill(Box(x, y, x + across - 1, y + down - 1), "grey")
    write(canvas, f"{reach} mm", canvas.box(0.4, 0.225, 0.52, 0.275), "grey", PLAIN, "left")
    for right, up in misses:
        if right * right + up * up <= reach * reach:
            x, y = _place(canvas, _GROUP, _GROUP_SIZE, (right, up))
            canvas.fill(Box(x, y, x + 2 * across - 1, y + 2 * down - 1).moved(-across // 2, -down // 2), "sky")
    if accuracy and max(map(abs, accuracy.bias)) + max(accuracy.scatter) <= reach:
        middle = _place(canvas, _GROUP, _GROUP_SIZE, accuracy.bias)
        wide, tall = (
            round(mm * _GROUP_SIZE / size) for mm, size in zip(accuracy.scatter, pixel_size(canvas), strict=True)
        )
        canvas.setcolor(canvas.ink["yellow"])
        canvas.ellipse(*middle, 0, 360, wide, tall)
        oche.draw_rays(canvas, middle, 2, 4, "yellow")
