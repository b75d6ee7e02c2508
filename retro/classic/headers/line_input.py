"""DOS's line input, and the values that `scanf` and Pascal's `Read` take from it."""

import re
from collections.abc import Callable
from typing import Any

from retro.classic.headers.dos import getch
from retro.classic.pc.keycodes import ESCAPE
from retro.classic.program import this_program
from retro.video.fonts import encode

_BACKSPACE, _ENTER = 8, 13
_LONGEST_LINE = 127
_SEPARATORS = " \n,"
READERS: dict[str, tuple[str, Callable[[str], Any]]] = {
    **dict.fromkeys("diu", (r"[-+]?[0-9]+(?![\w.])", int)),
    **dict.fromkeys("efg", (r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?![\w.])", float)),
    "s": (r"[^ \n,]+", str),
    "c": (r".", str),
}
"""For each of scanf's conversions, what it matches and what it makes of that."""


def read_line(*, colored: bool) -> str:
    """Backspace takes back a character, and Esc the whole line."""
    teletype, line = this_program().teletype(), bytearray()
    while (code := getch()) != _ENTER:
        if code == 0:
            getch()  # the scan code of a key that types nothing
        elif code in (_BACKSPACE, ESCAPE):
            for _ in line[-1:] if code == _BACKSPACE else line.copy():
                line.pop()
                teletype.rub_out(colored=colored)
        elif code >= ord(" ") and len(line) < _LONGEST_LINE:
            line.append(code)
            teletype.write(bytes([code]), colored=colored)
    teletype.write(b"\r\n", colored=colored)
    return line.decode("cp437")


def read_value(kind: str, mark: str = "", *, colored: bool = False) -> Any:
    """The next value of what was typed, after any `mark`. It asks again for a word that is not the number wanted."""
    program, (pattern, convert) = this_program(), READERS[kind]
    while True:
        while not (rest := program.typed.lstrip(_SEPARATORS).removeprefix(mark.strip()).lstrip(_SEPARATORS)):
            program.typed = read_line(colored=colored) + "\n"
        if found := re.match(pattern, rest):
            program.typed = rest[found.end() :]
            return convert(found[0])
        program.typed = ""
        word, wanted = rest.partition(" ")[0].strip(), "whole number" if convert is int else "number"
        program.teletype().write(encode(f"{word} is not a {wanted}; again: "), colored=colored)
