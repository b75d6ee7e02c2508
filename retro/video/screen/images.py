"""Rectangles of pixels. An image is a uint8 array of colour indices, [height, width]."""

from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import argument_error, image_array, integer, shorts
from retro.video.constants import PutOp
from retro.video.gamut import Bytes
from retro.video.screen.pictures import Pictures

if TYPE_CHECKING:
    from retro.video.pictures import Picture

_IMAGE_HEADER_BYTES = 6
_COMBINE = {PutOp.XOR_PUT: np.bitwise_xor, PutOp.OR_PUT: np.bitwise_or, PutOp.AND_PUT: np.bitwise_and}


def _extent(left: int, top: int, right: int, bottom: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = shorts(left=left, top=top, right=right, bottom=bottom)
    return min(left, right), min(top, bottom), abs(right - left) + 1, abs(bottom - top) + 1


class Images(Pictures):
    def imagesize(self, left: int, top: int, right: int, bottom: int) -> int:
        """The bytes that BGI would need, or 0 beyond 64 KB. Nothing here depends on it."""
        _, _, width, height = _extent(left, top, right, bottom)
        size = _IMAGE_HEADER_BYTES + self._max_color.bit_length() * height * ((width + 7) // 8)
        return size if size <= 0xFFFF else 0

    def getimage(self, left: int, top: int, right: int, bottom: int) -> Bytes:
        """A copy, corners included. What lies off the screen is colour 0."""
        x, y, width, height = _extent(left, top, right, bottom)
        x, y = x + self._viewport.left, y + self._viewport.top
        if width * height > 16 * self._pixels.size:
            raise ValueError(f"an image of {width}x{height} is too much larger than the screen")
        image = np.zeros((height, width), np.uint8)
        part = self._pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        image[max(-y, 0) :, max(-x, 0) :][: part.shape[0], : part.shape[1]] = part
        return image

    def putimage(self, left: int, top: int, bitmap: ArrayLike, op: int = PutOp.COPY_PUT) -> None:
        """As in BGI, it ignores the viewport's clipping, is cut at the bottom, and vanishes at any other edge."""
        left, top = shorts(left=left, top=top)
        image, op = image_array("bitmap", bitmap), integer("op", op)
        x, y = left + self._viewport.left, top + self._viewport.top
        if not self._accepts(0 <= op < len(PutOp)) or x < 0 or y < 0 or x + image.shape[1] > self._mode.width:
            return
        target = self._pixels[y : y + image.shape[0], x : x + image.shape[1]]
        source = (~image if op == PutOp.NOT_PUT else image)[: len(target)] & self._max_color
        target[:] = _COMBINE[PutOp(op)](target, source) if op in _COMBINE else source

    def putbob(self, x: int, y: int, image: "ArrayLike | Picture", transparent: int = 0) -> None:
        """Draws all of an image's pixels but those of one colour, clipped like any other shape.

        A `Picture` is drawn by its mask instead, in the nearest of the present colours.
        """
        image, transparent = self._as_bob(image, transparent)
        image = self._bob_image(image)
        try:
            self._kernels.bob(self._pixels, self._pen, x, y, image, transparent)
        except TypeError:
            raise argument_error(x=x, y=y, transparent=transparent) from None

    def _bob_image(self, image: ArrayLike) -> Bytes:
        """A part of the screen itself is copied first, or the kernel would read what it has just drawn."""
        image = image_array("image", image)
        return image.copy() if image.base is not None and np.may_share_memory(image, self._pixels) else image
