"""What each landscape looks like: its colours, and what stands in its sky and grows on its ground."""

from dataclasses import dataclass, replace
from functools import cache

from games.vgabomb.art import figures, palette
from games.vgabomb.art.figures import Figure
from games.vgabomb.art.palette import Palette
from games.vgabomb.rules.landscapes import ALPS, DESERT, ISLANDS, NIGHT, Landscape
from retro import Canvas


@dataclass(frozen=True, eq=False)
class Scenery:
    palette: Palette
    haze: int
    ranges: tuple[tuple[int, int], ...]
    """From the farthest: the height of each distant range, and how far its peaks swing about that."""
    trees: tuple[Figure, Figure]
    """Far and near."""
    woods: tuple[int, int] = (34, 7)
    """How many, and the trees in each."""
    clouds: int = 5
    sun: tuple[int, int] = (130, 870)
    lake: int = 105
    """How far up the picture it reaches."""


_PINES = figures.PINE, figures.TALL_PINE
_NOON = Scenery(palette.NOON, 0xB4D0EC, ((450, 56), (370, 54), (280, 40)), _PINES)
_DAWN = replace(_NOON, palette=palette.DAWN, haze=0xE0B4C0, sun=(250, 520), clouds=4)
SUNSET = replace(_NOON, palette=palette.SUNSET, haze=0xE88078, sun=(230, 500), clouds=4)
_DESERT = Scenery(
    palette.DESERT,
    0xF0C898,
    ((400, 70), (330, 80), (250, 50)),
    (figures.SCRUB, figures.CACTUS),
    woods=(40, 2),
    clouds=2,
    sun=(330, 700),
    lake=0,
)
_ISLANDS = Scenery(
    palette.ISLANDS, 0xB0E4F4, ((330, 60),), (figures.BUSH, figures.PALM), woods=(50, 3), sun=(180, 860), lake=0
)
_NIGHT = Scenery(palette.NIGHT, 0x283068, ((400, 50), (310, 46)), _PINES, woods=(24, 6), clouds=3, sun=(290, 770))

ALPINE_HOURS = (_NOON, _DAWN, _NOON, SUNSET)
_HOURS = {ALPS: ALPINE_HOURS, DESERT: (_DESERT,), ISLANDS: (_ISLANDS,), NIGHT: (_NIGHT,)}


def scenery_of(landscape: Landscape, game: int = 1) -> Scenery:
    """In the Alps the hour changes from game to game."""
    hours = _HOURS[landscape]
    return hours[(game - 1) % len(hours)]


@cache
def close_up(scenery: Scenery) -> Scenery:
    return replace(scenery, palette=scenery.palette.close_up)


def use_colors(canvas: Canvas, scenery: Scenery, tick: int) -> None:
    """Starts a frame. Fire and water move by the palette alone."""
    if scenery.palette is not palette.SUNSET:  # The cartridge's own.
        canvas.recolor(scenery.palette.colors)
    canvas.cycle("flame", tick / 48)
    canvas.cycle("surf", tick / 128)
