"""Fire, smoke and flying earth. Each is a function of its age in ticks, so there are no particles to keep."""

import random
from typing import NamedTuple

import numpy as np

from games.vgabomb.art.view import Levels, Mask, Pixels, Place, View, under_skyline
from games.vgabomb.rules.field import Floats
from retro import Bob, Canvas, FillStyle, clouds


class Blast(NamedTuple):
    radius: int
    """In metres."""
    ticks_a_frame: int
    heat: float = 1
    paleness: float = 0
    """Of its smoke."""


PUFF = Blast(32, 2, heat=1.1, paleness=0.55)
BURST = Blast(66, 3)
INFERNO = Blast(135, 5)

_FRAMES = 16
_SMOKE = Blast(38, 0, heat=0)
_SMOKE_TICKS = 120
_BILLOWS = ((-7, -1), (-6, 3), (-3, 6), (0, 8), (4, 6), (7, 2), (6, -2), (2, -3), (-3, -3), (-2, 2), (2, 2), (0, 0))
_CLODS = 72
_DEBRIS_FALL = 0.13


def prepare_blast(canvas: Canvas, blast: Blast) -> None:
    for frame in range(_FRAMES):
        canvas.cached(_billows, blast, frame, any_colors=True)


def _fireball(canvas: Canvas, blast: Blast, frame: int) -> Bob:
    light, is_fire, cover = canvas.cached(_billows, blast, frame, any_colors=True)
    bob = canvas.shade(("smoke", "fire"), light, is_fire, cover=cover)
    return bob.anchored(light.shape[1] // 2, len(light) // 2)


def _billows(canvas: Canvas, blast: Blast, frame: int) -> tuple[Levels, Mask, Levels]:
    """They fly apart, cool from the outside in, and thin to nothing by the last frame."""
    view, age, chance = View(canvas), (frame + 1) / _FRAMES, random.Random(5)
    xs = np.linspace(-1.3, 1.3, round(2.6 * blast.radius * view.across), dtype=np.float32)
    ys = np.linspace(1.3, -1.3, round(2.6 * blast.radius * view.down), dtype=np.float32)[:, None]
    spread = 1 - (1 - age) * (1 - age) * (1 - age) * (1 - age) * 0.85
    bulge = np.zeros((len(ys), len(xs)), np.float32)
    for x, y in _BILLOWS:
        size = chance.uniform(0.32, 0.44) + 0.1 * age * age
        across, up = (xs / spread - x / 10) / size, (ys / spread - y / 10) / size
        np.maximum(bulge, (1 - up * up) - across * across, out=bulge)
    curls = clouds(6 * xs / spread, 6 * ys / spread - 2 * age)
    core = 1 - np.sqrt(xs * xs + ys * ys) / spread
    heat = (0.5 + 0.5 * bulge + 0.5 * core + 0.3 * curls) * blast.heat - 1.6 * age
    smoke = 0.04 + blast.paleness + 0.2 * age * age + 0.26 * bulge + 0.16 * curls + 0.07 * (ys - xs)
    cover = np.minimum(bulge * 30, (0.4 + bulge + 0.6 * curls) * (1.05 - age) * 3.2)
    return np.where(heat > 0.05, heat, smoke).astype(np.float32), heat > 0.05, cover.astype(np.float32)


def draw_fireball(view: View, place: Place, blast: Blast, age: int, wind: int, skyline: Pixels | None = None) -> None:
    """Given the `skyline`, it casts a shadow on the ground."""
    frame = age // blast.ticks_a_frame
    if 0 <= frame < _FRAMES:
        drift = (frame / _FRAMES) * (frame / _FRAMES)
        x, rise = place[0] + 2 * wind * drift, 0.8 * blast.radius * drift
        bob = view.canvas.cached(_fireball, blast, frame)
        if skyline is not None:
            _cast_shadow(view, bob, (x + 0.5 * blast.radius + rise, place[1] - 0.45 * blast.radius), skyline)
        view.put(bob, (x, place[1] + rise))


def _cast_shadow(view: View, bob: Bob, place: Place, skyline: Pixels) -> None:
    flat, pixel = Bob(bob.image[::3], bob.x, bob.y // 3), view.pixel(*place)
    view.canvas.shadow(flat.masked(under_skyline(flat, *pixel, skyline)), *pixel)


def _clods(canvas: Canvas) -> tuple[Floats, Levels]:
    """The velocity of each, and its ink."""
    chance = random.Random(3)
    velocities = np.array([(chance.triangular(-3.2, 3.2), chance.uniform(1.2, 4.6)) for _ in range(_CLODS)]).T
    tones = (("smoke", 0), ("fire", 0.8), ("smoke", 0.2), ("fire", 0.5), ("rock", 0.9), ("rock", 0.3))
    return velocities, np.resize([canvas.tone(*tone) for tone in tones], _CLODS)


def draw_debris(view: View, place: Place, blast: Blast, age: int) -> None:
    canvas = view.canvas
    count, force = (_CLODS, 1.5) if blast is INFERNO else (_CLODS // 2, 0.85)
    velocities, inks = canvas.cached(_clods)
    across, up = velocities[:, :count] * force
    rise = (up - _DEBRIS_FALL / 2 * age) * age
    flying = rise > -25
    if flying.any():
        xs, ys = view.pixels(place[0] + across[flying] * age, place[1] + rise[flying])
        size = np.flatnonzero(flying) % 3 // 2 + view.is_fine
        canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink["black"])
        canvas.bars(np.column_stack((xs, ys, xs + size, ys + size)), inks[:count][flying])


def draw_smoke(view: View, place: Place, tick: int, wind: int, puffs: int) -> None:
    """A column that leans with the wind, and thins to a shadow on the sky. It moves ten times a second."""
    canvas, tick = view.canvas, tick - tick % 6
    for puff in range(puffs):
        age = (tick + puff * _SMOKE_TICKS // puffs) % _SMOKE_TICKS / _SMOKE_TICKS
        x, y = view.pixel(place[0] + 8 * wind * age * age + puff * 7 % 5 * 6 - 12, place[1] + 25 + 190 * age)
        if age < 0.5:
            canvas.put(canvas.cached(_fireball, _SMOKE, 2 + int(age * 22)), x, y)
        else:
            canvas.shadow(canvas.cached(_fireball, _SMOKE, 8 + int(age * 8)), x, y, strength=0.45)


def draw_burning(view: View, place: Place, tick: int, wind: int, skyline: Pixels) -> None:
    """A wreck's flames, its smoke, and the shadow of that."""
    plume = view.canvas.cached(_fireball, BURST, 8 + tick // 12 % 3)
    _cast_shadow(view, plume, (place[0] + 70 + 2 * wind, place[1] - 40), skyline)
    draw_smoke(view, place, tick, wind, puffs=8)
    view.put(view.canvas.cached(_flames, tick // 6 % 6, wind), place)


def _flames(canvas: Canvas, phase: int, wind: int) -> Bob:
    view = View(canvas)
    xs, ys = np.linspace(-1, 1, round(110 * view.across)), np.linspace(1, 0, round(76 * view.down))[:, None]
    leaning = xs - wind / 50 * ys * ys
    tongues = clouds(7 * xs + 3 * phase, 2.2 * ys - phase)
    heat = 0.8 - 1.3 * leaning * leaning - ys + 0.9 * tongues * (0.3 + ys)
    flames = canvas.shade(
        ("flame", "fire"), np.where(heat > 0.3, 0.4 + 0.7 * heat, heat * 1.5), heat > 0.3, cover=heat > 0
    )
    return flames.anchored(len(xs) // 2, len(ys) - 3)
