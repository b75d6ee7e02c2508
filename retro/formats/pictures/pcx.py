"""PC Paintbrush's PCX. Pillow cannot read several of its EGA and CGA layouts, so it is decoded here.

A 128-byte header, with up to 16 colours in it, is followed by the rows, each a line for every plane. A byte with its
top two bits set repeats the next byte as often as its low six say. A palette of 256 colours ends the file.
"""

import re
import struct

import numpy as np

from retro.errors import InputError
from retro.formats.pictures.decoded import from_colors, from_indices, most_packed, unpack_values
from retro.video.gamut import RGBI_COLORS, Bytes
from retro.video.pictures.colors import grays
from retro.video.pictures.picture import Picture
from retro.video.pictures.size import MAX_FILE_BYTES, check_size

_HEADER = struct.Struct("<xBBB4H4x48sxBHH58x")
_RUN = re.compile(rb"[\xc0-\xff].?", re.DOTALL)
_VERSIONS_WITHOUT_PALETTE = (0, 3)
_GRAYSCALE = 2
_PALETTE_MARK = 0x0C
_PALETTE_BYTES = 768
_WINDOWS_COLORS = bytes.fromhex("000000 800000 008000")
_LEAST_CONTRAST = 32

# Pairs of bits a pixel and planes.
_INDEXED_LAYOUTS = ((1, 1), (1, 2), (1, 3), (1, 4), (2, 1), (4, 1), (8, 1))
_RGB, _RGBA = (8, 3), (8, 4)


def read_pcx(data: bytes) -> Picture:
    if len(data) < _HEADER.size:
        raise InputError("truncated in the PCX header")
    version, compressed, bits, left, top, right, bottom, colors, planes, stride, color_kind = _HEADER.unpack_from(data)
    width, height = right - left + 1, bottom - top + 1
    if (bits, planes) not in (*_INDEXED_LAYOUTS, _RGB, _RGBA):
        raise InputError(f"damaged, or not a PCX picture: it claims {planes} planes of {bits} bits")
    check_size(width, height)
    size = height * planes * stride
    if 8 * stride < width * bits or size > 2 * MAX_FILE_BYTES:
        raise InputError(f"damaged: lines of {stride} bytes do not suit a PCX picture {width} wide")

    body = data[_HEADER.size :]
    lines, used = _expand_runs(body, size) if compressed else (body, size)
    if len(lines) < size:
        raise InputError("truncated: the PCX data ends before the last row")
    samples = unpack_values(np.frombuffer(lines, np.uint8, size).reshape(height, planes, stride), bits, width)

    if (bits, planes) in (_RGB, _RGBA):
        return from_colors(samples.transpose(0, 2, 1))
    pixels = (samples << np.arange(planes, dtype=np.uint8)[:, None]).sum(axis=1, dtype=np.uint8)
    palette = _closing_palette(body[used:], color_kind) if bits == 8 else _header_palette(colors, version, bits, planes)
    return from_indices(pixels, palette)


def _expand_runs(packed: bytes, size: int) -> tuple[bytes, int]:
    """Up to `size` bytes or a run more, and how many packed bytes they took."""
    packed, expanded, position = packed[: most_packed(size)], bytearray(), 0
    for run in _RUN.finditer(packed):
        if len(expanded) + run.start() - position >= size:
            break
        expanded += packed[position : run.start()] + run[0][1:] * (run[0][0] & 0x3F)
        position = run.end()
    rest = packed[position : position + max(0, size - len(expanded))]
    return bytes(expanded) + rest, position + len(rest)


def _closing_palette(tail: bytes, color_kind: int) -> Bytes:
    # Files that went through XMODEM are padded after the palette; others have spare rows before it.
    for start in (len(tail) - _PALETTE_BYTES, 1):
        if 1 <= start <= len(tail) - _PALETTE_BYTES and tail[start - 1] == _PALETTE_MARK:
            return np.frombuffer(tail, np.uint8, _PALETTE_BYTES, start).reshape(-1, 3).copy()
    if color_kind == _GRAYSCALE and not tail:
        return grays(256)
    raise InputError("truncated: the palette at the end of the PCX file is missing")


def _header_palette(stored: bytes, version: int, bits: int, planes: int) -> Bytes:
    count = 2 ** (bits * planes)
    colors = np.frombuffer(stored, np.uint8).reshape(-1, 3)[:count].copy()
    absent = version in _VERSIONS_WITHOUT_PALETTE or (colors == colors[0]).all()
    if count == 2:
        # Programs that knew only black and white left anything here: the start of a ramp or of a standard palette.
        is_standard = np.array_equal(colors >> 4, RGBI_COLORS[:2] >> 4) or stored.startswith(_WINDOWS_COLORS)
        is_unreadable = np.ptp(colors, axis=0).max() < _LEAST_CONTRAST
        return grays(2) if absent or is_standard or is_unreadable else colors
    if bits == 2 and not any(stored[1:3] + stored[4:12]):
        # CGA's settings: the background colour, then flags for the cyan set over the green one, and for brightness.
        first = 2 + bool(stored[3] & 0x40) + 8 * bool(stored[3] & 0x20)
        return RGBI_COLORS[[stored[0] >> 4, first, first + 2, first + 4]]
    return RGBI_COLORS[:count].copy() if absent else colors
