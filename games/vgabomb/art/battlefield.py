"""The view of a duel: the land with its scars, both positions, and whatever is in the air."""

import random

import numpy as np

from games.vgabomb.art import blasts, camp, salvos, shell
from games.vgabomb.art.clouds import draw_clouds
from games.vgabomb.art.earth import paint_fallen_earth
from games.vgabomb.art.land import paint_land
from games.vgabomb.art.panel import Readings, draw_racks, draw_settings, paint_panel
from games.vgabomb.art.scenery import Scenery, scenery_of, use_colors
from games.vgabomb.art.sky import paint_backdrop
from games.vgabomb.art.view import View
from games.vgabomb.duel import Duel, Shot
from games.vgabomb.rules.field import WIDTH, Field, Point, Side
from games.vgabomb.rules.landscapes import NIGHT, Landscape
from games.vgabomb.rules.layout import Layout, random_layout
from games.vgabomb.rules.match import GARRISON
from games.vgabomb.rules.shells import EARTH
from retro import Bob, Canvas, clouds

RESTING_STEP = 12
"""A field behind a menu moves once in this many ticks, since each new frame costs the host more than its drawing."""

_RECOIL = (13, 13, 10, 7, 4, 2)
_DESERTION_TICKS = 220
_CATCHING_TICKS = 30  # A wreck starts to burn while the fireball hides it.

Craters = tuple[tuple[Point, int], ...]
"""The place and radius of each."""


def draw_battlefield(canvas: Canvas, duel: Duel) -> None:
    view, game = View(canvas), duel.game
    layout = game.layout
    scenery = scenery_of(layout.shape.landscape, duel.number)
    use_colors(canvas, scenery, duel.tick)
    dug = (shot.salvo for shot in duel.landed if shot.salvo.shell is not EARTH and not shot.salvo.is_air_burst)
    craters = tuple((burst.place, salvo.shell.crater) for salvo in dug for burst in salvo.bursts)
    canvas.layer(_paint_stills, layout, scenery, game.field, craters, Readings.of(duel))
    draw_settings(canvas, duel)
    canvas.setviewport(*view.box)
    _draw_weather(view, layout, scenery, game.field, duel.tick)
    for shot in duel.landed[-2:]:
        shell.draw_arc(canvas, shot.salvo.flight, shot.side)
    shots = [*duel.landed, duel.in_flight] if duel.in_flight else duel.landed
    for side in Side:
        _draw_position(view, duel, side, [shot for shot in shots if shot.side is side])
    for shot in duel.landed[-2:]:
        salvos.draw_landed(view, game.field, shot, duel.tick)
    if game.conditions.arsenal and not game.result:
        draw_racks(canvas, game)
    if duel.in_flight:
        salvos.draw_in_flight(view, game.field, duel.in_flight, duel.tick)
    canvas.setviewport(*canvas.box())


def draw_at_rest(canvas: Canvas, layout: Layout, scenery: Scenery, tick: int, beaten: Side | None = None) -> None:
    """A field where nobody is firing, behind a menu or a report. A beaten side has lost its flag and its men."""
    view, tick = View(canvas), tick - tick % RESTING_STEP
    use_colors(canvas, scenery, tick)
    canvas.layer(_paint_parade, layout, scenery, beaten)
    _draw_weather(view, layout, scenery, layout.field, tick)
    for side in Side:
        if side is not beaten:
            camp.draw_flag(view, layout.field.guns[side], side, layout.wind, tick)


def sample_layout(canvas: Canvas, landscape: Landscape) -> Layout:
    return random_layout(random.Random(2), landscape)


def _paint_parade(canvas: Canvas, layout: Layout, scenery: Scenery, beaten: Side | None) -> None:
    view = View(canvas)
    paint_scars(canvas, layout, scenery, layout.field, ())
    for side, gun in zip(Side, layout.field.guns, strict=True):
        camp.draw_gun(view, gun, side, 0 if side is beaten else 55)
        camp.draw_men(view, gun, side, 0 if side is beaten else GARRISON)


