"""`Screen`'s methods as functions, which take what a C program would pass: floats, RGB colours and any coordinate."""

import functools
import inspect
import itertools
import sys
from collections.abc import Callable
from typing import Any

import numpy as np

from retro.classic.c_values import truncated
from retro.classic.program import this_program
from retro.classic.recursion import CALLS_BETWEEN_LOOKS, make_room
from retro.classic.screens.classic_screen import ClassicScreen
from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.arguments import integer, short_rows, within
from retro.video.constants import FillSettings
from retro.video.screen.screen import SHORTCUTS, Screen

Function = Callable[..., Any]

# Not graphics.h's, and a program may have imported others of these names.
_LEFT_OUT = ("rgb", "rgba", "save")
_QUERIES = ("get", "textwidth", "textheight", "imagesize")
_COLOR_PARAMETERS = {
    **dict.fromkeys(("setcolor", "setbkcolor", "setfillstyle", "setfillpattern"), "color"),
    "floodfill": "border",
}
_COORDINATES = {"x", "y", "x1", "y1", "x2", "y2", "dx", "dy", "left", "top", "right", "bottom", "polypoints"}
_COORDINATES |= {"depth", "radius", "xradius", "yradius", "stangle", "endangle"}

_time_to_look = itertools.cycle([False] * (CALLS_BETWEEN_LOOKS - 1) + [True])


def _is_standard_color(color: Any) -> bool:
    """Those sixteen are registers on every screen, and need no looking up."""
    return isinstance(color, int) and 0 <= color < 16


def _coordinate(screen: ClassicScreen, value: Any) -> Any:
    """One, or a list of them. What is no number is left for its function to refuse."""
    value = truncated(value.tolist() if isinstance(value, np.ndarray | np.integer) else value)
    if isinstance(value, list):
        return [_coordinate(screen, item) for item in value]
    return screen.in_16_bits(value) if isinstance(value, int) and not SHORT_MIN <= value <= SHORT_MAX else value


def _as_function(name: str, method: Function) -> Function:
    """Most calls have plain integers, so arguments are converted only once the method has refused them."""
    _, *parameters = inspect.signature(method).parameters.values()
    names = [parameter.name for parameter in parameters]
    is_query, color_parameter = name.startswith(_QUERIES), _COLOR_PARAMETERS.get(name)

    def converted(screen: ClassicScreen, parameter: str | None, value: Any) -> Any:
        if parameter in _COORDINATES:
            return _coordinate(screen, value)
        return screen.register_for(truncated(value)) if parameter == color_parameter else truncated(value)

    @functools.wraps(method)
    def function(*args: Any, **kwargs: Any) -> Any:
        screen = this_program().screen_to_ask() if is_query else this_program().graphics()
        act = getattr(screen, name)
        if next(_time_to_look):
            make_room(sys._getframe(1))
        if not color_parameter or (args and not kwargs and _is_standard_color(args[-1])):
            try:
                return act(*args, **kwargs)
            except (TypeError, ValueError):
                pass
        by_place = [converted(screen, parameter, value) for parameter, value in zip(names, args, strict=False)]
        return act(*by_place, *args[len(names) :], **{key: converted(screen, key, kwargs[key]) for key in kwargs})

    vars(function)["__signature__"] = inspect.signature(method).replace(parameters=parameters)
    return function


SCREEN_FUNCTIONS = {
    name: _as_function(name, method)
    for name, method in (vars(Screen) | {method.__name__: method for method in SHORTCUTS}).items()
    if inspect.isfunction(method) and not name.startswith("_") and name not in _LEFT_OUT
}
"""The functions below take the place of those with their names."""


def putpixel(x: float, y: float, color: float) -> None:
    """Sets one pixel, whatever the write mode."""
    screen: Any = this_program().graphics()
    if next(_time_to_look):
        make_room(sys._getframe(1))
    if not (type(x) is type(y) is int and 0 <= x | y <= SHORT_MAX):
        x, y = _coordinate(screen, x), _coordinate(screen, y)
    screen.putpixel(x, y, color if _is_standard_color(color) else screen.register_for(truncated(color)))


def getpixel(x: float, y: float) -> int:
    """A pixel's colour, as the program gave it. Off the screen it is 0."""
    screen = this_program().screen_to_ask()
    if next(_time_to_look):
        make_room(sys._getframe(1))
    if type(x) is int and type(y) is int and 0 <= x | y <= SHORT_MAX:
        return screen.rgb_colors.color(screen.getpixel(x, y))
    return screen.rgb_colors.color(screen.getpixel(_coordinate(screen, x), _coordinate(screen, y)))


def getcolor() -> int:
    """The colour last given to `setcolor`."""
    screen = this_program().screen_to_ask()
    return screen.rgb_colors.color(screen.getcolor())


def getbkcolor() -> int:
    """The colour last given to `setbkcolor`."""
    screen = this_program().screen_to_ask()
    return screen.rgb_colors.color(screen.getbkcolor())


def getfillsettings() -> FillSettings:
    """The fill's pattern number and colour."""
    screen = this_program().screen_to_ask()
    pattern, register = screen.getfillsettings()
    return FillSettings(pattern, screen.rgb_colors.color(register))


def _from_cursor(dx: float, dy: float) -> tuple[int, int]:
    screen = this_program().graphics()
    return screen.getx() + integer("dx", truncated(dx)), screen.gety() + integer("dy", truncated(dy))


def moverel(dx: float, dy: float) -> None:
    """Moves the cursor by that much, and draws nothing."""
    SCREEN_FUNCTIONS["moveto"](*_from_cursor(dx, dy))


def linerel(dx: float, dy: float) -> None:
    """As `lineto`, to the point that far from the cursor."""
    SCREEN_FUNCTIONS["lineto"](*_from_cursor(dx, dy))


def _points(arguments: tuple[Any, ...]) -> Any:
    """Takes `(points)`, or C's `(numpoints, polypoints)`, whose array may be longer than it says."""
    if len(arguments) == 1:
        return arguments[0]
    if len(arguments) != 2:
        raise TypeError("expected the points, or their number and the points")
    count, points = truncated(arguments[0]), _coordinate(this_program().graphics(), arguments[1])
    return short_rows("polypoints", points, 2)[: within("numpoints", count, 0, SHORT_MAX)]


def drawpoly(*polypoints: Any) -> None:
    """Joins the points, which may come after their number as in C."""
    SCREEN_FUNCTIONS["drawpoly"](_points(polypoints))


def fillpoly(*polypoints: Any) -> None:
    """Fills and outlines the polygon, whose points may come after their number as in C."""
    SCREEN_FUNCTIONS["fillpoly"](_points(polypoints))


def graphdefaults() -> None:
    """Restores the viewport, cursor, styles, font and palette. The picture stays, and so do its RGB colours."""
    screen = this_program().graphics()
    screen.graphdefaults()
    screen.rgb_colors.reload()
