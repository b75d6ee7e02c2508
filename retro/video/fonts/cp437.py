"""Code page 437, the IBM PC's character set, in which every font here is ordered."""
# ruff: noqa: RUF001 - look-alike characters are the subject

import unicodedata
from functools import lru_cache

# The video card drew these for the codes that a printer took as commands.
_PICTURES = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼"

GLYPHS = _PICTURES + bytes(range(32, 256)).decode("cp437").replace("\x7f", "⌂")
"""The character that each of the 256 codes shows."""

# For each stand-in, the characters that it serves and that Unicode's decompositions do not lead to it.
_LOOK_ALIKES = {
    "'": "‘’‚‛′´ʹʻʼ",
    '"': "“”„‟″¨",
    "-": "‐‑‒–—―−¯\u00ad",
    ",": "¸",
    ".": "…",
    "*": "∗★☆",
    "/": "⁄∕",
    "<": "‹⟨",
    ">": "›⟩",
    "|": "¦∣",
    "+": "†‡",
    "A": "Α",
    "B": "Β",
    "C": "©",
    "D": "ÐĐ",
    "E": "Ε€",
    "H": "ĦΗ",
    "I": "Ι",
    "K": "Κ",
    "L": "Ł",
    "M": "Μ",
    "N": "ŊΝ",
    "O": "ØŒΟ",
    "P": "ÞΡ",
    "R": "®",
    "T": "ŦΤ",
    "X": "Χ",
    "Y": "Υ",
    "Z": "Ζ",
    "d": "đ",
    "h": "ħ",
    "i": "ıι",
    "k": "ĸκ",
    "l": "ł",
    "n": "ŋη",
    "o": "øœο",
    "p": "þρ",
    "t": "ŧ",
    "u": "υ",
    "v": "ν",
    "w": "ω",
    "x": "×χ",
    "y": "γ",
    "ß": "βẞ",
    "µ": "μ",
    "Θ": "θ",
    "Σ": "∑",
    "δ": "ð∂",
    "π": "Π∏",
    "σ": "ς",
    "φ": "∅⌀",
    "ε": "∈",
    "√": "✓✔",
    "•": "●",
    "►": "▶",
    "◄": "◀",
    "♥": "❤♡",
    "♦": "◆♢",
    "─": "━",
    "│": "┃",
    "┌": "╭┏",
    "┐": "╮┓",
    "└": "╰┗",
    "┘": "╯┛",
}

_CODES = {
    **{character: GLYPHS.index(stand_in) for stand_in, alike in _LOOK_ALIKES.items() for character in alike},
    **{glyph: code for code, glyph in enumerate(GLYPHS)},
    **{chr(code): code for code in range(128)},
}


def encode(text: str) -> bytes:
    """One byte for each character, once accents have joined their letters: its own code, its nearest or `?`."""
    if text.isascii():
        return text.encode("ascii")
    composed = unicodedata.normalize("NFC", text)
    return bytes(_nearest_code(character) for character in composed if not unicodedata.combining(character))


@lru_cache(maxsize=1024)
def _nearest_code(character: str) -> int:
    if character in _CODES:
        return _CODES[character]
    plain = [part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part)]
    # The first part of a fraction or a bracketed number would read as another value.
    if not plain or (len(plain) > 1 and not plain[0].isalpha()):
        return ord("?")
    return _CODES.get(plain[0], ord("?"))
