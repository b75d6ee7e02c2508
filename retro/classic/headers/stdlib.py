"""stdlib.h: Borland C's random numbers, so that a seeded program draws what it drew then, and DOS's commands."""

import os
import time

from retro.classic.c_values import truncated
from retro.classic.headers import conio, dos, stdio
from retro.classic.program import this_program
from retro.video.arguments import integer

RAND_MAX = 0x7FFF
_MULTIPLIER = 0x015A4E35
_PAUSE_PROMPT = "Press any key to continue . . ."


def srand(seed: float) -> None:
    """Starts the sequence again from a seed. A program starts with 1."""
    this_program().seed = integer("seed", truncated(seed)) & 0xFFFFFFFF


def rand() -> int:
    """The next number, from 0 to `RAND_MAX`."""
    program = this_program()
    program.seed = (1 if program.seed is None else program.seed) * _MULTIPLIER + 1 & 0xFFFFFFFF
    return program.seed >> 16 & RAND_MAX


def random(limit: float) -> int:
    """A number from 0 to `limit` - 1."""
    return rand() * integer("limit", truncated(limit)) // (RAND_MAX + 1)


def randomize() -> None:
    """Seeds from the clock, or in a headless run with 0, so that the run can be repeated."""
    srand(0 if this_program().is_headless else int(time.time()) & 0xFFFF)


def system(command: str) -> int:
    """Does "pause" and "cls" on any system, and hands any other command to the shell. Returns its status.

    Those two write to the text screen if that is showing. They leave a picture alone, as they did in WinBGIm.
    """
    if not isinstance(command, str):
        raise TypeError(f"command must be a string, not {type(command).__name__}")
    words, shows_text = command.lower().replace(">", " > ").split(), this_program().shows_text
    if words == ["cls"]:
        if shows_text:
            conio.clrscr()
    elif words[:1] == ["pause"]:
        if ">" not in words:
            (stdio.puts if shows_text else print)(_PAUSE_PROMPT)
        if not dos.getch():
            dos.getch()  # the scan code of a key that types nothing
    else:
        return os.system(command)
    return 0
