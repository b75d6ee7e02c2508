"""Water: what it mirrors, the glints that the palette's cycling sets moving, and a shell's splash."""

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.art.relief import MATERIALS, SURF
from games.vgabomb.art.view import Levels, Mask, Pixels, Place, View
from retro import Bob, Box, Canvas, grain

_SPLASH_FRAMES = 18


def paint_glints(view: View, box: Box, where: Mask | bool) -> None:
    """Dashes a line high, which are longer and fewer towards the viewer."""
    xs, ys = view.grid(box)
    rows = np.arange(box.top, box.bottom + 1)[:, None]
    along = (xs + 977 * grain(rows, 0)) / (34 - ys / 16)
    dash = grain(np.floor(along), rows)
    is_glint = (dash > 0.5 - (0.03 + ys / 9000)) & where
    view.canvas.paint(box, "surf", (dash * 97 + 0.3 * (along % 1)) % 1, cover=is_glint)


def paint_reflection(
    view: View, box: Box, material: NDArray[np.uint8], light: Levels, shore: Pixels, where: Mask, squeeze: float
) -> None:
    """Mirrors a box's land about each column's `shore`, a row of the box, with ripples of open water across it."""
    first = int(shore.min())
    rows, columns = np.arange(first, box.height)[:, None], np.arange(box.width)
    ripples = (grain(rows, 1) * 20 * view.across + 0.5).astype(np.intp)
    depth = rows - shore
    sources = np.maximum(shore - 1 - (np.maximum(depth, 0) * squeeze).astype(np.intp), 0) * box.width
    sources += np.clip(columns + ripples, 0, box.width - 1)
    mirrored = material.take(sources)
    unbroken = grain((columns + 977 * grain(rows, 2)) // (110 * view.across), rows) < 0.3 - depth / (300 * view.down)
    cover = where[first:] & (depth >= 0) & (mirrored < SURF) & unbroken
    water = box._replace(top=box.top + first)
    view.canvas.paint(water, MATERIALS, 0.72 * light.take(sources), mirrored, cover=cover, tint=(0x204890, 0.3))


def draw_splash(view: View, place: Place, age: int) -> None:
    if (frame := age // 3) < _SPLASH_FRAMES:
        view.put(view.canvas.cached(_splash, frame), place)


def _splash(canvas: Canvas, frame: int) -> Bob:
    """Jets that fan out, rise and fall back as spray, in a spreading ring of foam."""
    view, age = View(canvas), (frame + 1) / (_SPLASH_FRAMES + 1)
    xs = np.linspace(-1, 1, round(130 * view.across))
    ys = np.linspace(1, -0.12, round(168 * view.down))[:, None]
    fan = xs / (0.2 + (0.25 + 0.7 * age) * np.maximum(ys, 0))
    jet = grain(np.floor(fan * 5), 0)
    reach = 4 * age * (1 - age) * (0.8 + 0.4 * jet - 0.55 * fan * fan)
    spray = np.where((ys > 0) & (np.abs(fan) < 1), np.minimum((reach - ys) * 5, 1.7 - 1.4 * age), 0)
    ring = 1.3 - age - 7 * np.abs(np.sqrt(xs * xs + 70 * ys * ys) - 0.25 - 0.65 * age) / 2
    bob = canvas.shade("cloud", 0.85 + 0.5 * jet - 0.2 * fan * (ys > 0), cover=np.maximum(spray, ring))
    return bob.anchored(len(xs) // 2, round(150 * view.down))
