"""The console's part of stdio.h. It writes as DOS did, without colours or windows."""

import re
from typing import Any

from retro.classic.c_values import formatted
from retro.classic.headers.line_input import READERS, read_line, read_value
from retro.classic.program import this_program
from retro.video.fonts import encode

_FIELD = re.compile(r"%\d*[hlL]*(.?)")


def sprintf(template: str | bytes, *values: Any) -> str:
    """What `printf` would write."""
    return formatted(template, values)


def printf(template: str | bytes, *values: Any) -> None:
    """Writes by C's format. A new line starts at the left."""
    this_program().teletype().write(encode(formatted(template, values)), colored=False)


def puts(text: str | bytes) -> None:
    """Writes a line."""
    printf("%s\n", text)


def putchar(character: int | str) -> None:
    """Writes one character, or the one with that code."""
    printf("%c", character)


def gets() -> str:
    """Reads a line, which is shown as it is typed."""
    return read_line(colored=False)


def getchar() -> int:
    """The next code of a typed line, with 10 at its end. As in C, it waits for Enter."""
    program = this_program()
    program.typed = program.typed or gets() + "\n"
    character, program.typed = program.typed[0], program.typed[1:]
    return encode(character)[0]


def fflush() -> None:
    """C's `fflush(stdin)`: drops what `scanf` and `getchar` have left of a line."""
    this_program().typed = ""


def scanf(template: str) -> Any:
    """Reads a value for each of %d, %f, %s and %c, and returns it, or a tuple of several.

    Values are parted by spaces, commas, lines or the format's own marks, as in "%d:%d". A word that is not the number
    wanted is dropped with the rest of its line.
    """
    first_mark, *fields = _FIELD.split(template)
    kinds, marks = fields[::2], fields[1::2]
    if not kinds or not set(kinds) <= READERS.keys():
        raise ValueError(f"scanf reads %d, %f, %s and %c, not {template!r}; gets reads a whole line")
    values = tuple(map(read_value, kinds, [first_mark, *marks]))
    this_program().typed = this_program().typed.removeprefix(marks[-1].strip())
    return values if len(values) > 1 else values[0]
