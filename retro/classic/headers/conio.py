"""conio.h: text in colours and windows, on the text screen or on graphics."""

from typing import Any

from retro.classic.c_values import formatted, truncated
from retro.classic.headers.dos import getch
from retro.classic.headers.line_input import read_line
from retro.classic.program import this_program
from retro.classic.screens.cells import BLINK, NORMAL
from retro.draw.box import Box
from retro.video.arguments import integer, integers
from retro.video.fonts import encode

_NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR = range(3)
_BRIGHT = 0x08

CONSTANTS = {"BLINK": BLINK, "_NOCURSOR": _NOCURSOR, "_SOLIDCURSOR": _SOLIDCURSOR, "_NORMALCURSOR": _NORMALCURSOR}


def cprintf(template: str | bytes, *values: Any) -> None:
    r"""Writes by C's format, in the text colours and inside the window. A new line takes "\r\n"."""
    this_program().teletype().write_colored(encode(formatted(template, values)))


def cputs(text: str | bytes) -> None:
    """Writes text as `cprintf` does."""
    cprintf("%s", text)


def putch(character: int | str) -> None:
    """Writes one character as `cprintf` does."""
    cprintf("%c", character)


def getche() -> int:
    """`getch`, which also writes the character."""
    teletype, code = this_program().teletype(), getch()
    if code:
        teletype.write_colored(bytes([code]))
    return code


def cgets() -> str:
    """`gets`, in the text colours."""
    return read_line(colored=True)


def gotoxy(x: float, y: float) -> None:
    """Moves the cursor, counting from (1, 1) in the window. A place outside it is ignored."""
    teletype, (x, y) = this_program().teletype(), integers(x=truncated(x), y=truncated(y))
    if 1 <= x <= teletype.window.width and 1 <= y <= teletype.window.height:
        teletype.column, teletype.row = teletype.window.left + x - 1, teletype.window.top + y - 1


def wherex() -> int:
    """The cursor's column in the window, from 1."""
    teletype = this_program().teletype()
    return teletype.column - teletype.window.left + 1


def wherey() -> int:
    """The cursor's row in the window, from 1."""
    teletype = this_program().teletype()
    return teletype.row - teletype.window.top + 1


def window(left: float, top: float, right: float, bottom: float) -> None:
    """Confines conio.h's writing to those cells, counting from 1. One that does not fit the screen is ignored."""
    edges = integers(left=truncated(left), top=truncated(top), right=truncated(right), bottom=truncated(bottom))
    teletype, box = this_program().teletype(), Box(*edges).moved(-1, -1)
    largest = teletype.largest_window
    if 0 <= box.left <= box.right <= largest.right and 0 <= box.top <= box.bottom <= largest.bottom:
        teletype.window = box
        gotoxy(1, 1)


def clrscr() -> None:
    """Clears the window and sends the cursor to its corner. On a graphics screen it fills it with the text colour."""
    teletype = this_program().teletype()
    teletype.cells.clear(teletype.window, teletype.attribute)
    gotoxy(1, 1)


def clreol() -> None:
    """Clears from the cursor to the window's right edge."""
    teletype = this_program().teletype()
    rest = Box(teletype.column, teletype.row, teletype.window.right, teletype.row)
    if rest.width > 0:  # printf may have left the cursor outside the window
        teletype.cells.clear(rest, teletype.attribute)


def _scroll_from_cursor(rows_down: int) -> None:
    teletype = this_program().teletype()
    if teletype.window.top <= teletype.row <= teletype.window.bottom:
        teletype.scroll(teletype.window._replace(top=teletype.row), rows_down, teletype.attribute)


def insline() -> None:
    """Opens an empty row at the cursor."""
    _scroll_from_cursor(1)


def delline() -> None:
    """Takes out the cursor's row."""
    _scroll_from_cursor(-1)


def _change_attribute(bits: int, value: int) -> None:
    teletype = this_program().teletype()
    teletype.attribute = teletype.attribute & ~bits | value & bits


def textattr(attribute: int) -> None:
    """Sets both colours at once: the text's, plus 16 times the background's, plus `BLINK`."""
    _change_attribute(0xFF, integer("attribute", truncated(attribute)))


def textcolor(color: float) -> None:
    """One of the sixteen, perhaps plus `BLINK`."""
    color = integer("color", truncated(color)) & 0xFF
    _change_attribute(BLINK | 15, color & 15 | BLINK * (color > 15))


def textbackground(color: float) -> None:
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
    this_program().teletype().shows_cursor = kind != _NOCURSOR
