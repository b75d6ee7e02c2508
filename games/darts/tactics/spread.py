"""Where the darts of a player with a Gaussian spread land, for every point worth aiming at.

The aims lie on a polar grid, so one sector's chances serve for all twenty: instead of turning the table, we turn the
worths of the beds. That keeps a spread to 90 kB, and each product below the size at which BLAS wakes its threads.

Chances and worths are rounded to so few bits that their products add up exactly in float64. The order in which a
machine sums them then cannot matter, and equal aims tie exactly, so every machine picks the same one.
"""

import math
from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.darts.board import BED_LAYOUT, BEDS, NUMBERS, SECTOR_DEGREES, WIRE_RADII, Bed, Point, point_at

Floats = NDArray[np.float64]

# Closest round the bull and the two narrow rings. Weak players gain by aiming outside the doubles.
AIM_RADII = (
    *(0, 5, 10, 15, 22, 30, 40, 50, 60, 70, 80, 88, 95, 100, 103, 106, 111),
    *(118, 126, 134, 142, 150, 157, 162, 166, 170, 175, 182, 191, 202, 213, 225),
)
SPREADS_KEPT = 32

_SECTORS = len(NUMBERS)
_AIM_DEGREES = (0, 3, -3, 6, -6, 9)
"""From the middle of a sector, which comes first so that it wins a tie."""
_AIMS_A_SECTOR = len(AIM_RADII) * len(_AIM_DEGREES)
_SLICE_DEGREES = 0.25
_CHANCE_BITS = 24
_WORTH_BITS = 28

TREBLE_TWENTY = AIM_RADII.index(103) * len(_AIM_DEGREES)
"""The aim at its middle."""


def _turned_beds(sectors: int) -> NDArray[np.intp]:
    """Where each bed's darts go instead when the aim is turned clockwise by so many sectors."""
    beds = np.empty(len(BEDS), dtype=np.intp)
    beds[BED_LAYOUT] = np.roll(BED_LAYOUT, -sectors, axis=1)
    return beds


_TURNED = np.array([_turned_beds(sectors) for sectors in range(_SECTORS)])


class Spread:
    """One player's accuracy. An aim is an index; worths and chances run over `BEDS` along their last axis."""

    def __init__(self, sigma: float) -> None:
        self.sigma = sigma
        self._chances = np.zeros((len(BEDS), _AIMS_A_SECTOR))  # BLAS multiplies by this faster than by its transpose
        self._radii_measured = 0

    def measure(self, radii: int = len(AIM_RADII)) -> None:
        """Work out the chances for the first so many `AIM_RADII`, unless that is done."""
        for index in range(self._radii_measured, radii):
            by_radius = self._chances.reshape(len(BEDS), len(AIM_RADII), len(_AIM_DEGREES))
            by_radius[:, index] = _bed_chances(AIM_RADII[index], self.sigma).T
            self._radii_measured = index + 1

    def expected(self, worths: Floats) -> Floats:
        """The mean worth of a dart at every aim."""
        self.measure()
        _, exponent = math.frexp(np.abs(worths).max())
        unit = math.ldexp(1, exponent - _WORTH_BITS)
        rounded = np.rint(worths / unit) * unit
        means: Floats = rounded.take(_TURNED, axis=-1) @ self._chances
        return means.reshape(*worths.shape[:-1], -1)

    def chances(self, aim: int) -> Floats:
        """The chance of each bed."""
        self.measure()
        sector, within = divmod(aim, _AIMS_A_SECTOR)
        chances: Floats = self._chances[:, within].take(_TURNED[-sector])
        return chances

    def best_point(self, worths: Floats) -> Point:
        """Where to aim for the highest mean worth."""
        return _aim_point(int(self.expected(worths).argmax()))


@lru_cache(maxsize=SPREADS_KEPT)
def spread_of(sigma: float) -> Spread:
    return Spread(sigma)


def bed_worths(worth: Callable[[Bed], float]) -> Floats:
    return np.array([worth(bed) for bed in BEDS], dtype=np.float64)


def hits_on(number: int) -> NDArray[np.intp]:
    """How many hits on a number each bed counts for."""
    return np.array([bed.multiplier if bed.number == number else 0 for bed in BEDS], dtype=np.intp)


def _aim_point(aim: int) -> Point:
    sector, within = divmod(aim, _AIMS_A_SECTOR)
    radius, angle = divmod(within, len(_AIM_DEGREES))
    return point_at(AIM_RADII[radius], sector * SECTOR_DEGREES + _AIM_DEGREES[angle])


def _bed_chances(radius: float, sigma: float) -> Floats:
    """The chance of each bed, for each of `_AIM_DEGREES` at one radius in the top sector."""
    slices = _slice_chances(radius, sigma)
    chances = np.zeros((len(_AIM_DEGREES), len(BEDS)))
    for row, degrees in zip(chances, _AIM_DEGREES, strict=True):
        from_first_spoke = np.roll(slices, round((degrees + SECTOR_DEGREES / 2) / _SLICE_DEGREES), axis=1)
        np.add.at(row, BED_LAYOUT, from_first_spoke.reshape(*BED_LAYOUT.shape, -1).sum(axis=-1))
        row[:] = np.rint(row * 2**_CHANCE_BITS) / 2**_CHANCE_BITS
        row[row.argmax()] += 1 - row.sum()
    return chances


def _slice_chances(radius: float, sigma: float) -> Floats:
    """The chance of each band in each thin slice of the board, clockwise from the aim.

    Along a ray from the centre, the Gaussian times the radius has a closed integral.
    """
    angles = np.radians(np.arange(_SLICE_DEGREES / 2, 180, _SLICE_DEGREES))
    along, across = radius / sigma * np.cos(angles), radius / sigma * np.sin(angles)
    edges = np.array([0, *WIRE_RADII, math.inf])[:, np.newaxis] / sigma - along
    erf = np.array(list(map(math.erf, (edges / math.sqrt(2)).ravel().tolist()))).reshape(edges.shape)
    integral = along * math.sqrt(math.pi / 2) * erf - np.exp(-(edges**2) / 2)
    half: Floats = np.diff(integral, axis=0) * np.exp(-(across**2) / 2) * _SLICE_DEGREES / 360
    return np.concatenate([half, half[:, ::-1]], axis=1)
