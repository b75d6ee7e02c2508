"""How a canvas turns inks into pixels, in a mode whose registers suffice.

The inkers in `few_colors` and `hold_and_modify` say what is otherwise in those modes.
"""

import functools
from collections.abc import Callable
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.draw.box import Box
from retro.draw.inks import placed
from retro.draw.mixing import LEVELS, towards
from retro.draw.places import corner, place, place_array, places
from retro.draw.scheme import Scheme
from retro.draw.shading import Shades, dithered
from retro.reporting import say
from retro.video.arguments import Integers, image_array, integer, integer_array
from retro.video.bob import Bob
from retro.video.gamut import Bytes, shown_colors, split_rgb
from retro.video.matching import nearest_rows
from retro.video.palette import Palette
from retro.video.pen import DARKEST_BLUE
from retro.video.screen.adapter import Adapter
from retro.video.screen.style import Style
from retro.video.screen.surface import Area, Surface

Mask = NDArray[np.bool_]
TrueColors = NDArray[np.int16]
"""0xRGB for each pixel."""

_HALF_BRIGHT = 32
_HIGHEST_INDEX = 255
"""A greater number is a 0xRRGGBB."""
_BLANK_REGISTERS = slice(248, 256)
"""VGA's own palette leaves them black."""
_WHITE = 0xFFFFFF


class Inker(Adapter):
    scheme: Scheme
    """The colours of the frame in hand."""
    true_colors: TrueColors | None = None
    """What the picture should show, where its pixels cannot say. Only hold-and-modify has any."""

    place = staticmethod(place)
    places = staticmethod(places)
    place_array = staticmethod(place_array)
    corner = staticmethod(corner)

    def __init__(self, surface: Surface, palette: Palette, style: Style) -> None:
        self._surface, self._palette, self.style = surface, palette, style
        surface.pen.foreign_bits = ~_HIGHEST_INDEX

    def is_rgb(self, number: Any) -> Any:
        """For one number or an array. A pure blue is known by being an index that the mode has no use for."""
        highest = self._surface.max_color
        if highest == _HIGHEST_INDEX:
            return number > _HIGHEST_INDEX
        is_beyond_the_inks = number >= max(DARKEST_BLUE, len(self.scheme.colors))
        return (number > _HIGHEST_INDEX) | (is_beyond_the_inks & _blues(self.scheme, highest)[number & _HIGHEST_INDEX])

    def index(self, name: str, color: Any) -> int:
        """For an ink's name, an index, or a 0xRRGGBB. `name` is the argument's."""
        if isinstance(color, str):
            return self.scheme.inks[color]
        number = color if isinstance(color, int) else integer(name, color)
        if number >= DARKEST_BLUE and self.is_rgb(number):
            return int(self._nearest_inks(name, np.array([number]))[0])
        if number == self._surface.max_color == _HIGHEST_INDEX and not self._palette.colors[_BLANK_REGISTERS].any():
            _explain_blank_register()
        return number

    def indices(self, name: str, colors: Any) -> Integers:
        """`index` for one colour or many."""
        return self._indices(name, colors, self.is_rgb)

    def _indices(self, name: str, colors: Any, find_rgb: Callable[[Integers], Mask]) -> Integers:
        if isinstance(colors, str):
            return np.array(self.index(name, colors), np.int64)
        if isinstance(colors, list | tuple) and str in map(type, colors):
            colors = [self.index(name, color) if isinstance(color, str) else color for color in colors]
        numbers = integer_array(name, colors)
        if numbers.max(initial=0) >= DARKEST_BLUE and (is_rgb := find_rgb(numbers)).any():
            numbers = numbers.copy()
            numbers[is_rgb] = self._nearest_inks(name, numbers[is_rgb])
        return numbers

    def _nearest_inks(self, name: str, colors: Integers) -> Integers:
        """Only the background's own colour may look like the background, or what was drawn would not show."""
        if colors.max() > _WHITE:
            raise ValueError(f"{name} must be an ink's name, an index or 0xRRGGBB, not {colors.max():#x}")
        mode, steady, wanted = self.scheme.mode, self.scheme.registers.steady, split_rgb(colors)
        shown = shown_colors(self._palette.registers(), mode)
        showing = steady[(shown[steady] != shown[0]).any(axis=1)]
        nearest = showing[nearest_rows(wanted, shown[showing])] if len(showing) else 0
        is_background = (wanted == shown[0]).all(axis=1)
        for first in islice(self.scheme.ramps.values(), 1):
            is_background |= colors == placed(first.colors)[0][1]
        return np.where(is_background, 0, nearest)

    color, color_array = index, indices

    def image(self, name: str, image: Any) -> Bytes:
        """Among pixels, every number up to 255 is an index."""
        is_bytes = isinstance(image, np.ndarray) and image.dtype.itemsize == 1
        return image_array(
            name, image if is_bytes else self._indices(name, image, lambda pixel: pixel > _HIGHEST_INDEX)
        )

    def cut_out(self, image: Any, transparent: Any) -> tuple[Bytes, int]:
        """An array as indices that the mode has, and the one that is clear."""
        return self.image("image", image), self.clear_index(transparent)

    def clear_index(self, transparent: Any) -> int:
        is_index = isinstance(transparent, int | np.integer) and transparent <= _HIGHEST_INDEX
        return (int(transparent) if is_index else self.index("transparent", transparent)) & 0xFF

    def rgb(self, color: int | str) -> int:
        """For what takes a 0xRRGGBB. A ramp's is its middle shade."""
        return int.from_bytes(self.scheme.true_shades[color][LEVELS // 2]) if isinstance(color, str) else color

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

    def copy_colors(self, colors: TrueColors | None, where: Mask | None = None) -> None:
        """Takes a layer's true colours: all of them, or those under a mask."""

    def darken(self, area: Area, where: Mask | bool, strength: float, color: int) -> None:
        under = self._surface.pixels[area]
        np.copyto(under, _shadows(self.scheme, strength, color).take(under), where=where)

    def finish(self) -> None:
        """Does what has to wait until all of a frame is drawn."""


@functools.lru_cache(maxsize=64)
def _blues(scheme: Scheme, highest_index: int) -> Mask:
    """For each number up to 255, whether it is 0x0000FF, a colour with a name, or would be masked to nothing."""
    numbers = np.arange(_HIGHEST_INDEX + 1)
    named = [color for ramp in scheme.ramps.values() for _, color in placed(ramp.colors)]
    blues = np.isin(numbers, [*named, _HIGHEST_INDEX])
    blues[numbers & highest_index == 0] = True
    return blues


@functools.cache
def _explain_blank_register() -> None:
    say("in 256 colours 0x0000FF is index 255, which is black; for blue, give it a name in the cartridge's colors")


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
