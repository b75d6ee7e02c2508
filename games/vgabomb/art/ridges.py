"""The noise that rock is cut from.

The art keeps to arithmetic and square roots, which come out the same on every processor.
"""

import random
from functools import cache

import numpy as np

from games.vgabomb.art.view import Levels

TILE = 512

_CELLS = 5


def ridges(rows: Levels, columns: Levels) -> Levels:
    """Hollows that meet in sharp crests, from about -1 to 1, at every pair of those rows and columns."""
    return _tile()[rows.ravel().astype(np.intp) % TILE].take(columns.astype(np.intp) % TILE, axis=1)


@cache
def _tile() -> Levels:
    chance, steps = random.Random(1988), np.arange(TILE, dtype=np.float32)
    nearest = np.full((TILE, TILE), np.inf, np.float32)
    for cell in range(_CELLS * _CELLS):
        down, across = (
            ((steps - (place + chance.random()) * TILE / _CELLS + TILE / 2) % TILE - TILE / 2) ** 2
            for place in divmod(cell, _CELLS)
        )
        np.minimum(nearest, down[:, None] + across, out=nearest)
    hollows = np.sqrt(nearest) * (3 * _CELLS / TILE) - 1.3
    relief = hollows.copy()
    for shrink, weight in ((2, 0.5), (4, 0.24), (8, 0.11), (16, 0.045)):
        hollows = np.roll(hollows.T, 101, axis=0)
        relief += weight * np.tile(hollows[::shrink, ::shrink], (shrink, shrink))
    return relief
