"""BMP, of Windows and of OS/2. Pillow misreads or refuses many valid kinds, so it is decoded here.

A file header and a bitmap header of one of many lengths are followed by the guns' bit masks or a palette, and then
the rows, from the bottom up and each padded to four bytes.
"""

import itertools
import struct
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.formats.pictures.decoded import from_colors, from_indices, most_packed, unpack_values
from retro.formats.pictures.pillow_formats import read_with_pillow
from retro.video.gamut import Bytes
from retro.video.pictures.picture import Picture
from retro.video.pictures.size import check_size

_FILE_HEADER_BYTES = 14
_CORE_HEADER_BYTES, _INFO_HEADER_BYTES = 12, 40
_WINDOWS_HEADER_BYTES = (40, 52, 56, 108, 124)
_OS2_HEADER_BYTES = range(16, 65, 2)
_USUAL_MASKS = {16: (0x7C00, 0x3E0, 0x1F, 0), 24: (0xFF0000, 0xFF00, 0xFF, 0), 32: (0xFF0000, 0xFF00, 0xFF, 0)}
_END_OF_ROW, _END_OF_PICTURE, _SKIP = range(3)
_TRUNCATED = "truncated: the BMP data ends before the last row"


class _Packing(IntEnum):
    NONE = 0
    RLE8 = 1
    RLE4 = 2
    MASKS = 3
    JPEG = 4
    PNG = 5
    MASKS_WITH_ALPHA = 6
    # OS/2 gave numbers 3 and 4 other meanings.
    RLE24 = 104


_DEPTHS = {
    _Packing.NONE: (1, 2, 4, 8, 16, 24, 32),
    _Packing.RLE4: (4,),
    _Packing.RLE8: (8,),
    _Packing.RLE24: (24,),
    _Packing.MASKS: (16, 24, 32),
    _Packing.MASKS_WITH_ALPHA: (16, 24, 32),
}


class _Header(NamedTuple):
    rows_start: int
    length: int
    width: int
    height: int
    """Negative if the rows run from the top down."""
    bits: int
    packing: int = _Packing.NONE
    colors: int = 0

    @classmethod
    def of(cls, data: bytes) -> Self:
        length = int.from_bytes(data[_FILE_HEADER_BYTES : _FILE_HEADER_BYTES + 4], "little")
        known = length in (_CORE_HEADER_BYTES, *_WINDOWS_HEADER_BYTES, *_OS2_HEADER_BYTES)
        if len(data) < _FILE_HEADER_BYTES + (length if known else 4):
            raise InputError("truncated in the BMP header")
        if not known:
            raise InputError(f"damaged, or not a BMP picture: it claims a header of {length} bytes")
        if length == _CORE_HEADER_BYTES:
            return cls(*struct.unpack_from("<10xIIHH2xH", data))
        # OS/2's header may stop anywhere, and what is missing counts as 0.
        header = cls(*struct.unpack_from("<10xIIii2xHI12xI", data[: _FILE_HEADER_BYTES + length] + bytes(24)))
        if (header.packing, header.bits) == (_Packing.MASKS, 1):
            raise InputError("a BMP with OS/2's fax compression (Huffman 1D) is not supported")
        return header._replace(packing=_Packing.RLE24) if (header.packing, header.bits) == (4, 24) else header

    @property
    def end(self) -> int:
        return _FILE_HEADER_BYTES + self.length


