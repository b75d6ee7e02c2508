"""The colour registers.

On EGA and VGA, colour i shows the DAC entry that palette register i names; a VGA can also redefine the entries. An
Amiga's registers hold their colours themselves. One model serves both: `colors` is what each register shows, and is
set either through the DAC or directly. There are always at least 32, since sprites use registers 17 to 31.
"""

import functools
from importlib import resources

import numpy as np
from numpy.typing import ArrayLike

from retro.video.constants import EgaColor
from retro.video.gamut import Bytes, nearest_showable
from retro.video.modes import Mode

_GIMP_HEADING_LINES = 3


@functools.cache
def builtin_palette(name: str) -> Bytes:
    """A palette from `retro.palettes`. Every caller gets the same array, so it is read-only."""
    lines = resources.files("retro.palettes").joinpath(f"{name}.gpl").read_text("utf-8").splitlines()
    colors = np.loadtxt(lines, np.uint8, skiprows=_GIMP_HEADING_LINES, usecols=(0, 1, 2))
    colors.flags.writeable = False
    return colors


@functools.cache
def _power_on(mode: Mode) -> tuple[Bytes, Bytes]:
    """The DAC's 256 entries, and the entry that each register names."""
    if mode.registers == 256:
        return builtin_palette("vga256"), np.arange(256, dtype=np.uint8)
    dac = np.zeros((256, 3), np.uint8)
    dac[:64], dac[64:80] = builtin_palette("ega"), builtin_palette("amiga")[16:]
    return nearest_showable(dac, mode), np.array([*EgaColor, *range(64, 80)], np.uint8)


class Palette:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        dac, self.default_entries = _power_on(mode)
        self._dac = dac.copy()
        self.reset()

    def reset(self, *, dac: bool = False) -> None:
        if dac:
            self._dac[:] = _power_on(self._mode)[0]
        self.entries = self.default_entries.copy()
        self.colors = self._dac.take(self.entries, axis=0)

    def point(self, register: int, entry: int) -> None:
        """Makes a register show a DAC entry. EGA's registers are six bits wide."""
        entry &= 0xFF if self._mode.registers == 256 else 0x3F
        self.entries[register], self.colors[register] = entry, self._dac[entry]

    def copy(self, source: int, target: int) -> None:
        self.entries[target], self.colors[target] = self.entries[source], self.colors[source]

    def define_entry(self, entry: int, rgb: ArrayLike) -> None:
        self._dac[entry] = self.colors[self.entries == entry] = nearest_showable(rgb, self._mode)

    def load(self, first: int, rgb: Bytes) -> None:
        self.colors[first : first + len(rgb)] = nearest_showable(rgb, self._mode)

    def rotate(self, first: int, last: int, steps: int) -> None:
        for table in (self.entries, self.colors):
            table[first : last + 1] = np.roll(table[first : last + 1], steps, axis=0)
