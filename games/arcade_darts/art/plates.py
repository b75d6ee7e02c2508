"""Pictures that were modelled by `tools/arcade_darts/art`: a material and a brightness for every millimetre."""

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
    return np.pad(_sampled(canvas, name, size)[0][0] == material, 1)


def _shaded(canvas: Canvas, name: str, size: float, team: str) -> Bob:
    (material, light), origin = _sampled(canvas, name, size)
    bob = canvas.shade(_ramps(team), light / 255, material, still=True)
    return bob.anchored(*origin).outlined(canvas.ink["black"])


def _sampled(canvas: Canvas, name: str, size: float) -> tuple[NDArray[np.uint8], list[int]]:
    plates = canvas.cached(_plates)
    planes, origin = plates[name], plates[f"{name} origin"]
    steps = np.array(pixel_size(canvas)) / size
    # Sampling outwards from the origin keeps a dart's point on its pixel.
    columns, rows = (
        np.arange(start % step, length - 0.5, step).round().astype(np.intp)
        for start, step, length in zip(origin, steps, planes.shape[:0:-1], strict=True)
    )
    return planes.take(rows, axis=1).take(columns, axis=2), (origin // steps).astype(int).tolist()


def _plates(_: Canvas) -> dict[str, NDArray[np.uint8]]:
    with resources.files(__package__).joinpath("plates.npz").open("rb") as file, np.load(file) as arrays:
        return dict(arrays)
