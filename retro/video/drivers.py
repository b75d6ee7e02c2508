"""BGI's drivers, and their numbers for the modes."""

from retro.video.arguments import integer
from retro.video.modes import CGA_PALETTES, Mode

DETECT, CGA, MCGA, EGA, HERCMONO, VGA = 0, 1, 2, 3, 7, 9

DRIVER_MODES = {
    CGA: (*CGA_PALETTES, "cga-hi"),
    MCGA: (*CGA_PALETTES, "cga-hi", "mcga-hi"),
    EGA: ("ega-lo", "ega"),
    HERCMONO: ("hercules",),
    VGA: ("ega-lo", "ega", "vga"),
}
"""Each driver's modes, in the order of their numbers."""

_DRIVER_NAMES = {"cga": "CGA", "mcga": "CGA", "hercules": "HERC", "ega": "EGAVGA", "vga": "EGAVGA", "amiga": "AMIGA"}
_MODE_NAMES = {"cga-hi": "CGA", "mcga-hi": "MCGA"} | {name: f"CGA C{n}" for n, name in enumerate(CGA_PALETTES)}


def siblings(mode: str) -> tuple[str, ...]:
    """The modes of the usual driver for this one, by number. Those that BGI never had stand alone."""
    return next((DRIVER_MODES[driver] for driver in (VGA, CGA, MCGA) if mode in DRIVER_MODES[driver]), (mode,))


def driver_name(mode: Mode) -> str:
    return _DRIVER_NAMES[mode.chipset]


def mode_name(mode: Mode) -> str:
    return f"{mode.width} x {mode.height} {_MODE_NAMES.get(mode.name, mode.name.upper())}"


def getmoderange(graphdriver: int) -> tuple[int, int]:
    """The lowest and highest mode numbers of a driver, or (-1, -1) if there is no such driver."""
    modes = DRIVER_MODES.get(integer("graphdriver", graphdriver))
    return (0, len(modes) - 1) if modes else (-1, -1)
