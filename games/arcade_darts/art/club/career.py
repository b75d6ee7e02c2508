"""The pages of a career: its figures, a graph of form, the heat map, and the record against each rival."""

import math
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.board import chalk_board
from games.arcade_darts.art.lettering import BOLD, HEADING, PLAIN, write, write_name
from games.arcade_darts.layout import pixel_size
from games.arcade_darts.play.commentary import bed_label
from games.arcade_darts.play.figures import checkouts, decimal, percentage
from games.arcade_darts.play.players import OPPONENTS
from games.arcade_darts.play.practice import DRILLS
from games.darts import BEDS, bed_indices
from games.darts.career import FORM_LEGS, Career, Rivalry
from games.darts.statistics import Statistics
from retro import Box, Canvas

PAGES = ("Figures", "Form", "Heat map", "The sixteen", "Friends")
_TAB_EDGES = (0.1, 0.25, 0.365, 0.54, 0.75, 0.9)
TABS = [(left, 0.148, right, 0.212) for left, right in pairwise(_TAB_EDGES)]

_BODY = (0.11, 0.24, 0.89, 0.85)
_TREND_LEGS = 5
_GRID_POINTS = 20
_MAP, _MAP_SIZE = (0.355, 0.545), 0.76
_MAP_RADIUS = 180
"""In millimetres: past the doubles, and short of the numbers."""
_DART_GLOW = 20
"""How far one dart warms the map, in millimetres."""
_COLDEST = 0.1
_FAVOURITES = 6


def draw_career(canvas: Canvas, name: str, career: Career, page: str) -> None:
    """The career must not change while it is on show."""
    canvas.layer(_page, name, career, page)


def _page(canvas: Canvas, name: str, career: Career, page: str) -> None:
    pages.page(canvas, "", "Click, or Left and Right, to turn the page. Esc to leave")
    write_name(canvas, name, canvas.box(*pages.HEADING_AREA), "brass", HEADING, BOLD)
    for tab, area in zip(PAGES, TABS, strict=True):
        if tab == page:
            pages.highlight(canvas, canvas.box(*area))
        write(canvas, tab, canvas.box(*area), "on ruby" if tab == page else "yellow")
    pages.rule(canvas, canvas.box(0.1, 0.212, 0.9, 0.3))
    (_figures, _form, _heat_map, _sixteen, _friends)[PAGES.index(page)](canvas, career)


def _nothing_yet(canvas: Canvas, words: str) -> None:
    pub.stand(canvas, "pint", 0.5, 0.58)
    write(canvas, words, canvas.box(0.1, 0.63, 0.9, 0.7), "grey")


def _figures(canvas: Canvas, career: Career) -> None:
    figures, record, accuracy = career.statistics, career.record, career.accuracy
    best_legs = {start: career.by_start.get(start, Statistics()).best_leg for start in (501, 301)}
    throwing = (
        ("Average", decimal(figures.average)),
        ("First nine", decimal(figures.first_nine_average)),
        ("Checkouts", checkouts(figures)),
        ("Highest finish", str(figures.best_checkout or "-")),
        ("100 or more", str(figures.tons)),
        ("180s", str(figures.maximums)),
        *((f"Best leg, {start}", f"{darts} darts" if darts else "-") for start, darts in best_legs.items()),
    )
    bests = career.practice_bests
    results = (
        ("Matches", f"{record.won}-{record.lost}"),
        ("Legs", f"{record.legs_won}-{record.legs_lost}"),
        ("Titles", f"{career.titles} of {career.knockouts}"),
        ("Darts thrown", str(figures.darts)),
        ("Spread", f"{accuracy.spread:.0f} mm" if accuracy else "-"),
        *((drill.record_name, drill.summary(bests[drill.title]) if drill.title in bests else "-") for drill in DRILLS),
    )
    body = canvas.box(*_BODY)
    pages.ledger(canvas, body.part(0, 0, 0.48, 1), throwing, face=PLAIN)
    pages.ledger(canvas, body.part(0.54, 0, 1, 1), results, face=PLAIN)


def _form(canvas: Canvas, career: Career) -> None:
    """A bar for each leg's average, and through them a line for the average of the last few."""
    if not (form := career.form):
        _nothing_yet(canvas, "Every leg that you play will be chalked up here")
        return
    plot, (across, down) = canvas.box(0.165, 0.27, 0.89, 0.78), canvas.dot
    step = _GRID_POINTS * (1 + (max(form) > 100))
    ceiling = step * max(math.ceil(max(form) / step), 2)

    def row_of(average: float) -> int:
        return plot.bottom - round(average / ceiling * (plot.height - 1))

    for level in range(0, ceiling + 1, step):
        y = row_of(level)
        write(canvas, str(level), Box(0, y - 5 * down, plot.left - 3 * across, y + 5 * down), "grey", PLAIN, "right")
        pages.dotted_rule(canvas, plot.left, plot.right, y)
    columns = plot.columns(min(max(len(form), 10), FORM_LEGS))[: len(form)]
    bars = np.zeros((plot.height, plot.width), np.bool_)
    for average, column in zip(form, columns, strict=True):
        bars[row_of(average) - plot.top :, column.left - plot.left + across : column.right - plot.left + 1] = True
    canvas.gradient(plot, "graph", where=bars)
    trend = [_mean(form[max(leg - _TREND_LEGS, 0) : leg]) for leg in range(1, len(form) + 1)]
    path = [(column.center[0], row_of(average)) for column, average in zip(columns, trend, strict=True)]
    for ink, shifts in (("black", (-1, down)), ("yellow", range(down))):
        canvas.setcolor(canvas.ink[ink])
        for shift in shifts:
            for (x1, y1), (x2, y2) in pairwise(path):
                canvas.line(x1, y1 + shift, x2, y2 + shift)
    footer = canvas.box(0.165, 0.8, 0.89, 0.855)
    write(canvas, f"Average by leg, best {decimal(max(form))}", footer, "sky", PLAIN, "left")
    write(canvas, f"Line: last {_TREND_LEGS}, now {decimal(trend[-1])}", footer, "yellow", PLAIN, "right")


