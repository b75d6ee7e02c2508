"""The view of a duel: the land with its scars, both positions, and whatever is in the air."""

import numpy as np

from games.vgabomb.art import blasts, camp, shell
from games.vgabomb.art.clouds import draw_clouds
from games.vgabomb.art.land import paint_land
from games.vgabomb.art.panel import Readings, draw_settings, paint_panel
from games.vgabomb.art.scenery import Scenery, scenery_of, use_colors
from games.vgabomb.art.sky import paint_backdrop
from games.vgabomb.art.view import Pixels, View
from games.vgabomb.art.water import draw_splash
from games.vgabomb.duel import FLIGHT_SECONDS_A_TICK, Duel, Shot
from games.vgabomb.rules.ballistics import Flight
from games.vgabomb.rules.field import CRATER_RADIUS, WIDTH, Field, Side
from games.vgabomb.rules.landscapes import NIGHT
from games.vgabomb.rules.layout import Layout
from games.vgabomb.rules.match import DESERTERS_A_SHOT, GARRISON
from retro import Bob, Canvas, clouds

RESTING_STEP = 12
"""A field behind a menu moves once in this many ticks, since each new frame costs the host more than its drawing."""

_RECOIL = (13, 13, 10, 7, 4, 2)
_DESERTION_TICKS = 220
_DEBRIS_TICKS = 120
_CATCHING_TICKS = 30  # A wreck starts to burn while the fireball hides it.
_FLASHES = {
    blasts.BURST: ((0.3, 0xFFF0C0),) * 2 + ((0.12, 0xFFC060),) * 3,
    blasts.INFERNO: ((0.85, 0xFFFFFF),) * 3
    + ((0.55, 0xFFE080),) * 4
    + ((0.3, 0xFF8020),) * 5
    + ((0.12, 0xFF4000),) * 6,
}
"""The palette's fade for each tick of an explosion: one flash that dies away, never a strobe."""


def draw_battlefield(canvas: Canvas, duel: Duel) -> None:
    view, game = View(canvas), duel.game
    layout = game.layout
    scenery = scenery_of(layout.shape.landscape, duel.number)
    use_colors(canvas, scenery, duel.tick)
    flights = tuple(shot.flight for shot in duel.landed)
    canvas.layer(_paint_stills, layout, scenery, game.field, flights, Readings.of(duel))
    draw_settings(canvas, duel)
    canvas.setviewport(*view.box)
    _draw_weather(view, layout, scenery, game.field, duel.tick)
    for shot in duel.landed[-2:]:
        shell.draw_arc(canvas, shot.flight, shot.side)
    shots = [*duel.landed, duel.in_flight] if duel.in_flight else duel.landed
    for side in Side:
        _draw_position(view, duel, side, [shot for shot in shots if shot.side is side])
    for shot in duel.landed[-2:]:
        _draw_explosion(view, game.field, shot.flight, duel.tick - shot.lands)
    if shot_in_flight := duel.in_flight:
        seconds = (duel.tick - shot_in_flight.fired) * FLIGHT_SECONDS_A_TICK
        shell.draw_shell(view, shot_in_flight.flight, seconds, shot_in_flight.side)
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


def _paint_parade(canvas: Canvas, layout: Layout, scenery: Scenery, beaten: Side | None) -> None:
    view = View(canvas)
    _paint_scars(canvas, layout, scenery, layout.field, ())
    for side, gun in zip(Side, layout.field.guns, strict=True):
        camp.draw_gun(view, gun, side, 0 if side is beaten else 55)
        camp.draw_men(view, gun, side, 0 if side is beaten else GARRISON)


def _paint_stills(
    canvas: Canvas, layout: Layout, scenery: Scenery, field: Field, flights: tuple[Flight, ...], readings: Readings
) -> None:
    _paint_scars(canvas, layout, scenery, field, flights)
    for side in Side:
        camp.draw_men(View(canvas), field.guns[side], side, readings.men[side])
    paint_panel(canvas, readings)


