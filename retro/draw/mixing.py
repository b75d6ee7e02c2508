"""Making a wanted colour out of those at hand, by ordered dither.

Distances are worked out in whole numbers, so that every platform makes the same choices.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.inks import Stops, placed
from retro.video.gamut import Bytes, split_rgb

Floats = NDArray[np.floating]
Integers = NDArray[np.int64]

LEVELS = 128
"""The shades that a ramp is worked out in."""

BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]], np.uint8)
CELLS = BAYER.size

# Brightness and two colour differences. A mixture of the wrong hue looks worse than one of the wrong brightness.
_TO_PERCEIVED = np.array([[5, 9, 2], [9, -7, -2], [-3, -5, 8]]).T
_NEIGHBOURS = 12
# How much a mixture's graininess counts against it, beside the error of its mean.
_GRAIN_SHARE = 10


def perceived(rgb: ArrayLike) -> Integers:
    """[..., 3] colours, in a space where distance is how unlike they look."""
    return np.asarray(np.asarray(rgb, np.int64) @ _TO_PERCEIVED)


def distances(colors: Integers, others: Integers) -> Integers:
    """[colors, others]: squared, between colours as they are `perceived`."""
    squared: Integers = (colors**2).sum(axis=1)[:, None] - 2 * colors @ others.T + (others**2).sum(axis=1)
    return squared


def by_level(stops: Stops) -> Floats:
    """The value at each level."""
    places, values = zip(*placed(stops), strict=True)
    return np.asarray(np.interp(np.arange(LEVELS) / (LEVELS - 1), places, values)).round(6)


def shades(stops: Stops) -> Bytes:
    """[LEVELS, 3]: the colour at each level."""
    places, colors = zip(*placed(stops), strict=True)
    guns = [by_level(dict(zip(places, gun, strict=True))) for gun in split_rgb(colors).T]
    return np.rint(np.column_stack(guns)).astype(np.uint8)


def dither_ranks(rows: int, columns: int, top: int = 0, left: int = 0) -> Bytes:
    """Each pixel's rank in the dither pattern, for a block at that place on the screen."""
    tile = BAYER.take(np.arange(left, left + columns), axis=1, mode="wrap")
    return tile.take(np.arange(top, top + rows), axis=0, mode="wrap")


def mixed_tiles(first: ArrayLike, second: ArrayLike, share: Floats, dither: float, steps: int = CELLS) -> Bytes:
    """[n, CELLS]: by rank in the pattern, two registers mixed with that share of the second, in so many steps."""
    share = np.clip((share - 0.5) / max(dither, 1e-6) + 0.5, 0, 1)
    lit = np.floor(share * steps + 0.5) * (CELLS // steps)
    takes_second = np.arange(CELLS) < lit[:, None]
    return np.where(takes_second, np.reshape(second, (-1, 1)), np.reshape(first, (-1, 1))).astype(np.uint8)


def chain_tiles(places: Floats, registers: ArrayLike, dither: float, steps: int = CELLS) -> Bytes:
    """Tiles for places along a list of registers, where 1.5 is halfway from the second to the third."""
    links = np.asarray(registers)
    before = places.astype(np.intp)
    return mixed_tiles(links[before], links[np.minimum(before + 1, len(links) - 1)], places - before, dither, steps)


def best_mixtures(wanted: Bytes, palette: Bytes, usable: Integers, dither: float, steps: int = CELLS) -> Bytes:
    """A tile for each wanted colour, of the two usable registers that make it best."""
    goals, points = perceived(wanted), perceived(palette)
    near = usable[np.argsort(distances(goals, points[usable]), axis=1, kind="stable")[:, :_NEIGHBOURS]]
    # Darker first, so that neighbouring levels agree on which of a pair takes which dots.
    near = np.take_along_axis(near, np.argsort(points[near, 0], axis=1, kind="stable"), axis=1)
    one, other = np.triu_indices(near.shape[1])
    away = np.take_along_axis(distances(goals, points), near, axis=1)
    first, second, to_first = near[:, one], near[:, other], away[:, one]
    length = distances(points, points)[first, second]
    twice_along = to_first + length - away[:, other]  # by the law of cosines
    parts = np.clip((CELLS * twice_along + length) // np.maximum(2 * length, 1), 0, CELLS)
    error = CELLS * (CELLS * to_first - parts * twice_along) + parts * parts * length
    best = np.arange(len(goals)), (error + parts * (CELLS - parts) * length // _GRAIN_SHARE).argmin(axis=1)
    return mixed_tiles(first[best], second[best], parts[best] / CELLS, dither, steps)


def towards(rgb: Floats | Bytes, color: int, amount: Floats | float) -> Floats:
    """[..., 3] colours, moved that share of the way to a 0xRRGGBB."""
    return np.asarray(rgb * (1.0 - amount) + split_rgb(color) * (amount * 1.0))
