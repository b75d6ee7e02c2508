"""The title screen: a duel at sunset under the name, and the choices beneath."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import NamedTuple

from games.vgabomb.art.battlefield import RESTING_STEP, draw_at_rest
from games.vgabomb.art.logo import draw_logo
from games.vgabomb.art.palette import SIDE_INKS
from games.vgabomb.art.plates import button, footer, is_wide, key_hints, window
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
_BUTTONS = (("C", "Campaign"), ("M", "Custom"), ("R", "Records"))

BUTTON_AREAS = [(0.008, 0.745, 0.36, 0.805), (0.365, 0.745, 0.635, 0.805), (0.64, 0.745, 0.992, 0.805)]
SEAT_AREAS = [(0.008, 0.812, 0.36, 0.948), (0.64, 0.812, 0.992, 0.948)]
START_AREA = (0.365, 0.812, 0.635, 0.948)
OPPONENT_AREA = (0.64, 0.9, 0.992, 0.948)


def draw_poster(canvas: Canvas, tick: int, paint_choices: Callable[..., None], *args: Hashable) -> None:
    """Each pose is painted once, so that a title left waiting costs little. `paint_choices` fills the plate."""
    use_colors(canvas, _CLEAR_EVENING, tick - tick % _TICKS_A_POSE)
    canvas.layer(_paint_poster, tick // _TICKS_A_POSE % _POSES, paint_choices, args)


def _paint_poster(canvas: Canvas, pose: int, paint_choices: Callable[..., None], args: tuple[Hashable, ...]) -> None:
    draw_at_rest(canvas, _SCENE, _CLEAR_EVENING, pose * RESTING_STEP)
    draw_logo(canvas, pose)
    paint_choices(canvas, *args)


class Front(NamedTuple):
    """All that can differ on the title."""

    players: Players
    has_buttons: bool
    lit: int | None
    """The button under the pointer. Start follows the last of the row."""
    naming: Side | None
    typed: str


def draw_title(canvas: Canvas, front: Front, tick: int) -> None:
    cursor = "" if front.naming is None else " _"[tick // _BLINK_TICKS % 2 == 0]
    draw_poster(canvas, tick, _paint_front, front._replace(typed=front.typed + cursor))


def _paint_front(canvas: Canvas, front: Front) -> None:
    wide = is_wide(canvas)
    footer(canvas, BUTTON_AREAS[0][1] - 0.012 if front.has_buttons else FIELD_SHARE)
    credit = canvas.box(0, 0.262, 1, 0.305)
    canvas.label("After Rad Delaroderie's game of 1988", credit, "white", shadow="black")
    for number, (key, name) in enumerate(_BUTTONS if front.has_buttons else ()):
        box = canvas.box(*BUTTON_AREAS[number])
        ink = button(canvas, box, number == front.lit)
        written = canvas.label(f"{key}  {name}" if wide else f"{key} {name}", box.inset(1), ink)
        canvas.label(key, written, "black" if number == front.lit else "white", align="left")
    for side, area in zip(Side, SEAT_AREAS, strict=True):
        player = front.players[side]
        name, caption = player.name, "Human"
        if player.strength:
            caption = f"Computer {STRENGTHS.index(player.strength) + 1}" + (f" of {len(STRENGTHS)}" if wide else "")
        if side is front.naming:
            name, caption = front.typed, "Type a name"
        elif side is Side.RIGHT:
            caption = f"{caption} ►"
        _draw_seat(canvas, canvas.box(*area), SIDE_INKS[side], name, caption)
    start = canvas.box(*START_AREA)
    is_lit = front.lit == len(_BUTTONS)
    button(canvas, start, is_lit)
    canvas.label("Start", start.inset(1), "black" if is_lit else "white", size=1 + (start.width > 82))
    if front.naming is not None:
        key_hints(canvas, ("Enter", "Done"), ("↑↓←→", "Spell"), ("Esc", "Cancel"))
    elif wide:
        key_hints(canvas, ("Enter", "Start"), ("Space", "Opponent"), ("Tab", "Names"), ("F1", "More"), ("Esc", "Quit"))
    else:
        key_hints(canvas, ("Enter", "Start"), ("Space", "Opponent"), ("Tab", "Names"))


def _draw_seat(canvas: Canvas, box: Box, ink: str, name: str, caption: str) -> None:
    window(canvas, box)
    inside = box.inset(1)
    canvas.label(name, inside.part(0, 0, 1, 0.66), ink, size=2)
    canvas.label(caption, inside.part(0, 0.64, 1, 1), "dim")
