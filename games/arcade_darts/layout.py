"""Where things are on the game screen, as fractions of the picture, and how it maps onto the wall."""

import numpy as np
from numpy.typing import NDArray

from games.darts.board import Point
from retro import Box, Canvas

Floats = NDArray[np.float64]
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


def pixel_size(canvas: Canvas) -> tuple[float, float]:
    """A pixel's width and height, in millimetres."""
    down = PICTURE_HEIGHT / canvas.mode.height
    return down * canvas.mode.pixel_aspect, down


def grid(canvas: Canvas, box: Box) -> tuple[Floats, Floats]:
    """How far right of and below the picture's corner a box's pixels are: a row and a column."""
    across, down = pixel_size(canvas)
    columns, rows = np.arange(box.left, box.right + 1), np.arange(box.top, box.bottom + 1)[:, None]
    return (columns + 0.5) * across, (rows + 0.5) * down
