"""Matching many colours at once, in a kernel."""

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import Integers
from retro.video.gamut import GUN_WEIGHTS
from retro.video.raster import kernels


def nearest_rows(wanted: ArrayLike, colors: ArrayLike, weights: ArrayLike = GUN_WEIGHTS) -> Integers:
    """For each of the [..., 3] whole-numbered colours, the row of `colors` that is most like it."""
    wanted, colors, weights = (np.ascontiguousarray(values, np.int64) for values in (wanted, colors, weights))
    found = np.zeros(wanted.shape[:-1], np.int64)
    kernels().nearest(wanted.reshape(-1, 3), colors, weights, found.reshape(-1))
    return found
