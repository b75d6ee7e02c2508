"""The winner's screen: a cup, the figures of the game, and the offer of another."""

from typing import NamedTuple

from games.darts30.art.confetti import Confetti
from games.darts30.art.darts import draw_dart
from games.darts30.art.furniture import bevel, fill, inset, paint, sunken, window
from games.darts30.art.lettering import GOLD, headline
from games.darts30.art.opening import paint_wallpaper
from games.darts30.colors import SEAT_COLORS
from retro import Box, Canvas, LineStyle, Thickness

_DIALOG = (0.385, 0.3, 0.96, 0.92)
_STANDINGS = {"x01": "Score left", "cricket": "Marks", "around-the-clock": "Targets hit"}

_CUP = (
    (0.33, 0), (0.33, 0.025), (0.3, 0.04), (0.295, 0.16), (0.27, 0.27), (0.22, 0.37), (0.14, 0.45), (0.06, 0.5),
    (0.04, 0.55), (0.075, 0.58), (0.04, 0.61), (0.05, 0.68), (0.12, 0.73), (0.21, 0.755), (0.21, 0.78),
)  # fmt: skip
"""The right-hand outline, as shares of the trophy's box: out from its axis, and down."""
_HANDLE = ((0.3, 0.09), (0.38, 0.055), (0.45, 0.08), (0.475, 0.15), (0.44, 0.24), (0.34, 0.32), (0.21, 0.38))
_GLEAMS = ((1, -1, "wood"), (0.8, -1, "brass"), (0.25, -0.85, "yellow"), (-0.4, -0.58, "white"))
"""Upright bands that round the cup: the shares of its half-width that each lies between."""


class Report(NamedTuple):
    """What is told of a finished game. The tuples are by seat."""

    title: str
    names: tuple[str, ...]
    winner: int
    figures: tuple[tuple[tuple[str, str], ...], ...]
    wins: tuple[int, ...]
    save_failure: str


def paint_results(canvas: Canvas) -> None:
    paint_wallpaper(canvas)
    _draw_trophy(canvas, canvas.box(0.03, 0.39, 0.36, 0.93))


def _draw_trophy(canvas: Canvas, box: Box) -> None:
    def side(outline: tuple[tuple[float, float], ...], share: float) -> list[tuple[int, int]]:
        x = box.center[0]
        return [(x + round(out * share * box.width), box.top + round(down * box.height)) for out, down in outline]

    for degrees, seat in ((112, 1), (68, 1), (90, 0)):
        draw_dart(canvas, (box.center[0], box.top + box.height // 7), box.width * 0.47, degrees, seat)
    canvas.setlinestyle(LineStyle.SOLID_LINE, 0, Thickness.THICK_WIDTH)
    for share, color in ((-1, "yellow"), (1, "brass")):
        canvas.setcolor(canvas.ink[color])
        canvas.drawpoly(side(_HANDLE, share))
    canvas.setlinestyle(LineStyle.SOLID_LINE)
    for right, left, color in _GLEAMS:
        paint(canvas, color)
        canvas.fillpoly(side(_CUP, right) + side(_CUP, left)[::-1])
    canvas.setcolor(canvas.ink["grain"])
    for ring in (2, 7, 10):
        canvas.line(*side(_CUP, -1)[ring], *side(_CUP, 1)[ring])

    for step in (box.part(0.19, 0.78, 0.81, 0.95), box.part(0.12, 0.95, 0.88, 1)):
        fill(canvas, step, "grain")
        bevel(canvas, step, "brass", "wood")
    plate = box.part(0.25, 0.815, 0.75, 0.915)
    fill(canvas, plate, "yellow")
    canvas.label("WINNER", plate, canvas.ink["black"])


def draw(canvas: Canvas, report: Report, wants_another: bool, confetti: Confetti) -> None:
    canvas.layer(paint_results)
    confetti.draw(canvas)
    window(canvas, canvas.box(*_DIALOG))
    headline(canvas, f"{report.names[report.winner]} wins!", canvas.box(0.04, 0.08, 0.96, 0.2), GOLD)
    dialog = inset(canvas, canvas.box(*_DIALOG), 2)
    heading = dialog.part(0, 0, 1, 0.1)
    fill(canvas, heading, "red")
    canvas.label(report.title, heading, canvas.ink["white"])

    _draw_figures(canvas, dialog.part(0.02, 0.13, 0.98, 0.69), report)

    canvas.label("Another game? (Y/N)", dialog.part(0, 0.72, 1, 0.83), canvas.ink["black"])
    for answer, left, is_chosen in (("Yes", 0.14, wants_another), ("No", 0.54, not wants_another)):
        button = dialog.part(left, 0.85, left + 0.32, 0.97)
        fill(canvas, button, "navy" if is_chosen else "gray")
        bevel(canvas, button, "white", "black")
        canvas.label(answer, button, canvas.ink["yellow" if is_chosen else "black"])


def _draw_figures(canvas: Canvas, box: Box, report: Report) -> None:
    sunken(canvas, box, "slate")
    for seat, figures in enumerate(report.figures):
        for (caption, figure), row in zip((*figures, ("Games won", str(report.wins[seat]))), box.rows(8), strict=True):
            canvas.label(caption, row, canvas.ink["silver"])
            canvas.label(figure, row, canvas.ink[SEAT_COLORS[seat]], align="right" if seat else "left")
