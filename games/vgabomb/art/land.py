"""Painting the land: its relief, stood up column by column, with its woods and its water."""

import random

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.art import figures
from games.vgabomb.art.relief import MATERIALS, NOTHING, ROCK, SURF, TURF, Relief, make_relief
from games.vgabomb.art.ridges import ridges
from games.vgabomb.art.scenery import Scenery
from games.vgabomb.art.sky import paint_backdrop
from games.vgabomb.art.view import Levels, Mask, Pixels, View
from games.vgabomb.art.water import paint_glints, paint_reflection
from games.vgabomb.rules.field import POSTS, WIDTH, Field, Side
from games.vgabomb.rules.landscapes import DESERT, ISLANDS, Landscape
from games.vgabomb.rules.layout import Layout
from retro import CLEAR, Box, Canvas, clouds

Materials = NDArray[np.uint8]

_BELOW_A_CAMP = 140


def paint_land(canvas: Canvas, layout: Layout, scenery: Scenery) -> None:
    view, landscape, chance = View(canvas), layout.shape.landscape, random.Random(layout.shape.grain)
    canvas.layer(paint_backdrop, layout, scenery)
    material, light = _stand_up(view, make_relief(view, layout), layout.field)
    box = view.box._replace(top=view.rows - len(light))
    np.multiply(
        light, canvas.cached(_grain_of_rock, landscape, any_colors=True)[box.top :], out=light, where=material == ROCK
    )
    haze = np.clip(0.3 - np.abs(view.grid(box)[1] - 330) / 700, 0, 0.11)
    canvas.paint(box, MATERIALS, light, material, tint=(scenery.haze, haze))
    is_turf = material == TURF
    if landscape is ISLANDS:
        is_land = material < SURF
        shore = np.where(is_land.any(axis=0), len(light) - is_land[::-1].argmax(axis=0), len(light))
        paint_reflection(view, box, material, light, shore, material == NOTHING, 1.6)
    elif scenery.lake:
        is_turf &= ~_paint_lake(view, box, material, light, _lake_shore(view, layout, scenery))
    _plant_trees(view, layout.field, scenery, is_turf, chance)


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


def _grain_of_rock(canvas: Canvas, landscape: Landscape) -> Levels:
    """What the light on rock is multiplied by. Cliffs are too steep for the relief's slices to roughen them."""
    view = View(canvas)
    xs, ys = view.grid(view.box)
    if landscape is DESERT:
        return (1 + 0.34 * clouds(xs / 500, ys / 21) + 0.24 * clouds(xs / 200, ys / 6)).astype(np.float32)
    ledges = ridges(ys * 2.2, xs * 1.6) - ridges(ys * 2.2 + 5, xs * 1.6 - 4)
    return 1 + ledges * (0.8 if landscape is ISLANDS else 0.4)


def _lake_shore(view: View, layout: Layout, scenery: Scenery) -> Pixels:
    """The first row of water in each column. The lake lies at the foot of the picture, clear of the camps."""
    xs = view.grid(view.box)[0].astype(np.float64)
    bays = clouds(xs / 150 + layout.size, 0)[0] * 14 + clouds(xs / 30, 3)[0] * 7
    level = np.minimum(scenery.lake, np.interp(xs, POSTS, layout.plain) - 60)
    for gun in layout.field.guns:
        # Spits of land step out towards the viewer, for a shore that is seen nearly edge on.
        slope = gun.y - _BELOW_A_CAMP + 0.4 * np.maximum(np.abs(xs - gun.x) - 110, 0)
        level = np.minimum(level, slope + 0.75 * np.interp(slope % 34, (0, 30, 34), (12, -18, 12)))
    return view.pixels(xs, np.maximum(level + bays, 0))[1]


def _paint_lake(view: View, box: Box, material: Materials, light: Levels, shore: Pixels) -> Mask:
    """Returns which of the box's pixels it covers."""
    is_lake, first = np.arange(box.top, box.bottom + 1)[:, None] >= shore, int(shore.min()) - box.top
    lake = box._replace(top=box.top + first)
    view.canvas.paint(lake, "water", np.linspace(1, 0.2, lake.height)[:, None], cover=is_lake[first:])
    paint_reflection(view, box, material, light, shore - box.top, is_lake, 4)
    paint_glints(view, lake, is_lake[first:])
    wet = np.flatnonzero(shore <= box.bottom)
    view.canvas.putpixels(wet, shore[wet], view.canvas.tone("distance", 0.55))
    view.canvas.outline(view.canvas.shade("black", 0, cover=is_lake[first:]), 0, lake.top, "white")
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