def _mean(values: tuple[float, ...]) -> float:
    return math.fsum(values) / len(values)


def _heat_map(canvas: Canvas, career: Career) -> None:
    if not career.darts:
        _nothing_yet(canvas, "Your darts will warm the board here")
        return
    (column, row), (across, down) = canvas.point(*_MAP), (size / _MAP_SIZE for size in pixel_size(canvas))
    half_width, half_height = (int(_MAP_RADIUS / size) for size in (across, down))
    x, y = np.arange(-half_width, half_width + 1) * across, np.arange(half_height, -half_height - 1, -1) * down
    darts_x, darts_y = np.array(career.darts).T
    # Whole numbers sum exactly, so that every machine draws the same map.
    glow_x, glow_y = (
        np.rint(256 * np.maximum(1 - ((axis[:, None] - darts) / _DART_GLOW) ** 2, 0) ** 2)
        for axis, darts in ((x, darts_x), (y, darts_y))
    )
    density = np.einsum("yd,xd->yx", glow_y, glow_x)
    heat = np.sqrt(density / max(density.max(), 1))
    box = Box(column - half_width, row - half_height, column + half_width, row + half_height)
    is_near = x * x + y[:, None] ** 2 < _MAP_RADIUS**2
    canvas.paint(box, "heat", (heat - _COLDEST) / (1 - _COLDEST), cover=(heat > _COLDEST) & is_near)
    canvas.put(chalk_board(canvas, _MAP_SIZE), column, row)

    write(canvas, f"Last {len(career.darts)} darts", canvas.box(0.63, 0.25, 0.91, 0.31), "sky")
    hits = Counter(BEDS[index].name for index in bed_indices(darts_x, darts_y)).most_common(_FAVOURITES)
    lines = [
        ("Miss" if bed == "MISS" else bed_label(bed), percentage(count / len(career.darts))) for bed, count in hits
    ]
    pages.ledger(canvas, canvas.box(0.68, 0.33, 0.86, 0.33 + 0.062 * len(lines)), lines)
    key = canvas.box(0.67, 0.745, 0.87, 0.785)
    canvas.paint(key, "heat", np.linspace(0, 1, key.width))
    write(canvas, "few", canvas.box(0.67, 0.795, 0.87, 0.85), "grey", PLAIN, "left")
    write(canvas, "many", canvas.box(0.67, 0.795, 0.87, 0.85), "grey", PLAIN, "right")


def _sixteen(canvas: Canvas, career: Career) -> None:
    _rivals(canvas, ((opponent.short_name, career.rivals.get(opponent.rank)) for opponent in OPPONENTS))


def _friends(canvas: Canvas, career: Career) -> None:
    friends = [(rival, record) for rival, record in career.rivals.items() if isinstance(rival, str)]
    if friends:
        _rivals(canvas, sorted(friends, key=lambda friend: -friend[1].won - friend[1].lost))
    else:
        _nothing_yet(canvas, "You have not played a friend yet")


def _rivals(canvas: Canvas, rivals: Iterable[tuple[str, Rivalry | None]]) -> None:
    """The first sixteen, in two columns."""
    body, cells = canvas.box(*_BODY), []
    for column in (body.part(0, 0, 0.47, 1), body.part(0.53, 0, 1, 1)):
        headings, *rows = column.rows(len(OPPONENTS) // 2 + 1)
        write(canvas, "Won-lost", headings.part(0, 0, 0.72, 1), "sky", PLAIN, "right")
        write(canvas, "Legs", headings, "sky", PLAIN, "right")
        cells += rows
    for (name, record), cell in zip(rivals, cells, strict=False):
        write_name(canvas, name, cell.part(0, 0, 0.44, 1), "white" if record else "grey", PLAIN, align="left")
        if record:
            ink = "green" if record.won > record.lost else "red" if record.won < record.lost else "white"
            write(canvas, f"{record.won}-{record.lost}", cell.part(0, 0, 0.72, 1), ink, BOLD, "right")
            write(canvas, f"{record.legs_won}-{record.legs_lost}", cell, "grey", PLAIN, "right")
