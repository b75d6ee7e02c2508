"""Making a wanted colour out of those at hand, by ordered dither.

Distances are worked out in whole numbers, so that every platform makes the same choices.
"""

import functools

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.inks import Stops, placed
from retro.video.arguments import Integers
from retro.video.gamut import Bytes, split_rgb
from retro.video.matching import nearest_rows
from retro.video.raster import kernels

Floats = NDArray[np.floating]

LEVELS = 128
"""The shades that a ramp is worked out in."""

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)
CELLS = BAYER.size

# Brightness and two colour differences. A mixture of the wrong hue looks worse than one of the wrong brightness.
_TO_PERCEIVED = np.array([[5, 9, 2], [9, -7, -2], [-3, -5, 8]]).T
_NEIGHBOURS = 12
_EVEN_WEIGHTS = np.ones(3, np.int64)
_LEVEL_PLACES = np.arange(LEVELS) / (LEVELS - 1)
_LIT = np.tri(CELLS + 1, CELLS, -1, np.uint8)
"""For each number of lit dots, 1 at the ranks that are lit."""


def perceived(rgb: ArrayLike) -> Integers:
    """[..., 3] colours, in a space where distance is how unlike they look."""
    return np.ascontiguousarray(np.asarray(rgb, np.int64) @ _TO_PERCEIVED)


def distances(colors: Integers, others: Integers) -> Integers:
    """[colors, others]: squared, between colours as they are `perceived`."""
    squared: Integers = (colors**2).sum(axis=1)[:, None] - 2 * colors @ others.T + (others**2).sum(axis=1)
    return squared


def nearest_points(wanted: Integers, points: Integers) -> Integers:
    """For each of the [n, 3] wanted colours, the nearest row of `points`. Both are as `perceived`."""
    return nearest_rows(wanted, points, _EVEN_WEIGHTS)


def by_level(stops: Stops) -> Floats:
    """The value at each level."""
    return _by_level(*zip(*placed(stops), strict=True))


@functools.lru_cache(maxsize=1024)
def _by_level(places: tuple[float, ...], values: tuple[float, ...]) -> Floats:
    return np.asarray(np.interp(_LEVEL_PLACES, places, values)).round(6)


def shades(stops: Stops) -> Bytes:
    """[LEVELS, 3]: the colour at each level."""
    return _shades(*zip(*placed(stops), strict=True))


@functools.lru_cache(maxsize=1024)
def _shades(places: tuple[float, ...], colors: tuple[int, ...]) -> Bytes:
    guns = [np.interp(_LEVEL_PLACES, places, gun) for gun in split_rgb(colors).T]
    return np.ascontiguousarray(np.rint(np.array(guns).round(6)).T, np.uint8)


def dither_ranks(rows: int, columns: int, top: int = 0, left: int = 0) -> Bytes:
    """Each pixel's rank in the dither pattern, for a block at that place on the screen."""
    tile = BAYER.take(np.arange(left, left + columns) & 3, axis=1)
    return tile.take(np.arange(top, top + rows) & 3, axis=0)


def mixed_tiles(first: ArrayLike, second: ArrayLike, share: Floats, dither: float, steps: int = CELLS) -> Bytes:
    """[n, CELLS]: by rank in the pattern, two registers mixed with that share of the second, in so many steps."""
    lit = (((share - 0.5) / max(dither, 1e-6) + 0.5) * steps + 0.5).astype(np.int32) * (CELLS // steps)
    one, other = np.asarray(first, np.uint8)[..., None], np.asarray(second, np.uint8)[..., None]
    mixed: Bytes = one + _LIT.take(lit, axis=0, mode="clip") * (other - one)  # the bytes wrap round and back
    return mixed


def chain_tiles(places: Floats, registers: ArrayLike, dither: float, steps: int = CELLS) -> Bytes:
    """Tiles for places along a list of registers, where 1.5 is halfway from the second to the third."""
    links = np.asarray(registers)
    before = places.astype(np.intp)
    return mixed_tiles(links[before], links[np.minimum(before + 1, len(links) - 1)], places - before, dither, steps)


def best_mixtures(wanted: Bytes, points: Integers, usable: Integers, dither: float, steps: int = CELLS) -> Bytes:
    """A tile for each wanted colour, of the two usable registers that make it best. `points` is them, `perceived`."""
    pairs = np.zeros((len(wanted), 3), np.int64)
    kernels().best_pairs(perceived(wanted), points, np.empty((_NEIGHBOURS, 2), np.int64), pairs)
    return mixed_tiles(usable[pairs[:, 0]], usable[pairs[:, 1]], pairs[:, 2] / CELLS, dither, steps)


def towards(rgb: Floats | Bytes, color: int, amount: Floats | float) -> Floats:
    """[..., 3] colours, moved that share of the way to a 0xRRGGBB."""
    return np.asarray(rgb * (1.0 - amount) + split_rgb(color) * (amount * 1.0))
