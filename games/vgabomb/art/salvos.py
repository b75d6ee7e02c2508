"""What comes of a shot: the shell and its pieces in the air, their bursts, and the men lost."""

import math

import numpy as np

from games.vgabomb.art import blasts, figures
from games.vgabomb.art.earth import draw_landslide
from games.vgabomb.art.shell import draw_shell, draw_trail
from games.vgabomb.art.view import View
from games.vgabomb.art.water import draw_splash
from games.vgabomb.duel import FLIGHT_SECONDS_A_TICK, Shot
from games.vgabomb.rules.field import WIDTH, Field, Point
from games.vgabomb.rules.shells import CLUSTER, EARTH, FLAK, HEAVY, SECONDS_A_POST, Burst, Salvo
from retro import Box, FillStyle

_DEBRIS_TICKS = 120
_RAIN_TICKS, _SPLINTERS = 26, 40
_BLASTS = {
    CLUSTER: blasts.Blast(46, 3),
    EARTH: blasts.Blast(135, 3, heat=0, paleness=0.4),
    HEAVY: blasts.INFERNO,
    FLAK: blasts.Blast(56, 3, heat=1.1, paleness=0.55),
}
_FLASHES = {
    blasts.BURST: ((0.3, 0xFFF0C0),) * 2 + ((0.12, 0xFFC060),) * 3,
    blasts.INFERNO: ((0.85, 0xFFFFFF),) * 3
    + ((0.55, 0xFFE080),) * 4
    + ((0.3, 0xFF8020),) * 5
    + ((0.12, 0xFF4000),) * 6,
}
"""The palette's fade for each tick of an explosion: one flash that dies away, never a strobe."""


def draw_in_flight(view: View, field: Field, shot: Shot, tick: int) -> None:
    salvo, seconds = shot.salvo, (tick - shot.fired) * FLIGHT_SECONDS_A_TICK
    if seconds >= salvo.opens:
        draw_trail(view.canvas, salvo.flight, salvo.opens)
        for bomblet in salvo.bomblets:
            if seconds - salvo.opens < bomblet.seconds:
                draw_shell(view, bomblet, seconds - salvo.opens, shot.side, is_piece=True)
        age = int((seconds - salvo.opens) / FLIGHT_SECONDS_A_TICK)
        blasts.draw_fireball(view, salvo.bomblets[0].path.start, blasts.PUFF, age, field.wind)
        _draw_bursts(view, field, shot, tick)
    elif salvo.roll and seconds >= salvo.flight.seconds:
        draw_trail(view.canvas, salvo.flight, seconds)
        _draw_roller(view, salvo, int((seconds - salvo.flight.seconds) / SECONDS_A_POST))
    else:
        draw_shell(view, salvo.flight, seconds, shot.side)


def _draw_roller(view: View, salvo: Salvo, posts: int) -> None:
    track = salvo.roll[: posts + 1]
    for x, y in track[::3]:
        view.disc(x, y + 3, 0, view.canvas.ink["white"])
    for age, (x, y) in enumerate(track[:-10:-1]):
        view.disc(x, y + 8, 5 - age / 2, view.canvas.tone("fire", 0.9 - age / 14))
    figures.stand(view, figures.SHELL, track[-1])


def draw_landed(view: View, field: Field, shot: Shot, tick: int) -> None:
    if (age := tick - shot.lands) >= _DEBRIS_TICKS:
        return
    if shot.aftermath.slide:
        draw_landslide(view, shot.aftermath.slide, age)
    _draw_bursts(view, field, shot, tick)
    for gun, lost in zip(field.guns, shot.aftermath.losses, strict=True):
        if lost:
            if shot.salvo.is_air_burst:
                _draw_splinters(view, shot.salvo.bursts[0].place, gun, age)
            _write_loss(view, gun, lost, age)


def _draw_bursts(view: View, field: Field, shot: Shot, tick: int) -> None:
    """A cluster's come one by one, before the shot counts as landed."""
    for burst in shot.salvo.bursts:
        due = shot.fired + math.ceil(burst.seconds / FLIGHT_SECONDS_A_TICK) if shot.salvo.bomblets else shot.lands
        if (age := tick - min(due, shot.lands)) >= 0:
            _draw_burst(view, field, shot.salvo, burst, age)


def _draw_burst(view: View, field: Field, salvo: Salvo, burst: Burst, age: int) -> None:
    x, y = place = burst.place
    blast = blasts.INFERNO if burst.victim is not None else _BLASTS.get(salvo.shell, blasts.BURST)
    if field.is_sea(place) and salvo.shell is not EARTH:
        draw_splash(view, place, age)
    elif salvo.is_air_burst:
        blasts.draw_fireball(view, place, blast, age, field.wind)
    elif -blast.radius < x < WIDTH + blast.radius:
        blasts.draw_debris(view, place, blast, age)
        blasts.draw_fireball(view, place, blast, age, field.wind, view.kept_skyline(field))
        if blast is blasts.INFERNO:
            for delay, offset in ((12, -70), (22, 65)):
                blasts.draw_fireball(view, (x + offset, y - 40), blasts.BURST, age - delay, field.wind)
        if age < len(_FLASHES.get(blast, ())):
            view.canvas.setfade(*_FLASHES[blast][age])


def _draw_splinters(view: View, burst: Point, gun: Point, age: int) -> None:
    number = np.arange(_SPLINTERS)
    fallen = (age - number % 10) / _RAIN_TICKS
    is_falling = (fallen > 0) & (fallen < 1)
    if is_falling.any():
        spread = number * 37 % _SPLINTERS * 5 - 100
        xs, ys = view.pixels(burst.x + spread * fallen, burst.y + (gun.y - 40 - burst.y) * fallen)
        canvas, (across, down) = view.canvas, view.canvas.dot
        canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.tone("fire", 0.8))
        canvas.bars(np.column_stack((xs, ys, xs + across - 1, ys + 3 * down - 1))[is_falling])


def _write_loss(view: View, gun: Point, men: int, age: int) -> None:
    (x, y), down = view.pixel(gun.x, gun.y + 170 + min(age, 40)), view.canvas.dot[1]
    left = min(max(x - 32, 0), view.columns - 64)
    tag = Box(left, y - 5 * down, left + 63, y + 5 * down - 1)
    view.canvas.fill(tag, "black")
    view.canvas.label(f"-{men} men", tag, "white")
