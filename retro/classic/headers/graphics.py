"""The part of graphics.h that is not drawing: drivers, modes and errors."""

import contextlib
import os
from collections.abc import Callable, Iterator
from pathlib import Path

from retro.classic.c_values import dos_path, truncated
from retro.classic.drivers import DETECT_MODE, FREE_PASCAL_BITS
from retro.classic.pc.headless import HeadlessPc
from retro.classic.program import Program, this_program, using
from retro.files import StrPath
from retro.video.arguments import integer, within
from retro.video.constants import GraphError
from retro.video.drivers import CGA, DETECT, EGA, HERCMONO, MCGA, VGA, mode_name
from retro.video.modes import find_mode
from retro.video.screen import Screen

CONSTANTS = {
    "DETECT": DETECT,
    "CGA": CGA,
    "MCGA": MCGA,
    "EGA": EGA,
    "HERCMONO": HERCMONO,
    "VGA": VGA,
    # Programs name these drivers among others, but there are none such here.
    "EGA64": 4,
    "EGAMONO": 5,
    "IBM8514": 6,
    "ATT400": 8,
    "PC3270": 10,
    **{
        name: number
        for names in (
            "CGAC0 CGAC1 CGAC2 CGAC3 CGAHI",
            "MCGAC0 MCGAC1 MCGAC2 MCGAC3 MCGAMED MCGAHI",
            "EGALO EGAHI",
            "HERCMONOHI",
            "VGALO VGAMED VGAHI",
        )
        for number, name in enumerate(names.split())
    },
    "USER_CHAR_SIZE": 0,
    "MAXCOLORS": 15,
}


def initgraph(
    graphdriver: int | str = DETECT, graphmode: int = 0, pathtodriver: StrPath | None = "", *, scale: int | None = None
) -> tuple[int, int]:
    """Opens the window, and returns the driver and the mode. If it fails, the driver is the error's code.

    `graphdriver` may also be the name of any mode. Fonts such as TRIP.CHR are looked for in `pathtodriver`, or in the
    current folder if there is no such path.
    """
    program = this_program()
    scale = None if scale is None else within("scale", scale, 1, 16)
    if program.screen:
        program.close_graphics()
    driver, number = _asked_for(graphdriver, graphmode)
    modes = program.drivers.modes(driver, number)
    if number == DETECT_MODE and modes:
        number = max((each for each, mode in modes.items() if mode.width <= 640), default=number)
    if number not in modes:
        _fail(driver, number, has_modes=bool(modes))
        return program.error, number
    if program.forced_mode:
        driver, number = program.drivers.numbers_of(find_mode(program.forced_mode))
        modes = program.drivers.modes(driver)
    # WinBGIm had only the VGA. A program that names a poorer mode means it.
    is_named = isinstance(graphdriver, str) or program.forced_mode
    program.may_be_for_winbgim = modes[number].name == "vga" if is_named else driver == VGA
    program.modes, folder = modes, dos_path(pathtodriver or ".")
    program.fonts.look_in(folder.absolute() if os.path.isdir(folder) else Path.cwd())  # noqa: PTH112 - Path's may raise
    program.open_graphics(number, scale=scale)
    return driver, number


def _asked_for(graphdriver: int | str, graphmode: int) -> tuple[int, int]:
    drivers = this_program().drivers
    if isinstance(graphdriver, str):
        return drivers.numbers_of(find_mode(graphdriver))
    driver = integer("graphdriver", truncated(graphdriver))
    return drivers.detect() if driver == DETECT else (driver, integer("graphmode", truncated(graphmode)))


def _fail(driver: int, number: int, *, has_modes: bool) -> None:
    program = this_program()
    if has_modes:
        program.error, cause = GraphError.grInvalidMode, f"driver {driver} has no mode {number}"
    elif number < DETECT_MODE and (file := program.drivers.file_of(driver)) is not None:
        program.error, cause = GraphError.grFileNotFound, f"there is no driver {file.upper()}.BGI"
    elif driver in FREE_PASCAL_BITS:
        program.error, cause = GraphError.grInvalidDriver, f"no screen has {FREE_PASCAL_BITS[driver]} bits a pixel"
    else:
        program.error, cause = GraphError.grInvalidDriver, f"there is no driver {driver}"
    program.complaint = f"initgraph failed, as {cause} ({grapherrormsg(program.error)}); try initgraph(DETECT, 0)"


def installuserdriver(name: str, detect: Callable[[], int] | None = None) -> int:
    """Returns a driver for `initgraph`. `name` is "VGA256", "SVGA256" or any mode's.

    If there is a function `detect`, and it returns a mode's number, `DETECT` chooses this driver.
    """
    if not isinstance(name, str):
        raise TypeError(f"name must be a string, not {type(name).__name__}")
    return this_program().drivers.install(name, detect)


def installuserfont(name: StrPath) -> int:
    """Reads a CHR file, and returns its number for `settextstyle`. It may come before `initgraph`."""
    return this_program().fonts.install(name)


def closegraph(wid: int = -2) -> None:
    """Closes the one window, or leaves it to `retro.conio`'s text screen if the program has used that."""
    this_program().close_graphics()


def getscreen() -> Screen:
    """The `Screen` that the functions draw on."""
    return this_program().graphics()


@contextlib.contextmanager
def headless(script: str = "") -> Iterator[HeadlessPc]:
    """For tests: inside it `initgraph` opens no window, `delay` takes no time, and keys come from an input script."""
    pc = HeadlessPc(script)
    with using(Program(pc)):
        yield pc


def detectgraph() -> tuple[int, int]:
    """The best of Borland's drivers, and its best mode. An installed driver's `detect` function may ask."""
    return VGA, CONSTANTS["VGAHI"]


def getgraphmode() -> int:
    """The present mode's number among those of its driver."""
    return this_program().mode_number


def getmaxmode() -> int:
    """The present driver's highest mode number."""
    return max(this_program().modes)


def getmoderange(graphdriver: int) -> tuple[int, int]:
    """The lowest and highest mode numbers of a driver, or (-1, -1) if there is no such driver."""
    modes = this_program().drivers.modes(integer("graphdriver", graphdriver))
    return min(modes, default=-1), max(modes, default=-1)


def getmodename(mode_number: int | None = None) -> str:
    """Of this mode, or of another of the driver's. Empty if there is no such mode."""
    mode = this_program().modes.get(getgraphmode() if mode_number is None else integer("mode_number", mode_number))
    return mode_name(mode) if mode else ""


def setgraphmode(mode: int) -> None:
    """Starts afresh in another of the driver's modes, or comes back from the text screen."""
    program = this_program()
    program.graphics()
    if (number := integer("mode", truncated(mode))) in program.modes:
        program.open_graphics(number)
    else:
        program.error = GraphError.grInvalidMode


def restorecrtmode() -> None:
    """Clears the window, and leaves it to `retro.conio`'s text screen until `setgraphmode`."""
    program = this_program()
    program.running()
    if program.screen:
        program.leave_graphics()
        Screen.cleardevice(program.screen)


def graphresult() -> int:
    """The last error, which this clears."""
    program = this_program()
    error, program.error, program.complaint = program.error, GraphError.grOk, ""
    return error or (program.screen.graphresult() if program.screen else GraphError.grOk)


def grapherrormsg(errorcode: int) -> str:
    """BGI's message for what `graphresult` returned."""
    return Screen.grapherrormsg(errorcode)
