"""Finding colours like a wanted one. A colour is a row of three whole numbers, and of equals the first is taken."""

from retro.native.language import inlined, kernel
from retro.video.raster.arrays import Column, Table, count_rows

_FAR = 2**62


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