def read_bmp(data: bytes, rows_start: int | None = None) -> Picture:
    """`rows_start` overrides the header, for a bitmap that was a part of a larger file."""
    header = _Header.of(data)
    if header.packing in (_Packing.JPEG, _Packing.PNG):
        return read_with_pillow(data[header.rows_start :], _Packing(header.packing).name)
    if header.packing not in _DEPTHS:
        raise InputError(f"BMP compression method {header.packing} is not supported")
    if header.bits not in _DEPTHS[_Packing(header.packing)]:
        raise InputError(f"a BMP of {header.bits} bits a pixel in compression method {header.packing} is not supported")
    check_size(header.width, abs(header.height))

    if header.bits <= 8:
        palette, start = _palette(data, header)
        return from_indices(_rows(data[rows_start or start :], header), palette)
    masks, start = _masks(data, header)
    pixels = np.zeros((abs(header.height), header.width, 4), np.uint8)
    pixels[..., : header.bits // 8] = _rows(data[rows_start or start :], header).reshape(*pixels.shape[:2], -1)
    return from_colors(np.dstack([_gun(pixels.view("<u4")[..., 0], mask) for mask in masks]))


def read_bitmap_array(data: bytes) -> Picture:
    """The first of the versions that OS/2 kept for different displays."""
    first = data[_FILE_HEADER_BYTES:]
    if not first.startswith(b"BM"):
        raise InputError("not a picture: it is truncated, or an OS/2 icon or pointer")
    return read_bmp(first, _Header.of(first).rows_start - _FILE_HEADER_BYTES)


def _palette(data: bytes, header: _Header) -> tuple[Bytes, int]:
    """The colours, and where the rows start. Some writers count neither properly."""
    entry = 3 if header.length == _CORE_HEADER_BYTES else 4
    count, start = header.colors or 2**header.bits, header.rows_start
    if start <= header.end:
        start = header.end + entry * count
    if start > len(data):
        raise InputError("truncated in the BMP's palette")
    count = min(count, 2**header.bits, (start - header.end) // entry)
    return np.frombuffer(data, np.uint8, count * entry, header.end).reshape(count, entry)[:, 2::-1], start


def _masks(data: bytes, header: _Header) -> tuple[tuple[int, ...], int]:
    """The bits of red, green, blue and alpha, and where the rows start."""
    if header.packing not in (_Packing.MASKS, _Packing.MASKS_WITH_ALPHA):
        return _USUAL_MASKS[header.bits], max(header.rows_start, header.end)
    first = _FILE_HEADER_BYTES + _INFO_HEADER_BYTES
    end = first + (16 if header.length >= 56 or header.packing == _Packing.MASKS_WITH_ALPHA else 12)
    masks = struct.unpack("<4I", data[first:end].ljust(16, b"\0"))
    if any(one & other for one, other in itertools.combinations(masks[:3], 2)):
        raise InputError("damaged: the BMP's masks for red, green and blue are missing, or overlap")
    return masks if any(masks) else _USUAL_MASKS[header.bits], max(header.rows_start, header.end, end)


def _gun(pixels: NDArray[np.uint32], mask: int) -> Bytes:
    shift = max((mask & -mask).bit_length() - 1, 0)
    top = max(mask >> shift, 1)
    levels = ((pixels & np.uint32(mask)) >> np.uint32(shift)).astype(np.uint64)
    return ((levels * 255 + (top // 2 if top > 255 else 0)) // top).astype(np.uint8)


def _rows(body: bytes, header: _Header) -> Bytes:
    """From the top down, with a byte for each index, or a true colour's bytes side by side."""
    height, across = abs(header.height), header.width * max(header.bits // 8, 1)
    if header.packing in (_Packing.RLE4, _Packing.RLE8, _Packing.RLE24):
        rows = _expand_runs(body[: most_packed(across * height)], across, height, header.bits)
    else:
        filled = -(-header.width * header.bits // 8)
        stride = filled + -filled % 4
        # The last row's padding is often left off.
        if len(body) < stride * (height - 1) + filled:
            raise InputError(_TRUNCATED)
        lines = np.frombuffer(body + bytes(3), np.uint8, stride * height).reshape(height, stride)
        rows = unpack_values(lines, min(header.bits, 8), across)
    return rows if header.height < 0 else rows[::-1]


def _expand_runs(packed: bytes, across: int, height: int, bits: int) -> Bytes:
    """A count repeats the value after it. A count of 0 is followed by a command, or by a number of plain values.

    As in Windows, what runs past the end of a row is lost. What is skipped is colour 0.
    """
    size = max(bits // 8, 1)
    rows, position, x, y = bytearray(across * height), 0, 0, 0

    def take(count: int) -> bytes:
        nonlocal position
        position += count
        if position > len(packed):
            raise InputError(_TRUNCATED)
        return packed[position - count : position]

    while y < height and (y < height - 1 or x < across):
        if count := take(1)[0]:
            run = take(size) * count
        elif (count := take(1)[0]) > _SKIP:
            run = take(-(-count * bits // 8))
            position += len(run) % 2
        elif count == _END_OF_PICTURE:
            break
        else:
            right, up = take(2) if count == _SKIP else (-x, 1)
            x, y = max(x + right * size, 0), y + up
            continue
        values = bytes(value for pair in run for value in divmod(pair, 16)) if bits == 4 else run
        values = values[: min(count * size, max(across - x, 0))]
        rows[y * across + x : y * across + x + len(values)] = values
        x += count * size
    return np.frombuffer(rows, np.uint8).reshape(height, across)
