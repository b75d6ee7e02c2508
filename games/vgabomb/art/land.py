"""Painting the land: its relief, stood up column by column, with its woods, its water and the shadows of clouds."""

import random

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.art import figures
from games.vgabomb.art.relief import MATERIALS, NOTHING, ROCK, SURF, TURF, Relief, make_relief
from games.vgabomb.art.scenery import Scenery
from games.vgabomb.art.sky import paint_backdrop
from games.vgabomb.art.view import Levels, Mask, View
from games.vgabomb.art.water import paint_glints, paint_reflection
from games.vgabomb.rules.field import POSTS, WIDTH, Field, Side
from games.vgabomb.rules.landscapes import DESERT, ISLANDS
from games.vgabomb.rules.layout import Layout
from retro import CLEAR, Bob, Box, Canvas, clouds

Materials = NDArray[np.uint8]

_BELOW_A_CAMP = 140
_BRIGHTNESS = np.array([0.4, 0.8, 1.25, 1, -1, -1], np.float32)
"""Of each material, in a reflection."""


def paint_land(canvas: Canvas, layout: Layout, scenery: Scenery) -> None:
    view, landscape, chance = View(canvas), layout.shape.landscape, random.Random(layout.shape.grain)
    canvas.layer(paint_backdrop, layout, scenery)
    material, light = _stand_up(view, make_relief(view, layout), layout.field)
    box = view.box._replace(top=view.rows - len(light))
    xs, ys = view.grid(box)
    if landscape is DESERT:
        strata = clouds(xs / 500, ys / 21) + 0.7 * clouds(xs / 200, ys / 6)
        light += 0.3 * strata * light * (material == ROCK)
    canvas.paint(box, MATERIALS, light, material, tint=(scenery.haze, np.clip(0.42 - np.abs(ys - 300) / 700, 0, 0.2)))
    is_land = material < SURF
    if landscape is ISLANDS:
        shore = np.where(is_land.any(axis=0), len(light) - is_land[::-1].argmax(axis=0), len(light))
        paint_reflection(view, box, _brightness(material, light), shore, material == NOTHING, 1.6)
    elif scenery.lake:
        is_land &= ~_paint_lake(view, box, layout, scenery, _brightness(material, light))
    _plant_trees(view, layout.field, scenery, is_land & (material == TURF), chance)
    _cast_cloud_shadows(view, box, is_land, chance)


def _stand_up(view: View, relief: Relief, field: Field) -> tuple[Materials, Levels]:
    """The material and light of each pixel from the summit down. Nearer slices hide farther ones."""
    tops = (relief.ys * view.down + 0.5).astype(np.int16)
    tops[0] = view.rows - view.skyline(field)
    summit = tops[0].max()
    reached = np.maximum.accumulate(np.clip(tops, 0, tops[0])[::-1], axis=0)
    runs = np.diff(reached, axis=0, prepend=np.int16(0), append=summit)
    # Both travel in one number, since repeating them is the slow part.
    packed = (np.clip(relief.light, 0, 1) * 255).astype(np.uint16) + relief.material * np.uint16(256)
    with_sky = np.vstack((packed[::-1], np.full(view.columns, int(NOTHING) * 256 + 255, np.uint16)))
    seen = np.ascontiguousarray(np.repeat(with_sky.T.ravel(), runs.T.ravel()).reshape(view.columns, summit).T[::-1])
    return (seen >> 8).astype(np.uint8), (seen & 255) * np.float32(1 / 255)


def _brightness(material: Materials, light: Levels) -> Levels:
    return _BRIGHTNESS.take(material) * (light + np.float32(0.01))


def _paint_lake(view: View, box: Box, layout: Layout, scenery: Scenery, brightness: Levels) -> Mask:
    """It lies at the foot of the picture, clear of the camps. Returns which of the box's pixels it covers."""
    xs, ys = view.grid(box)
    bays = clouds(xs / 190 + layout.size, 0)[0] * 44 + clouds(xs / 45, 3)[0] * 12
    level = np.minimum(scenery.lake + bays, np.interp(xs, POSTS, layout.field.heights) - 70)
    for gun in layout.field.guns:
        level = np.minimum(level, gun.y - _BELOW_A_CAMP + 0.4 * np.maximum(np.abs(xs - gun.x) - 110, 0) + 0.4 * bays)
    is_lake = ys < level
    shore = box.height - is_lake.sum(axis=0)
    first = max(int(shore.min()) - 1, 0)
    lake = box._replace(top=box.top + first)
    view.canvas.gradient(lake, "water", 0.95, 0.1, where=is_lake[first:])
    paint_reflection(view, box, brightness, shore, is_lake, 4.5)
    paint_glints(view, lake, is_lake[first:])
    view.canvas.putpixels(
        np.arange(box.width), np.where(shore < box.height, box.top + shore, -1), view.canvas.tone("rock", 0.7)
    )
    return is_lake


def _plant_trees(view: View, field: Field, scenery: Scenery, is_turf: Mask, chance: random.Random) -> None:
    """Woods on the turf, clear of the camps, and of the skyline so that no shell flies through one."""
    woods, trees = scenery.woods
    scatter = np.frombuffer(chance.randbytes(4 * woods * trees), np.uint8).reshape(4, woods, trees) / 256
    xs = (scatter[0, :, :1] * WIDTH + (scatter[1] - 0.5) * 120).ravel().clip(0, WIDTH - 1)
    ys = (scatter[2, :, :1] * 300 + scatter[3] * 40 + 1).ravel()
    columns, rows = view.pixels(xs, ys)
    grows = is_turf[np.maximum(rows - view.rows, -len(is_turf)), columns]
    grows &= np.interp(xs, POSTS, field.heights) - ys > 60
    for gun in field.guns:
        grows &= (np.abs(xs - gun.x) > 150) | (ys < gun.y - 135)
    for figure, of_this_size in zip(scenery.trees, (ys >= 130, ys < 130), strict=True):
        tree = view.canvas.cached(figures.bob, figure, Side.LEFT, False)
        places = np.column_stack((columns - tree.x, rows - tree.y))[grows & of_this_size]
        view.canvas.putbobs(places[places[:, 1].argsort(kind="stable")], tree.image, CLEAR)


def _cast_cloud_shadows(view: View, box: Box, is_land: Mask, chance: random.Random) -> None:
    for third in range(3):
        x, y = view.pixel((third + chance.random()) * WIDTH / 3, chance.uniform(120, 260))
        shape = view.canvas.cached(_cloud_shadow, third)
        height, width = shape.image.shape
        left, top = min(max(x - width // 2, 0), box.width - width), max(y - box.top, 0)
        on_land = is_land[top : top + height, left : left + width]
        view.canvas.shadow(shape.masked(on_land), left, box.top + top, strength=0.36)


def _cloud_shadow(canvas: Canvas, number: int) -> Bob:
    view = View(canvas)
    xs, ys = np.linspace(-1, 1, round(380 * view.across)), np.linspace(-1, 1, round(90 * view.down))[:, None]
    ragged = clouds(3 * xs + 9 * number, 3 * ys) + 0.5 * clouds(9 * xs, 8 * ys)
    return canvas.shade("black", 0, cover=xs * xs + ys * ys + 0.8 * ragged < 0.55)
