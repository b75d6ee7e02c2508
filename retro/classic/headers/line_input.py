"""DOS's line input."""

from retro.classic.headers.dos import getch
from retro.classic.pc.keycodes import ESCAPE
from retro.classic.program import this_program

_BACKSPACE, _ENTER = 8, 13
_LONGEST_LINE = 127


def read_line(*, colored: bool) -> str:
    """Backspace takes back a character, and Esc the whole line."""
    teletype, line = this_program().teletype(), bytearray()
    write = teletype.write_colored if colored else teletype.write_plain
    while (code := getch()) != _ENTER:
        if code == 0:
            getch()  # the scan code of a key that types nothing
        elif code in (_BACKSPACE, ESCAPE):
            for _ in line[-1:] if code == _BACKSPACE else line.copy():
                line.pop()
                teletype.rub_out(colored=colored)
        elif code >= ord(" ") and len(line) < _LONGEST_LINE:
            line.append(code)
            write(bytes([code]))
    write(b"\r\n")
    return line.decode("cp437")
