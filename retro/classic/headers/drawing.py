"""`Screen`'s methods as functions, which take what a C program would pass: floats, RGB colours and character codes."""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from retro.classic.c_values import pc_text, truncated
from retro.classic.program import this_program
from retro.classic.screens.rgb_colors import is_rgb
from retro.native.parameters import SHORT_MAX
from retro.video.arguments import short_rows, within
from retro.video.screen.screen import SHORTCUTS, Screen

Function = Callable[..., Any]

# Not graphics.h's, and a program may have imported others of these names.
_LEFT_OUT = ("rgb", "rgba", "save")
_TAKE_COLORS = ("setcolor", "setbkcolor", "putpixel", "setfillstyle", "setfillpattern", "floodfill")
_GIVE_COLORS = ("getcolor", "getbkcolor", "getpixel")
_TAKE_TEXT = ("outtext", "outtextxy", "textwidth")


def _register(value: Any) -> Any:
    return this_program().colors.register(int(value)) if is_rgb(value) else truncated(value)


def _text(value: Any) -> Any:
    return pc_text(value) if isinstance(value, str) else truncated(value)


_is_register: Function = frozenset(range(256)).__contains__
_is_ascii: Function = str.isascii
# How a function's arguments are converted, and a quick test of the last one, which says that there may be no need.
_CONVERSIONS: dict[str, tuple[Function, Function]] = {
    **dict.fromkeys(_TAKE_COLORS, (_register, _is_register)),
    **dict.fromkeys(_TAKE_TEXT, (_text, _is_ascii)),
    "celltext": (_text, lambda _: False),
}


def _as_function(name: str, method: Function) -> Function:
    """Programs call these for every pixel, so floats are looked for only once the method has refused something."""
    convert, is_plain = _CONVERSIONS.get(name, (truncated, None))
    gives_color = name in _GIVE_COLORS

    @functools.wraps(method)
    def function(*args: Any, **kwargs: Any) -> Any:
        program = this_program()
        act = getattr(program.graphics(), name)
        try:
            if not is_plain or (args and not kwargs and is_plain(args[-1])):
                return program.colors.color(act(*args, **kwargs)) if gives_color else act(*args, **kwargs)
        except TypeError:
            pass
        result = act(*map(convert, args), **{key: convert(value) for key, value in kwargs.items()})
        return program.colors.color(result) if gives_color else result

    signature = inspect.signature(method)
    vars(function)["__signature__"] = signature.replace(parameters=list(signature.parameters.values())[1:])
    return function


SCREEN_FUNCTIONS = {
    name: _as_function(name, method)
    for name, method in (vars(Screen) | {method.__name__: method for method in SHORTCUTS}).items()
    if inspect.isfunction(method) and not name.startswith("_") and name not in _LEFT_OUT
}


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
    SCREEN_FUNCTIONS["drawpoly"](_points(polypoints))


def fillpoly(*polypoints: Any) -> None:
    """Fills and outlines the polygon, whose points may come after their number as in C."""
    SCREEN_FUNCTIONS["fillpoly"](_points(polypoints))


def graphdefaults() -> None:
    """Restores the viewport, cursor, styles, font and palette. The picture stays, and so do its RGB colours."""
    SCREEN_FUNCTIONS["graphdefaults"]()
    this_program().colors.reload()
