# Made by tools/make_classic_stubs.py; do not edit.
"""conio.h, and the console's part of stdio.h: `from retro.conio import *`.

Text goes to an 80x25 text screen, or between `initgraph` and `closegraph` to the graphics screen. `printf`, `puts`,
`putchar`, `getchar`, `gets` and `scanf` write as DOS did, without colours or windows; the rest are conio.h's.
"""

from retro.classic.headers.conio import (
    _setcursortype as _setcursortype,
    cgets as cgets,
    clreol as clreol,
    clrscr as clrscr,
    cprintf as cprintf,
    cputs as cputs,
    delline as delline,
    getche as getche,
    gotoxy as gotoxy,
    highvideo as highvideo,
    insline as insline,
    lowvideo as lowvideo,
    normvideo as normvideo,
    putch as putch,
    textattr as textattr,
    textbackground as textbackground,
    textcolor as textcolor,
    wherex as wherex,
    wherey as wherey,
    window as window,
)
from retro.classic.headers.dos import getch as getch, kbhit as kbhit
from retro.classic.headers.stdio import (
    getchar as getchar,
    gets as gets,
    printf as printf,
    putchar as putchar,
    puts as puts,
    scanf as scanf,
    sprintf as sprintf,
)

BLACK: int
BLINK: int
BLUE: int
BROWN: int
CYAN: int
DARKGRAY: int
GREEN: int
LIGHTBLUE: int
LIGHTCYAN: int
LIGHTGRAY: int
LIGHTGREEN: int
LIGHTMAGENTA: int
LIGHTRED: int
MAGENTA: int
RED: int
WHITE: int
YELLOW: int
_NOCURSOR: int
_NORMALCURSOR: int
_SOLIDCURSOR: int
__all__ = [
    "BLACK", "BLINK", "BLUE", "BROWN", "CYAN", "DARKGRAY", "GREEN", "LIGHTBLUE", "LIGHTCYAN", "LIGHTGRAY", "LIGHTGREEN",
    "LIGHTMAGENTA", "LIGHTRED", "MAGENTA", "RED", "WHITE", "YELLOW", "_NOCURSOR", "_NORMALCURSOR", "_SOLIDCURSOR",
    "_setcursortype", "cgets", "clreol", "clrscr", "cprintf", "cputs", "delline", "getch", "getchar", "getche", "gets",
    "gotoxy", "highvideo", "insline", "kbhit", "lowvideo", "normvideo", "printf", "putch", "putchar", "puts", "scanf",
    "sprintf", "textattr", "textbackground", "textcolor", "wherex", "wherey", "window",
]  # fmt: skip
