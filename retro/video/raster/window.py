"""The part of a page that a kernel may draw on."""

from typing import NamedTuple

from retro.native.language import inlined
from retro.video.pen import Pen
from retro.video.raster.arrays import Pixels


class Window(NamedTuple):
    """In screen coordinates, edges included. It stays in registers, where the pen would be read after every store."""

    left: int
    top: int
    right: int
    bottom: int


@inlined
def window_of(pixels: Pixels, pen: Pen) -> Window:
    """What the pen asks for, as far as the array has it. Kernels clip to this, never to the pen's own edges."""
    height, width = pixels.shape
    return Window(max(pen.left, 0), max(pen.top, 0), min(pen.right, width - 1), min(pen.bottom, height - 1))


@inlined
def holds(window: Window, left: int, top: int, right: int, bottom: int) -> bool:
    return (left - window.left) | (window.right - right) | (top - window.top) | (window.bottom - bottom) >= 0
