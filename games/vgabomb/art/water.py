"""Water: what it mirrors, and the glints that the palette's cycling sets moving."""

import numpy as np
from numpy.typing import NDArray

from games.vgabomb.art.relief import MATERIALS, SURF
from games.vgabomb.art.view import Levels, Mask, Pixels, View
from retro import Box, grain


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
