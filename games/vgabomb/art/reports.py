"""The summary of a game, and the Final Statistics."""

from collections.abc import Callable, Sequence

import numpy as np

from games.vgabomb.art.battlefield import draw_at_rest, draw_battlefield
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.plates import banner, draw_board, even_rows, footer, is_wide, key_hints, window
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
    margin = 0.22 if is_wide(canvas) else 0.05
    box = canvas.box(margin, 0.015, 1 - margin, 0.535 if canvas.dot[1] > 1 else 0.58)
    draw_board(canvas, box, _write_summary, tuple(duel.match.results), duel.players)


def _write_summary(canvas: Canvas, inside: Box, results: tuple[Result, ...], players: Players) -> None:
    match, result, rows = Match([*results]), results[-1], even_rows(inside, 10)
    canvas.label(f"Game {len(results)} of {GAMES}", rows[0].moved(0, -1), "dim")
    write_verdict(canvas, rows[1]._replace(top=rows[1].top - 1), result, players)
    lines: list[Line] = [
        ("Shots fired", lambda side: result.shots[side]),
        ("Deserters", result.deserters),
        ("Enemy killed", lambda side: result.casualties(side.enemy)),
        ("Games won", match.wins),
        ("Rating", match.rating),
    ]
    _draw_table(canvas, [row.moved(0, row.height // 3) for row in rows[2:8]], players, lines)
    if match.is_over:
        key_hints(canvas, ("Enter", "Final Statistics"), box=rows[9])
    else:
        key_hints(canvas, ("", "Play again?"), ("Y/Enter", "Yes"), ("N", "No"), box=rows[9])


def write_verdict(canvas: Canvas, row: Box, result: Result, players: Players) -> None:
    """On a bar of the winner's colour, right across a board."""
    bar = row.inset(1 - 5 * canvas.dot[0], 0)
    if result.winner is None:
        canvas.fill(bar, "white")
        canvas.label("Both camps deserted: a draw", row, "black")
    else:
        banner(canvas, bar, result.winner)
        cause = "Own shell" if result.own_shell else "Direct hit" if result.is_direct_hit else "Surrender"
        canvas.label(f"{cause}! {players[result.winner].name} wins", row, "black")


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


def draw_parade(canvas: Canvas, tick: int, beaten: Side | None = None) -> Box:
    """Two camps at sunset. Returns the room for a board between them."""
    draw_at_rest(canvas, _PARADE, SUNSET, tick, beaten)
    margin = 0.19 if is_wide(canvas) else 0.04
    return canvas.box(margin, 0.02, 1 - margin, 0.77)


def write_heading(canvas: Canvas, inside: Box, text: str) -> Box:
    """Returns the room under it."""
    canvas.label(text, inside.part(0, 0, 1, 0.14), "white", size=2, shadow=canvas.tone("iron", 0.45))
    return inside.part(0, 0.15, 1, 1)


def draw_final_statistics(canvas: Canvas, match: Match, players: Players, note: str, tick: int) -> None:
    leader = match.leader
    box = draw_parade(canvas, tick, None if leader is None else leader.enemy)
    draw_board(canvas, box, _write_final_statistics, tuple(match.results), players)
    plaque = footer(canvas).part(0.008, 0.08, 0.992, 0.94)
    window(canvas, plaque)
    if note:
        canvas.label(note, plaque.inset(1).part(0, 0.64, 1, 1), "white")
    text = "Honours are even" if leader is None else f"{players[leader].name} wins!"
    ink = "white" if leader is None else SIDE_INKS[leader]
    canvas.label(text, plaque.inset(1).part(0, 0, 1, 0.66 if note else 1), ink, size=2)
    key_hints(canvas, ("Space", "New match"), ("Enter", "Quit"))


def _write_final_statistics(canvas: Canvas, inside: Box, results: tuple[Result, ...], players: Players) -> None:
    match, body = Match([*results]), write_heading(canvas, inside, "Final Statistics")
    lines: list[Line] = [
        ("Games won", match.wins),
        ("Shots fired", match.shots),
        ("Deserters", match.deserters),
        ("Enemy killed", lambda side: match.casualties(side.enemy)),
        (f"Wins x {POINTS_A_WIN}", lambda side: POINTS_A_WIN * match.wins(side)),
        ("Rating", match.rating),
    ]
    _draw_table(canvas, even_rows(body.part(0, 0, 1, 0.72), len(lines) + 1), players, lines)
    canvas.label("Winner and men killed, by game", body.part(0, 0.75, 1, 0.85), "dim")
    for number, place in enumerate(body.part(0, 0.86, 1, 1).inset(-3, 0).columns(GAMES)):
        _write_game(canvas, place._replace(right=place.right - 1), results[number] if number < len(results) else None)


def _write_game(canvas: Canvas, tile: Box, result: Result | None) -> None:
    """A tile that points to its winner's side, with the men that the game cost the loser."""
    if result is None or result.victim is None:
        canvas.bevel(tile, canvas.tone("iron", 0.5), canvas.tone("iron", 0.5))
        canvas.label("=" if result else "", tile, "white")
        return
    winner, tip = result.victim.enemy, max(tile.width - 27, 2)
    rows, columns = np.ogrid[: tile.height, : tile.width]
    from_the_tip = tile.width - 1 - columns if winner else columns
    is_tile = (from_the_tip + 0.5) * tile.height >= np.abs(2 * rows - tile.height + 1) * tip
    canvas.gradient(tile, SIDE_RAMPS[winner], 0.9, 0.63, where=is_tile)
    canvas.label(str(result.casualties(result.victim)), tile.moved(winner.facing * (tip // 2), 0), "black")
