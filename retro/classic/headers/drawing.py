"""`Screen`'s methods as functions, which act on the running program's screen."""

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
from retro.classic.screens.rgb_colors import STANDARD_COLORS
from retro.native.parameters import SHORT_MAX
from retro.video.arguments import within
from retro.video.constants import FillSettings
from retro.video.screen.screen import SHORTCUTS, Screen

Function = Callable[..., Any]

# Not graphics.h's, and a program may have imported others of these names.
_LEFT_OUT = ("rgb", "rgba", "save")
_QUERIES = ("get", "textwidth", "textheight", "imagesize")

_time_to_look = itertools.cycle([False] * (CALLS_BETWEEN_LOOKS - 1) + [True])


def _as_function(name: str, method: Function) -> Function:
    """The screen itself takes floats for places and colours. Any other is cut only once the method has refused it."""
    _, *parameters = inspect.signature(method).parameters.values()
    is_query = name.startswith(_QUERIES)

    @functools.wraps(method)
    def function(*args: Any, **kwargs: Any) -> Any:
        act = getattr(this_program().screen_to_ask() if is_query else this_program().graphics(), name)
        if next(_time_to_look):
            make_room(sys._getframe(1))
        try:
            return act(*args, **kwargs)
        except TypeError:
            pass
        return act(*map(truncated, args), **{key: truncated(value) for key, value in kwargs.items()})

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
    if isinstance(color, int) and 0 <= color < STANDARD_COLORS:
        screen.putpixel(x, y, color)
    else:
        screen.put_pixel_of_any_color(x, y, color)


def getpixel(x: float, y: float) -> int:
    """A pixel's colour, as the program gave it. Off the screen it is 0."""
    screen = this_program().screen_to_ask()
    if next(_time_to_look):
        make_room(sys._getframe(1))
    return screen.rgb_colors.color(screen.getpixel(x, y))  # type: ignore[arg-type]  # its adapter takes floats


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


def _points(arguments: tuple[Any, ...]) -> Any:
    """Takes `(points)`, or C's `(numpoints, polypoints)`, whose array may be longer than it says."""
    if len(arguments) == 1:
        return arguments[0]
    if len(arguments) != 2:
        raise TypeError("expected the points, or their number and the points")
    count, points = within("numpoints", truncated(arguments[0]), 0, SHORT_MAX), list(arguments[1])
    is_flat = not (points and np.iterable(points[0]))
    return points[: 2 * count if is_flat else count]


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
