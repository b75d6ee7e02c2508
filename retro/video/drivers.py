"""BGI's drivers: their numbers for the modes, and all the ways in which they draw differently."""

from typing import NamedTuple

from retro.video.arguments import integer
from retro.video.modes import CGA_PALETTES, Mode
from retro.video.pen import FROM_FIRST, FROM_LEFT, FROM_TOP

DETECT, CGA, MCGA, EGA, HERCMONO, VGA = 0, 1, 2, 3, 7, 9

DRIVER_MODES = {
    CGA: (*CGA_PALETTES, "cga-hi"),
    MCGA: (*CGA_PALETTES, "cga-hi", "mcga-hi"),
    EGA: ("ega-lo", "ega"),
    HERCMONO: ("hercules",),
    VGA: ("ega-lo", "ega", "vga"),
}
"""Each driver's modes, in the order of their numbers."""

_MODE_NAMES = {"cga-hi": "CGA", "mcga-hi": "MCGA"} | {name: f"CGA C{n}" for n, name in enumerate(CGA_PALETTES)}

_FILLS = tuple(
    bytes.fromhex(rows)
    for rows in (
        "00 00 00 00 00 00 00 00",
        "FF FF FF FF FF FF FF FF",
        "FF FF 00 00 FF FF 00 00",
        "01 02 04 08 10 20 40 80",
        "E0 C1 83 07 0E 1C 38 70",
        "F0 78 3C 1E 0F 87 C3 E1",
        "A5 D2 69 B4 5A 2D 96 4B",
        "FF 88 88 88 FF 88 88 88",
        "81 42 24 18 18 24 42 81",
        "CC 33 CC 33 CC 33 CC 33",
        "80 00 08 00 80 00 08 00",
        "88 00 22 00 88 00 22 00",
    )
)
_THIN_BACKSLASH = bytes.fromhex("80 40 20 10 08 04 02 01")


class Driver(NamedTuple):
    """A driver's rules. The defaults are EGAVGA's."""

    name: str
    line_start: int = FROM_TOP
    dashes_from_high_bit: bool = False
    draws_back_to_pen: bool = True
    """Whether the first end of a `lineto`, or of a stroke of text, is its new point."""
    font: str = "bgi"
    """The cell font that is DEFAULT_FONT."""
    heightens_large_text: bool = False
    """Whether the dots of that font are one row higher than wide, from size 2 up."""
    fills: tuple[bytes, ...] = _FILLS
    """The rows of the twelve patterns."""
    swaps_pattern_halves: bool = False
    saturates: bool = False
    """Whether a colour that the mode lacks becomes its highest, rather than losing its high bits."""
    border_mask: int = 0xFF
    """The bits of a flood's border colour that count."""
    clears_both_pages: bool = False


_CGA = Driver("CGA", FROM_LEFT, dashes_from_high_bit=True, saturates=True, border_mask=3)
_DRIVERS = {
    "ega and vga": Driver("EGAVGA"),
    "vga256": Driver("VGA256", FROM_FIRST, font="8x8", fills=(*_FILLS[:6], _THIN_BACKSLASH, *_FILLS[7:])),
    "two colours": _CGA,
    # EMPTY_FILL is a solid fill in colour 0 there, which a flood does not take for a blank one.
    "four colours": _CGA._replace(swaps_pattern_halves=True, fills=(_FILLS[1], *_FILLS[1:])),
    "hercules": _CGA._replace(name="HERC", heightens_large_text=True, clears_both_pages=True),
    "amiga": Driver("AMIGA", FROM_FIRST, dashes_from_high_bit=True, draws_back_to_pen=False),
}


def driver_of(mode: Mode) -> Driver:
    """The driver named for the mode, or for its chipset, or else for its number of colours."""
    by_colors = ("four colours" if mode.colors == 4 else "two colours") if mode.fixed_colors else "ega and vga"
    return _DRIVERS.get(mode.name) or _DRIVERS.get(mode.chipset) or _DRIVERS[by_colors]


def siblings(mode: str) -> tuple[str, ...]:
    """The modes of the usual driver for this one, by number. Those that BGI never had stand alone."""
    return next((DRIVER_MODES[driver] for driver in (VGA, CGA, MCGA) if mode in DRIVER_MODES[driver]), (mode,))


def mode_name(mode: Mode) -> str:
    if mode.name == "vga256":
        return f"{mode.width}x{mode.height} VGA/MCGA MODE 13H"
    return f"{mode.width} x {mode.height} {_MODE_NAMES.get(mode.name, mode.name.upper())}"


def getmoderange(graphdriver: int) -> tuple[int, int]:
    """The lowest and highest mode numbers of a driver, or (-1, -1) if there is no such driver."""
    modes = DRIVER_MODES.get(integer("graphdriver", graphdriver))
    return (0, len(modes) - 1) if modes else (-1, -1)
