"""The four kinds of country, each with its own shapes of ground."""

from dataclasses import dataclass
from typing import NamedTuple


class Outline(NamedTuple):
    name: str
    heights: tuple[float, ...]
    """At even steps from one foot of the mountain to the other, as shares of its size."""


@dataclass(frozen=True, eq=False)
class Landscape:
    name: str
    outlines: tuple[Outline, ...]
    elevations: tuple[int, int]
    """The lowest and highest ground that a gun stands on."""
    sizes: tuple[int, int]
    crags: tuple[tuple[int, int], ...]
    """For each scale of roughness, how many crags cross the field and how high they are."""
    least_breadth: int = 300
    sea_level: int = 0


ALPS = Landscape(
    "Alps",
    (
        Outline("horn", (0, 0.1, 0.26, 0.42, 0.68, 1, 0.7, 0.5, 0.27, 0.1, 0)),
        Outline("twins", (0, 0.14, 0.42, 0.72, 1, 0.74, 0.62, 0.86, 0.54, 0.2, 0)),
        Outline("dome", (0, 0.16, 0.5, 0.78, 0.94, 1, 0.93, 0.74, 0.44, 0.14, 0)),
        Outline("shoulder", (0, 0.16, 0.44, 0.54, 0.52, 0.76, 1, 0.76, 0.42, 0.14, 0)),
        Outline("volcano", (0, 0.07, 0.18, 0.36, 0.64, 1, 0.92, 0.98, 0.62, 0.35, 0.17, 0.07, 0)),
        Outline("saw", (0, 0.15, 0.42, 0.68, 0.54, 0.76, 1, 0.72, 0.8, 0.56, 0.36, 0.12, 0)),
        Outline("mesa", (0, 0.1, 0.3, 0.8, 0.88, 0.84, 0.9, 0.82, 0.36, 0.12, 0)),
    ),
    elevations=(130, 330),
    sizes=(240, 520),
    crags=((17, 30), (41, 13), (107, 5)),
)
DESERT = Landscape(
    "Desert",
    (
        Outline("butte", (0, 0.03, 0.08, 0.15, 0.25, 0.38, 0.96, 1, 1, 1, 0.97, 0.4, 0.26, 0.16, 0.08, 0.03, 0)),
        Outline("mitten", (0, 0.05, 0.13, 0.24, 0.36, 0.97, 1, 1, 0.98, 0.44, 0.8, 0.82, 0.34, 0.2, 0.1, 0.04, 0)),
        Outline("gate", (0, 0.08, 0.2, 0.34, 1, 1, 0.98, 0.36, 0.22, 0.2, 0.3, 0.76, 0.78, 0.76, 0.26, 0.1, 0)),
        Outline("steps", (0, 0.06, 0.16, 0.42, 0.44, 0.46, 0.7, 0.72, 0.74, 1, 1, 1, 0.98, 0.36, 0.2, 0.08, 0)),
    ),
    elevations=(150, 260),
    sizes=(280, 430),
    crags=((17, 8), (41, 7), (107, 4)),
    least_breadth=380,
)
ISLANDS = Landscape(
    "Islands",
    (
        Outline("stack", (0, -0.2, -0.7, -0.7, -0.5, 0.2, 0.85, 1, 0.8, 0.3, -0.3, -0.7, -0.7, -0.2, 0)),
        Outline("sisters", (0, -0.3, -0.8, -0.5, 0.6, 1, 0.7, -0.2, -0.6, 0.35, 0.6, 0.2, -0.7, -0.6, 0)),
        Outline("headland", (0, 0.08, 0.25, 0.5, 0.78, 1, 0.92, 0.2, -0.7, -0.6, 0.2, -0.5, -0.8, -0.3, 0)),
        Outline("whaleback", (0, -0.4, -0.8, -0.5, 0, 0.3, 0.5, 0.7, 0.92, 1, 0.75, -0.3, -0.8, -0.5, 0)),
    ),
    elevations=(215, 270),
    sizes=(260, 380),
    crags=((17, 20), (41, 12), (107, 5)),
    least_breadth=1200,
    sea_level=150,
)
NIGHT = Landscape(
    "Night",
    (
        Outline("cone", (0, 0.05, 0.13, 0.26, 0.44, 0.68, 1, 0.94, 0.98, 0.66, 0.42, 0.25, 0.13, 0.05, 0)),
        Outline("caldera", (0, 0.08, 0.22, 0.44, 0.72, 1, 0.86, 0.82, 0.84, 0.93, 0.66, 0.4, 0.2, 0.07, 0)),
        Outline("somma", (0, 0.1, 0.28, 0.52, 0.62, 0.5, 0.7, 1, 0.93, 0.97, 0.64, 0.38, 0.19, 0.06, 0)),
    ),
    elevations=(150, 280),
    sizes=(300, 470),
    crags=((17, 10), (41, 8), (107, 4)),
    least_breadth=480,
)

LANDSCAPES = (ALPS, DESERT, ISLANDS, NIGHT)
