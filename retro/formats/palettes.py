"""Palette files, text and binary, and the palettes of pictures."""

import os
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.files import StrPath, decode, naming, read_bytes
from retro.formats.iff import Form, form_kind
from retro.formats.pictures import is_picture, read_picture
from retro.formats.pictures.ilbm_colors import full_brightness, stored_colors
from retro.video.gamut import Bytes, widen
from retro.video.pictures.colors import colors_as_met

MAX_FILE_BYTES = 1 << 20
MAX_COLORS = 4096

_GIMP_FIELD = re.compile(r"(name|columns|channels)\s*:", re.IGNORECASE)
# Paint.NET puts alpha first, and CSS puts it last.
_HEX_COLOR = re.compile(r"(?:0x)?(?:[0-9a-f]{2})?([0-9a-f]{6})|#([0-9a-f]{6})(?:[0-9a-f]{2})?", re.IGNORECASE)
_HEX_WORD = re.compile(r"(?:^|#)[0-9a-f]{6}", re.IGNORECASE | re.MULTILINE)
_DECIMAL = re.compile(r"[0-9]{1,9}")
_CONTROL_CHARACTER = re.compile("[\0-\x08\x0e-\x19\x1b-\x1f]")
# A table of colours repeats every three bytes, and these every two or four.
_WIDE_LETTERS = re.compile(rb"[!-~](?:\0(?:\0\0)?[ -~]){5}")

_TABLE_BYTES, _COUNTED_TABLE_BYTES = 768, 772
_RAW_SIZES = (48, 96, 192, 384, _TABLE_BYTES, _COUNTED_TABLE_BYTES)
_PNG_COLOR_TYPE, _INDEXED = 25, 3
_RIFF_CHUNK = struct.Struct("<4sI")


class _Line(NamedTuple):
    number: int
    text: str

    def error(self, expected: str) -> InputError:
        shown = self.text if len(self.text) <= 40 else self.text[:40] + "..."
        return InputError(f"line {self.number}: expected {expected}, found {shown!r}")


def load_palette(path: StrPath) -> NDArray[np.uint8]:
    """A palette file's or a picture's colours as [n, 3] guns, or an `InputError` that names the file and the cause."""
    data = read_bytes(path, MAX_FILE_BYTES)
    with naming(path):
        text = decode(data).text
        if _is_binary(data, text):
            colors = _binary_colors(data, is_act=os.fsdecode(path).lower().endswith(".act"))
        else:
            colors = np.array(_text_colors(text), np.uint8)
        if not len(colors):
            raise InputError("the palette has no colours")
        if len(colors) > MAX_COLORS:
            raise InputError(f"{len(colors)} colours, more than the limit of {MAX_COLORS}")
        return colors


def _is_binary(data: bytes, text: str) -> bool:
    if text.lstrip().lower().startswith(("gimp", "jasc-pal")):
        return False
    # A table of light colours has no control characters, but for a chance line end.
    could_be_prose = data.isascii() and "\n" in text and max(data) >= 64
    is_table = len(data) in _RAW_SIZES and not could_be_prose and not _HEX_WORD.search(text)
    return is_table or bool(_CONTROL_CHARACTER.search(text))


