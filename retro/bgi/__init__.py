"""graphics.h, conio.h's keyboard and dos.h's speaker as plain functions, for `from retro.bgi import *`.

Every drawing method of `Screen` is a function here, acting on the screen that `initgraph` made, and every constant is
a global. Closing the window ends the program at its next call.
"""

import atexit
import contextlib
import functools
import inspect
import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from numbers import Real
from typing import Any

from retro.errors import RetroError
from retro.host.classic.headless import HeadlessPc
from retro.host.classic.terminal import TerminalPc
from retro.host.classic.windowed import WindowedPc
from retro.native.parameters import SHORT_MAX
from retro.video import constants
from retro.video.arguments import integer, integers, short_rows, within
from retro.video.constants import GraphError
from retro.video.drivers import DETECT, DRIVER_MODES, EGA, VGA, getmoderange, siblings
from retro.video.modes import find_mode
from retro.video.screen import Screen

EGALO, EGAHI = 0, 1
VGALO, VGAMED, VGAHI = 0, 1, 2
USER_CHAR_SIZE = 0
MAXCOLORS = 15

_AUDIBLE_HERTZ = (19, 20_000)


@dataclass
class _State:
    pc: HeadlessPc | WindowedPc | None = None
    screen: Screen | None = None
    stand_in: HeadlessPc | None = None
    modes: tuple[str, ...] = DRIVER_MODES[VGA]
    """The present driver's, by number."""
    error: int = GraphError.grOk
    """For `graphresult` while there is no screen to keep it."""


_state = _State()


def _pc() -> HeadlessPc | WindowedPc | TerminalPc:
    if _state.pc and _state.pc.closed:
        closegraph()
        raise SystemExit(0)
    return _state.pc or _state.stand_in or TerminalPc()


def getscreen() -> Screen:
    """The `Screen` that the functions draw on."""
    _pc()
    if _state.screen is None:
        raise RetroError("graphics are not initialised: call initgraph first")
    return _state.screen


def initgraph(
    graphdriver: int | str = DETECT, graphmode: int = 0, pathtodriver: str = "", *, scale: int | None = None
) -> None:
    """Opens the window. `graphdriver` may also be the name of any mode; the path is not needed."""
    closegraph()
    if isinstance(graphdriver, str):
        name = find_mode(graphdriver).name
        modes = siblings(name)
    else:
        driver, mode = integers(graphdriver=graphdriver, graphmode=graphmode)
        if driver == DETECT:
            driver, mode = detectgraph()
        modes = DRIVER_MODES.get(driver, ())
        if mode not in range(len(modes)):
            _state.error = GraphError.grInvalidMode if modes else GraphError.grInvalidDriver
            return
        name = modes[mode]
    _state.pc = _state.stand_in or _switch_on(name, None if scale is None else within("scale", scale, 1, 16))
    _state.modes, _state.error = modes, GraphError.grOk
    _use_mode(name)


def _switch_on(mode: str, scale: int | None) -> HeadlessPc | WindowedPc:
    if os.environ.get("RETRO_HEADLESS", "0") not in ("", "0"):
        return HeadlessPc()
    try:
        return WindowedPc(mode, scale)
    except RetroError as error:
        raise SystemExit(f"retro: {error}") from None


def _use_mode(name: str) -> None:
    assert _state.pc is not None
    _state.screen = Screen(name)
    _state.pc.show(_state.screen)


@atexit.register
def closegraph() -> None:
    pc, _state.pc, _state.screen = _state.pc, None, None
    if pc:
        pc.close()


@contextlib.contextmanager
def headless(script: str = "") -> Iterator[HeadlessPc]:
    """For tests: inside it `initgraph` opens no window, `delay` takes no time, and keys come from an input script."""
    _state.stand_in = HeadlessPc(script)
    try:
        yield _state.stand_in
    finally:
        closegraph()
        _state.stand_in = None


def detectgraph() -> tuple[int, int]:
    return VGA, VGAHI


def getmaxmode() -> int:
    return len(_state.modes) - 1


def setgraphmode(mode: int) -> None:
    """Starts afresh in another of the driver's modes."""
    getscreen()
    if integer("mode", mode) in range(len(_state.modes)):
        _use_mode(_state.modes[mode])
    else:
        _state.error = GraphError.grInvalidMode


def restorecrtmode() -> None:
    """Clears the window. Text mode is the terminal, which is always there."""
    getscreen().cleardevice()


def graphresult() -> int:
    error, _state.error = _state.error, GraphError.grOk
    return error or (_state.screen.graphresult() if _state.screen else GraphError.grOk)


grapherrormsg = Screen.grapherrormsg


def kbhit() -> bool:
    return _pc().kbhit()


def getch() -> int:
    """Waits for a key and returns its code. A key with no character gives 0, and its scan code the next time."""
    code = _pc().getch()
    _pc()
    return code


def _number(name: str, value: float) -> float:
    if not isinstance(value, Real):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    return float(value)


def delay(milliseconds: float) -> None:
    _pc().delay(max(_number("milliseconds", milliseconds), 0))
    _pc()


def sound(frequency: float) -> None:
    """Sounds the speaker until `nosound`."""
    hertz = _number("frequency", frequency)
    _pc().sound(hertz if _AUDIBLE_HERTZ[0] <= hertz <= _AUDIBLE_HERTZ[1] else 0)


def nosound() -> None:
    _pc().sound(0)


def _points(arguments: tuple[Any, ...]) -> Any:
    """Takes `(points)`, or C's `(numpoints, polypoints)`, whose array may be longer than it says."""
    if len(arguments) == 1:
        return arguments[0]
    if len(arguments) != 2:
        raise TypeError("expected the points, or their number and the points")
    return short_rows("polypoints", arguments[1], 2)[: within("numpoints", arguments[0], 0, SHORT_MAX)]


def drawpoly(*polypoints: Any) -> None:
    getscreen().drawpoly(_points(polypoints))


def fillpoly(*polypoints: Any) -> None:
    getscreen().fillpoly(_points(polypoints))


def _on_the_screen(method: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(method)
    def function(*args: Any, **kwargs: Any) -> Any:
        return method(getscreen(), *args, **kwargs)

    signature = inspect.signature(method)
    vars(function)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    return function


__all__ = [
    "DETECT", "EGA", "EGAHI", "EGALO", "MAXCOLORS", "USER_CHAR_SIZE", "VGA", "VGAHI", "VGALO", "VGAMED",
    "closegraph", "delay", "detectgraph", "drawpoly", "fillpoly", "getch", "getmaxmode", "getmoderange", "getscreen",
    "grapherrormsg", "graphresult", "headless", "initgraph", "kbhit", "nosound", "restorecrtmode", "setgraphmode",
    "sound",
]  # fmt: skip

_METHODS = {
    name: _on_the_screen(method)
    for name, method in inspect.getmembers(Screen, inspect.isroutine)
    if not name.startswith("_") and name not in (*__all__, "rgb", "rgba")
}
_CONSTANTS = {
    name: member
    for _, kind in inspect.getmembers(constants, inspect.isclass)
    if issubclass(kind, IntEnum)
    for name, member in kind.__members__.items()
}
globals().update(_METHODS, **_CONSTANTS)
__all__ += [*_METHODS, *_CONSTANTS]
