"""Water: what it mirrors, and the glints that the palette's cycling sets moving."""

import numpy as np

from games.vgabomb.art.view import Levels, Mask, Pixels, View
from retro import Box, clouds, grain


def paint_glints(view: View, box: Box, where: Mask | bool) -> None:
    """Dashes a line high, which are longer and fewer towards the viewer."""
    xs, ys = view.grid(box)
    rows = np.arange(box.top, box.bottom + 1)[:, None]
    along = (xs + 977 * grain(rows, 0)) / (34 - ys / 16)
    dash = grain(np.floor(along), rows)
    is_glint = (dash > 0.5 - (0.045 + ys / 9000)) & where
    view.canvas.paint(box, "surf", (dash * 97 + 0.3 * (along % 1)) % 1, cover=is_glint)


def paint_reflection(view: View, box: Box, brightness: Levels, shore: Pixels, where: Mask, squeeze: float) -> None:
    """Mirrors the land about each column's `shore`, a row of the box. `brightness` is below 0 where there is none."""
    first = int(shore.min())
    rows, columns = np.arange(first, box.height)[:, None], np.arange(box.width)
    ripples = (grain(rows, 1) * 16 * view.across + 0.5).astype(np.intp)
    sources = np.clip(shore - 1 - ((rows - shore) * squeeze).astype(np.intp), 0, box.height - 1)
    mirrored = brightness[sources, np.clip(columns + ripples, 0, box.width - 1)]
    unbroken = clouds(columns / (70 * view.across), rows * 0.9) < 0.3
    cover = where[first:] & (rows >= shore) & (mirrored >= 0) & unbroken
    view.canvas.paint(box._replace(top=box.top + first), "distance", 0.75 * mirrored, cover=cover)
