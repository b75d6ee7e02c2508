"""The winner's screen: a cup, the statistics of the game, and the offer of another."""

from typing import NamedTuple

from games.darts30.art.colors import SEAT_INKS, STAGE
from games.darts30.art.confetti import Confetti
from games.darts30.art.lettering import write_gilt, write_heading, write_name
from games.darts30.art.props import paint_trophy
from games.darts30.art.surfaces import (
    draw_rule,
    inset,
    paint_chalkboard,
    paint_curtain,
    paint_fascia,
    paint_ledge,
    slate_within,
)
from retro import Box, Canvas

_FRAME = (0.36, 0.22, 0.985, 0.885)
_FASCIA_FOOT, _TABLE_TOP, _FOOTER_TOP = 0.175, 0.885, 0.925

BUTTONS = {(0.615, _FOOTER_TOP, 0.75, 1.0): "y", (0.769, _FOOTER_TOP, 0.903, 1.0): "n"}


class Report(NamedTuple):
    """What is told of a finished game. The tuples are by seat."""

    title: str
    names: tuple[str, ...]
    winner: int
    figures: tuple[tuple[tuple[str, str], ...], ...]
    """Captions, and what stands beside them."""
    wins: tuple[int, ...]
    was_counted: bool


def paint_stage(canvas: Canvas) -> None:
    paint_curtain(canvas, canvas.box(bottom=_TABLE_TOP), (-0.98, 0.2))
    paint_fascia(canvas, _FASCIA_FOOT)
    paint_chalkboard(canvas, canvas.box(*_FRAME))
    paint_ledge(canvas, canvas.box(0, _TABLE_TOP, 1, _FOOTER_TOP), -0.65)
    canvas.gradient(canvas.box(top=_FOOTER_TOP), "lacquer", 0.2, 0.7)
    paint_trophy(canvas, canvas.box(0.01, 0.4, 0.345, 0.9))


def _paint_report(canvas: Canvas, report: Report) -> None:
    canvas.layer(paint_stage)
    write_gilt(canvas, f"{report.names[report.winner]} wins!", canvas.box(0.03, 0.025, 0.97, 0.13))
    slate = inset(canvas, slate_within(canvas, canvas.box(*_FRAME)), 1)
    write_heading(canvas, report.title, slate.part(0, 0.015, 1, 0.095))
    table, tally = slate.part(0, 0.235, 1, 0.885), slate.part(0, 0.905, 1, 1)
    draw_rule(canvas, tally.left, table.bottom + 1, tally.right, table.bottom + 1)
    for seat, plate in enumerate(slate.part(0, 0.125, 1, 0.215).columns(2)):
        canvas.fill(plate.inset(1, 0), SEAT_INKS[seat])
        write_name(canvas, report.names[seat], plate.inset(1, 0), "black")
    for row, (caption, first), (_, second) in zip(table.rows(len(report.figures[0])), *report.figures, strict=True):
        _draw_line(canvas, row, caption, (first, second), "gray")
    if report.was_counted:
        _draw_line(canvas, tally, "Games won", tuple(map(str, report.wins)), "white")
    else:
        write_name(canvas, "Replayed: not counted", tally, "white")


def _draw_line(canvas: Canvas, row: Box, caption: str, figures: tuple[str, ...], ink: str) -> None:
    write_name(canvas, caption, row.part(0.22, 0, 0.78, 1), ink)
    for seat, cell in enumerate((row.part(0, 0, 0.22, 1), row.part(0.78, 0, 1, 1))):
        canvas.label(figures[seat], cell, SEAT_INKS[seat])


def draw(canvas: Canvas, report: Report, wants_another: bool, confetti: Confetti) -> None:
    canvas.recolor(STAGE)
    canvas.layer(_paint_report, report)
    confetti.draw(canvas, behind=canvas.box(*_FRAME))
    question = canvas.box(0.02, _FOOTER_TOP + 0.01, 0.98, 0.99)
    canvas.label("Another game? (Y/N)", question.part(0, 0, 0.58, 1), "white", align="right")
    for answer, left, is_chosen in (("Yes", 0.62, wants_another), ("No", 0.78, not wants_another)):
        button = question.part(left, 0, left + 0.14, 1)
        canvas.fill(button, "yellow" if is_chosen else "black")
        canvas.bevel(button, "white" if is_chosen else "gray", "amber" if is_chosen else "dim")
        canvas.label(answer, button, "black" if is_chosen else "gray")
