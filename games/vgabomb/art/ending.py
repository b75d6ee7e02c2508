"""The campaign's ending: fireworks over the volcano, and a parade."""

import random
from dataclasses import replace

import numpy as np

from games.vgabomb.art import camp, figures
from games.vgabomb.art.battlefield import paint_scars
from games.vgabomb.art.campaign import draw_medals
from games.vgabomb.art.logo import VICTORY, draw_word
from games.vgabomb.art.plates import CAPTION_TOP, is_wide, key_hints, write_caption
from games.vgabomb.art.scenery import scenery_of, use_colors
from games.vgabomb.art.view import View
from games.vgabomb.rules.campaign import RANKS, Progress, rank_of
from games.vgabomb.rules.field import WIDTH, Floats, Point, Side
from games.vgabomb.rules.landscapes import NIGHT
from games.vgabomb.rules.layout import Layout, Shape
from retro import Bob, Canvas, FillStyle

_LAYOUT = Layout(255, 255, Shape(NIGHT, NIGHT.outlines[1], 5), size=215, wind=10, left_place=210, right_place=1390)
_SCENERY = replace(scenery_of(NIGHT), sun=(1520, 900), lake=0)
_ROAD_TOP = 0.695
_STEP = 3
"""Ticks from one picture to the next."""
_ROCKETS = (
    (Point(190, 600), "gold"),
    (Point(1250, 470), "scarlet"),
    (Point(560, 460), "silver"),
    (Point(1440, 620), "gold"),
    (Point(120, 500), "scarlet"),
    (Point(1060, 480), "gold"),
    (Point(380, 480), "scarlet"),
    (Point(1480, 500), "silver"),
)
_CLIMB_TICKS, _BLOOM_TICKS, _ROUND_TICKS = 30, 84, 144
_SPARKS, _TAIL = 72, 9
_FILES, _FILE_GAP, _COMPANY = 36, 50, 9