def _paint_stills(
    canvas: Canvas, layout: Layout, scenery: Scenery, field: Field, craters: Craters, readings: Readings
) -> None:
    paint_scars(canvas, layout, scenery, field, craters)
    for side in Side:
        camp.draw_men(View(canvas), field.guns[side], side, readings.men[side])
    paint_panel(canvas, readings)


def paint_scars(canvas: Canvas, layout: Layout, scenery: Scenery, field: Field, craters: Craters) -> None:
    """The land with its camps and craters."""
    view = View(canvas)
    canvas.layer(paint_land, layout, scenery)
    is_ground = np.arange(canvas.box().height, dtype=np.int16)[:, None] >= view.skyline(field).astype(np.int16)
    above_the_sea = view.box._replace(bottom=view.pixel(0, field.sea_level + 8)[1] - 1)
    canvas.setviewport(*above_the_sea)
    for place, radius in craters:
        if 0 <= place.x <= WIDTH and not field.is_sea(place):
            for reach in (1.9, 1.2):
                canvas.shadow(canvas.cached(_scorch, reach * radius), *view.pixel(*place))
    if field.heights is not layout.field.heights:
        canvas.layer(paint_backdrop, layout, scenery, where=~is_ground)
        canvas.setviewport(*view.box)
        paint_fallen_earth(view, layout.field, field)
        canvas.setviewport(*above_the_sea)
    # With few colours, a slope in shadow would be lost against the sky.
    canvas.outline(Bob(np.zeros(is_ground.shape, np.uint8)).masked(is_ground), 0, 0, "white")
    canvas.setviewport(*canvas.box())
    for side in Side:
        camp.paint_camp(view, field.guns[side], side)


def _scorch(canvas: Canvas, radius: float) -> Bob:
    view = View(canvas)
    xs, ys = (np.linspace(-1, 1, round(2 * radius * scale)) for scale in (view.across, view.down))
    from_middle = xs * xs + ys[:, None] ** 2 + 0.6 * clouds(5 * xs, 5 * ys)
    return canvas.shade("black", 0, cover=4 * (0.8 - from_middle)).anchored(len(xs) // 2, len(ys) // 2)


def _draw_weather(view: View, layout: Layout, scenery: Scenery, field: Field, tick: int) -> None:
    draw_clouds(view, layout, scenery, tick, view.kept_skyline(field))
    if layout.shape.landscape is NIGHT:
        blasts.draw_smoke(view, layout.summit, tick // 2, field.wind, puffs=7)


def _draw_position(view: View, duel: Duel, side: Side, shots: list[Shot]) -> None:
    canvas, game = view.canvas, duel.game
    gun, wind = game.field.guns[side], game.field.wind
    age = duel.tick - shots[-1].fired if shots else _DESERTION_TICKS
    is_beaten = game.result and game.result.victim is side
    if is_beaten and game.result and game.result.is_direct_hit:
        view.put(canvas.bob(camp.paint_wreck, side), gun)
        if duel.tick - duel.landed[-1].lands >= _CATCHING_TICKS:
            blasts.draw_burning(view, gun, duel.tick, wind, view.kept_skyline(game.field))
    else:
        camp.draw_flag(view, gun, side, wind, duel.tick, is_white=bool(is_beaten))
        camp.draw_gun(view, gun, side, game.aims[side].angle, _RECOIL[age // 3] if age // 3 < len(_RECOIL) else 0)
    if age < _DESERTION_TICKS:
        camp.draw_deserters(view, gun, side, shots[-1].men_left, age)
        blasts.draw_fireball(view, shots[-1].salvo.flight.path.start, blasts.PUFF, age, wind)
    if duel.is_aiming and game.turn is side:
        view.put(canvas.bob(shell.paint_arrowhead, 0, -1, side), (gun.x, gun.y + 128 + 5 * (duel.tick // 24 % 2)))
