"""The part of graphics.h that is not drawing: drivers, modes and errors."""

import contextlib
from collections.abc import Iterator

from retro.bgi.c_values import truncated
from retro.bgi.computer import Computer, computer, using
from retro.host.classic.headless import HeadlessPc
from retro.video.arguments import integer, integers, within
from retro.video.constants import GraphError
from retro.video.drivers import CGA, DETECT, DRIVER_MODES, EGA, HERCMONO, MCGA, VGA, mode_name, siblings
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
    graphdriver: int | str = DETECT, graphmode: int = 0, pathtodriver: str = "", *, scale: int | None = None
) -> None:
    """Opens the window. `graphdriver` may also be the name of any mode; the path is not needed."""
    pc = computer()
    scale = None if scale is None else within("scale", scale, 1, 16)
    if pc.screen:
        pc.close_graphics()
    if isinstance(graphdriver, str):
        name = find_mode(graphdriver).name
        modes = siblings(name)
    else:
        driver, mode = integers(graphdriver=truncated(graphdriver), graphmode=truncated(graphmode))
        if driver == DETECT:
            driver, mode = detectgraph()
        modes = DRIVER_MODES.get(driver, ())
        if mode not in range(len(modes)):
            pc.error = GraphError.grInvalidMode if modes else GraphError.grInvalidDriver
            cause = f"driver {driver} has no mode {mode}" if modes else f"there is no driver {driver}"
            pc.complaint = f"initgraph failed, as {cause} ({Screen.grapherrormsg(pc.error)}); try initgraph(DETECT, 0)"
            return
        name = modes[mode]
    pc.modes = siblings(pc.forced_mode) if pc.forced_mode else modes
    pc.open_graphics(pc.forced_mode or name, scale=scale)


def closegraph() -> None:
    """Closes the window, or leaves it to `retro.conio`'s text screen if the program has used that."""
    computer().close_graphics()


def getscreen() -> Screen:
    """The `Screen` that the functions draw on."""
    return computer().graphics()


@contextlib.contextmanager
def headless(script: str = "") -> Iterator[HeadlessPc]:
    """For tests: inside it `initgraph` opens no window, `delay` takes no time, and keys come from an input script."""
    pc = HeadlessPc(script)
    with using(Computer(pc)):
        yield pc


def detectgraph() -> tuple[int, int]:
    """The best driver, and its best mode."""
    return VGA, CONSTANTS["VGAHI"]


def getmaxmode() -> int:
    """The present driver's highest mode number."""
    return len(computer().modes) - 1


def getmodename(mode_number: int | None = None) -> str:
    """Of this mode, or of another of the driver's. Empty if there is no such mode."""
    mode, modes = getscreen().mode, computer().modes
    if mode_number is None:
        return mode_name(mode)
    return mode_name(find_mode(modes[mode_number])) if integer("mode_number", mode_number) in range(len(modes)) else ""


def setgraphmode(mode: int) -> None:
    """Starts afresh in another of the driver's modes, or comes back from the text screen."""
    pc = computer()
    pc.graphics()
    if (number := integer("mode", truncated(mode))) in range(len(pc.modes)):
        pc.open_graphics(pc.modes[number])
    else:
        pc.error = GraphError.grInvalidMode


def restorecrtmode() -> None:
    """Clears the window, and leaves it to `retro.conio`'s text screen until `setgraphmode`."""
    screen = getscreen()
    computer().leave_graphics()
    Screen.cleardevice(screen)


def graphresult() -> int:
    """The last error, which this clears."""
    pc = computer()
    error, pc.error, pc.complaint = pc.error, GraphError.grOk, ""
    return error or (pc.screen.graphresult() if pc.screen else GraphError.grOk)
