"""Palette files: GIMP's .gpl, Paint Shop Pro's JASC .pal, and .hex lists. The content decides, not the file's name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.files import StrPath, read_text

MAX_FILE_BYTES = 1 << 20
MAX_COLORS = 4096

_GIMP_FIELD = re.compile(r"(name|columns|channels)\s*:", re.IGNORECASE)
_HEX_COLOR = re.compile(r"(?:#|0x)?([0-9a-f]{6})", re.IGNORECASE)
_DECIMAL = re.compile(r"[0-9]{1,9}")


class _Line(NamedTuple):
    number: int
    text: str

    def error(self, expected: str) -> InputError:
        shown = self.text if len(self.text) <= 40 else self.text[:40] + "..."
        return InputError(f"line {self.number}: expected {expected}, found {shown!r}")


def load_palette(path: StrPath) -> NDArray[np.uint8]:
    """The file's colours as [n, 3] guns, or an `InputError` that names the file, the line and the cause."""
    text = read_text(path, MAX_FILE_BYTES)
    try:
        return _parse(text)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _parse(text: str) -> NDArray[np.uint8]:
    lines = [_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise InputError("the file is empty")
    match lines[0].text.lower().split():
        case ["gimp", "palette"]:
            colors = list(_gimp_colors(lines[1:]))
        case ["jasc-pal"]:
            colors = _jasc_colors(lines)
        case _:
            colors = list(_hex_colors(lines))
    if not colors:
        raise InputError("the palette has no colours")
    if len(colors) > MAX_COLORS:
        raise InputError(f"{len(colors)} colours, more than the limit of {MAX_COLORS}")
    return np.array(colors, np.uint8)


def _gimp_colors(lines: list[_Line]) -> Iterator[list[int]]:
    for line in lines:
        if not line.text.startswith("#") and not _GIMP_FIELD.match(line.text):
            yield _decimal_guns(line)


def _jasc_colors(lines: list[_Line]) -> list[list[int]]:
    if len(lines) < 3:
        raise InputError(f"line {lines[-1].number}: the file ends before the number of colours")
    _, version, count, *entries = lines
    if version.text != "0100":
        raise version.error("the version, 0100")
    if not _DECIMAL.fullmatch(count.text):
        raise count.error("the number of colours")
    colors = [_decimal_guns(line) for line in entries]
    if len(colors) != int(count.text):
        raise InputError(f"line {count.number}: {count.text} colours are announced, but {len(colors)} follow")
    return colors


def _hex_colors(lines: list[_Line]) -> Iterator[list[int]]:
    for line in lines:
        color = _HEX_COLOR.fullmatch(line.text)
        if not color:
            headings = "'GIMP Palette', 'JASC-PAL' or " if line is lines[0] else ""
            raise line.error(f"{headings}a colour such as FF8800")
        yield list(bytes.fromhex(color[1]))


def _decimal_guns(line: _Line) -> list[int]:
    """The line's first three numbers. What may follow them is a name, or Aseprite's alpha."""
    words = line.text.split()[:3]
    if len(words) < 3 or not all(_DECIMAL.fullmatch(word) and int(word) <= 255 for word in words):
        raise line.error("red, green and blue, each from 0 to 255")
    return [int(word) for word in words]
