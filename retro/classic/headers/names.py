"""What each of the four public modules holds. `tools/make_classic_stubs.py` writes the same down for editors."""

import inspect
from enum import IntEnum
from types import ModuleType
from typing import Any

from retro.classic.headers import (
    characters,
    conio,
    dos,
    drawing,
    graphics,
    image_files,
    interrupts,
    pascal,
    stdio,
    stdlib,
    winbgim,
    windows,
)
from retro.classic.pc.inputs import MouseMessage
from retro.video import constants

Names = dict[str, Any]


def _offered_by(*headers: ModuleType) -> Names:
    """The public functions that they define, and their `CONSTANTS`."""
    names: Names = {}
    for header in headers:
        for name, function in inspect.getmembers(header, inspect.isfunction):
            if function.__module__ == header.__name__ and not name.startswith("_"):
                names[name] = function
        names |= getattr(header, "CONSTANTS", {})
    return names


def _members(*enums: type[IntEnum]) -> Names:
    return {name: member for enum in enums for name, member in enum.__members__.items()}


def _spelt_for_pascal(names: Names) -> Names:
    in_c = {name.lower().replace("_", ""): value for name, value in names.items()}
    pairs = (word.partition("=") for word in pascal.SPELLINGS.split())
    return {spelling: in_c[other or spelling.lower()] for spelling, _, other in pairs}


_BGI_ENUMS = [kind for _, kind in inspect.getmembers(constants, inspect.isclass) if issubclass(kind, IntEnum)]

BGI: Names = {
    **drawing.SCREEN_FUNCTIONS,
    **_offered_by(drawing, graphics, characters, dos, interrupts, winbgim, image_files, windows),
    **_members(*_BGI_ENUMS, MouseMessage),
    "REGS": interrupts.REGS,
}
CONIO: Names = {
    **_offered_by(conio, stdio, characters),
    **_members(constants.Color),
    "getch": dos.getch,
    "kbhit": dos.kbhit,
    "_setcursortype": conio._setcursortype,
}
STDLIB: Names = _offered_by(stdlib) | {"RAND_MAX": stdlib.RAND_MAX}
PASCAL: Names = _spelt_for_pascal(BGI | CONIO | STDLIB) | _offered_by(pascal)
