"""Noise for textures. It is made of whole numbers and plain arithmetic, and so is the same on every machine."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.raster import kernels


def grain(columns: ArrayLike, rows: ArrayLike) -> NDArray[np.float64]:
    """A number from -0.5 to 0.5 for each pair of whole numbers."""
    across, down = np.asarray(columns).astype(np.int64) * 374761, np.asarray(rows).astype(np.int64) * 668265
    # Only the low 32 bits count, and arrays of those take half the time.
    mixed = np.add(across.astype(np.uint32), down.astype(np.uint32)) & np.uint32(0xFFFFFFF)
    mixed = np.multiply(mixed ^ mixed >> np.uint32(13), np.uint32(1274126177))
    noise: NDArray[np.float64] = ((mixed ^ mixed >> np.uint32(16)) & np.uint32(0xFFF)) / 0xFFF - 0.5
    return noise


def clouds(x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
    """Smooth noise from -0.5 to 0.5, with features about one unit across: a row for each y, a column for each x."""
    xs, ys = (np.ascontiguousarray(np.ravel(places), np.float64) for places in (x, y))
    noise = np.empty((len(ys), len(xs)))
    kernels().clouds(xs, ys, np.empty((2, len(xs))), noise)
    return noise
