"""People: figures that were modelled beforehand, and the clothes that tell them apart.

The sixteen have real people's names, so all are one faceless model. Their builds and shirts follow from their ranks.
"""

from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np

from games.arcade_darts.art.plates import edged, sampled
from games.arcade_darts.play.players import Player
from retro import Bob, Canvas

FANS = ("cap", "long", "bald", "curls", "bun")


class Part(IntEnum):
    """Stored in figures.npz by value, so new ones go at the end."""

    NONE = 0
    SKIN = auto()
    HAIR = auto()
    SHIRT = auto()
    YOKE = auto()
    SLEEVE = auto()
    PANEL = auto()
    TRIM = auto()
    TROUSERS = auto()
    DARK = auto()
    WHITE = auto()
    GOLD = auto()
    ALE = auto()
    FLIGHT = auto()


class Dye(NamedTuple):
    ramp: str
    brightness: float


SKIN, BLACK, GREY, WHITE = Dye("skin", 1), Dye("metal", 0.27), Dye("metal", 0.62), Dye("metal", 1.3)
BLUE, NAVY, SKY = Dye("blue team", 0.85), Dye("blue team", 0.45), Dye("neon", 1.05)
RED, MAROON, GREEN = Dye("red team", 0.92), Dye("red team", 0.52), Dye("bottle", 0.9)
YELLOW, ORANGE, CREAM = Dye("gold", 1.08), Dye("ale", 0.98), Dye("foam", 1.1)
BROWN, FAIR = Dye("oak", 0.62), Dye("gold", 0.85)


class Outfit(NamedTuple):
    """A dye for each part from the hair to the trousers."""

    hair: Dye
    shirt: Dye
    yoke: Dye
    sleeve: Dye
    panel: Dye
    trim: Dye
    trousers: Dye


def _plain(shirt: Dye, trim: Dye, hair: Dye = BROWN, trousers: Dye = BLACK) -> Outfit:
    return Outfit(hair, shirt, shirt, shirt, shirt, trim, trousers)


def _yoked(shirt: Dye, yoke: Dye, trim: Dye) -> Outfit:
    return _plain(shirt, trim)._replace(yoke=yoke, sleeve=yoke)


def _striped(shirt: Dye, stripes: Dye) -> Outfit:
    return _plain(shirt, stripes)._replace(panel=stripes)


_SHIRTS = (
    *(_striped(BLACK, YELLOW), _yoked(WHITE, GREEN, YELLOW), _striped(MAROON, CREAM), _yoked(BLACK, ORANGE, WHITE)),
    *(_striped(SKY, NAVY), _yoked(GREEN, WHITE, RED), _striped(WHITE, RED), _yoked(YELLOW, BLACK, RED)),
    *(_striped(GREEN, YELLOW), _yoked(GREY, YELLOW, BLACK), _striped(ORANGE, BLACK), _yoked(CREAM, MAROON, YELLOW)),
    *(_striped(RED, BLACK), _yoked(SKY, WHITE, BLUE), _striped(YELLOW, GREEN), _yoked(RED, WHITE, YELLOW)),
)
_BUILDS = ("lean", "stout", "square")
_TEAM_SHIRTS = {"blue team": _plain(BLUE, WHITE), "red team": _plain(RED, WHITE, FAIR)}

CALLER = Outfit(GREY, MAROON, MAROON, MAROON, BLACK, BLACK, BLACK)
FAN_OUTFITS = (
    _plain(GREEN, GREEN, GREY, Dye("oak", 0.7)),
    _plain(RED, RED, FAIR, NAVY),
    _plain(CREAM, CREAM, BROWN, NAVY),
    _yoked(BLUE, WHITE, RED)._replace(hair=BLACK),
    _plain(SKY, WHITE, Dye("ale", 0.62), BLACK),
    _striped(YELLOW, BLACK)._replace(trousers=NAVY),
    _plain(MAROON, YELLOW, FAIR, GREY),
)

_RAMPS = ("skin", "metal", "blue team", "red team", "neon", "bottle", "gold", "ale", "foam", "oak", None)


def build_of(player: Player) -> str:
    return "square" if player.is_human else _BUILDS[player.rank % len(_BUILDS)]


def outfit_of(player: Player, team: str) -> Outfit:
    """A person wears the colour of their flights."""
    return _TEAM_SHIRTS[team] if player.is_human else _SHIRTS[player.rank - 1]


def figure(canvas: Canvas, name: str, outfit: Outfit, size: float = 1, light: float = 1) -> Bob:
    """Placed by its feet. With less `light` than 1, it stands outside the lamps."""
    return canvas.cached(_dressed, name, outfit, size, light)


def _dressed(canvas: Canvas, name: str, outfit: Outfit, size: float, light: float) -> Bob:
    (parts, levels), origin = sampled(canvas, "figures.npz", name, size)
    dyes = (SKIN, *outfit, Dye("metal", 0.1), WHITE, YELLOW, ORANGE, RED)
    ramps = np.array([_RAMPS.index(None), *(_RAMPS.index(dye.ramp) for dye in dyes)], np.uint8)
    gains = np.array([0, *(dye.brightness * light / 255 for dye in dyes)], np.float32)
    bob = canvas.shade(_RAMPS, gains.take(parts) * levels, ramps.take(parts), still=True)
    return edged(canvas, bob.anchored(*origin))
