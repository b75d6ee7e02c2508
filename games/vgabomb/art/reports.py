"""The summary of a game, and the Final Statistics."""

from collections.abc import Callable, Sequence

import numpy as np

from games.vgabomb.art.battlefield import draw_at_rest, draw_battlefield
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.plates import banner, board, even_rows, footer, is_wide, key_hints, window
from games.vgabomb.art.scenery import SUNSET
from games.vgabomb.duel import Duel, Players
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.landscapes import ALPS
from games.vgabomb.rules.layout import Layout, Shape
from games.vgabomb.rules.match import GAMES, POINTS_A_WIN, Match, Result
from retro import Box, Canvas

Line = tuple[str, Callable[[Side], int]]

_DOME = ALPS.outlines[2]
_PARADE = Layout(260, 260, Shape(ALPS, _DOME, 30), size=400, wind=12, left_place=165, right_place=1435)


def draw_summary(canvas: Canvas, duel: Duel) -> None:
    """The board, over a field that is still burning."""
    draw_battlefield(canvas, duel)
    match, result, margin = duel.match, duel.match.results[-1], 0.22 if is_wide(canvas) else 0.05
    rows = even_rows(board(canvas, canvas.box(margin, 0.015, 1 - margin, 0.535 if canvas.dot[1] > 1 else 0.58)), 10)
    canvas.label(f"Game {len(match.results)} of {GAMES}", rows[0].moved(0, -1), "dim")
    heading = rows[1]._replace(top=rows[1].top - 1)
    if result.winner is None:
        canvas.fill(heading, "white")
    else:
        banner(canvas, heading, result.winner)
    canvas.label(verdict(result, duel.players), rows[1], "black")
    lines: list[Line] = [
        ("Shots fired", lambda side: result.shots[side]),
        ("Deserters", result.deserters),
        ("Casualties", result.casualties),
        ("Games won", match.wins),
        ("Rating", match.rating),
    ]
    _draw_table(canvas, [row.moved(0, row.height // 3) for row in rows[2:8]], duel.players, lines)
    if match.is_over:
        key_hints(canvas, ("Enter", "Final Statistics"), box=rows[9])
    else:
        key_hints(canvas, ("", "Play again?"), ("Y/Enter", "Yes"), ("N", "No"), box=rows[9])


def verdict(result: Result, players: Players) -> str:
    if result.victim is None:
        return "Both camps deserted: a draw"
    if result.own_shell:
        return f"Own shell! {players[result.victim.enemy].name} wins"
    return f"Direct hit! {players[result.victim.enemy].name} wins"


def _draw_table(canvas: Canvas, rows: Sequence[Box], players: Players, lines: Sequence[Line]) -> None:
    """A row of names, then a row for each line. The last is the one that counts."""
    for side in Side:
        canvas.label(players[side].name, _column(rows[0], side), SIDE_INKS[side], align="right")
    for row, (name, value) in zip(rows[1:], lines, strict=True):
        is_total = row is rows[-1]
        canvas.label(name, row, "white" if is_total else "dim", align="left")
        for side in Side:
            canvas.label(str(value(side)), _column(row, side), SIDE_INKS[side] if is_total else "white", align="right")


def _column(row: Box, side: Side) -> Box:
    return row.part(0.66, 0, 1, 1) if side else row.part(0.32, 0, 0.66, 1)


def draw_parade(canvas: Canvas, heading: str, tick: int, beaten: Side | None = None) -> Box:
    """A large board between the two camps. Returns the room under its heading."""
    draw_at_rest(canvas, _PARADE, SUNSET, tick, beaten)
    margin = 0.19 if is_wide(canvas) else 0.04
    inside = board(canvas, canvas.box(margin, 0.02, 1 - margin, 0.77))
    canvas.label(heading, inside.part(0, 0, 1, 0.14), "white", size=2, shadow=canvas.tone("iron", 0.45))
    return inside.part(0, 0.15, 1, 1)


def draw_final_statistics(canvas: Canvas, match: Match, players: Players, is_a_record: bool, tick: int) -> None:
    leader = match.leader
    inside = draw_parade(canvas, "Final Statistics", tick, None if leader is None else leader.enemy)
    lines: list[Line] = [
        ("Games won", match.wins),
        ("Shots fired", match.shots),
        ("Deserters", match.deserters),
        ("Casualties", match.casualties),
        ("Enemy killed", lambda side: match.casualties(side.enemy)),
        (f"Wins x {POINTS_A_WIN}", lambda side: POINTS_A_WIN * match.wins(side)),
        ("Rating", match.rating),
    ]
    _draw_table(canvas, even_rows(inside.part(0, 0, 1, 0.72), len(lines) + 1), players, lines)
    canvas.label("Winner and men killed, by game", inside.part(0, 0.75, 1, 0.85), "dim")
    _draw_games(canvas, inside.part(0, 0.86, 1, 1), match)
    plaque = footer(canvas).part(0.008, 0.08, 0.992, 0.94)
    window(canvas, plaque)
    if is_a_record:
        canvas.label("One for the records", plaque.inset(1).part(0, 0.64, 1, 1), "white")
    text, ink = (
        ("Honours are even", "white") if leader is None else (f"{players[leader].name} wins!", SIDE_INKS[leader])
    )
    canvas.label(text, plaque.inset(1).part(0, 0, 1, 0.66 if is_a_record else 1), ink, size=2)
    key_hints(canvas, ("Space", "New match"), ("Enter", "Quit"))


def _draw_games(canvas: Canvas, box: Box, match: Match) -> None:
    """A tile for each game, which points to its winner's side, with the men that it cost the loser."""
    for number, place in enumerate(box.columns(GAMES)):
        tile = place.inset(1, 0)
        if number >= len(match.results) or (victim := match.results[number].victim) is None:
            canvas.bevel(tile, canvas.tone("iron", 0.5), canvas.tone("iron", 0.5))
            canvas.label("=" * (number < len(match.results)), tile, "white")
            continue
        rows, columns = np.ogrid[: tile.height, : tile.width]
        from_the_tip = columns if victim is Side.RIGHT else tile.width - 1 - columns
        is_tile = from_the_tip >= np.abs(2 * rows - tile.height + 1) * tile.width / (5 * tile.height) - 0.5
        canvas.gradient(tile, SIDE_RAMPS[victim.enemy], 0.85, 0.45, where=is_tile)
        canvas.label(str(match.results[number].casualties(victim)), tile, "black")
