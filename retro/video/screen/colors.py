"""The palette. Nothing here changes a pixel's index, only what it shows."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from retro.video.arguments import integer, integer_array, integers, within
from retro.video.constants import PaletteSettings
from retro.video.gamut import Bytes, widen
from retro.video.modes import Mode
from retro.video.palette import FixedPalette, Palette
from retro.video.screen.surface import Surface


class Colors(Surface):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._palette = FixedPalette(mode) if mode.fixed_colors else Palette(mode)

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._palette.reset()
        self._background = 0

    def getpalettesize(self) -> int:
        """How many colours can be set; 1 on CGA, MCGA and Hercules, as their drivers say."""
        return self._palette.size

    def getpalette(self) -> PaletteSettings:
        """The DAC entry that each colour shows, as `setallpalette` takes them."""
        return self._palette_settings(self._palette.entries)

    def getdefaultpalette(self) -> PaletteSettings:
        """What `getpalette` gives on a new screen."""
        return self._palette_settings(self._palette.default_entries)

    def _palette_settings(self, entries: Bytes) -> PaletteSettings:
        return PaletteSettings(self._palette.size, tuple(entries[: self._palette.length].tolist()))

    def setpalette(self, colornum: int, color: int) -> None:
        """Makes colour `colornum` show DAC entry `color`: at first one of EGA's 64, or of mode 13h's 256."""
        register, entry = integers(colornum=colornum, color=color)
        if 0 <= register < self._palette.length:
            self._palette.point(register, entry)
            if register == 0:
                self._background = 0

    def setallpalette(self, palette: PaletteSettings | Iterable[int]) -> None:
        """`setpalette` for each colour in turn; -1 leaves one alone."""
        entries = integer_array("palette", palette.colors if isinstance(palette, PaletteSettings) else palette)
        if entries.ndim != 1:
            raise TypeError("palette must be a list of integers, or what getpalette returns")
        if self._accepts(len(entries) <= self._palette.length):
            for register in np.flatnonzero(entries != -1):
                self.setpalette(int(register), entries[register])
            self._palette.send_first()

    def setrgbpalette(self, colornum: int, red: int, green: int, blue: int) -> None:
        """Defines a DAC entry, which is not the colour of that number, from the low six bits of each gun."""
        entry, *guns = integers(colornum=colornum, red=red, green=green, blue=blue)
        if self._accepts(0 <= entry < 256):
            self._palette.define_entry(entry, widen([gun & 63 for gun in guns], 6))

    def setbkcolor(self, color: int) -> None:
        """Makes colour 0 look as that colour does now."""
        color = integer("color", color)
        if 0 <= color < self._palette.length:
            self._background = color
            self._palette.choose_background(color)

    def getbkcolor(self) -> int:
        """The colour last given to `setbkcolor`."""
        return self._background

    def setrgb4(self, register: int, r: int, g: int, b: int) -> None:
        """Sets one of the Amiga's colour registers from the low four bits of each gun."""
        register = within("register", register, 0, len(self._palette.colors) - 1)
        self._palette.load(register, widen([[gun & 15 for gun in integers(r=r, g=g, b=b)]], 4))

    def setcolors(self, colors: ArrayLike, first: int = 0) -> None:
        """Sets registers from rows of eight-bit (red, green, blue), each to the nearest that the mode can show.

        Rows beyond the last register are left out. The colours of CGA, MCGA and Hercules stay as they are.
        """
        first = within("first", first, 0, len(self._palette.colors) - 1)
        rgb = integer_array("colors", colors)
        if rgb.ndim != 2 or rgb.shape[1] != 3 or (rgb >> 8).any():
            raise ValueError("colors must be rows of red, green and blue from 0 to 255")
        self._palette.load(first, rgb[: len(self._palette.colors) - first].astype(np.uint8))

    def getcolors(self) -> Bytes:
        """A copy of what the mode's registers hold, as rows of eight-bit (red, green, blue)."""
        return self._palette.colors[: self._mode.registers].copy()

    def cyclepalette(self, first: int, last: int, steps: int = 1) -> None:
        """Moves the colours of a range up by `steps` registers; those that fall off the end return at the start."""
        first = within("first", first, 0, len(self._palette.colors) - 1)
        last = within("last", last, first, len(self._palette.colors) - 1)
        self._palette.rotate(first, last, integer("steps", steps) % (last - first + 1))