def _binary_colors(data: bytes, *, is_act: bool) -> Bytes:
    if data.startswith(b"RIFF"):
        return _riff_colors(data)
    if data.startswith(b"FORM"):
        form = Form.parse(data)
        if (stored := stored_colors(form)) is None:
            raise InputError(f"an IFF file of type {form.kind} with no palette (CMAP)")
        return full_brightness(form, stored)
    if data.startswith(b"ASEF"):
        raise InputError("an Adobe Swatch Exchange file, which is not supported; save it as ACT or GIMP's .gpl")
    is_raw = len(data) in _RAW_SIZES or (len(data) % 3 == 0 and len(data) < _TABLE_BYTES and max(data) < 64)
    if is_picture(data):
        try:
            picture = read_picture(data)
            has_palette = data[_PNG_COLOR_TYPE] == _INDEXED if data.startswith(b"\x89PNG") else picture.palette.size
            return picture.palette if has_palette else colors_as_met(picture.rgb(), picture.mask)
        except InputError:
            # A raw table has no signature, and its first colour may look like PCX's or BMP's.
            if not is_raw or data.startswith((b"\x89PNG", b"GIF8")):
                raise
    if _WIDE_LETTERS.search(data):
        raise InputError("UTF-16 or UTF-32 text without a byte order mark; save it as UTF-8")
    if not is_raw:
        raise InputError(f"a binary file of {len(data)} bytes, and not a raw VGA, ACT, RIFF or IFF palette")
    table = np.frombuffer(data[:_TABLE_BYTES], np.uint8).reshape(-1, 3).copy()
    if len(data) == _COUNTED_TABLE_BYTES:
        return table[: int.from_bytes(data[_TABLE_BYTES : _TABLE_BYTES + 2]) or None]
    # Only its name tells a very dark ACT from the six-bit guns of a VGA.
    return widen(table, 6) if table.max() < 64 and not is_act else table


def _riff_colors(data: bytes) -> Bytes:
    """Microsoft's palette: in the `data` chunk a version, a count, and red, green, blue and flags for each colour."""
    if (kind := form_kind(data)) != "PAL":
        raise InputError(f"a RIFF file of type {kind}, not a palette")
    position = 12
    while position + _RIFF_CHUNK.size <= len(data):
        name, length = _RIFF_CHUNK.unpack_from(data, position)
        position += _RIFF_CHUNK.size
        if name == b"data":
            count = int.from_bytes(data[position + 2 : position + 4], "little")
            if position + 4 + 4 * count > len(data):
                raise InputError("truncated: the RIFF palette ends before its last colour")
            return np.frombuffer(data, np.uint8, 4 * count, position + 4).reshape(count, 4)[:, :3].copy()
        position += length + length % 2
    raise InputError("truncated or damaged: the RIFF palette has no data chunk")


def _text_colors(text: str) -> list[list[int]]:
    lines = [_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    if not lines:
        raise InputError("the file is empty")
    match lines[0].text.lower().split():
        case ["gimp", "palette"]:
            entries = _without_comments(lines[1:], "#")
            return [_decimal_guns(line) for line in entries if not _GIMP_FIELD.match(line.text)]
        case ["jasc-pal"]:
            return _jasc_colors(lines)
    return [_hex_guns(line, is_first=line is lines[0]) for line in _without_comments(lines, ";")]


def _without_comments(lines: list[_Line], mark: str) -> Iterator[_Line]:
    """Lospec marks only the first line of a description, which ends at its count of colours or at the first colour."""
    fields = [line.text.lower().partition(":")[0].replace(" ", "") for line in lines]
    has_count, in_description = f"{mark}colors" in fields, False
    for line, field in zip(lines, fields, strict=True):
        if field == f"{mark}colors" or (not has_count and _looks_like_color(line.text)):
            has_count = in_description = False
        in_description |= field == f"{mark}description"
        if not in_description and not line.text.startswith(mark):
            yield line


def _looks_like_color(text: str) -> bool:
    return bool(_HEX_COLOR.fullmatch(text) or re.match(r"[-\d]+\s+[-\d]+", text))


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


def _hex_guns(line: _Line, *, is_first: bool) -> list[int]:
    color = _HEX_COLOR.fullmatch(line.text.partition(";")[0].strip())
    if not color:
        headings = "'GIMP Palette', 'JASC-PAL' or " if is_first else ""
        raise line.error(f"{headings}a colour such as FF8800")
    return list(bytes.fromhex(color[1] or color[2]))


def _decimal_guns(line: _Line) -> list[int]:
    """The line's first three numbers. What may follow them is a name, or Aseprite's alpha."""
    words = line.text.split()[:3]
    if len(words) < 3 or not all(_DECIMAL.fullmatch(word) and int(word) <= 255 for word in words):
        raise line.error("red, green and blue, each from 0 to 255")
    return [int(word) for word in words]
