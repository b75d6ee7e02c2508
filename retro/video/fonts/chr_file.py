"""Borland's CHR stroked font files.

A line of text closed by 1A is followed by a little-endian word, the offset of the header. The 16-byte header is
followed by an offset and a width for each glyph. A stroke is two bytes, each a signed seven-bit coordinate under a
flag: both flags are set when the pen draws, and the first alone when it moves. The second alone marks a pair that BGI
skips, and neither the end of a glyph.
"""

import struct

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.files import StrPath, naming, read_bytes
from retro.video.fonts.strokes import StrokedFont

MAX_FILE_BYTES = 256 << 10
# Glyphs may share strokes, so the file's size alone does not bound their number.
MAX_GLYPH_STROKES = 1024

_SIGNATURE = b"PK\x08\x08"
_END_OF_TEXT = b"\x1a"
_HEADER = struct.Struct("<cHxBHxbxb5x")
_FLAG = 0x80


def read_chr(path: StrPath) -> StrokedFont:
    """The font in a CHR file, or an `InputError` that names the file and what is wrong with it."""
    data = read_bytes(path, MAX_FILE_BYTES)
    with naming(path):
        return _parse(data)


def _parse(data: bytes) -> StrokedFont:
    if not data.startswith(_SIGNATURE):
        raise InputError("not a BGI stroked font (CHR) file")
    text_end = data.find(_END_OF_TEXT)
    if text_end < 0:
        raise InputError("truncated in the opening text")
    header = int.from_bytes(_section(data, text_end + 1, 2, "opening text"), "little")
    kind, count, first, strokes_at, top, bottom = _HEADER.unpack(_section(data, header, _HEADER.size, "header"))
    if kind != b"+":
        raise InputError("damaged, or a BGI driver: it has no stroked font header")
    if not 0 < count <= 256 - first:
        raise InputError(f"damaged: it claims {count} glyphs from code {first}")
    if top < bottom:
        raise InputError(f"damaged: its top, {top}, is below its bottom, {bottom}")

    tables = _section(data, header + _HEADER.size, 3 * count, "glyph tables")
    offsets, widths = struct.unpack_from(f"<{count}H", tables), tables[2 * count :]
    glyphs = {
        code: (width, _glyph_strokes(data, header + strokes_at + offset, code))
        for code, (offset, width) in enumerate(zip(offsets, widths, strict=True), first)
    }
    return StrokedFont.from_glyphs(top, bottom, glyphs)


def _section(data: bytes, start: int, length: int, name: str) -> bytes:
    if start + length > len(data):
        raise InputError(f"truncated in the {name}")
    return data[start : start + length]


def _glyph_strokes(data: bytes, start: int, code: int) -> NDArray[np.int32]:
    window = data[start : start + 2 * (MAX_GLYPH_STROKES + 1)]
    pairs = np.frombuffer(window, np.uint8, len(window) & ~1).reshape(-1, 2).astype(np.int32)
    ends = np.flatnonzero(pairs.max(axis=1, initial=0) < _FLAG)
    if len(ends) == 0:
        if len(pairs) > MAX_GLYPH_STROKES:
            raise InputError(f"glyph {code} has more than the limit of {MAX_GLYPH_STROKES} strokes")
        raise InputError(f"truncated in the strokes of glyph {code}")
    pairs = pairs[: ends[0]]
    pairs = pairs[pairs[:, 0] >= _FLAG]
    coordinates = (pairs & 0x3F) - (pairs & 0x40)
    return np.column_stack([coordinates, pairs[:, 1] >= _FLAG]).astype(np.int32)
