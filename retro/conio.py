"""conio.h, and the console's part of stdio.h: `from retro.conio import *`.

Text goes to an 80x25 text screen, or between `initgraph` and `closegraph` to the graphics screen. `printf`, `puts`,
`putchar`, `getchar`, `gets` and `scanf` write as DOS did, without colours or windows; the rest are conio.h's.
"""

import re
from collections.abc import Callable
from typing import Any

from retro.bgi.c_values import formatted, truncated
from retro.bgi.computer import computer
from retro.bgi.dos import getch, kbhit
from retro.bgi.text.cells import BLINK, NORMAL
from retro.bgi.text.line_input import read_line
from retro.draw.box import Box
from retro.video.arguments import integer, integers
from retro.video.constants import Color
from retro.video.fonts import encode

_NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR = range(3)
_BRIGHT = 0x08
_FIELD = re.compile(r"%\d*[hlL]*(.?)")
_SEPARATORS = " \n,"
_READERS: dict[str, tuple[str, Callable[[str], Any]]] = {
    **dict.fromkeys("diu", (r"[-+]?[0-9]+(?![\w.])", int)),
    **dict.fromkeys("efg", (r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?![\w.])", float)),
    "s": (r"[^ \n,]+", str),
    "c": (r".", str),
}

__all__ = [
    "BLINK", "_NOCURSOR", "_NORMALCURSOR", "_SOLIDCURSOR", "_setcursortype", "cgets", "clreol", "clrscr", "cprintf",
    "cputs", "delline", "getch", "getchar", "getche", "gets", "gotoxy", "highvideo", "insline", "kbhit", "lowvideo",
    "normvideo", "printf", "putch", "putchar", "puts", "scanf", "sprintf", "textattr", "textbackground",
    "textcolor", "wherex", "wherey", "window",
]  # fmt: skip
__all__ += Color.__members__
globals().update(Color.__members__)


def sprintf(template: str | bytes, *values: Any) -> str:
    """What `printf` would write."""
    return formatted(template, values)


def printf(template: str | bytes, *values: Any) -> None:
    """Writes by C's format. A new line starts at the left."""
    computer().teletype().write_plain(encode(formatted(template, values)))


def puts(text: str | bytes) -> None:
    """Writes a line."""
    printf("%s\n", text)


def putchar(character: int | str) -> None:
    """Writes one character, or the one with that code."""
    printf("%c", character)


def cprintf(template: str | bytes, *values: Any) -> None:
    r"""Writes by C's format, in the text colours and inside the window. A new line takes "\r\n"."""
    computer().teletype().write_colored(encode(formatted(template, values)))


def cputs(text: str | bytes) -> None:
    """Writes text as `cprintf` does."""
    cprintf("%s", text)


def putch(character: int | str) -> None:
    """Writes one character as `cprintf` does."""
    cprintf("%c", character)


def getche() -> int:
    """`getch`, which also writes the character."""
    teletype, code = computer().teletype(), getch()
    if code:
        teletype.write_colored(bytes([code]))
    return code


def gets() -> str:
    """Reads a line, which is shown as it is typed."""
    return read_line(colored=False)


def cgets() -> str:
    """`gets`, in the text colours."""
    return read_line(colored=True)


def getchar() -> int:
    """The next code of a typed line, with 10 at its end. As in C, it waits for Enter."""
    pc = computer()
    pc.typed = pc.typed or gets() + "\n"
    character, pc.typed = pc.typed[0], pc.typed[1:]
    return encode(character)[0]


def scanf(template: str) -> Any:
    """Reads a value for each of %d, %f, %s and %c, and returns it, or a tuple of several.

    Values are parted by spaces, commas, lines or the format's own marks, as in "%d:%d". A word that is not the number
    wanted is dropped with the rest of its line.
    """
    first_mark, *fields = _FIELD.split(template)
    kinds, marks = fields[::2], fields[1::2]
    if not kinds or not set(kinds) <= _READERS.keys():
        raise ValueError(f"scanf reads %d, %f, %s and %c, not {template!r}; gets reads a whole line")
    values = tuple(map(_read_value, kinds, [first_mark, *marks]))
    computer().typed = computer().typed.removeprefix(marks[-1].strip())
    return values if len(values) > 1 else values[0]


def _read_value(kind: str, mark: str) -> Any:
    pc, (pattern, convert) = computer(), _READERS[kind]
    while True:
        while not (rest := pc.typed.lstrip(_SEPARATORS).removeprefix(mark.strip()).lstrip(_SEPARATORS)):
            pc.typed = gets() + "\n"
        if found := re.match(pattern, rest):
            pc.typed = rest[found.end() :]
            return convert(found[0])
        pc.typed = ""
        printf(
            "%s is not a %s; again: ", rest.partition(" ")[0].strip(), "whole number" if convert is int else "number"
        )


def gotoxy(x: int, y: int) -> None:
    """Moves the cursor, counting from (1, 1) in the window. A place outside it is ignored."""
    teletype, (x, y) = computer().teletype(), integers(x=truncated(x), y=truncated(y))
    if 1 <= x <= teletype.window.width and 1 <= y <= teletype.window.height:
        teletype.column, teletype.row = teletype.window.left + x - 1, teletype.window.top + y - 1


def wherex() -> int:
    """The cursor's column in the window, from 1."""
    teletype = computer().teletype()
    return teletype.column - teletype.window.left + 1


def wherey() -> int:
    """The cursor's row in the window, from 1."""
    teletype = computer().teletype()
    return teletype.row - teletype.window.top + 1


def window(left: int, top: int, right: int, bottom: int) -> None:
    """Confines conio.h's writing to those cells, counting from 1. One that does not fit the screen is ignored."""
    edges = integers(left=truncated(left), top=truncated(top), right=truncated(right), bottom=truncated(bottom))
    teletype, box = computer().teletype(), Box(*edges).moved(-1, -1)
    largest = teletype.largest_window
    if 0 <= box.left <= box.right <= largest.right and 0 <= box.top <= box.bottom <= largest.bottom:
        teletype.window = box
        gotoxy(1, 1)


def clrscr() -> None:
    """Clears the window and sends the cursor to its corner. On a graphics screen it fills it with the text colour."""
    teletype = computer().teletype()
    teletype.cells.clear(teletype.window, teletype.attribute)
    gotoxy(1, 1)


def clreol() -> None:
    """Clears from the cursor to the window's right edge."""
    teletype = computer().teletype()
    rest = Box(teletype.column, teletype.row, teletype.window.right, teletype.row)
    if rest.width > 0:  # printf may have left the cursor outside the window
        teletype.cells.clear(rest, teletype.attribute)


def _scroll_from_cursor(rows_down: int) -> None:
    teletype = computer().teletype()
    if teletype.window.top <= teletype.row <= teletype.window.bottom:
        teletype.scroll(teletype.window._replace(top=teletype.row), rows_down, teletype.attribute)


def insline() -> None:
    """Opens an empty row at the cursor."""
    _scroll_from_cursor(1)


def delline() -> None:
    """Takes out the cursor's row."""
    _scroll_from_cursor(-1)


def _change_attribute(bits: int, value: int) -> None:
    teletype = computer().teletype()
    teletype.attribute = teletype.attribute & ~bits | value & bits


def textattr(attribute: int) -> None:
    """Sets both colours at once: the text's, plus 16 times the background's, plus `BLINK`."""
    _change_attribute(0xFF, integer("attribute", truncated(attribute)))


def textcolor(color: int) -> None:
    """One of the sixteen, perhaps plus `BLINK`."""
    color = integer("color", truncated(color)) & 0xFF
    _change_attribute(BLINK | 15, color & 15 | BLINK * (color > 15))


def textbackground(color: int) -> None:
    """One of the first eight. It shows only on the text screen."""
    _change_attribute(0x70, integer("color", truncated(color)) << 4)


def highvideo() -> None:
    """Brightens the text colour."""
    _change_attribute(_BRIGHT, _BRIGHT)


def lowvideo() -> None:
    """Dims the text colour."""
    _change_attribute(_BRIGHT, 0)


def normvideo() -> None:
    """Goes back to light grey on black."""
    textattr(NORMAL)


def _setcursortype(kind: int) -> None:
    """`_NOCURSOR` hides the text screen's cursor, and the others show it."""
    computer().teletype().shows_cursor = kind != _NOCURSOR
