"""What WinBGIm programs take from windows.h: held keys and buttons, the pointer, the desktop's size and the clock."""
# ruff: noqa: N802 - the names are Windows'

import string
from typing import NamedTuple

from retro.classic import waiting
from retro.classic.headers import dos, winbgim
from retro.classic.program import this_program
from retro.video.arguments import integer, within

_NAMED_KEYS = {
    "LBUTTON": (0x01, "mouse left"),
    "RBUTTON": (0x02, "mouse right"),
    "MBUTTON": (0x04, "mouse middle"),
    "BACK": (0x08, "backspace"),
    "TAB": (0x09, "tab"),
    "RETURN": (0x0D, "enter"),
    "SHIFT": (0x10, "shift"),
    "CONTROL": (0x11, "ctrl"),
    "MENU": (0x12, "alt"),
    "ESCAPE": (0x1B, "escape"),
    "SPACE": (0x20, "space"),
    "PRIOR": (0x21, "pageup"),
    "NEXT": (0x22, "pagedown"),
    "END": (0x23, "end"),
    "HOME": (0x24, "home"),
    "LEFT": (0x25, "left"),
    "UP": (0x26, "up"),
    "RIGHT": (0x27, "right"),
    "DOWN": (0x28, "down"),
    "INSERT": (0x2D, "insert"),
    "DELETE": (0x2E, "delete"),
    **{f"NUMPAD{digit}": (0x60 + digit, f"kp{digit}") for digit in range(10)},
    "ADD": (0x6B, "equal"),
    "SUBTRACT": (0x6D, "minus"),
    **{f"F{number}": (0x6F + number, f"f{number}") for number in range(1, 13)},
    "LSHIFT": (0xA0, "shift"),
    "RSHIFT": (0xA1, "shift"),
    "LCONTROL": (0xA2, "ctrl"),
    "RCONTROL": (0xA3, "ctrl"),
    "LMENU": (0xA4, "alt"),
    "RMENU": (0xA5, "alt"),
    "OEM_PLUS": (0xBB, "equal"),
    "OEM_COMMA": (0xBC, "comma"),
    "OEM_MINUS": (0xBD, "minus"),
    "OEM_PERIOD": (0xBE, "period"),
}
_KEYS = dict(_NAMED_KEYS.values()) | {ord(cap): cap.lower() for cap in string.ascii_uppercase + string.digits}
_HELD = -0x8000
"""The top bit of a C `short`, so that both `& 0x8000` and `< 0` find it."""

CONSTANTS = {f"VK_{name}": code for name, (code, _) in _NAMED_KEYS.items()} | {"SM_CXSCREEN": 0, "SM_CYSCREEN": 1}


class Point(NamedTuple):
    x: int
    y: int


def _key_name(key: int | str) -> str:
    return _KEYS.get(ord(key.upper()[0]) if isinstance(key, str) and len(key) == 1 else integer("key", key), "")


def GetAsyncKeyState(key: int | str) -> int:
    """Has bit 0x8000 while a key or mouse button is held, and bit 1 if it was pressed since the last such call.

    `key` is one of the `VK_` names, a letter or digit, or the code of a capital letter or digit.
    """
    name, inputs = _key_name(key), waiting.poll()
    was_pressed = inputs.take_press(name)
    return (_HELD if inputs.is_held(name) else 0) | was_pressed


def GetKeyState(key: int | str) -> int:
    """Has bit 0x8000 while a key or mouse button is held."""
    return _HELD if waiting.poll().is_held(_key_name(key)) else 0


def GetCursorPos() -> Point:
    """The pointer's `x` and `y`, from the corner of the program's picture."""
    return Point(*waiting.pixel_at(waiting.poll().state.pointer))


def GetSystemMetrics(index: int) -> int:
    """`getmaxwidth` for `SM_CXSCREEN`, and `getmaxheight` for `SM_CYSCREEN`."""
    return winbgim.getmaxheight() if within("index", index, 0, 1) else winbgim.getmaxwidth()


def GetTickCount() -> int:
    """A clock in milliseconds. In a headless run it is the program's own, which `delay` moves."""
    waiting.poll()
    return int(this_program().pc.clock())


def RGB(r: float, g: float, b: float) -> int:
    """The same as `COLOR`."""
    return winbgim.COLOR(r, g, b)


def Sleep(milliseconds: float) -> None:
    """The same as `delay`."""
    dos.delay(milliseconds)


def Beep(frequency: float, milliseconds: float) -> None:
    """Sounds the speaker for that long, and waits meanwhile."""
    dos.sound(frequency)
    dos.delay(milliseconds)
    dos.nosound()