def draw_ending(canvas: Canvas, name: str, progress: Progress, age: int) -> None:
    view, tick = View(canvas), age - age % _STEP
    use_colors(canvas, _SCENERY, tick)
    canvas.layer(_paint_stills, progress)
    canvas.setviewport(*view.box._replace(bottom=canvas.point(0, 0.75)[1]))
    for number, (place, ramp) in enumerate(_ROCKETS):
        if (since := tick - number * _ROUND_TICKS // len(_ROCKETS)) >= 0:
            _draw_rocket(view, place, ramp, since % _ROUND_TICKS)
    for gun in _LAYOUT.field.guns:
        camp.draw_flag(view, gun, Side.LEFT, _LAYOUT.wind, tick)
    _draw_parade(view, tick)
    canvas.setviewport(*canvas.box())
    canvas.put(canvas.bob(_paint_ribbon, f"{rank_of(progress)} {name}"), *canvas.box().center)
    draw_word(canvas, VICTORY)


def _paint_stills(canvas: Canvas, progress: Progress) -> None:
    view = View(canvas)
    paint_scars(canvas, _LAYOUT, _SCENERY, _LAYOUT.field, ())
    for side, gun in zip(Side, _LAYOUT.field.guns, strict=True):
        camp.draw_gun(view, gun, side, 80)
    road = canvas.box(0, _ROAD_TOP, 1, CAPTION_TOP + 0.005)
    canvas.gradient(road, "distance", 1, 0.85)
    canvas.fill(road._replace(bottom=road.top), canvas.tone("stone", 0.7))
    shots = [best.fewest for best in progress if best.fewest]
    deserters = ". Even the deserters came to the parade." if is_wide(canvas) else ""
    write_caption(canvas, f"{len(shots)} positions taken in {sum(shots)} shots{deserters}")
    draw_medals(canvas, progress)
    best = ("", "Ten golds make a Marshal.") if rank_of(progress) != RANKS[-1].title else ("", "Ten golds!")
    key_hints(canvas, best, ("Enter", "Go on"))


def _paint_ribbon(canvas: Canvas, text: str) -> None:
    """Its swallow tails hang behind it, a little lower."""
    band = canvas.box(0.24, 0.265, 0.76, 0.355)
    tails = canvas.box(0.17, 0.29, 0.83, 0.38)
    rows, columns = np.ogrid[: tails.height, : tails.width]
    notch = (0.5 - np.abs((rows + 0.5) / tails.height - 0.5)) * 0.08 * tails.width
    from_the_end = np.minimum(columns, tails.width - 1 - columns)
    cloth = canvas.shade("scarlet", 0.4, cover=(from_the_end >= notch) & (from_the_end < 0.15 * tails.width))
    canvas.put(cloth.outlined(canvas.ink["black"]), tails.left, tails.top)
    canvas.fill(band.inset(-1), "black")
    canvas.fill(band, "left")
    canvas.bevel(band, "right", "right")
    canvas.label(text, band.inset(1), "white", size=2)


def _star(canvas: Canvas) -> Floats:
    """Each spark's way across and up: an outer shell of them, and a smaller within it."""
    chance = random.Random(7)
    ways = np.array([(chance.uniform(-1, 1), chance.uniform(-1, 1)) for _ in range(_SPARKS)]).T
    return np.asarray(ways / np.sqrt(ways[0] * ways[0] + ways[1] * ways[1]) * np.resize((1, 0.92, 0.55), _SPARKS))


def _draw_rocket(view: View, place: Point, ramp: str, age: int) -> None:
    canvas, ages = view.canvas, np.maximum(age - 1.8 * np.arange(_TAIL)[::-1, None], 0)
    if age < _CLIMB_TICKS:
        gun, flown = _LAYOUT.field.guns[place.x > WIDTH / 2], ages / _CLIMB_TICKS
        xs, ys = gun.x + (place.x - gun.x) * flown, gun.y + 90 + (place.y - gun.y - 90) * flown * (2 - flown)
        ramp, spent = "fire", 0.0
    elif (spent := (age - _CLIMB_TICKS) / _BLOOM_TICKS) < 1:
        across, up = canvas.cached(_star, any_colors=True)[:, : round(_SPARKS * min(3 * (1 - spent), 1))]
        flown = np.maximum(ages - _CLIMB_TICKS, 0) / _BLOOM_TICKS
        reach = 200 * flown / (0.25 + flown)
        xs, ys = place.x + across * reach, place.y + up * reach - 70 * flown * flown
    else:
        return
    columns, rows = view.pixels(xs.ravel(), ys.ravel())
    tones = [canvas.tone(ramp, 0.5 + 0.5 * step / (_TAIL - 1) - 0.3 * spent) for step in range(_TAIL)]
    canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink["black"])
    sparks = np.column_stack((columns, rows, columns + canvas.dot[0] - 1, rows + canvas.dot[1] - 1))
    canvas.bars(sparks, np.repeat(tones, xs.shape[1]))


def _draw_parade(view: View, tick: int) -> None:
    """Companies by turns, each behind its flag: those who stood by the gun, and those who ran."""
    canvas = view.canvas
    for file in range(_FILES):
        has_run, place = file // _COMPANY % 2, file % _COMPANY
        x, step = (file * _FILE_GAP + tick * 2 // 3) % (_FILES * _FILE_GAP) - 100, (tick // 12 + file) % 2
        if place == _COMPANY - 2:
            camp.draw_colours(view, Point(x + 20, 100), Side.LEFT, -14, tick)
        if place < _COMPANY - 1:
            view.put(canvas.cached(_marcher, figures.RUNNING[step] if has_run else figures.SOLDIER), (x, 72 + 5 * step))


def _marcher(canvas: Canvas, figure: figures.Figure) -> Bob:
    """The larger drawing, in dots of a 320-wide screen, since he is so near."""
    near = figures.bob(canvas, figures.Figure(figure.fine, figure.fine), Side.LEFT, False)
    scale = 2 if View(canvas).is_fine else 1
    image = near.image.repeat(scale, axis=0).repeat(scale, axis=1)
    return Bob(image, image.shape[1] // 2, len(image) - 1).outlined(canvas.ink["black"])
