"""`Screen`'s methods as functions, which take what a C program would pass: floats, RGB colours and character codes."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from retro.bgi.c_values import pc_text, truncated
from retro.bgi.computer import computer
from retro.bgi.rgb_colors import is_rgb
from retro.native.parameters import SHORT_MAX
from retro.video.arguments import short_rows, within
from retro.video.screen import Screen

Function = Callable[..., Any]

# Not graphics.h's, and a program may have imported others of these names.
_LEFT_OUT = ("rgb", "rgba", "save")
_TAKE_COLORS = ("setcolor", "setbkcolor", "putpixel", "setfillstyle", "setfillpattern", "floodfill")
_GIVE_COLORS = ("getcolor", "getbkcolor", "getpixel")
_TAKE_TEXT = ("outtext", "outtextxy", "textwidth", "celltext")


def call(name: str, *args: Any, **kwargs: Any) -> Any:
    """Floats are rare enough that they are looked for only once the method has refused something."""
    method = getattr(computer().graphics(), name)
    try:
        return method(*args, **kwargs)
    except TypeError:
        args, kwargs = tuple(map(truncated, args)), {key: truncated(value) for key, value in kwargs.items()}
    return method(*args, **kwargs)


def _register(value: Any) -> Any:
    colors = computer().colors
    return colors.register(value) if colors and is_rgb(value) else value


def _converting(convert: Callable[[Any], Any]) -> Function:
    def converted(name: str, *args: Any, **kwargs: Any) -> Any:
        return call(name, *map(convert, args), **{key: convert(value) for key, value in kwargs.items()})

    return converted


def _giving_color(name: str, *args: Any, **kwargs: Any) -> Any:
    register, colors = call(name, *args, **kwargs), computer().colors
    return colors.color(register) if colors else register


_CALLERS = {
    **dict.fromkeys(_TAKE_COLORS, _converting(_register)),
    **dict.fromkeys(_TAKE_TEXT, _converting(pc_text)),
    **dict.fromkeys(_GIVE_COLORS, _giving_color),
}


def _as_function(name: str, method: Function) -> Function:
    caller = _CALLERS.get(name, call)

    @functools.wraps(method)
    def function(*args: Any, **kwargs: Any) -> Any:
        return caller(name, *args, **kwargs)

    signature = inspect.signature(method)
    vars(function)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    return function


def _points(arguments: tuple[Any, ...]) -> Any:
    """Takes `(points)`, or C's `(numpoints, polypoints)`, whose array may be longer than it says."""
    if len(arguments) == 1:
        return arguments[0]
    if len(arguments) != 2:
        raise TypeError("expected the points, or their number and the points")
    count, points = map(truncated, arguments)
    return short_rows("polypoints", points, 2)[: within("numpoints", count, 0, SHORT_MAX)]


def drawpoly(*polypoints: Any) -> None:
    """Joins the points, which may come after their number as in C."""
    call("drawpoly", _points(polypoints))


def fillpoly(*polypoints: Any) -> None:
    """Fills and outlines the polygon, whose points may come after their number as in C."""
    call("fillpoly", _points(polypoints))


FUNCTIONS: dict[str, Function] = {
    name: _as_function(name, method)
    for name, method in inspect.getmembers(Screen, inspect.isroutine)
    if not name.startswith("_") and name not in _LEFT_OUT
} | {"drawpoly": drawpoly, "fillpoly": fillpoly}
