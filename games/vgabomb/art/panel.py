"""The instruments under the field: each side's men and settings, the wind and the score."""

import math
from typing import NamedTuple

import numpy as np

from games.vgabomb.art.ammunition import put_shell
from games.vgabomb.art.palette import SIDE_INKS, SIDE_RAMPS
from games.vgabomb.art.plates import HINTS_TOP, Hints, banner, footer, is_wide, key_hints, window
from games.vgabomb.art.view import FIELD_SHARE
from games.vgabomb.duel import Duel
from games.vgabomb.rules.ballistics import ANGLES, SPEEDS, Aim
from games.vgabomb.rules.campaign import MISSIONS, Mission
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.layout import STRONGEST_WIND
from games.vgabomb.rules.match import GAMES, Game, Match, Result
from games.vgabomb.rules.shells import Shell
from retro import Bob, Box, Canvas

_CELL = 8
_MAN = np.nonzero(np.unpackbits(np.array([[0x70], [0x70], [0x70], [0x00], [0xF8], [0xF8], [0xF8]], np.uint8), axis=1))
"""Stands for the word where there is no room for it."""

_WIDE_HINTS = (("↑↓", "Angle"), ("←→", "Speed"), ("Shift", "By ten"), ("Enter", "Fire"))
_NARROW_HINTS = (("↑↓←→", "Aim"), ("Enter", "Fire"))
_COMPUTER_HINTS = (("", "The computer's turn."), ("Enter", "Hurry"))


class Readings(NamedTuple):
    """What the panel shows that changes only when a shell leaves or lands."""

    names: tuple[str, ...]
    men: tuple[int, ...]
    aims: tuple[Aim | None, ...]
    """None for a gun that can be aimed."""
    results: tuple[Result, ...]
    turn: Side | None
    computer_has_turn: bool
    game: int
    wind: int | None
    """None where the gauge cannot be read."""
    gusts: bool
    mission: Mission | None
    misses: int
    """The left gun's."""
    has_arsenal: bool

    @classmethod
    def of(cls, duel: Duel) -> "Readings":
        game = duel.game
        return cls(
            tuple(player.name for player in duel.players),
            tuple(map(game.men, Side)),
            tuple(None if duel.can_aim(side) else game.aims[side] for side in Side),
            tuple(duel.match.results),
            None if game.result else game.turn,
            duel.computer_has_turn,
            duel.number,
            game.field.wind if game.conditions.wind_gauge else None,
            game.conditions.gusts,
            duel.mission,
            sum(shot.side is Side.LEFT for shot in duel.landed),
            game.conditions.arsenal,
        )


class _Dial(NamedTuple):
    name: Box
    value: Box
    gauge: Box


class _Plan(NamedTuple):
    conditions: Box
    sides: list[Box]
    dials: list[list[_Dial]]
    """By side, then angle and speed."""


