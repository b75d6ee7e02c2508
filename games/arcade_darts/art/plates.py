"""Pictures that were modelled by `tools/arcade_darts/art`: a material and a brightness for every millimetre."""

import functools
import io
from collections.abc import Mapping
from enum import IntEnum, auto
from importlib import resources

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.layout import pixel_size
from retro import Bob, Canvas

LEANS = tuple(range(18, -93, -11))
"""The angles that a dart can stick at: the degrees by which its flight is above level, to the right of its point."""
USUAL_LEANS = range(4, 7)
"""Those of a dart that has room, as places in `LEANS`."""
TUMBLES = 6
"""The frames of one somersault."""
TEAMS = ("blue team", "red team")

_PLATES = "plates.npz"


class Material(IntEnum):
    """Stored in plates.npz by value, so new ones go at the end."""

    NONE = 0
    SKIN = auto()
    METAL = auto()
    GOLD = auto()
    TEAM = auto()
    """Sleeves and flights."""
    BLUE = auto()
    RED = auto()
    GREEN = auto()
    FOAM = auto()
    ALE = auto()
    WOOD = auto()
    NEON = auto()
    BRASS = auto()


def _ramps(team: str) -> tuple[str | None, ...]:
    """By material."""
    return None, "skin", "metal", "gold", team, *TEAMS, "bottle", "foam", "ale", "oak", "neon", "brass"


def plate(canvas: Canvas, name: str, size: float = 1, team: str = TEAMS[0]) -> Bob:
    return canvas.cached(_shaded, name, size, team)


def part_of_plate(canvas: Canvas, name: str, size: float, material: Material) -> NDArray[np.bool_]:
    """Where the `plate` is of that material."""
    return np.pad(sampled(canvas, _PLATES, name, size)[0][0] == material, _edge_width(canvas))


def is_black_and_white(canvas: Canvas) -> bool:
    return canvas.ink["sky"] == canvas.ink["white"]


def edged(canvas: Canvas, bob: Bob) -> Bob:
    for _ in range(_edge_width(canvas)):
        bob = bob.outlined(canvas.ink["black"])
    return bob


def _edge_width(canvas: Canvas) -> int:
    """Where colours cannot set a thing off from what is behind it, its black edge must."""
    return 1 + is_black_and_white(canvas)


def _shaded(canvas: Canvas, name: str, size: float, team: str) -> Bob:
    (material, light), origin = sampled(canvas, _PLATES, name, size)
    return edged(canvas, canvas.shade(_ramps(team), light / 255, material, still=True).anchored(*origin))


def sampled(canvas: Canvas, filename: str, name: str, size: float) -> tuple[NDArray[np.uint8], list[int]]:
    """The material and the brightness at each of the mode's pixels, and the column and row of the origin."""
    planes, origin = _read(filename, name), _read(filename, f"{name} origin")
    steps = np.array(pixel_size(canvas)) / size
    # Sampling outwards from the origin keeps a dart's point on its pixel.
    columns, rows = (
        np.arange(start % step, length - 0.5, step).round().astype(np.intp)
        for start, step, length in zip(origin, steps, planes.shape[:0:-1], strict=True)
    )
    return planes.take(rows, axis=1).take(columns, axis=2), (origin // steps).astype(int).tolist()


@functools.cache
def _read(filename: str, name: str) -> NDArray[np.uint8]:
    return _archive(filename)[name]


@functools.cache
def _archive(filename: str) -> Mapping[str, NDArray[np.uint8]]:
    """Each array is unpacked only when it is asked for."""
    archive: Mapping[str, NDArray[np.uint8]] = np.load(
        io.BytesIO(resources.files(__package__).joinpath(filename).read_bytes())
    )
    return archive
