"""All that lies behind the ground that shells meet: the sky, the far ranges and the open sea."""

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
from retro import Canvas, clouds

HORIZON = 340

_SUN, _MOON = 34, 46


def prepare_air(canvas: Canvas, landscape: Landscape, scenery: Scenery) -> None:
    canvas.layer(_paint_air, landscape, scenery, scenery.sun, keep=True)


def prepare_ranges(canvas: Canvas, landscape: Landscape, scenery: Scenery) -> None:
    canvas.bob(_paint_ranges, landscape, scenery)


def paint_backdrop(canvas: Canvas, layout: Layout, scenery: Scenery) -> None:
    view, landscape, chance = View(canvas), layout.shape.landscape, random.Random(layout.shape.grain)
    canvas.layer(_paint_air, landscape, scenery, layout.summit if landscape is NIGHT else scenery.sun)
    ranges = canvas.bob(_paint_ranges, landscape, scenery)
    # A multiple of four columns keeps the dither in step.
    (x, y), shift = canvas.box().center, chance.random()
    for turn in (0, view.columns):
        canvas.put(ranges, x + int(shift * view.columns) // 4 * 4 - turn, y)
    if landscape is ISLANDS:
        for place in (chance.uniform(60, 500), chance.uniform(1100, 1540)):
            figures.stand(view, figures.SHIP, (place, HORIZON - chance.uniform(14, 30)))


def _paint_air(canvas: Canvas, landscape: Landscape, scenery: Scenery, glow: Place) -> None:
    """The sky pales towards the horizon, round the sun or the crater, and where cirrus is drawn across it."""
    view = View(canvas)
    box = view.box._replace(bottom=view.pixel(0, HORIZON if landscape is ISLANDS else 150)[1] - 1)
    xs, ys = view.grid(box)
    depth = np.minimum((CEILING - ys) / (CEILING - HORIZON), 1)
    reach = 1 / (1 + ((xs - glow[0]) ** 2 + 1.5 * (ys - glow[1]) ** 2) / 170**2)
    light = (
        depth * (0.55 + 0.25 * depth) * (0.66 if landscape is NIGHT else 1)
        + canvas.cached(_cirrus, any_colors=True)[: box.height]
    )
    tint = 0xFF6020 if landscape is NIGHT else 0xFFF0C8
    canvas.paint(box, "sky", light + (1 - light) * 0.8 * reach, tint=(tint, 0.35 * reach))
    if landscape is NIGHT:
        _paint_moon_and_stars(view, scenery.sun)
    else:
        _paint_sun(view, scenery.sun)
    if landscape is ISLANDS:
        sea = view.box._replace(top=box.bottom + 1)
        xs, ys = view.grid(sea)
        distance = ys / HORIZON
        swell = clouds(xs / 110, 60 / (1.25 - distance) / 3)
        canvas.paint(sea, "water", 0.12 + 0.75 * distance * distance + 0.14 * swell, tint=(0x20E0C0, 0.25 * swell))
        paint_glints(view, sea, True)
        canvas.outline(canvas.shade("black", np.zeros((sea.height, sea.width))), 0, sea.top, "dim")


def _cirrus(canvas: Canvas) -> Levels:
    view = View(canvas)
    xs, ys = view.grid(view.box)
    xs = xs[::4]  # The streaks are long enough for that.
    streaks = clouds(xs / 420, ys / 46) + 0.5 * clouds(xs / 150, ys / 17) + 0.25 * clouds(xs / 50, ys / 8)
    streaks = np.maximum(streaks + clouds(xs / 700, ys / 260) - 0.12, 0)
    return (0.3 * streaks * streaks).astype(np.float32).repeat(4, axis=1)


def _paint_sun(view: View, sun: Place) -> None:
    box = view.around(sun, 2 * _SUN, 2 * _SUN)
    xs, ys = view.grid(box)
    from_middle = np.sqrt((xs - sun[0]) ** 2 + (ys - sun[1]) ** 2) / _SUN
    view.canvas.paint(box, "sun", 1.7 - 0.9 * from_middle, cover=np.where(from_middle < 1, 1, 1.1 - 0.62 * from_middle))


def _paint_moon_and_stars(view: View, moon: Place) -> None:
    canvas, chance = view.canvas, random.Random(4)
    for star in range(260):
        x, y = view.pixel(chance.uniform(0, WIDTH), CEILING - 520 * chance.random() * chance.random() ** 0.5)
        if star % 2 == 0 or view.is_fine:
            canvas.putpixel(x, y, canvas.tone("sun", 1 if star % 8 == 0 else chance.uniform(0.15, 0.6)))
    box = view.around(moon, _MOON, _MOON)
    xs, ys = view.grid(box)
    across, up = (xs - moon[0]) / _MOON, (ys - moon[1]) / _MOON
    seas = np.clip(3 * clouds(2.2 * across + 5, 2.2 * up) + clouds(6 * across, 6 * up), 0, 0.5)
    from_middle = across * across + up * up
    canvas.paint(box, "sun", 1.04 - 0.6 * seas - 0.14 * from_middle * (1 + across), cover=from_middle < 1)


def _paint_ranges(canvas: Canvas, landscape: Landscape, scenery: Scenery) -> None:
    """A panorama that joins up. Each range is paler with distance, and towards its foot, where the mist lies."""
    view = View(canvas)
    box = view.box._replace(bottom=view.pixel(0, HORIZON)[1] - 1) if landscape is ISLANDS else view.box
    for number, (height, swing) in enumerate(scenery.ranges):
        top = view.pixel(0, height + 2.2 * swing)[1] // 4 * 4
        xs, ys = view.grid(box._replace(top=top))
        along = xs * (2 * TILE / WIDTH)
        row = 40 + 130 * number
        peaks = ridges(np.array([row]), along)[0]
        if landscape is DESERT:
            peaks = np.interp(peaks, (-1.5, -0.1, 0.1, 0.55, 0.7, 2), (-0.9, -0.3, 0.4, 0.45, 0.95, 1))
        slope = row + (height - ys) * (0.12 if landscape is DESERT else 0.5)
        facing = ridges(slope, along + 2) - ridges(slope, along - 2)
        mist = np.clip((height + 30 - ys) / 190, 0, 1)
        light = 0.66 - 0.13 * number + np.clip(facing * 1.3, -0.08, 0.13)
        light += (0.9 - 0.1 * number - light) * mist
        tint = scenery.haze if number < 2 else 0x508060, 0.2 * (1 - mist) + 0.6 * facing
        hills = canvas.shade("distance", light, cover=ys < height + swing * peaks, still=True, tint=tint)
        canvas.put(hills, 0, top)
        canvas.outline(hills, 0, top, "dim")
