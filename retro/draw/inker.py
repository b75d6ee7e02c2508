"""How a canvas turns inks into pixels, in a mode whose registers suffice.

The inkers in `few_colors` and `hold_and_modify` say what is otherwise in those modes.
"""

import functools

import numpy as np
from numpy.typing import NDArray

from retro.draw.box import Box
from retro.draw.mixing import towards
from retro.draw.scheme import Scheme
from retro.draw.shading import Shades, dithered
from retro.video.bob import Bob
from retro.video.gamut import Bytes
from retro.video.matching import nearest_rows
from retro.video.screen.adapter import Adapter
from retro.video.screen.style import Style
from retro.video.screen.surface import Area, Surface

Mask = NDArray[np.bool_]
TrueColors = NDArray[np.int16]
"""0xRGB for each pixel."""

_HALF_BRIGHT = 32


class Inker(Adapter):
    scheme: Scheme
    """The colours of the frame in hand."""
    true_colors: TrueColors | None = None
    """What the picture should show, where its pixels cannot say. Only hold-and-modify has any."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.style = Style(surface)

    def index(self, ink: int | str) -> int:
        return self.scheme.inks[ink] if isinstance(ink, str) else ink

    def match(self, rgb: Bytes, shown: Bytes) -> Bytes:
        """The indices for a picture's [height, width, 3] colours, which keep off the copper's and the cycles'."""
        steady = self.scheme.registers.steady
        return steady.astype(np.uint8).take(nearest_rows(rgb, shown[steady]))

    def legible(self, box: Box, ink: int) -> int:
        """Readies a box for text in that ink, and returns the index to write in."""
        return ink

    def still(self, shades: Shades) -> Bob:
        """Shades that will not move against what lies left of them."""
        return Bob(dithered(self.scheme, shades))

    def keep_colors(self, bob: Bob, x: int, y: int) -> None:
        """Notes the true colours of a bob that was drawn with its top left corner there."""

    def copy_colors(self, colors: TrueColors | None, where: Mask | None = None) -> None:
        """Takes a layer's true colours: all of them, or those under a mask."""

    def darken(self, area: Area, where: Mask | bool, strength: float, color: int) -> None:
        under = self._surface.pixels[area]
        np.copyto(under, _shadows(self.scheme, strength, color).take(under), where=where)

    def finish(self) -> None:
        """Does what has to wait until all of a frame is drawn."""


@functools.lru_cache(maxsize=256)
def _shadows(scheme: Scheme, strength: float, color: int) -> Bytes:
    """For each index, the one that it becomes."""
    table, colors = np.arange(256, dtype=np.uint8), scheme.registers.colors
    if scheme.mode.is_half_brite and not color and 0.35 <= strength <= 0.65:
        table[: len(colors)] = scheme.nearest(colors // 2)
        table[:_HALF_BRIGHT] = np.arange(_HALF_BRIGHT) + _HALF_BRIGHT
    else:
        table[: len(colors)] = scheme.nearest(towards(colors, color, strength).astype(np.uint8))
        if not color:
            # What the copper shows on a row may be far darker than its register's own colour.
            copper = list(scheme.registers.copper.values())
            table[copper] = scheme.nearest(towards(colors[copper], 0, (1 + strength) / 2).astype(np.uint8))
    return table
