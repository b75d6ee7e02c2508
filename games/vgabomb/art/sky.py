"""All that lies behind the ground that shells meet: the sky, its clouds, the far ranges and the open sea."""

import random

import numpy as np

from games.vgabomb.art import figures
from games.vgabomb.art.ridges import TILE, ridges
from games.vgabomb.art.scenery import Scenery
from games.vgabomb.art.view import CEILING, Levels, Place, View
from games.vgabomb.art.water import paint_glints
from games.vgabomb.rules.field import WIDTH
from games.vgabomb.rules.landscapes import DESERT, ISLANDS, NIGHT, Landscape
from games.vgabomb.rules.layout import Layout
from retro import Bob, Canvas, clouds, grain

HORIZON = 340

# The height of each cloud's base, and its length.
_CLOUDS = ((700, 380), (590, 190), (780, 300), (850, 170), (540, 140), (650, 230))
_MOON = 46


def paint_backdrop(canvas: Canvas, layout: Layout, scenery: Scenery) -> None:
    view, landscape, chance = View(canvas), layout.shape.landscape, random.Random(layout.shape.grain)
    canvas.layer(_paint_air, landscape, scenery, layout.summit if landscape is NIGHT else scenery.sun)
    first = chance.uniform(0, WIDTH)
    for number, (base, length) in enumerate(_CLOUDS[: scenery.clouds]):
        place = (first + number * 0.382 * WIDTH) % WIDTH, base
        view.put(canvas.cached(_cloud, length, landscape is NIGHT), place)
    far, shift = (
        canvas.bob(_paint_ranges, landscape, scenery).anchored(0, 0),
        chance.randrange(160) * view.columns // 160,
    )
    foot = view.pixel(0, HORIZON)[1] if landscape is ISLANDS else view.rows
    for left in (shift, shift - view.columns):
        canvas.put(far, left, foot - len(far.image))
    if landscape is ISLANDS:
        for x in (chance.uniform(60, 500), chance.uniform(1100, 1540)):
            figures.stand(view, figures.SHIP, (x, HORIZON - chance.uniform(6, 25)))


def _paint_air(canvas: Canvas, landscape: Landscape, scenery: Scenery, glow: Place) -> None:
    """The sky pales towards the horizon, round the sun or the crater, and where cirrus is drawn across it."""
    view = View(canvas)
    box = view.box._replace(bottom=view.pixel(0, HORIZON if landscape is ISLANDS else 150)[1] - 1)
    xs, ys = view.grid(box)
    depth = np.minimum((CEILING - ys) / (CEILING - HORIZON), 1)
    reach = 1 / (1 + ((xs - glow[0]) ** 2 + 1.5 * (ys - glow[1]) ** 2) / 170**2)
    light = depth * (0.55 + 0.25 * depth) * (0.66 if landscape is NIGHT else 1) + canvas.cached(_cirrus)[: box.height]
    tint = 0xFF6020 if landscape is NIGHT else 0xFFF0C8
    canvas.paint(box, "sky", light + (1 - light) * 0.8 * reach, tint=(tint, 0.35 * reach))
    if landscape is NIGHT:
        _paint_moon_and_stars(view, scenery.sun)
    else:
        view.disc(*scenery.sun, 30, canvas.ink["white"])
    if landscape is ISLANDS:
        sea = view.box._replace(top=box.bottom + 1)
        xs, ys = view.grid(sea)
        distance = ys / HORIZON
        swell = clouds(xs / 110, 60 / (1.25 - distance) / 3)
        canvas.paint(sea, "water", 0.12 + 0.75 * distance * distance + 0.14 * swell, tint=(0x20E0C0, 0.25 * swell))
        paint_glints(view, sea, True)


def _cirrus(canvas: Canvas) -> Levels:
    view = View(canvas)
    xs, ys = view.grid(view.box)
    streaks = clouds(xs / 420, ys / 46) + 0.5 * clouds(xs / 150, ys / 17) + 0.25 * clouds(xs / 50, ys / 8)
    streaks = np.maximum(streaks + clouds(xs / 700, ys / 260) - 0.12, 0)
    return (0.3 * streaks * streaks).astype(np.float32)


def _paint_moon_and_stars(view: View, moon: Place) -> None:
    canvas, chance = view.canvas, random.Random(4)
    for star in range(260):
        x, y = view.pixel(chance.uniform(0, WIDTH), CEILING - 520 * chance.random() * chance.random() ** 0.5)
        if star % 2 == 0 or view.is_fine:
            canvas.putpixel(x, y, canvas.tone("cloud", 1 if star % 8 == 0 else chance.uniform(0.35, 0.75)))
    box = view.around(moon, _MOON, _MOON)
    xs, ys = view.grid(box)
    across, up = (xs - moon[0]) / _MOON, (ys - moon[1]) / _MOON
    seas = np.clip(3 * clouds(2.2 * across + 5, 2.2 * up) + clouds(6 * across, 6 * up), 0, 0.5)
    from_middle = across * across + up * up
    canvas.paint(box, "cloud", 1.04 - 0.4 * seas - 0.14 * from_middle * (1 + across), cover=from_middle < 1)


def _cloud(canvas: Canvas, length: int, is_dark: bool) -> Bob:
    """Round puffs heaped on a flat base, and lit from the upper left. It is placed by the middle of the base."""
    view, chance = View(canvas), random.Random(length)
    xs = np.linspace(-0.62, 0.62, round(1.24 * length * view.across), dtype=np.float32)
    ys = np.linspace(0.36, -0.04, round(0.4 * length * view.down), dtype=np.float32)[:, None]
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
    light = (light + 0.08 * tatters) * (0.5 + 0.5 * body) * (0.5 if is_dark else 1)
    warmth = 0xFFE8C0, 0.3 * np.clip(light - 0.5 - xs, 0, 1) * light
    return canvas.shade("cloud", light, cover=body > 0.25, still=True, tint=warmth).anchored(len(xs) // 2, len(ys))


def _paint_ranges(canvas: Canvas, landscape: Landscape, scenery: Scenery) -> None:
    """A panorama that joins up. Each range is paler with distance, and towards its foot, where the mist lies."""
    view = View(canvas)
    box = view.box._replace(bottom=view.pixel(0, HORIZON)[1] - 1) if landscape is ISLANDS else view.box
    xs, ys = view.grid(box)
    along = xs * (2 * TILE / WIDTH)
    for number, (height, swing) in enumerate(scenery.ranges):
        row = 40 + 130 * number
        peaks = ridges(canvas, np.array([row]), along)[0]
        if landscape is DESERT:
            peaks = np.interp(peaks, (-1.5, -0.1, 0.1, 0.55, 0.7, 2), (-0.9, -0.3, 0.4, 0.45, 0.95, 1))
        slope = row + (height - ys) * (0.12 if landscape is DESERT else 0.5)
        facing = ridges(canvas, slope, along + 2) - ridges(canvas, slope, along - 2)
        mist = np.clip((height + 30 - ys) / 190, 0, 1)
        light = 0.66 - 0.13 * number + np.clip(facing * 1.3, -0.08, 0.13) + 0.03 * grain(along, slope)
        light += (0.9 - 0.1 * number - light) * mist
        tint = scenery.haze if number < 2 else 0x508060, 0.3 * (1 - mist) + facing
        canvas.paint(box, "distance", light, cover=ys < height + swing * peaks, tint=tint)
