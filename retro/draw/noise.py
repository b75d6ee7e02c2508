"""Noise for textures. It is made of whole numbers and plain arithmetic, and so is the same on every machine."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def grain(columns: ArrayLike, rows: ArrayLike) -> NDArray[np.float64]:
    """A number from -0.5 to 0.5 for each pair of whole numbers."""
    mixed = np.asarray(columns).astype(np.int64) * 374761 + np.asarray(rows).astype(np.int64) * 668265 & 0xFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 1274126177 & 0xFFFFFFFF
    noise: NDArray[np.float64] = ((mixed ^ mixed >> 16) & 0xFFF) / 0xFFF - 0.5
    return noise


def clouds(x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
    """Smooth noise from -0.5 to 0.5, with features about one unit across: a row for each y, a column for each x."""
    xs, ys = np.ravel(x), np.ravel(y)
    column, row = np.floor(xs).astype(np.intp), np.floor(ys).astype(np.intp)
    across, down = (part * part * (3 - 2 * part) for part in (xs - column, (ys - row)[:, None]))
    corners = grain(np.arange(column.min(), column.max() + 2), np.arange(row.min(), row.max() + 2)[:, None])
    column, row = column - column.min(), row - row.min()
    strips = corners[:, column] * (1 - across) + corners[:, column + 1] * across
    noise: NDArray[np.float64] = strips[row] * (1 - down) + strips[row + 1] * down
    return noise
