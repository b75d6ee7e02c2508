"""Clouds that drift with the wind, and their shadows on the land."""

import random
from functools import cache

import numpy as np

from games.vgabomb.art.scenery import Scenery
from games.vgabomb.art.view import Levels, Mask, Pixels, View, under_skyline
from games.vgabomb.rules.field import WIDTH
from games.vgabomb.rules.layout import Layout
from retro import Bob, Canvas, clouds

# The height of each cloud's base, and its length.
_CLOUDS = ((720, 380), (620, 200), (800, 290), (865, 160), (585, 140))
_SHADOW_DEPTHS = (62, 44)
"""Below the lowest ground, so that no part of a shadow falls on the sky."""
_SAMPLES_A_METRE = 0.4
"""A cloud is modelled once, this finely, for all modes."""
_BEYOND_THE_EDGE = 240
_TICKS_A_METRE = 70
"""For each metre a second of wind."""


def draw_clouds(view: View, layout: Layout, scenery: Scenery, tick: int, skyline: Pixels) -> None:
    """They pass behind the mountain. The larger are nearer, and so faster."""
    canvas, lap = view.canvas, WIDTH + 2 * _BEYOND_THE_EDGE
    lowest, highest = layout.extremes
    for number, (base, length) in enumerate(_CLOUDS[: scenery.clouds]):
        blown = tick * layout.wind * (200 + length) / (500 * _TICKS_A_METRE)
        x = (layout.shape.grain + number * 0.382 * lap + blown) % lap - _BEYOND_THE_EDGE
        cloud, (column, row) = canvas.cached(_cloud, length), view.pixel(x, base)
        if base < highest:
            cloud = cloud.masked(~under_skyline(cloud, column, row, skyline))
        canvas.put(cloud, column, row)
        if number < len(_SHADOW_DEPTHS):
            canvas.shadow(
                canvas.cached(_shadow, length), *view.pixel(x + 90, lowest - _SHADOW_DEPTHS[number]), strength=0.35
            )


def _cloud(canvas: Canvas, length: int) -> Bob:
    """It is placed by the middle of its base."""
    view, (light, body) = View(canvas), _puffs(length)
    rows, columns = (
        np.linspace(0, size - 1, round(size * scale / _SAMPLES_A_METRE)).round().astype(np.intp)
        for size, scale in zip(light.shape, (view.down, view.across), strict=True)
    )
    light, body = light[rows][:, columns], body[rows][:, columns]
    cloud = canvas.shade("cloud", light, cover=body, still=True)
    return cloud.anchored(light.shape[1] // 2, len(light))


@cache
def _puffs(length: int) -> tuple[Levels, Mask]:
    """Round puffs heaped on a flat base, and lit from the upper left."""
    chance = random.Random(length)
    xs = np.linspace(-0.62, 0.62, round(1.24 * length * _SAMPLES_A_METRE), dtype=np.float32)
    ys = np.linspace(0.36, -0.04, round(0.4 * length * _SAMPLES_A_METRE), dtype=np.float32)[:, None]
    tatters = clouds(xs * length / 16, ys * length / 12) + 0.6 * clouds(xs * length / 7, ys * length / 6)
    light, body = np.zeros(tatters.shape), np.zeros(tatters.shape)
    for puff in range(44):
        x = chance.uniform(-0.5, 0.5)
        heap = 1 - 2 * abs(x)
        y, radius = heap * 0.22 * (1 - puff / 44) * chance.uniform(0.6, 1), 0.025 + 0.07 * heap * chance.uniform(0.5, 1)
        across, up = (xs - x) / (radius * (2.4 - 1.2 * heap)), (ys - y) / radius
        inside = np.clip((1 - across * across - up * up + 0.7 * tatters) * 2.2, 0, 1)
        light += (0.42 + 0.2 * up - 0.14 * across + np.minimum(ys * 4, 0.46) - light) * np.where(body, inside, 1)
        body = np.maximum(body, inside)
    body *= np.clip((ys + 0.02 + 0.02 * tatters) * 60, 0, 1)
    return (light + 0.08 * tatters) * (0.5 + 0.5 * body), body > 0.25


def _shadow(canvas: Canvas, length: int) -> Bob:
    view = View(canvas)
    xs = np.linspace(-1, 1, round(1.2 * length * view.across))
    ys = np.linspace(-1, 1, round((40 + 0.2 * length) * view.down))[:, None]
    from_middle = xs * xs + ys * ys + 0.6 * clouds(3 * xs + length, 2 * ys) + 0.3 * clouds(9 * xs, 6 * ys)
    return canvas.shade("black", 0, cover=1.7 * (0.8 - from_middle)).anchored(len(xs) // 2, len(ys) // 2)
