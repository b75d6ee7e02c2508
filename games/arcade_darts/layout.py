"""Where things are on the game screen, as fractions of the picture, and how the pointer maps onto the wall."""

from games.darts.board import Point

Area = tuple[float, float, float, float]

PICTURE_HEIGHT = 520
"""The millimetres of wall that the picture shows from top to bottom."""
PICTURE_WIDTH = 676

BULL = (0.35, 0.462)
WALL: Area = (0, 0, 0.7, 0.925)
RAIL: Area = (0, 0.925, 0.7, 1)
SCOREBOARD: Area = (0.7, 0, 1, 0.7)
LAST_DART: Area = (0.7, 0.7, 1, 0.85)
INDICATOR: Area = (0.7, 0.85, 1, 1)
ADVICE_SHARE = 0.635
"""The part of the rail, from its left, that holds words."""


def on_wall(x: float, y: float) -> Point:
    """The millimetres from the bull, y up, that a place in the picture stands for."""
    return (x - BULL[0]) * PICTURE_WIDTH, (BULL[1] - y) * PICTURE_HEIGHT
