"""The BMHD and BODY chunks of an IFF picture: from bytes to one number for each pixel.

ILBM stores a row as one bit row for each plane, least significant first and each padded to 16 bits, then the mask's
if there is one. ACBM stores one whole plane after another, in ABIT. PBM stores a byte a pixel, in rows of even
length. RGBN and RGB8 store runs of one colour.
"""

from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.formats.iff import Form
from retro.formats.pictures.decoded import most_packed
from retro.video.gamut import Bytes, widen
from retro.video.pictures.size import check_size

MAX_PLANES = 48

_UNCOMPRESSED, _BYTE_RUN = 0, 1
_TRUNCATED = "truncated: the BODY chunk ends before the last row"


class Masking(IntEnum):
    PLANE = 1
    TRANSPARENT_INDEX = 2


class Header(NamedTuple):
    """BMHD, without the position and the aspect ratio, which writers filled in carelessly."""

    width: int
    height: int
    planes: int
    masking: int
    compression: int
    transparent_index: int
    page_width: int
    page_height: int

    @classmethod
    def of(cls, form: Form) -> Self:
        has_no_planes = form.fields("BMHD", ">8xB") == (0,) if "BMHD" in form else "BODY" not in form
        if has_no_planes and "CMAP" in form:
            raise InputError("it holds a palette but no picture")
        header = cls(*form.fields("BMHD", ">HH4xBBBxH2xhh"))
        if not 1 <= header.planes <= MAX_PLANES:
            raise InputError(f"damaged: it claims {header.planes} planes")
        check_size(header.width, header.height)
        return header


class Bitplanes:
    """An ILBM's BODY or an ACBM's ABIT, decompressed."""

    def __init__(self, header: Header, form: Form) -> None:
        row_bytes = (header.width + 15) // 16 * 2
        if form.kind == "ACBM":
            header = header._replace(compression=_UNCOMPRESSED, masking=0)
            planes = _rows(header, form["ABIT"], header.planes * row_bytes)
            self._rows = planes.reshape(header.planes, header.height, row_bytes).swapaxes(0, 1)
        else:
            stored_planes = header.planes + (header.masking == Masking.PLANE)
            self._rows = _rows(header, form["BODY"], stored_planes * row_bytes).reshape(header.height, -1, row_bytes)
        self._header = header

    def values(self, first: int, count: int) -> NDArray[np.uint16]:
        """[height, width] numbers made of up to 16 successive planes."""
        values = np.zeros((self._header.height, self._header.width), np.uint16)
        for plane in reversed(range(first, first + count)):
            values <<= 1
            values |= np.unpackbits(self._rows[:, plane], axis=1, count=self._header.width)
        return values

    def mask(self) -> NDArray[np.bool_] | None:
        return self.values(self._header.planes, 1).astype(bool) if self._header.masking == Masking.PLANE else None


def chunky_pixels(header: Header, body: bytes) -> Bytes:
    """A PBM's [height, width] indices."""
    return _rows(header, body, header.width + header.width % 2)[:, : header.width].copy()


def color_runs(header: Header, body: bytes, gun_bits: int) -> Bytes:
    """The [height, width, 3] colours of an RGBN (four bits a gun) or RGB8 (eight).

    A run is three guns, a genlock bit and a count. A count of 0 defers to the next byte, and 0 there to the next word.
    """
    colors, counts = [], []
    position, missing = 0, header.width * header.height
    body = body[: most_packed(missing)]

    def take(size: int) -> int:
        nonlocal position
        position += size
        if position > len(body):
            raise InputError(_TRUNCATED)
        return int.from_bytes(body[position - size : position])

    while missing:
        run = take(gun_bits // 2)
        colors.append(run >> gun_bits)
        counts.append(min(missing, run % 2 ** (gun_bits - 1) or take(1) or take(2)))
        missing -= counts[-1]
    guns = (np.array(colors)[:, None] >> (gun_bits * np.array([2, 1, 0]))) % 2**gun_bits
    return widen(guns, gun_bits).repeat(counts, axis=0).reshape(header.height, header.width, 3)


def _rows(header: Header, body: bytes, row_bytes: int) -> Bytes:
    size = header.height * row_bytes
    if header.compression not in (_UNCOMPRESSED, _BYTE_RUN):
        raise InputError(f"compression method {header.compression} is not supported, only none and ByteRun1")
    data = _expand_byte_runs(body[: most_packed(size)], size) if header.compression == _BYTE_RUN else body
    if len(data) < size:
        raise InputError(_TRUNCATED)
    return np.frombuffer(data, np.uint8, size).reshape(header.height, row_bytes)


def _expand_byte_runs(packed: bytes, size: int) -> bytearray:
    """ByteRun1: a signed n copies n + 1 bytes, a negative one repeats the next 1 - n times, and -128 does nothing."""
    expanded = bytearray()
    position, end = 0, len(packed)
    while position < end and len(expanded) < size:
        control = packed[position]
        position += 1
        if control < 128:
            expanded += packed[position : position + control + 1]
            position += control + 1
        elif control > 128:
            expanded += packed[position : position + 1] * (257 - control)
            position += 1
    return expanded