def _paint_scars(canvas: Canvas, layout: Layout, scenery: Scenery, field: Field, flights: tuple[Flight, ...]) -> None:
    """The land with its camps and craters."""
    view = View(canvas)
    canvas.layer(paint_land, layout, scenery)
    is_ground = np.arange(canvas.box().height, dtype=np.int16)[:, None] >= view.skyline(field).astype(np.int16)
    above_the_sea = view.box._replace(bottom=view.pixel(0, field.sea_level + 8)[1] - 1)
    canvas.setviewport(*above_the_sea)
    if craters := [each.impact for each in flights if 0 <= each.impact.x <= WIDTH and not field.is_sea(each.impact)]:
        for crater in craters:
            for reach in (1.9, 1.2):
                canvas.shadow(canvas.cached(_scorch, reach), *view.pixel(*crater))
        canvas.layer(paint_backdrop, layout, scenery, where=~is_ground)
    # With few colours, a slope in shadow would be lost against the sky.
    canvas.outline(Bob(np.zeros(is_ground.shape, np.uint8)).masked(is_ground), 0, 0, "white")
    canvas.setviewport(*canvas.box())
    for side in Side:
        camp.paint_camp(view, field.guns[side], side)


def _scorch(canvas: Canvas, reach: float) -> Bob:
    view, radius = View(canvas), reach * CRATER_RADIUS
    xs, ys = (np.linspace(-1, 1, round(2 * radius * scale)) for scale in (view.across, view.down))
    from_middle = xs * xs + ys[:, None] ** 2 + 0.6 * clouds(5 * xs, 5 * ys)
    return canvas.shade("black", 0, cover=4 * (0.8 - from_middle)).anchored(len(xs) // 2, len(ys) // 2)


def _skyline(canvas: Canvas, field: Field) -> Pixels:
    return View(canvas).skyline(field)


def _draw_weather(view: View, layout: Layout, scenery: Scenery, field: Field, tick: int) -> None:
    draw_clouds(view, layout, scenery, tick, view.canvas.cached(_skyline, field, any_colors=True))
    if layout.shape.landscape is NIGHT:
        blasts.draw_smoke(view, layout.summit, tick // 2, field.wind, puffs=7)


def _draw_position(view: View, duel: Duel, side: Side, shots: list[Shot]) -> None:
    canvas, game = view.canvas, duel.game
    gun, wind = game.field.guns[side], game.field.wind
    age = duel.tick - shots[-1].fired if shots else _DESERTION_TICKS
    if game.result and game.result.victim is side:
        view.put(canvas.bob(camp.paint_wreck, side), gun)
        if duel.tick - duel.landed[-1].lands >= _CATCHING_TICKS:
            blasts.draw_burning(view, gun, duel.tick, wind, canvas.cached(_skyline, game.field, any_colors=True))
    else:
        camp.draw_flag(view, gun, side, wind, duel.tick)
        camp.draw_gun(view, gun, side, game.aims[side].angle, _RECOIL[age // 3] if age // 3 < len(_RECOIL) else 0)
    if age < _DESERTION_TICKS:
        camp.draw_deserters(view, gun, side, game.conditions.garrison - DESERTERS_A_SHOT * len(shots), age)
        blasts.draw_fireball(view, shots[-1].flight.path.start, blasts.PUFF, age, wind)
    if duel.is_aiming and game.turn is side:
        view.put(canvas.bob(shell.paint_arrowhead, 0, -1, side), (gun.x, gun.y + 128 + 5 * (duel.tick // 24 % 2)))


def _draw_explosion(view: View, field: Field, flight: Flight, age: int) -> None:
    if age >= _DEBRIS_TICKS:
        return
    x, y = impact = flight.impact
    blast = blasts.INFERNO if flight.victim is not None else blasts.BURST
    if field.is_sea(impact):
        draw_splash(view, impact, age)
    elif -blast.radius < x < WIDTH + blast.radius:
        blasts.draw_debris(view, impact, blast, age)
        blasts.draw_fireball(view, impact, blast, age, field.wind, view.canvas.cached(_skyline, field, any_colors=True))
        if blast is blasts.INFERNO:
            for delay, offset in ((12, -70), (22, 65)):
                blasts.draw_fireball(view, (x + offset, y - 40), blasts.BURST, age - delay, field.wind)
        if age < len(_FLASHES[blast]):
            view.canvas.setfade(*_FLASHES[blast][age])
