"""Which mode a driver's number and a mode's number stand for: Borland's, a program's own, and Free Pascal's."""

import dataclasses
from collections.abc import Callable, Mapping
from pathlib import PureWindowsPath

from retro.errors import InputError
from retro.video.drivers import CGA, DRIVER_MODES, EGA, HERCMONO, MCGA, VGA, siblings
from retro.video.modes import MODES, Mode, find_mode

Modes = Mapping[int, Mode]
"""A driver's modes, by their numbers."""

DETECT_MODE = 30000
FREE_PASCAL_SIZES = dict(
    enumerate(
        [(320, 200), (320, 256), (320, 400), (512, 384), (640, 200), (640, 256), (640, 350), (640, 400), (640, 480),
         (800, 600), (832, 624), (1024, 768), (1280, 1024), (1600, 1200), (2048, 1536)],
        DETECT_MODE + 1,
    )
)  # fmt: skip
FREE_PASCAL_BITS = dict(enumerate([1, 2, 4, 6, 8, 12, 15, 16, 24, 32, 64], 11))
"""In Free Pascal a driver's number says how deep a pixel is, and a mode's how large the screen is."""

_FIRST_USER_DRIVER = 16
_SVGA256_SIZES = ((320, 200), (640, 400), (640, 480), (800, 600), (1024, 768))
_MODES_BY_BITS = {
    1: ("cga-hi", "mcga-hi"),
    2: ("cga1",),
    4: ("ega320", "ega-lo", "ega", "vga"),
    6: ("amiga-ehb",),
    8: ("vga256",),
    12: ("amiga-ham",),
}


def _resized(mode: Mode, width: int, height: int) -> Mode:
    """A Super VGA's mode, on the same 4:3 monitor."""
    if (width, height) == (mode.width, mode.height):
        return mode
    aspect = round(10000 * 4 / 3 * height / width)
    return dataclasses.replace(mode, name=f"svga{mode.colors}", width=width, height=height, bgi_aspect=aspect)


def _free_pascal_modes(bits: int) -> Modes:
    """Sixteen and 256 colours come in every size, and the other depths only as their hardware had them."""
    real = {(mode.width, mode.height): mode for mode in map(find_mode, _MODES_BY_BITS.get(bits, ()))}
    any_size = {4: MODES["vga"], 8: MODES["vga256"]}.get(bits)
    modes = {}
    for number, size in FREE_PASCAL_SIZES.items():
        if mode := real.get(size) or (any_size and _resized(any_size, *size)):
            modes[number] = mode
    return modes


def _modes_of_file(name: str) -> Modes:
    if name == "svga256":
        return {number: _resized(MODES["vga256"], *size) for number, size in enumerate(_SVGA256_SIZES)}
    try:
        return dict(enumerate(map(find_mode, siblings(find_mode(name).name))))
    except InputError:
        return {}


class Drivers:
    """Those that one program can open."""

    def __init__(self) -> None:
        self._installed: dict[str, Callable[[], int] | None] = {}

    def install(self, file: str, detect: Callable[[], int] | None = None) -> int:
        name = PureWindowsPath(file).name.lower().removesuffix(".bgi")
        self._installed[name] = detect or self._installed.get(name)
        return _FIRST_USER_DRIVER + list(self._installed).index(name)

    def file_of(self, driver: int) -> str | None:
        """None unless the program installed it."""
        return dict(enumerate(self._installed, _FIRST_USER_DRIVER)).get(driver)

    def detect(self) -> tuple[int, int]:
        """An installed driver comes first if its own function names a mode, and else it is the VGA's best."""
        for driver, detect in enumerate(self._installed.values(), _FIRST_USER_DRIVER):
            if detect and (mode := detect()) >= 0:
                return driver, mode
        return VGA, len(DRIVER_MODES[VGA]) - 1

    def modes(self, driver: int, mode: int = 0) -> Modes:
        """Empty if there is no such driver. Free Pascal's numbers overlap the installed ones, so `mode` decides."""
        if mode < DETECT_MODE and (file := self.file_of(driver)) is not None:
            return _modes_of_file(file)
        if driver in FREE_PASCAL_BITS:
            return _free_pascal_modes(FREE_PASCAL_BITS[driver])
        return dict(enumerate(map(find_mode, DRIVER_MODES.get(driver, ()))))

    def numbers_of(self, mode: Mode) -> tuple[int, int]:
        """The driver and mode number that open it. One that Borland's drivers lack is installed as its own."""
        for driver in (VGA, CGA, MCGA, EGA, HERCMONO):
            if mode.name in DRIVER_MODES[driver]:
                return driver, DRIVER_MODES[driver].index(mode.name)
        return self.install(mode.name), 0
