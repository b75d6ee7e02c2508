"""The match board. Positions are millimetres from its centre, with y up."""

import bisect
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

Point = tuple[float, float]

INNER_BULL_RADIUS = 6.35
OUTER_BULL_RADIUS = 15.9
TREBLE_RADII = (99.0, 107.0)
DOUBLE_RADII = (162.0, 170.0)
RIM_RADIUS = 225.5
WIRE_RADII = (INNER_BULL_RADIUS, OUTER_BULL_RADIUS, *TREBLE_RADII, *DOUBLE_RADII)

NUMBERS = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
"""Clockwise from the top."""
SECTOR_DEGREES = 360 / len(NUMBERS)
BULL = 25
"""The number of both bulls: the outer is its single and the inner its double."""

# Maths libraries disagree in the last bit of hypot and arctan2. A point this near a wire is on it, whichever is used.
_ON_THE_WIRE = 1e-11
_BAND_LIMITS = [radius + _ON_THE_WIRE for radius in WIRE_RADII]
_NOT_FINITE = "a position on the board must be finite"


@dataclass(frozen=True)
class Bed:
    """Somewhere that a dart can end up. A miss has number 0 and multiplier 0."""

    name: str
    number: int
    multiplier: int

    @property
    def points(self) -> int:
        return self.number * self.multiplier

    @property
    def is_double(self) -> bool:
        return self.multiplier == 2


BEDS = (
    *(Bed(f"{ring}{number}", number, times) for times, ring in enumerate("SDT", 1) for number in NUMBERS),
    Bed("25", BULL, 1),
    Bed("50", BULL, 2),
    Bed("MISS", 0, 0),
)
"""The singles, doubles and trebles, each in the order of `NUMBERS`; then the outer bull, the inner bull and a miss."""

_BY_NAME = {bed.name: bed for bed in BEDS}

BED_LAYOUT = np.array(
    [
        [BEDS.index(_BY_NAME[band.format(number)]) for number in NUMBERS]
        for band in ("50", "25", "S{}", "T{}", "S{}", "D{}", "MISS")
    ],
    dtype=np.uint8,
)
"""Indices into `BEDS`, by band (outwards, parted by `WIRE_RADII`) and sector."""


def bed_named(name: str) -> Bed:
    """The bed that a name such as "T20" stands for."""
    if not isinstance(name, str) or name not in _BY_NAME:
        raise ValueError(f"unknown dart {name!r}: use S, D or T with 1-20 (as in 'T20'), '25', '50' or 'MISS'")
    return _BY_NAME[name]


def dart_at(x: float, y: float) -> str:
    """The name of the bed at a point. A ring's wire belongs to the bed inside it, a spoke to the one clockwise."""
    radius, sectors = _polar(x, y)
    band, sector = bisect.bisect_left(_BAND_LIMITS, radius), int(sectors + _ON_THE_WIRE) % len(NUMBERS)
    return BEDS[int(BED_LAYOUT[band, sector])].name


def bed_indices(x: ArrayLike, y: ArrayLike) -> NDArray[np.uint8]:
    """`dart_at` for arrays, which broadcast: the index into `BEDS` at every point."""
    radius, sectors = _polar_arrays(x, y)
    sector = (sectors + _ON_THE_WIRE).astype(np.intp) % len(NUMBERS)
    indices: NDArray[np.uint8] = BED_LAYOUT[np.searchsorted(_BAND_LIMITS, radius), sector]
    return indices


def wire_distance(x: ArrayLike, y: ArrayLike) -> NDArray[np.float64]:
    """How far a point, or every point of two arrays, is from the middle of the nearest wire."""
    radius, sectors = _polar_arrays(x, y)
    to_ring = np.abs(radius[..., np.newaxis] - WIRE_RADII).min(axis=-1)
    off_spoke = np.radians((sectors - np.round(sectors)) * SECTOR_DEGREES)
    along, across = radius * np.cos(off_spoke), radius * np.sin(off_spoke)
    to_spoke = np.hypot(along - np.clip(along, OUTER_BULL_RADIUS, DOUBLE_RADII[1]), across)
    distance: NDArray[np.float64] = np.minimum(to_ring, to_spoke)
    return distance


def is_on_wire(x: float, y: float, reach: float) -> bool:
    """Whether one point is less than `reach` from the middle of a wire. Most are ruled out at a glance."""
    radius, sectors = _polar(x, y)
    arc_to_spoke = radius * math.radians(abs(sectors - round(sectors)) * SECTOR_DEGREES)
    is_near = min(arc_to_spoke, *(abs(radius - ring) for ring in WIRE_RADII)) < 2 * reach
    return is_near and bool(wire_distance(x, y) < reach)


def bed_centre(name: str) -> Point:
    """The middle of a bed: for a single its outer, larger part; for "25" and "MISS" a point above the bull."""
    bed = bed_named(name)
    if bed.number in NUMBERS:
        inner, outer = ((TREBLE_RADII[1], DOUBLE_RADII[0]), DOUBLE_RADII, TREBLE_RADII)[bed.multiplier - 1]
        return point_at((inner + outer) / 2, NUMBERS.index(bed.number) * SECTOR_DEGREES)
    inner, outer = {"50": (0, 0), "25": WIRE_RADII[:2], "MISS": (DOUBLE_RADII[1], RIM_RADIUS)}[name]
    return point_at((inner + outer) / 2, 0)


def point_at(radius: float, degrees: float) -> Point:
    """The point at an angle clockwise from the top, rounded so that every maths library gives the same one."""
    angle = math.radians(degrees)
    return round(radius * math.sin(angle), 3) + 0.0, round(radius * math.cos(angle), 3) + 0.0


def _polar(x: float, y: float) -> tuple[float, float]:
    """The radius, and the angle in sectors clockwise from the spoke between 5 and 20.

    A replay throws thousands of single darts, for which numpy would take ten times as long.
    """
    if not math.isfinite(radius := math.hypot(x, y)):
        raise ValueError(_NOT_FINITE)
    return radius, (math.degrees(math.atan2(x, y)) + SECTOR_DEGREES / 2) % 360 / SECTOR_DEGREES


def _polar_arrays(x: ArrayLike, y: ArrayLike) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    east, north = np.asarray(x, dtype=np.float64), np.asarray(y, dtype=np.float64)
    radius = np.hypot(east, north)
    if not np.isfinite(radius).all():
        raise ValueError(_NOT_FINITE)
    return radius, (np.degrees(np.arctan2(east, north)) + SECTOR_DEGREES / 2) % 360 / SECTOR_DEGREES
