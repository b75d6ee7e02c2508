# Made by tools/make_classic_stubs.py; do not edit.
# ruff: noqa: RUF022
"""conio.h, and the console's part of stdio.h: `from retro.conio import *`.

Text goes to an 80x25 text screen, or between `initgraph` and `closegraph` to the graphics screen. `printf`, `puts`,
`putchar`, `getchar`, `gets` and `scanf` write as DOS did, without colours or windows; the rest are conio.h's.
"""

from retro.classic.headers.characters import chr as chr, ord as ord
from retro.classic.headers.conio import (
    _setcursortype as _setcursortype,
    cgets as cgets,
    clreol as clreol,
    clrscr as clrscr,
    cprintf as cprintf,
    cputs as cputs,
    delline as delline,
    getche as getche,
    gettext as gettext,
    gettextinfo as gettextinfo,
    gotoxy as gotoxy,
    highvideo as highvideo,
    insline as insline,
    lowvideo as lowvideo,
    movetext as movetext,
    normvideo as normvideo,
    putch as putch,
    puttext as puttext,
    textattr as textattr,
    textbackground as textbackground,
    textcolor as textcolor,
    textmode as textmode,
    wherex as wherex,
    wherey as wherey,
    window as window,
)
from retro.classic.headers.dos import getch as getch, kbhit as kbhit
from retro.classic.headers.stdio import (
    fflush as fflush,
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
BW40: int
BW80: int
C40: int
C4350: int
C80: int
CYAN: int
DARKGRAY: int
GREEN: int
LASTMODE: int
LIGHTBLUE: int
LIGHTCYAN: int
LIGHTGRAY: int
LIGHTGREEN: int
LIGHTMAGENTA: int
LIGHTRED: int
MAGENTA: int
MONO: int
RED: int
WHITE: int
YELLOW: int
_NOCURSOR: int
_NORMALCURSOR: int
_SOLIDCURSOR: int
__all__ = [
    "BLACK", "BLINK", "BLUE", "BROWN", "BW40", "BW80", "C40", "C4350", "C80", "CYAN", "DARKGRAY", "GREEN", "LASTMODE",
    "LIGHTBLUE", "LIGHTCYAN", "LIGHTGRAY", "LIGHTGREEN", "LIGHTMAGENTA", "LIGHTRED", "MAGENTA", "MONO", "RED", "WHITE",
    "YELLOW", "_NOCURSOR", "_NORMALCURSOR", "_SOLIDCURSOR", "_setcursortype", "cgets", "chr", "clreol", "clrscr",
    "cprintf", "cputs", "delline", "fflush", "getch", "getchar", "getche", "gets", "gettext", "gettextinfo", "gotoxy",
    "highvideo", "insline", "kbhit", "lowvideo", "movetext", "normvideo", "ord", "printf", "putch", "putchar", "puts",
    "puttext", "scanf", "sprintf", "textattr", "textbackground", "textcolor", "textmode", "wherex", "wherey", "window",
]  # fmt: skip
