"""graphics.h as plain functions, with WinBGIm's additions, the keyboard and the speaker: `from retro.bgi import *`.

Every drawing method of `Screen` is a function here, acting on the screen that `initgraph` made, and every constant is
a global. Closing the window ends the program at its next call.
"""

import inspect
from enum import IntEnum
from types import ModuleType
from typing import Any

from retro.bgi import dos, drawing, graphics, winbgim
from retro.host.classic.inputs import MouseMessage
from retro.video import constants
from retro.video.drivers import getmoderange
from retro.video.screen import Screen


def _own_functions(module: ModuleType) -> dict[str, Any]:
    functions = inspect.getmembers(module, inspect.isfunction)
    return {name: value for name, value in functions if value.__module__ == module.__name__ and name[0] != "_"}


_ENUMS: list[type[IntEnum]] = [
    MouseMessage,
    *(kind for _, kind in inspect.getmembers(constants, inspect.isclass) if issubclass(kind, IntEnum)),
]
_NAMES = {
    **drawing.FUNCTIONS,
    **_own_functions(graphics),
    **_own_functions(dos),
    **_own_functions(winbgim),
    "getmoderange": getmoderange,
    "grapherrormsg": Screen.grapherrormsg,
    **graphics.CONSTANTS,
    **{name: member for kind in _ENUMS for name, member in kind.__members__.items()},
}
globals().update(_NAMES)
__all__ = sorted(_NAMES)
