"""The display modes.

PC monitors stretched every mode over the same 4:3 picture. An Amiga's PAL pixel is 1.04 times as wide as it is high
in low resolution, so its 320x256 picture is a little narrower than that. BGI's own ratios for EGA and VGA256 are a
little off; `bgi_aspect` keeps them, and `pixel_aspect` is what a ruler on the glass would show.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from retro.errors import InputError


@dataclass(frozen=True)
class Mode:
    """What one display mode can show."""

    name: str
    width: int
    height: int
    colors: int
    """How many values a pixel can take."""
    registers: int
    """How many of those values have a colour of their own."""
    gun_bits: int
    """Bits for each of red, green and blue. 0 stands for a monitor with 16 fixed colours."""
    bgi_aspect: int
    """The first value of `getaspectratio`; the second is 10000."""
    chipset: Literal["cga", "mcga", "hercules", "ega", "vga", "amiga"]
    summary: str
    pages: int = 2
    fixed_colors: tuple[int, ...] = ()
    """Where there is no palette to load (CGA, MCGA, Hercules): which of the standard sixteen each value shows."""

    @property
    def is_amiga(self) -> bool:
        """Whether it is one of the Amiga's, with its copper, sprites and blitter."""
        return self.chipset == "amiga"

    @property
    def is_ham(self) -> bool:
        """Whether values from 16 up hold the colour on their left and modify one gun."""
        return self.is_amiga and self.colors == 4 * self.registers

    @property
    def is_half_brite(self) -> bool:
        """Whether values from 32 up show a register at half brightness."""
        return self.is_amiga and self.colors == 2 * self.registers

    @property
    def colors_at_once(self) -> int:
        """How many colours one picture can show, without a copper list."""
        return 4096 if self.is_ham else self.colors

    @property
    def picture_aspect(self) -> float:
        """The picture's width over its height, on the monitor."""
        return 1.04 * 320 / 256 if self.is_amiga else 4 / 3

    @property
    def pixel_aspect(self) -> float:
        """A pixel's width over its height, on the monitor."""
        return self.picture_aspect * self.height / self.width


MODES = {
    mode.name: mode
    for mode in (
        Mode("vga", 640, 480, 16, 16, 6, 10000, "vga", "16 of 262,144"),
        Mode("vga256", 320, 200, 256, 256, 6, 8500, "vga", "256 of 262,144"),
        Mode("ega", 640, 350, 16, 16, 2, 7750, "ega", "16 of 64"),
        Mode("ega-lo", 640, 200, 16, 16, 0, 4500, "ega", "16", pages=4),
        Mode("ega320", 320, 200, 16, 16, 0, 8333, "ega", "16", pages=4),
        Mode("amiga", 320, 256, 32, 32, 4, 10400, "amiga", "32 of 4096"),
        Mode("amiga-ehb", 320, 256, 64, 32, 4, 10400, "amiga", "32 of 4096 and their half-bright twins"),
        Mode("amiga-ham", 320, 256, 64, 16, 4, 10400, "amiga", "16 of 4096 and hold-and-modify"),
        Mode("amiga-hires", 640, 256, 16, 16, 4, 5200, "amiga", "16 of 4096"),
        Mode("amiga-lace", 640, 512, 16, 16, 4, 10400, "amiga", "16 of 4096"),
        Mode("cga0", 320, 200, 4, 4, 0, 8333, "cga", "light green, light red, yellow", 1, (0, 10, 12, 14)),
        Mode("cga1", 320, 200, 4, 4, 0, 8333, "cga", "light cyan, light magenta, white", 1, (0, 11, 13, 15)),
        Mode("cga2", 320, 200, 4, 4, 0, 8333, "cga", "green, red, brown", 1, (0, 2, 4, 6)),
        Mode("cga3", 320, 200, 4, 4, 0, 8333, "cga", "cyan, magenta, grey", 1, (0, 3, 5, 7)),
        Mode("cga-hi", 640, 200, 2, 2, 0, 4167, "cga", "2", 1, (0, 15)),
        Mode("mcga-hi", 640, 480, 2, 2, 0, 10000, "mcga", "2", 1, (0, 15)),
        Mode("hercules", 720, 348, 2, 2, 0, 7500, "hercules", "2", 2, (0, 7)),
    )
}

FIRST_TEN = tuple(MODES)[:10]
"""The modes that F8 steps through in a recording of format 1."""

CGA_PALETTES = ("cga0", "cga1", "cga2", "cga3")

FILTERS = ("sharp", "integer", "crt")
"""The ways in which a mode can be put on a modern screen."""

MONITORS = ("colour", "green", "amber", "white", "composite")
"""The monitors that the window can imitate."""

LAUNCHER_MODE = Mode("(launcher)", 640, 480, 256, 256, 6, 10000, "vga", "256 of 262,144")
"""VESA's mode 101h, which the console keeps for itself: it alone has room for a preview of any other mode."""


def find_mode(name: str | Mode) -> Mode:
    """The mode of that name, in any letter case. "cga" means "cga1"."""
    if isinstance(name, Mode):
        return name
    if name == LAUNCHER_MODE.name:
        return LAUNCHER_MODE
    if not isinstance(name, str):
        raise TypeError(f"mode must be a name such as 'vga', not {type(name).__name__}")
    try:
        return MODES["cga1" if name.lower() == "cga" else name.lower()]
    except KeyError:
        raise unknown_mode(name) from None


def unknown_mode(name: str) -> InputError:
    return InputError(f"unknown mode {name!r}; the modes are {', '.join(MODES)}")


def mode_cycle(cga: str = "cga1") -> tuple[str, ...]:
    """The modes that F8 and the launcher offer: all of them, but only one of the four CGA palettes."""
    return tuple(name for name in MODES if name == cga or name not in CGA_PALETTES)


def next_mode(name: str, step: int, cycle: Sequence[str]) -> str:
    """The mode `step` places further round the cycle, in which any CGA palette stands where the cycle's own does."""
    if name not in MODES:
        return name
    same = CGA_PALETTES if name in CGA_PALETTES else (name,)
    place = next((place for place, other in enumerate(cycle) if other in same), -1 if step > 0 else 0)
    return cycle[(place + step) % len(cycle)]