def _plan(canvas: Canvas) -> _Plan:
    wide, instruments = is_wide(canvas), canvas.box(0, FIELD_SHARE, 1, HINTS_TOP)
    left, middle, right = (
        instruments.part(start, 0, end, 1).inset(5 if wide else 1, instruments.height // 16)
        for start, end in ((0, 0.385), (0.385, 0.615), (0.615, 1))
    )

    def dial(row: Box) -> _Dial:
        value = row._replace(left=row.left + 5 * _CELL + (_CELL if wide else 4))
        gauge = value._replace(left=value.left + 4 * _CELL + (6 if wide else 1))
        return _Dial(row, value, gauge.part(0, 0.25, 1, 0.75))

    dials = [[dial(row) for row in box.inset(7 if wide else 2, 1).rows(3)[1:]] for box in (left, right)]
    return _Plan(middle, [left, right], dials)


def paint_panel(canvas: Canvas, readings: Readings) -> None:
    plan = canvas.cached(_plan)
    footer(canvas)
    for box in (*plan.sides, plan.conditions):
        window(canvas, box)
        canvas.fill(box.inset(1).rows(3)[0], "black")
    for side in Side:
        _paint_side(canvas, plan, readings, side)
    _paint_conditions(canvas, plan.conditions, readings)
    key_hints(canvas, *_hints(readings, is_wide(canvas)))


def draw_settings(canvas: Canvas, duel: Duel) -> None:
    """The angles and speeds that can change, over `paint_panel`'s work."""
    for side in filter(duel.can_aim, Side):
        _draw_aim(canvas, side, duel.game.aims[side], duel.game.turn is side)


def _draw_aim(canvas: Canvas, side: Side, aim: Aim, has_turn: bool) -> None:
    settings = (f"{aim.angle:3}°", aim.angle / ANGLES[-1]), (f"{aim.speed:3}", aim.speed / SPEEDS[-1])
    ramp = SIDE_RAMPS[side] if has_turn else None
    for (_, value, gauge), (text, share) in zip(canvas.cached(_plan).dials[side], settings, strict=True):
        canvas.label(text, value, "white" if has_turn else "dim", align="left")
        lamps = canvas.cached(_lamps, gauge.height, 1 + round(share * (gauge.width - 1)), ramp)
        canvas.put(lamps, gauge.left, gauge.top)


def _lamps(canvas: Canvas, height: int, width: int, ramp: str | None) -> Bob:
    """A gauge's segments, lit in a side's ramp or else grey."""
    light = np.linspace(0.9, 0.5, height)[:, None] if ramp else np.linspace(0.8, 0.65, height)[:, None]
    return canvas.shade(ramp or "iron", light, cover=np.arange(width) % 4 < 3)


def draw_racks(canvas: Canvas, game: Game) -> None:
    """In each upper corner, the shell that is loaded."""
    for side, loaded, stock in zip(Side, game.loaded, game.stocks, strict=True):
        note = f"{stock[loaded]} left" if loaded.price else f"{stock.total()} more" if stock.total() else "only"
        canvas.put(canvas.bob(_paint_rack, side, loaded, note), *canvas.box().center)


def _paint_rack(canvas: Canvas, side: Side, loaded: Shell, note: str) -> None:
    (across, down), whole = canvas.dot, canvas.box()
    height, width = 23 * down, 8 * len("Cluster") + 24 * across
    box = Box(0, 0, width - 1, height - 1).moved(whole.width - width - across if side else across, down)
    canvas.fill(box, "black")
    canvas.bevel(box, SIDE_INKS[side], SIDE_INKS[side])
    put_shell(canvas, loaded, 18 * down, box.left + 10 * across, box.bottom - 3 * down)
    name, rounds = box._replace(left=box.left + 20 * across).inset(1, down).rows(2)
    canvas.label(loaded.name, name, "white", align="left")
    canvas.label(note, rounds, "dim", align="left")


def _hints(readings: Readings, wide: bool) -> Hints:
    if readings.turn is None:
        return (("Enter", "Go on"),) if readings.mission else (("Enter", "Go on"), ("F10", "End the match"))
    if readings.computer_has_turn:
        return _COMPUTER_HINTS
    if readings.has_arsenal:
        more = (("F1", "New scene"), ("F10", "Quit")) if wide else ()
        return *_NARROW_HINTS, *_WIDE_HINTS[2:3] * wide, ("Space", "Shell"), *more
    afresh = "Again" if readings.mission else "New scene" if wide else "New"
    return *(_WIDE_HINTS if wide else _NARROW_HINTS), ("F1", afresh), ("F10", "Back" if readings.mission else "Quit")


def _paint_side(canvas: Canvas, plan: _Plan, readings: Readings, side: Side) -> None:
    heading, wide = plan.sides[side].inset(1).rows(3)[0], is_wide(canvas)
    if readings.turn is side:
        banner(canvas, heading, side)
    heading, ink = heading.inset(6 if wide else 1, 0), "black" if readings.turn is side else SIDE_INKS[side]
    canvas.label(readings.names[side], heading, ink, align="left")
    men = canvas.label(f"{readings.men[side]} men" if wide else str(readings.men[side]), heading, ink, align="right")
    if not wide:
        canvas.putpixels(men.left - 6 + _MAN[1], men.top + _MAN[0], canvas.ink[ink])
    for name, (row, _, gauge) in zip(("Angle", "Speed"), plan.dials[side], strict=True):
        canvas.label(name, row, "dim", align="left")
        canvas.paint(gauge, "unlit", 0, cover=np.arange(gauge.width) % 4 < 3)
    if aim := readings.aims[side]:
        _draw_aim(canvas, side, aim, readings.turn is side)


def _paint_conditions(canvas: Canvas, box: Box, readings: Readings) -> None:
    (game_row, score_row, wind_row), wide = box.inset(1).rows(3), is_wide(canvas)
    if mission := readings.mission:
        canvas.label(mission.name if wide else f"No. {MISSIONS.index(mission) + 1}", game_row, "dim")
        medal = mission.medal(readings.misses + 1).name.title()
        prospect = f"Next hit: {medal}" if wide else medal
        canvas.label(prospect if readings.turn is not None else "", score_row, "right")
    else:
        canvas.label(f"Game {readings.game} of {GAMES}" if wide else f"Game {readings.game}", game_row, "dim")
        canvas.label(":", score_row, "dim")
        for side, half in zip(Side, score_row.columns(2), strict=True):
            wins = str(Match([*readings.results]).wins(side))
            canvas.label(wins, half.inset(_CELL, 0), SIDE_INKS[side], align="left" if side else "right")
    canvas.label(wind_text(readings.wind, readings.gusts, wide), wind_row, "white")


def wind_text(wind: int | None, gusts: bool, wide: bool) -> str:
    if not wind:
        return "Wind ?" if wind is None else "No wind"
    arrow = "►" if wind > 0 else "◄"
    pointer = f" {arrow * math.ceil(3 * abs(wind) / STRONGEST_WIND)} " if wide else arrow
    return f"{'Gust' if gusts else 'Wind'}{pointer}{abs(wind)}"
