"""The colour registers.

On EGA and VGA, colour i shows the DAC entry that palette register i names; a VGA can also redefine the entries. An
Amiga's registers hold their colours themselves. One model serves both: `colors` is what each register shows, and is
set either through the DAC or directly. There are always at least 32, since sprites use registers 17 to 31.
"""

import functools

import numpy as np
from numpy.typing import ArrayLike

from retro.files import own_data
from retro.video.constants import Color, EgaColor, PaletteSettings
from retro.video.gamut import RGBI_COLORS, Bytes, monitor_colors, nearest_showable
from retro.video.modes import Mode

_GIMP_HEADING_LINES = 3
_BLACK_ENTRY = 255


@functools.cache
def builtin_palette(name: str) -> Bytes:
    """A palette from `palettes/`. Every caller gets the same array, so it is read-only."""
    lines = own_data("palettes").joinpath(f"{name}.gpl").read_text("utf-8").splitlines()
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
    entries = np.array([*EgaColor, *range(64, 80)], np.uint8)
    if mode.gun_bits == 0:
        # A 200-line monitor takes bit 4 for intensity, ignores bits 3 and 5, and makes brown by itself.
        dac[:64], entries[Color.BROWN] = RGBI_COLORS[np.arange(64) & 7 | np.arange(64) >> 1 & 8], Color.BROWN
    return nearest_showable(dac, mode), entries


class Palette:
    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.size = self.length = mode.registers
        """What `getpalettesize` says, and how many entries BGI's table has."""
        dac, self.default_entries = _power_on(mode)
        self._dac = dac.copy()
        self.reset()

    def reset(self, *, dac: bool = False) -> None:
        if dac:
            self._dac[:] = _power_on(self._mode)[0]
        self.entries, self.background = self.default_entries.copy(), 0
        self.colors = self._dac.take(self.entries, axis=0)

    def deepen(self, mode: Mode) -> None:
        """Gains that mode's further registers, which are black. BGI's table keeps its length."""
        more = mode.registers - len(self.entries)
        self.default_entries = np.pad(self.default_entries, (0, more), constant_values=_BLACK_ENTRY)
        self.entries = np.pad(self.entries, (0, more), constant_values=_BLACK_ENTRY)
        self._mode, self.colors = mode, np.pad(self.colors, ((0, more), (0, 0)))

    def registers(self) -> Bytes:
        """The colours of the mode's own registers."""
        return self.colors[: self._mode.registers]

    def settings(self, entries: Bytes) -> PaletteSettings:
        return PaletteSettings(self.size, tuple(entries[: self.length].tolist()))

    def point(self, register: int, entry: int) -> None:
        """Makes a register show a DAC entry. EGA's registers are six bits wide."""
        entry &= 0xFF if self.length == 256 else 0x3F
        self.entries[register], self.colors[register] = entry, self._dac[entry]

    def choose_background(self, register: int) -> None:
        """Makes register 0 show what that one does, or for 0 what it showed at first."""
        if register:
            self.entries[0], self.colors[0] = self.entries[register], self.colors[register]
        else:
            self.point(0, 0)

    def send_first(self) -> None:
        """Gives the table's first entry to hardware that does not follow the table."""

    def define_entry(self, entry: int, rgb: ArrayLike) -> None:
        self._dac[entry] = self.colors[self.entries == entry] = nearest_showable(rgb, self._mode)

    def load(self, first: int, rgb: Bytes) -> None:
        self.colors[first : first + len(rgb)] = nearest_showable(rgb, self._mode)

    def rotate(self, first: int, last: int, steps: int) -> None:
        for table in (self.entries, self.colors):
            table[first : last + 1] = np.roll(table[first : last + 1], steps, axis=0)


class FixedPalette(Palette):
    """CGA, MCGA and Hercules. BGI keeps its table of sixteen, but the card has at most one colour that can be set.

    Registers beyond the mode's own keep any colour that they are given, for sprites to be matched from.
    """

    def __init__(self, mode: Mode) -> None:
        self._mode = mode
        self.size, self.length = 1, len(RGBI_COLORS)
        self.default_entries = np.arange(self.length, dtype=np.uint8)
        self.reset(dac=True)

    def reset(self, *, dac: bool = False) -> None:
        if dac:
            self.colors = np.concatenate([RGBI_COLORS, builtin_palette("amiga")[16:]])
            self.colors[: self._mode.registers] = monitor_colors(self._mode)
        self.entries, self.background = self.default_entries.copy(), 0
        self.send_first()

    def point(self, register: int, entry: int) -> None:
        self.entries[register] = entry & 0xFF

    def choose_background(self, register: int) -> None:
        self.entries[0] = self.entries[register] if register else 0
        self.send_first()

    def send_first(self) -> None:
        """It becomes the background, except in cga-hi, where it is the foreground. Two-colour modes ignore a 0."""
        mode, entry = self._mode, self.entries[0]
        if mode.chipset != "hercules" and (entry or mode.colors == 4):
            self.colors[int(mode.chipset == "cga" and mode.colors == 2)] = RGBI_COLORS[entry & 15]

    def define_entry(self, entry: int, rgb: ArrayLike) -> None:
        """There is no DAC."""

    def load(self, first: int, rgb: Bytes) -> None:
        fixed = max(self._mode.registers - first, 0)
        self.colors[first + fixed : first + len(rgb)] = rgb[fixed:]

    def rotate(self, first: int, last: int, steps: int) -> None:
        if first >= self._mode.registers:
            self.colors[first : last + 1] = np.roll(self.colors[first : last + 1], steps, axis=0)
