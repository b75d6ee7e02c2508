"""A Challenge's running score and the high-score tables."""

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.effects import SHOWER_TICKS, confetti
from games.arcade_darts.art.lettering import BOLD, CHALK, PLAIN, write, write_name
from games.arcade_darts.art.screens.questions import NameForm
from games.arcade_darts.play.challenge import STAGES, Award, Progress
from games.arcade_darts.play.figures import stopwatch
from games.arcade_darts.saves.scores import TABLE_LENGTH, Entry, is_timed
from retro import Canvas

_COUNTING_TICKS = 50


def _result_text(table: str, result: int) -> str:
    return stopwatch(result) if is_timed(table) else str(result)


def draw_standing(canvas: Canvas, before: Progress, award: Award, age: int) -> None:
    canvas.layer(_standing_page, before, award)
    score = before.score + sum(award) * min(age, _COUNTING_TICKS) // _COUNTING_TICKS
    write(canvas, str(score), canvas.box(0.6, 0.68, 0.87, 0.8), "white", CHALK, "right")
    if award.win and before.wins + 1 == STAGES:
        figures = canvas.box(0.42, 0.26, 0.89, 0.82), canvas.box(0.1, 0.71, 0.42, 0.8)
        confetti(canvas, canvas.box(), age % SHOWER_TICKS, *figures)


def _standing_page(canvas: Canvas, before: Progress, award: Award) -> None:
    wins = before.wins + bool(award.win)
    if not award.win:
        pages.page(canvas, "Challenge over", pages.GO_ON)
    elif wins == STAGES:
        pages.page(canvas, "CHAMPION!", pages.GO_ON)
    else:
        pages.page(canvas, "Match won", "Click for the next match, or press Esc and come back to it later")
    pages.subheading(canvas, f"You {'beat' if award.win else 'lost to'} {before.opponent.name}")
    # The cup grows with every win.
    pub.stand(canvas, "trophy" if award.win else "pint", 0.25, 0.7, 0.9 + 0.6 * wins / STAGES)
    write(canvas, f"{wins} of {STAGES} beaten", canvas.box(0.1, 0.72, 0.4, 0.79), "grey")
    lines = ("Score so far", "Win", "Margin bonus", "Darts bonus")
    figures = (str(before.score), *(f"+{points}" for points in award))
    pages.ledger(canvas, canvas.box(0.44, 0.28, 0.87, 0.64), list(zip(lines, figures, strict=True)))
    pages.rule(canvas, canvas.box(0.44, 0.66, 0.87, 0.7))
    write(canvas, "Total", canvas.box(0.44, 0.68, 0.6, 0.8), "yellow", CHALK, "left")


def high_score_form(table: str, result: int, place: int, offer: str) -> NameForm:
    heading = "A best time!" if is_timed(table) else "A high score!"
    return NameForm(heading, f"Number {place + 1} in the table", _result_text(table, result), "trophy", offer)


def draw_table(canvas: Canvas, table: str, description: str, entries: tuple[Entry, ...], lit: int | None) -> None:
    canvas.layer(_table_page, table, description, entries, lit)


def _table_page(canvas: Canvas, table: str, description: str, entries: tuple[Entry, ...], lit: int | None) -> None:
    timed = is_timed(table)
    pages.page(canvas, "Best Times" if timed else "High Scores", pages.GO_ON)
    pages.subheading(canvas, description)
    for place, row in enumerate(canvas.box(0.13, 0.225, 0.87, 0.85).rows(TABLE_LENGTH)):
        ink, note_ink, result_ink = "grey" if place >= len(entries) else "yellow", "sky", "white"
        if place == lit:
            ink = note_ink = result_ink = "on ruby"
            pages.highlight(canvas, row)
        write(canvas, f"{place + 1}.", row.part(0, 0, 0.08, 1), ink, BOLD, "right")
        if place >= len(entries):
            write(canvas, ". " * 38, row.part(0.11, 0, 1, 1), ink, PLAIN, "left")
            continue
        name, result, detail = entries[place].name, entries[place].result, entries[place].detail
        note = f"{detail} darts" if timed else "Champion" if detail >= STAGES else f"{detail} beaten"
        write_name(canvas, name, row.part(0.11, 0, 0.54, 1), ink, BOLD, PLAIN, align="left")
        write(canvas, note, row.part(0.54, 0, 0.75, 1), note_ink, PLAIN, "right")
        write(canvas, _result_text(table, result), row.part(0.75, 0, 0.98, 1), result_ink, BOLD, "right")
