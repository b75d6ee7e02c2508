"""Blitter objects: pictures with a clear part, made for one mode and put down many times."""

from math import floor
from numbers import Real
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.gamut import Bytes
from retro.video.pen import TURN_UNIT

CLEAR = 255
"""In a bob's image, where the picture shows through. No ink or ramp is given this index."""

Turn = tuple[int, int]
"""An angle and a scale as the kernels take them."""
UNTURNED = 0, TURN_UNIT
_UNIT, _LARGEST_SCALE = float(TURN_UNIT), 1e6


class Bob(NamedTuple):
    """An image of indices, and the column and row in it by which `Canvas.put` places it."""

    image: Bytes
    x: int = 0
    y: int = 0
    true_colors: NDArray[np.int16] | None = None
    """For a still picture in hold-and-modify: the 0xRGB that each pixel with a modifying value should show."""

    @property
    def width(self) -> int:
        """In pixels."""
        return int(self.image.shape[1])

    @property
    def height(self) -> int:
        """In pixels."""
        return len(self.image)

    @property
    def mask(self) -> NDArray[np.bool_]:
        """Where it is not clear."""
        return np.asarray(self.image != CLEAR)

    def anchored(self, x: int, y: int) -> "Bob":
        """The same, placed by that column and row."""
        return self._replace(x=x, y=y)

    def masked(self, keep: ArrayLike) -> "Bob":
        """Clear wherever `keep` is false."""
        return self._replace(image=np.where(keep, self.image, np.uint8(CLEAR)))

    def flipped(self) -> "Bob":
        """Its mirror image, left for right."""
        colors = None if self.true_colors is None else self.true_colors[:, ::-1]
        return Bob(self.image[:, ::-1].copy(), self.image.shape[1] - 1 - self.x, self.y, colors)

    def outlined(self, ink: int) -> "Bob":
        """With a line round it, and so a pixel larger on every side."""
        if isinstance(ink, str) or not 0 <= ink <= CLEAR:
            raise ValueError(f"a bob knows no canvas, so ink must be an index such as canvas.ink gives, not {ink!r}")
        height, width = self.image.shape
        canvas = np.full((height + 4, width + 4), CLEAR, np.uint8)
        canvas[2:-2, 2:-2] = self.image
        solid = canvas != CLEAR
        touching = solid[:-2, 1:-1] | solid[2:, 1:-1] | solid[1:-1, :-2] | solid[1:-1, 2:]
        image = np.where(touching & ~solid[1:-1, 1:-1], np.uint8(ink), canvas[1:-1, 1:-1])
        return Bob(image, self.x + 1, self.y + 1, None if self.true_colors is None else np.pad(self.true_colors, 1))


def trimmed(bob: Bob) -> Bob:
    """Without its clear margins."""
    rows = np.flatnonzero(bob.image.min(axis=1) != CLEAR)
    if not len(rows):
        return Bob(bob.image[:1, :1].copy())
    columns = np.flatnonzero(bob.image[rows[0] : rows[-1] + 1].min(axis=0) != CLEAR)
    area = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    colors = None if bob.true_colors is None else bob.true_colors[area].copy()
    return Bob(bob.image[area].copy(), bob.x - int(columns[0]), bob.y - int(rows[0]), colors)


def turn_of(angle: float, scale: float) -> Turn:
    try:
        if scale >= 0:
            size = scale if scale < _LARGEST_SCALE else _LARGEST_SCALE
            return floor(float(angle) % 360.0 * _UNIT), floor(float(size) * _UNIT)
    except (TypeError, ValueError):
        pass
    if not (isinstance(angle, Real) and isinstance(scale, Real)):
        raise TypeError(f"angle and scale must be numbers, not {angle!r} and {scale!r}")
    raise ValueError(f"angle must be a number of degrees and scale one from 0 up, not {angle} and {scale}")
