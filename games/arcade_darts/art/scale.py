"""Between the picture's pixels and millimetres on the wall."""

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.layout import PICTURE_HEIGHT
from retro import Box, Canvas

Floats = NDArray[np.float64]


def pixel_size(canvas: Canvas) -> tuple[float, float]:
    """A pixel's width and height."""
    down = PICTURE_HEIGHT / canvas.mode.height
    return down * canvas.mode.pixel_aspect, down


def grid(canvas: Canvas, box: Box) -> tuple[Floats, Floats]:
    """How far right of and below the picture's corner a box's pixels are: a row and a column."""
    across, down = pixel_size(canvas)
    return (np.arange(box.left, box.right + 1) + 0.5) * across, (
        np.arange(box.top, box.bottom + 1)[:, None] + 0.5
    ) * down
