"""Many pixels, lines, bars or bobs in one call. Each gives the same picture as the single calls in order."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import Integers, integer, integer_array, short_rows
from retro.video.screen.images import Images
from retro.video.screen.shapes import PEN_COLOR, Shapes

if TYPE_CHECKING:
    from retro.video.pictures import Picture


def _column(name: str, values: ArrayLike, count: int) -> Integers:
    """One value an item; a single value serves them all."""
    array = integer_array(name, values)
    if array.ndim == 0:
        return np.full(count, array)
    if array.size != count:
        raise ValueError(f"{name} must be one value or {count}, not {array.size}")
    return np.ascontiguousarray(array).reshape(-1)


def _inks(colors: ArrayLike | None, count: int, indices: bytes) -> Integers:
    if colors is None:
        return PEN_COLOR
    return np.frombuffer(indices, np.uint8).astype(np.int64).take(_column("colors", colors, count) & 0xFF)


class Batches(Shapes, Images):
    def putpixels(self, xs: ArrayLike, ys: ArrayLike, colors: ArrayLike) -> None:
        """Sets many pixels. Each argument has one value a pixel, or one for them all."""
        xs, ys = integer_array("xs", xs), integer_array("ys", ys)
        count = xs.size if xs.ndim else ys.size
        columns = _column("xs", xs, count), _column("ys", ys, count), _column("colors", colors, count)
        self._kernels.dots(self._pixels, self._pen, *columns)

    def lines(self, ends: ArrayLike, colors: ArrayLike | None = None) -> None:
        """Rows of (x1, y1, x2, y2), in the current line style."""
        rows = short_rows("ends", ends, 4)
        self._kernels.lines(self._pixels, self._pen, rows, _inks(colors, len(rows), self._indices))

    def bars(self, corners: ArrayLike, colors: ArrayLike | None = None) -> None:
        """Rows of (left, top, right, bottom), in the current fill pattern."""
        rows = short_rows("corners", corners, 4)
        self._kernels.bars(self._pixels, self._pen, rows, _inks(colors, len(rows), self._fill_indices()))

    def putbobs(self, places: ArrayLike, image: "ArrayLike | Picture", transparent: int = 0) -> None:
        """One image at each row of (x, y)."""
        image, transparent = self._as_bob(image, transparent)
        rows, key = short_rows("places", places, 2), integer("transparent", transparent) & 0xFF
        self._kernels.bobs(self._pixels, self._pen, self._bob_image(image), rows, key)
