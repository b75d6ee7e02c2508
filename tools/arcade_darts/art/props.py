"""The logo and the things that stand about the pub, for `make_plates.py`. Millimetres, with y up."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.art.plates import Material
from games.arcade_darts.layout import Floats
from retro import grain
from tools.arcade_darts.art.solids import Drawing, limb

Stroke = Sequence[tuple[float, float]]


def _arc(x: float, y: float, across: float, up: float, start: float, end: float) -> list[tuple[float, float]]:
    return [(x + across * np.cos(angle), y + up * np.sin(angle)) for angle in np.radians(np.linspace(start, end, 14))]


# Skeletons, 6 wide and 10 high.
_LETTERS: dict[str, list[Stroke]] = {
    "A": [[(-0.2, 0), (2.7, 10), (3.3, 10), (6.2, 0)], [(0.8, 2.6), (5.2, 2.6)]],
    "C": [_arc(3.4, 5, 3.6, 5, 50, 310)],
    "D": [[(0, 0), (0, 10), *_arc(2, 5, 4, 5, 90, -90), (0, 0)]],
    "E": [[(5.4, 10), (0, 10), (0, 0), (5.4, 0)], [(0, 5.2), (4, 5.2)]],
    "R": [[(0, 0), (0, 10), *_arc(3, 7.2, 2.8, 2.8, 90, -90), (0, 4.4)], [(3, 4.4), (6, 0)]],
    "S": [[*_arc(3, 7.5, 2.8, 2.5, 35, 255), *_arc(3, 2.5, 2.9, 2.5, 75, -150)]],
    "T": [[(-0.2, 10), (6.2, 10)], [(3, 10), (3, 0)]],
}


def _sheet(left: int, top: int, right: int, bottom: int) -> tuple[Floats, Floats]:
    x, y = np.meshgrid(np.arange(left, right, dtype=float), np.arange(top, bottom, -1, dtype=float))
    return x, y


def _word(word: str, x: Floats, y: Floats, size: float, pitch: float) -> Floats:
    """The distance from the strokes of a slanted word that is centred on the origin."""
    points = np.stack([(x - 0.18 * y).ravel() / size, y.ravel() / size + 5, np.zeros(x.size)], axis=1)
    distance = np.full(x.size, np.inf)
    for place, letter in enumerate(word):
        shift = (place - (len(word) - 1) / 2) * pitch - 3
        for stroke in _LETTERS[letter]:
            for start, end in pairwise((across + shift, up, 0) for across, up in stroke):
                distance = np.minimum(distance, limb(start, end, 0, 0)(points))
    scaled: Floats = distance.reshape(x.shape) * size
    return scaled


def logo() -> Drawing:
    """ARCADE in neon over DARTS in brass, whose faces are left to the copper. The origin is the middle of DARTS."""
    x, y = _sheet(-215, 140, 215, -80)
    material, light = np.zeros(x.shape, np.uint8), np.zeros(x.shape)

    def lay(where: NDArray[np.bool_], stuff: Material, brightness: Floats | float) -> None:
        material[where] = stuff
        light[where] = np.broadcast_to(brightness, x.shape)[where]

    neon = _word("ARCADE", x - 8, y - 96, 4.4, 10.4)
    lay(neon < 11, Material.NEON, np.interp(neon, (1.2, 3.6, 5, 11), (1, 0.74, 0.36, 0.1)))
    letters = _word("DARTS", x, y, 7.8, 9.9)
    for depth in range(13, 0, -1):
        lay(np.roll(letters, (depth, depth * 2 // 3), (0, 1)) < 15.5, Material.RED, 0.62 - depth * 0.034)
    lay(letters < 16, Material.GOLD, 0)
    down, across = np.gradient(letters)
    lay(letters < 13.5, Material.GOLD, 0.62 - 0.3 * across - 0.38 * down)
    lay(letters < 9.5, Material.BRASS, 0.5 - y / 99)
    return Drawing(material, light, (215, 140))


def _turned(profile: Stroke, bands: Sequence[tuple[float, Material, float]], gloss: float = 0.5) -> Drawing:
    """Something round, from (height, radius) pairs, with a material and brightness from each height up."""
    heights, radii = zip(*profile, strict=True)
    reach, top = round(max(radii)) + 24, round(heights[-1])
    x, y = _sheet(-reach, top, reach, 0)
    radius = np.interp(y, heights, radii)
    side = x / radius
    band = np.searchsorted([start for start, _, _ in bands], y + 2 * np.sqrt(np.clip(1 - side**2, 0, 1))) - 1
    material = np.where(np.abs(side) <= 1, np.array([stuff for _, stuff, _ in bands])[band], 0).astype(np.uint8)
    roundness = np.interp(side, (-1, -0.45, 0.2, 0.72, 1), (0.42, 0.82, 0.6, 0.3, 0.46))
    slope = np.clip(np.gradient(radius, axis=0), -1, 1) * 0.16
    light = (roundness + slope) * np.array([level for _, _, level in bands])[band]
    return Drawing(material, light + gloss * np.exp(-(((side + 0.52) / 0.11) ** 2)), (reach, top))


def pint() -> Drawing:
    profile = ((0, 25), (4, 28), (78, 35), (90, 39), (101, 36), (122, 38), (127, 35), (131, 22))
    glass = _turned(profile, ((0, Material.METAL, 0.9), (10, Material.ALE, 1), (104, Material.FOAM, 1.2)), 0.4)
    rows, columns = np.indices(glass.light.shape)
    bubbles = grain(columns // 2, rows // 2) > 0.475
    glow = np.where(glass.material == Material.ALE, (rows - 70) / 420 + bubbles * 0.25, bubbles * -0.2)
    return glass._replace(light=glass.light + glow)


def bottle(glass: Material, label: Material, height: int) -> Drawing:
    shoulder = height * 0.6
    curve = ((shoulder, 19), (shoulder + 8, 16), (shoulder + 15, 9), (shoulder + 22, 7))
    bands = ((0, glass, 0.7), (16, Material.FOAM, 1), (28, label, 0.9), (42, Material.FOAM, 1), (52, glass, 0.7))
    return _turned(((0, 17), (3, 19), *curve, (height, 6.5)), (*bands, (height - 14, Material.GOLD, 1)))


def trophy() -> Drawing:
    plinth = ((0, 40), (8, 40), (9, 35), (30, 33), (31, 26), (37, 22), (44, 8), (56, 6), (61, 12), (66, 7))
    bowl = ((74, 10), (82, 24), (98, 36), (124, 41), (146, 41), (150, 46), (154, 46))
    cup = _turned((*plinth, *bowl), ((0, Material.WOOD, 0.7), (32, Material.GOLD, 1)))
    rows, columns = np.indices(cup.light.shape)
    ring = np.hypot((np.abs(columns - cup.origin[0]) - 42) / 22, (rows - 38) / 27) - 1
    handles = (np.abs(ring) < 0.16) & (cup.material == Material.NONE)
    cup.material[handles] = Material.GOLD
    cup.light[handles] = (0.85 - np.abs(ring + 0.05) * 2.2 - rows / 300)[handles]
    return cup
