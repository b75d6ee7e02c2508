"""The knockout's bracket, from the draw on the left to the cup on the right."""

from games.arcade_darts.art import pages, pub
from games.arcade_darts.art.effects import SHOWER_TICKS, confetti
from games.arcade_darts.art.lettering import BOLD, HEADING, PLAIN, write, write_name
from games.arcade_darts.play.match import Tournament
from games.arcade_darts.play.players import Player
from games.arcade_darts.play.tiers import Tier
from games.darts.knockout import FINAL, Knockout, round_name
from retro import Box, Canvas

_LEFT, _TOP, _BOTTOM = 0.035, 0.045, 0.86
_WIDTH = 0.95
_ROW = (_BOTTOM - _TOP) / 16
_GUTTER = 0.022
"""The part of a column that holds the lines."""


def draw_bracket(canvas: Canvas, tournament: Tournament, age: int) -> None:
    bracket = tournament.bracket
    results, size = tuple(sorted(bracket.results.items())), len(bracket.entrants)
    canvas.layer(_chalked_bracket, bracket.entrants, results, tournament.marked, tournament.tier, str(tournament.terms))
    lit, result = (tournament.live[0], tournament.live[1].result) if tournament.live else (tournament.own_tie, None)
    for side, player in enumerate(bracket.sides(lit) if lit else ()):
        assert lit and player
        cell = _cell(canvas, size, 2 * lit + side)
        pages.highlight(canvas, cell.inset(-canvas.dot[0], 0))
        _entry(canvas, cell, player, result and result[side], "on ruby", "on ruby")
    pages.write_prompt(canvas, _prompt(tournament))
    if bracket.champion == tournament.person:
        confetti(canvas, canvas.box(), age % SHOWER_TICKS)


def _prompt(tournament: Tournament) -> str:
    bracket, tie, opponent = tournament.bracket, tournament.own_tie, tournament.opponent
    if bracket.champion:
        return f"{bracket.champion.name} is the champion. {pages.GO_ON}"
    if tie and opponent:
        return f"{round_name(tie)}: click to play {opponent.name}"
    return f"{round_name(bracket.waiting[0])}: the other ties are being played. Click to hurry"


def _cell(canvas: Canvas, size: int, place: int) -> Box:
    """Where the winner of a tie is written, or someone from a draw of that size."""
    depth, column = place.bit_length() - 1, _WIDTH / size.bit_length()
    left = _LEFT + column * (size.bit_length() - 1 - depth)
    middle = _TOP + (_BOTTOM - _TOP) * (place - 2**depth + 0.5) / 2**depth
    return canvas.box(left, middle - _ROW / 2, left + column - _GUTTER, middle + _ROW / 2)


def _entry(canvas: Canvas, cell: Box, player: Player, count: int | None, ink: str, count_ink: str) -> None:
    write_name(canvas, player.short_name, cell.part(0, 0, 0.87, 1), ink, PLAIN, align="left")
    if count is not None:
        write(canvas, str(count), cell, count_ink, PLAIN, "right")


def _bare_slate(canvas: Canvas) -> None:
    canvas.layer(pub.bar_room)
    pub.slate(canvas, canvas.box(0.01, 0.015, 0.99, pub.COUNTER_TOP + 0.02))


def _chalked_bracket(
    canvas: Canvas,
    entrants: tuple[Player, ...],
    results: tuple[tuple[int, tuple[int, int]], ...],
    marked: tuple[int, ...],
    tier: Tier,
    terms: str,
) -> None:
    canvas.layer(_bare_slate)
    bracket, size = Knockout(entrants, dict(results)), len(entrants)
    write(canvas, tier.cup, canvas.box(0.42, 0.05, 0.965, 0.135), "painted brass", HEADING, "right")
    write(canvas, terms, canvas.box(0.42, 0.8, 0.965, 0.855), "sky", PLAIN, "right")
    for tie in range(FINAL, size):
        _join(canvas, size, tie, is_open=tie not in bracket.results)
        for side, player in enumerate(bracket.sides(tie)):
            if player:
                has_lost = bracket.winner(tie) not in (None, player)
                ink = "yellow" if player.is_human else "grey" if has_lost else "white"
                count = bracket.results[tie][side] if tie in bracket.results else None
                _entry(canvas, _cell(canvas, size, 2 * tie + side), player, count, ink, "grey" if has_lost else "sky")
                if tie in marked and player.is_human:
                    write(canvas, "*", _cell(canvas, size, 2 * tie + side).part(0, 0, 0.87, 1), "red", PLAIN, "right")
    if marked:
        write(canvas, "* rewound or loaded", canvas.box(0.62, 0.74, 0.965, 0.795), "red", PLAIN, "right")
    pub.stand(canvas, "trophy", 0.975 - _WIDTH / size.bit_length() / 2, 0.415, 0.85 * tier.cup_size)
    if champion := bracket.champion:
        write_name(canvas, champion.short_name, _cell(canvas, size, FINAL), "yellow", BOLD, PLAIN)


def _join(canvas: Canvas, size: int, tie: int, *, is_open: bool) -> None:
    """A brace from the two sides to the winner's place, which is dotted while it is open."""
    upper, lower, winner = (_cell(canvas, size, place) for place in (2 * tie, 2 * tie + 1, tie))
    across = canvas.dot[0]
    start, spine, top, bottom = upper.right + 2 * across, upper.right + 4 * across, upper.center[1], lower.center[1]
    canvas.setcolor(canvas.ink["grey"])
    for line in ((start, top, spine, top), (spine, top, spine, bottom), (start, bottom, spine, bottom)):
        canvas.line(*line)
    canvas.line(spine, winner.center[1], winner.left - 2 * across, winner.center[1])
    if is_open:
        pages.dotted_rule(canvas, winner.left, winner.right, winner.center[1])
