"""conio.h: text in colours and windows, on the text screen or on graphics."""

from typing import Any, NamedTuple

from retro.classic.c_values import formatted, truncated
from retro.classic.headers.dos import getch
from retro.classic.headers.line_input import read_line
from retro.classic.program import this_program
from retro.classic.screens.cells import BLINK, NORMAL, TextCells
from retro.draw.box import Box
from retro.video.arguments import integer, integers
from retro.video.fonts import encode

_NOCURSOR, _SOLIDCURSOR, _NORMALCURSOR = range(3)
_BRIGHT = 0x08

_LASTMODE, _C4350 = -1, 64
_TEXT_MODES = {"BW40": 0, "C40": 1, "BW80": 2, "C80": 3, "MONO": 7, "C4350": _C4350}
_TEXT_SIZES = {1: (40, 25), 0: (40, 25), 3: (80, 25), 2: (80, 25), 7: (80, 25), _C4350: (80, 50)}

CONSTANTS = {
    **_TEXT_MODES,
    "LASTMODE": _LASTMODE,
    "BLINK": BLINK,
    "_NOCURSOR": _NOCURSOR,
    "_SOLIDCURSOR": _SOLIDCURSOR,
    "_NORMALCURSOR": _NORMALCURSOR,
}


class TextInfo(NamedTuple):
    winleft: int
    wintop: int
    winright: int
    winbottom: int
    attribute: int
    normattr: int
    currmode: int
    screenheight: int
    screenwidth: int
    curx: int
    cury: int


def cprintf(template: str | bytes, *values: Any) -> None:
    r"""Writes by C's format, in the text colours and inside the window. A new line takes "\r\n"."""
    this_program().teletype().write(encode(formatted(template, values)), colored=True)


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
        teletype.write(bytes([code]), colored=True)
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


def _cell_box(left: float, top: float, right: float, bottom: float) -> Box:
    edges = integers(left=truncated(left), top=truncated(top), right=truncated(right), bottom=truncated(bottom))
    return Box(*edges).moved(-1, -1)


def _fits(box: Box) -> bool:
    largest = this_program().teletype().largest_window
    return 0 <= box.left <= box.right <= largest.right and 0 <= box.top <= box.bottom <= largest.bottom


def window(left: float, top: float, right: float, bottom: float) -> None:
    """Confines conio.h's writing to those cells, counting from 1. One that does not fit the screen is ignored."""
    teletype, box = this_program().teletype(), _cell_box(left, top, right, bottom)
    if _fits(box):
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
    _change_attribute(BLINK | 15, color & 15 | (BLINK if color > 15 else 0))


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


def textmode(newmode: int) -> None:
    """Starts a clear text screen: `C80` has 80 by 25 characters, `C40` 40 by 25, and `C4350` 80 by 50.

    `LASTMODE` is the text mode that was in use before the last change, or before graphics.
    """
    program, mode = this_program(), integer("newmode", newmode)
    if mode != _LASTMODE and mode not in _TEXT_SIZES:
        raise ValueError(f"newmode must be LASTMODE or one of {', '.join(_TEXT_MODES)}, not {mode}")
    last_size = program.text_size if program.in_graphics else program.last_text_size
    program.last_text_size = program.text_size
    program.open_text(*_TEXT_SIZES.get(mode, last_size))


def gettextinfo() -> TextInfo:
    """The window, colours, mode, screen size and cursor, under the names of C's `struct text_info`."""
    teletype, size = this_program().teletype(), this_program().text_size
    mode = next(mode for mode, its_size in _TEXT_SIZES.items() if its_size == size)
    screen = teletype.largest_window.height, teletype.largest_window.width
    return TextInfo(*teletype.window.moved(1, 1), teletype.attribute, NORMAL, mode, *screen, wherex(), wherey())


def gettext(left: float, top: float, right: float, bottom: float) -> bytearray:
    """A rectangle of the text screen, whatever the window: a character and then its attribute, row by row.

    It is empty if the rectangle does not fit, or the screen is showing graphics.
    """
    cells, box = this_program().teletype().cells, _cell_box(left, top, right, bottom)
    return cells.read(box) if isinstance(cells, TextCells) and _fits(box) else bytearray()


def puttext(left: float, top: float, right: float, bottom: float, source: bytes | bytearray | list[int]) -> bool:
    """Puts what `gettext` gave into a rectangle, and returns whether it could."""
    cells, box = this_program().teletype().cells, _cell_box(left, top, right, bottom)
    if not (isinstance(cells, TextCells) and _fits(box)):
        return False
    if len(source) < (needed := 2 * box.width * box.height):
        raise ValueError(f"that rectangle takes {needed} bytes, and source has only {len(source)}")
    cells.write(box, bytes(source[:needed]))
    return True


def movetext(left: float, top: float, right: float, bottom: float, destleft: float, desttop: float) -> bool:
    """Copies a rectangle of the text screen to another place, and returns whether it could."""
    box, memory = _cell_box(left, top, right, bottom), gettext(left, top, right, bottom)
    x, y = integers(destleft=truncated(destleft), desttop=truncated(desttop))
    return bool(memory) and puttext(x, y, x + box.width - 1, y + box.height - 1, memory)
