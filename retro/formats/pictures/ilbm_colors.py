"""An IFF picture's palette: CMAP or CMYK, and the chunks that change it from row to row.

SHAM and CTBL list the registers of every row as 0x0RGB words. PCHG has a bit for each row that has changes, and then
the changes, all of which may be packed by Huffman's method.
"""

import io
import struct
from collections.abc import Iterator

import numpy as np

from retro.errors import InputError
from retro.formats.iff import Form
from retro.video.gamut import Bytes, widen

_SHAM_VERSION_BYTES = 2
_PCHG_HEADER = ">HHhH12x"
_HUFFMAN_HEADER = struct.Struct(">II")
_UNPACKED, _HUFFMAN = 0, 1
_SMALL_CHANGES, _BIG_CHANGES = 1, 2
_LEAF = 0x100
_MAX_PCHG_BYTES = 4 << 20
_DAMAGED_PCHG = "truncated or damaged in the PCHG chunk"


def stored_colors(form: Form) -> Bytes | None:
    """CMAP as it is stored, or else the printer's colours of a CMYK chunk."""
    for name, size in (("CMAP", 3), ("CMYK", 4)):
        if name in form and len(form[name]) >= size:
            entries = np.frombuffer(form[name], np.uint8, len(form[name]) // size * size).reshape(-1, size)
            return entries.copy() if name == "CMAP" else from_cmyk(entries)
    return None


def from_cmyk(inks: Bytes) -> Bytes:
    """[..., 4] amounts of ink as [..., 3] colours."""
    paper = 255 - inks.astype(np.uint16)
    return ((paper[..., :3] * paper[..., 3:] + 254) // 255).astype(np.uint8)


def full_brightness(form: Form, stored: Bytes, *, fits_ocs: bool = False) -> Bytes:
    """Programs for four-bit and six-bit guns left CMAP's low bits empty, or junk, unless BMHD has a flag to deny it."""
    if "CMAP" not in form and "CMYK" in form:
        return stored
    if "BMHD" in form and form.fields("BMHD", ">11xB")[0] & 0x80:
        return stored
    if fits_ocs or not (stored & 0x0F).any():
        return widen(stored >> 4, 4)
    return stored if (stored & 0x03).any() else widen(stored >> 2, 6)


def row_palettes(form: Form, first: Bytes, height: int) -> Bytes | None:
    """[height, registers, 3], if the file changes its `first` palette. PCHG, the newest way, overrides the others."""
    if not any(name in form for name in ("PCHG", "CTBL", "SHAM")):
        return None
    if len(first) > 256:
        raise InputError("a palette that changes from row to row is not supported with more than 256 registers")
    palettes = np.repeat(first[None], height, axis=0)
    if "PCHG" in form:
        palette, done = first.copy(), 0
        for row, register, color in _changes(form):
            if row > done:
                palettes[done:row], done = palette, row
            palette[register : register + 1] = color
        palettes[done:] = palette
    else:
        table = _listed_rows(form["CTBL"] if "CTBL" in form else form["SHAM"][_SHAM_VERSION_BYTES:], len(first), height)
        palettes[:, : table.shape[1]] = table[:, : len(first)]
    return palettes


def _listed_rows(chunk: bytes, registers: int, height: int) -> Bytes:
    words = np.frombuffer(chunk, ">u2", len(chunk) // 2)
    # Sixteen registers a row, unless the length shows that the list has just the picture's own.
    across = registers if len(words) == registers * height else 16
    count = len(words) // across
    if not count:
        raise InputError("damaged: the SHAM or CTBL chunk is too short")
    # The two fields of an interlaced picture share a copper list, so each palette serves a pair of rows.
    rows = np.arange(height) // (2 if count < height and abs(2 * count - height) <= 1 else 1)
    chosen = words[: count * across].reshape(count, across)[np.minimum(rows, count - 1)]
    return widen(chosen[..., None] >> np.array([8, 4, 0]) & 15, 4)


def _changes(form: Form) -> Iterator[tuple[int, int, tuple[int, ...]]]:
    """PCHG's rows, registers and colours, from the top. Rows above the picture are negative."""
    compression, flags, first_row, row_count = form.fields("PCHG", _PCHG_HEADER)
    if compression not in (_UNPACKED, _HUFFMAN):
        raise InputError(f"PCHG compression method {compression} is not supported, only none and Huffman")
    if not flags & (_SMALL_CHANGES | _BIG_CHANGES):
        raise InputError("damaged: the PCHG chunk has neither 12-bit nor 32-bit colours")
    data = form["PCHG"][struct.calcsize(_PCHG_HEADER) :]
    _check_pchg(len(data))
    stream = io.BytesIO(_expand_huffman(data) if compression == _HUFFMAN else data)

    def take(layout: str) -> tuple[int, ...]:
        size = struct.calcsize(layout)
        if len(field := stream.read(size)) < size:
            raise InputError(_DAMAGED_PCHG)
        return struct.unpack(layout, field)

    has_changes = np.unpackbits(np.array(take(f"{(row_count + 31) // 32 * 4}B"), np.uint8), count=row_count)
    for row in (first_row + np.flatnonzero(has_changes)).tolist():
        if flags & _SMALL_CHANGES:
            low, high = take("BB")
            for number, word in enumerate(take(f">{low + high}H")):
                yield row, (word >> 12) + 16 * (number >= low), tuple(17 * (word >> shift & 15) for shift in (8, 4, 0))
        else:
            for _ in range(take(">H")[0]):
                register, red, blue, green = take(">HxBBB")
                yield row, register, (red, green, blue)


def _check_pchg(size: int) -> None:
    if size > _MAX_PCHG_BYTES:
        raise InputError(f"the PCHG chunk holds more than the limit of {_MAX_PCHG_BYTES >> 20} MiB")


def _expand_huffman(data: bytes) -> bytes:
    """The tree is a list of words with its root last.

    A 1 bit takes the present word: a byte, or if negative the distance to another branch. A 0 bit moves to the word
    before, which ends the code if it is marked as a leaf.
    """
    try:
        tree_bytes, size = _HUFFMAN_HEADER.unpack_from(data)
        tree = struct.unpack_from(f">{tree_bytes // 2}h", data, _HUFFMAN_HEADER.size)
        _check_pchg(size)
        expanded, node = bytearray(), -1
        for bit in np.unpackbits(np.frombuffer(data[_HUFFMAN_HEADER.size + tree_bytes :], np.uint8)).tobytes():
            if len(expanded) == size:
                break
            node -= not bit
            word = tree[node]
            if word >= 0 and (bit or word & _LEAF):
                expanded.append(word & 0xFF)
                node = -1
            elif bit:
                node += word // 2
    except (struct.error, IndexError):
        raise InputError(_DAMAGED_PCHG) from None
    if len(expanded) < size:
        raise InputError(_DAMAGED_PCHG)
    return bytes(expanded)
