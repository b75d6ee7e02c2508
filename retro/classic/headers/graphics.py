"""The part of graphics.h that is not drawing: drivers, modes and errors."""

import contextlib
from collections.abc import Iterator

from retro.classic.c_values import truncated
from retro.classic.pc.headless import HeadlessPc
from retro.classic.program import Program, this_program, using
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
    program = this_program()
    scale = None if scale is None else within("scale", scale, 1, 16)
    if program.screen:
        program.close_graphics()
    if isinstance(graphdriver, str):
        name = find_mode(graphdriver).name
        modes = siblings(name)
    else:
        driver, mode = integers(graphdriver=truncated(graphdriver), graphmode=truncated(graphmode))
        if driver == DETECT:
            driver, mode = detectgraph()
        modes = DRIVER_MODES.get(driver, ())
        if mode not in range(len(modes)):
            program.error = GraphError.grInvalidMode if modes else GraphError.grInvalidDriver
            cause = f"driver {driver} has no mode {mode}" if modes else f"there is no driver {driver}"
            program.complaint = (
                f"initgraph failed, as {cause} ({grapherrormsg(program.error)}); try initgraph(DETECT, 0)"
            )
            return
        name = modes[mode]
    program.modes = siblings(program.forced_mode) if program.forced_mode else modes
    program.open_graphics(program.forced_mode or name, scale=scale)


def closegraph() -> None:
    """Closes the window, or leaves it to `retro.conio`'s text screen if the program has used that."""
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
    """The best driver, and its best mode."""
    return VGA, CONSTANTS["VGAHI"]


def getmaxmode() -> int:
    """The present driver's highest mode number."""
    return len(this_program().modes) - 1


def getmodename(mode_number: int | None = None) -> str:
    """Of this mode, or of another of the driver's. Empty if there is no such mode."""
    mode, modes = getscreen().mode, this_program().modes
    if mode_number is None:
        return mode_name(mode)
    return mode_name(find_mode(modes[mode_number])) if integer("mode_number", mode_number) in range(len(modes)) else ""


def setgraphmode(mode: int) -> None:
    """Starts afresh in another of the driver's modes, or comes back from the text screen."""
    program = this_program()
    program.graphics()
    if (number := integer("mode", truncated(mode))) in range(len(program.modes)):
        program.open_graphics(program.modes[number])
    else:
        program.error = GraphError.grInvalidMode


def restorecrtmode() -> None:
    """Clears the window, and leaves it to `retro.conio`'s text screen until `setgraphmode`."""
    screen = getscreen()
    this_program().leave_graphics()
    Screen.cleardevice(screen)


def graphresult() -> int:
    """The last error, which this clears."""
    program = this_program()
    error, program.error, program.complaint = program.error, GraphError.grOk, ""
    return error or (program.screen.graphresult() if program.screen else GraphError.grOk)


def grapherrormsg(errorcode: int) -> str:
    """BGI's message for what `graphresult` returned."""
    return Screen.grapherrormsg(errorcode)
