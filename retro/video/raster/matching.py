"""Finding colours like a wanted one. A colour is a row of three whole numbers, and of equals the first is taken."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Array
from retro.video.raster.arrays import Column, Table, count_rows
from retro.video.raster.simd import divide

Weights = Annotated[NDArray[np.float64], Array(np.float64, 1)]

_FAR = 2**62
_CELLS = 16
# How much a mixture's graininess counts against it, beside the error of its mean.
_GRAIN_SHARE = 10


@inlined
def _distance(some: Table, one: int, others: Table, other: int) -> int:
    """Squared."""
    a, b, c = some[one, 0] - others[other, 0], some[one, 1] - others[other, 1], some[one, 2] - others[other, 2]
    return int(a * a + b * b + c * c)


@kernel
def nearest(wanted: Table, colors: Table, weights: Column, found: Column) -> None:
    """For each wanted colour, its row of `colors`. `weights` has one for the square of each part."""
    if len(weights) < 3:
        return
    first, second, third, best = weights[0], weights[1], weights[2], 0
    for i in range(min(count_rows(wanted, 3), len(found))):
        if not i or _distance(wanted, i, wanted, i - 1):
            least = _FAR
            for row in range(count_rows(colors, 3)):
                a, b, c = wanted[i, 0] - colors[row, 0], wanted[i, 1] - colors[row, 1], wanted[i, 2] - colors[row, 2]
                distance = first * a * a + second * b * b + third * c * c
                if distance < least:
                    least, best = distance, row
        found[i] = best


@kernel
def most_missed(wanted: Table, twins: Table, weights: Weights, missed: Column, chosen: Column) -> int:
    """Fills `chosen` with rows of `wanted`, each the one whose weight times its distance from the rest is greatest.

    `missed` starts as the distances from the colours that there are already. A choice brings its row of `twins` with
    it, if there are any. Returns how many were chosen before nothing was missed.
    """
    count = min(count_rows(wanted, 3), len(weights), len(missed))
    for number in range(len(chosen)):
        best, greatest = -1, 0.0
        for i in range(count):
            if missed[i] * weights[i] > greatest:
                best, greatest = i, missed[i] * weights[i]
        if best < 0:
            return number
        chosen[number] = best
        for i in range(count):
            missed[i] = min(missed[i], _distance(wanted, i, wanted, best))
        if best < count_rows(twins, 3):
            for i in range(count):
                missed[i] = min(missed[i], _distance(wanted, i, twins, best))
    return len(chosen)


@inlined
def _find_neighbours(wanted: Table, i: int, colors: Table, near: Table, count: int) -> None:
    """Fills `near` with the nearest rows and their distances: darker first, by the first part, and then nearer."""
    for row in range(len(colors)):
        distance, at = _distance(wanted, i, colors, row), min(row, count)
        while at > 0 and near[at - 1, 1] > distance:
            if at < count:
                near[at, 0], near[at, 1] = near[at - 1, 0], near[at - 1, 1]
            at -= 1
        if at < count:
            near[at, 0], near[at, 1] = row, distance
    for place in range(1, count):
        row, distance, at = near[place, 0], near[place, 1], place
        while at > 0 and colors[near[at - 1, 0], 0] > colors[row, 0]:
            near[at, 0], near[at, 1] = near[at - 1, 0], near[at - 1, 1]
            at -= 1
        near[at, 0], near[at, 1] = row, distance


@kernel
def best_pairs(wanted: Table, colors: Table, near: Table, pairs: Table) -> None:
    """For each wanted colour, the two rows of `colors` that mix to it best, and how many sixteenths are the second.

    The darker is first, so that neighbouring shades agree on which takes which dots. `near` is work space, with a row
    for each neighbour that is to be tried.
    """
    count = min(count_rows(near, 2), count_rows(colors, 3))
    for i in range(min(count_rows(wanted, 3), count_rows(pairs, 3)) if count else 0):
        _find_neighbours(wanted, i, colors, near, count)
        least = _FAR
        for one in range(count):
            for other in range(one, count):
                length = _distance(colors, near[one, 0], colors, near[other, 0])
                twice_along = near[one, 1] + length - near[other, 1]  # by the law of cosines
                parts = _CELLS * twice_along + length
                parts = 0 if parts <= 0 else min(divide(parts, max(2 * length, 1)), _CELLS)
                error = _CELLS * (_CELLS * near[one, 1] - parts * twice_along) + parts * parts * length
                error += parts * (_CELLS - parts) * length // _GRAIN_SHARE
                if error < least:
                    least, pairs[i, 0], pairs[i, 1], pairs[i, 2] = error, near[one, 0], near[other, 0], parts
