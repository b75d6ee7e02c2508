"""The title screen: a duel at sunset under the name, and the choices beneath."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from games.vgabomb.art.battlefield import RESTING_STEP, draw_at_rest
from games.vgabomb.art.logo import draw_logo
from games.vgabomb.art.palette import SIDE_INKS
from games.vgabomb.art.plates import footer, is_wide, key_hints, window
from games.vgabomb.art.scenery import SUNSET, use_colors
from games.vgabomb.art.view import FIELD_SHARE
from games.vgabomb.duel import Players
from games.vgabomb.rules.field import Side
from games.vgabomb.rules.gunner import STRENGTHS
from games.vgabomb.rules.landscapes import ALPS
from games.vgabomb.rules.layout import Layout, Shape
from retro import Box, Canvas

_SAW = ALPS.outlines[5]
_SCENE = Layout(250, 215, Shape(ALPS, _SAW, 88), size=360, wind=12, left_place=190, right_place=1400)
_CLEAR_EVENING = replace(SUNSET, clouds=0)
_BLINK_TICKS = 30
_POSES, _TICKS_A_POSE = 4, 20


def draw_poster(canvas: Canvas, tick: int, paint_choices: Callable[..., None], *args: Hashable) -> None:
    """Each pose is painted once, so that a title left waiting costs little. `paint_choices` fills the plate."""
    use_colors(canvas, _CLEAR_EVENING, tick - tick % _TICKS_A_POSE)
    canvas.layer(_paint_poster, tick // _TICKS_A_POSE % _POSES, paint_choices, args)


def _paint_poster(canvas: Canvas, pose: int, paint_choices: Callable[..., None], args: tuple[Hashable, ...]) -> None:
    draw_at_rest(canvas, _SCENE, _CLEAR_EVENING, pose * RESTING_STEP)
    draw_logo(canvas, pose)
    paint_choices(canvas, footer(canvas), *args)


def write_caption(canvas: Canvas, caption: str) -> None:
    strip = canvas.box(0, FIELD_SHARE - 0.048, 1, FIELD_SHARE)
    canvas.gradient(strip, "glass", 0.8, 0)
    canvas.label(caption, strip, "white")


def draw_title(canvas: Canvas, players: Players, naming: Side | None, typed: str, tick: int) -> None:
    cursor = " _"[tick // _BLINK_TICKS % 2 == 0]
    draw_poster(canvas, tick, _paint_seats, players, naming, "" if naming is None else typed + cursor)


def _paint_seats(canvas: Canvas, seats: Box, players: Players, naming: Side | None, typed: str) -> None:
    write_caption(canvas, "After Rad Delaroderie's game of 1988")
    for side, (left, right) in zip(Side, ((0.008, 0.36), (0.64, 0.992)), strict=True):
        seat = seats.part(left, 0.08, right, 0.94)
        if side is naming:
            _draw_seat(canvas, seat, SIDE_INKS[side], typed, "Type a name")
        elif strength := players[side].strength:
            caption = f"Computer {STRENGTHS.index(strength) + 1}" + f" of {len(STRENGTHS)}" * is_wide(canvas)
            _draw_seat(canvas, seat, SIDE_INKS[side], strength.name, caption)
        else:
            _draw_seat(canvas, seat, SIDE_INKS[side], players[side].name, "Human")
    more = "Campaign and more" if is_wide(canvas) else "Campaign+"
    _draw_seat(canvas, seats.part(0.372, 0.08, 0.628, 0.94), "white", "F1", more)
    if naming is not None:
        key_hints(canvas, ("Enter", "Done"), ("↑↓←→", "Spell"), ("Esc", "Cancel"))
    else:
        quitting = [("Esc", "Quit")] if is_wide(canvas) else []
        key_hints(canvas, ("Enter", "Start"), ("Space", "Opponent"), ("Tab", "Names"), *quitting)


def _draw_seat(canvas: Canvas, box: Box, ink: str, name: str, caption: str) -> None:
    window(canvas, box)
    inside = box.inset(1)
    canvas.label(name, inside.part(0, 0, 1, 0.66), ink, size=2)
    canvas.label(caption, inside.part(0, 0.64, 1, 1), "dim")
