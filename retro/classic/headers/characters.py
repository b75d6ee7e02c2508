"""C's casts between a character and its code, in the PC's own character set.

A Python string cannot say whether its É is a letter or code 201, which on a PC was the corner of a box. So a string is
always text, and these two stand in for Python's own, from which they differ only in the codes from 128 to 255.
"""

import builtins

from retro.classic.c_values import truncated
from retro.video.fonts.cp437 import GLYPHS

_UPPER_HALF = {code: GLYPHS[code] for code in range(128, 256)}
_CODES: dict[str | bytes, int] = {character: code for code, character in _UPPER_HALF.items()}


def chr(code: float) -> str:
    """The character that a PC shows for a code: `chr(201)` is "╔"."""
    return _UPPER_HALF.get(number := truncated(code)) or builtins.chr(number)


def ord(character: str | bytes) -> int:
    """A character's code on a PC, as `getch` gives it: `ord("é")` is 130."""
    code = builtins.ord(character)
    return _CODES.get(character, code) if isinstance(character, str) else code
