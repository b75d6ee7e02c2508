"""Loose earth: where it has come to rest, and on its way there."""

import numpy as np

from games.vgabomb.art import blasts
from games.vgabomb.art.view import Pixels, View
from games.vgabomb.rules.field import POSTS, Field, Floats
from games.vgabomb.rules.landslide import Landslide
from retro import Bob, Canvas, clouds, grain

_DELAY, _STEPS, _TICKS_A_STEP = 16, 12, 4
"""The earth hangs until the fireball has thinned."""
_THINNEST = 3
_DUST = blasts.Blast(46, 3, heat=0, paleness=0.4)


def paint_fallen_earth(view: View, original: Field, field: Field) -> None:
    """What lies above the old skyline spills a little way down in front of it too."""
    gain = np.maximum(field.heights - original.heights, 0)
    if gain.max() > _THINNEST:
        view.canvas.put(_scree(view, field.heights, field.heights - 1.3 * gain), 0, 0)


def draw_landslide(view: View, slide: Landslide, age: int) -> None:
    """The ground is already painted as it will lie. What has yet to fall stands on that, and sinks in its own dust."""
    step = max(age - _DELAY, 0) // _TICKS_A_STEP
    drop = slide.blasted.heights - slide.settled.heights
    if drop.max() <= _THINNEST:
        return
    if step < _STEPS:
        view.canvas.put(view.canvas.cached(_falling, slide, step), 0, 0)
    for number, post in enumerate(np.flatnonzero(np.abs(drop) > 2 * _THINNEST)[2::9]):
        place = POSTS[post], slide.settled.heights[post]
        blasts.draw_fireball(view, place, _DUST, age - _DELAY - 8 - number * 7 % 24, slide.settled.wind)


def _falling(canvas: Canvas, slide: Landslide, step: int) -> Bob:
    fallen, settled = (step / _STEPS) * (step / _STEPS), slide.settled.heights
    return _scree(View(canvas), settled + np.maximum(slide.blasted.heights - settled, 0) * (1 - fallen), settled)


def _scree(view: View, top: Floats, foot: Floats) -> Bob:
    """The earth between two heights at each post, placed by the picture's corner."""
    xs = view.grid(view.box)[0].astype(np.float64)
    tops, feet = np.interp(xs, POSTS, top), np.interp(xs, POSTS, foot)
    columns: Pixels = np.flatnonzero(tops - feet > 0.01)
    span = slice(columns[0], columns[-1] + 1)
    xs, tops, feet, slope = xs[span], tops[span], feet[span], np.gradient(tops, xs)[span]
    first, last = view.pixel(0, tops[tops > feet].max())[1], view.pixel(0, feet[tops > feet].min())[1]
    ys = view.grid(view.box._replace(top=first, bottom=last))[1].astype(np.float64)
    depth, rubble, gullies = tops - ys, clouds(xs / 13, ys / 9), clouds(xs / 16, 0)[0]
    # Each column takes its light from the skyline nearer the summit, so that gullies fan out down the slope.
    source = xs + 0.5 * slope * depth + 14 * rubble
    light = 0.56 + 0.3 * np.clip(np.interp(source, xs, slope), -1, 1) + 0.2 * np.interp(source, xs, gullies)
    light += 0.2 * rubble + 0.14 * grain(np.floor(xs / 5), np.floor(ys / 5))
    is_earth = (depth >= 0) & (ys > feet + np.minimum(tops - feet, 20) * rubble)
    return view.canvas.shade("rock", light, cover=is_earth, still=True).anchored(-int(columns[0]), -first)
