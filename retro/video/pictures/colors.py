"""Small operations on colours and palettes that the readers and the fitting share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import GUN_WEIGHTS, Bytes, split_rgb

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

NO_PALETTE = np.empty((0, 3), np.uint8)


def squared_distance(first: Floats, second: Floats) -> Floats:
    """How unlike the [..., 3] colours look."""
    return np.asarray((first - second) ** 2 @ GUN_WEIGHTS)


def grays(count: int) -> Bytes:
    """A palette of even steps from black to white."""
    return np.rint(np.linspace(0, 255, count)).astype(np.uint8)[:, None].repeat(3, axis=1)


def padded(palette: Bytes, length: int) -> Bytes:
    """A copy of exactly that length, cut short or filled up with black."""
    return np.pad(palette[:length], ((0, max(0, length - len(palette))), (0, 0)))


def look_up(palette: Bytes, values: NDArray[np.integer[Any]]) -> Bytes:
    """The colours of [height, width] values, from one palette or from [height, registers, 3], one for each row."""
    return np.asarray(palette[values] if palette.ndim == 2 else palette[np.arange(len(values))[:, None], values])


def distinct_colors(rgb: Bytes) -> tuple[Bytes, NDArray[np.intp]]:
    """The [n, 3] different colours among [..., 3], and how often each occurs."""
    guns = rgb.reshape(-1, 3)
    packed = guns[:, 0].astype(np.int32) << 16 | guns[:, 1].astype(np.int32) << 8 | guns[:, 2]
    colors, counts = np.unique(packed, return_counts=True)
    return split_rgb(colors), counts


def colors_as_met(rgb: Bytes, mask: NDArray[np.bool_] | None) -> Bytes:
    """The different colours of the visible pixels, in reading order."""
    colors = rgb.reshape(-1, 3) if mask is None else rgb[mask]
    return colors[np.sort(np.unique(colors @ np.array([1 << 16, 1 << 8, 1]), return_index=True)[1])]
