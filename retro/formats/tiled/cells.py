"""A tile layer's codes: as Tiled packs them in a map, and as it exports them to CSV."""

import base64
import contextlib
import zlib

import numpy as np
from numpy.typing import NDArray

from retro import libraries
from retro.errors import InputError
from retro.formats.tiled import saved
from retro.video.gamut import Bytes
from retro.video.pictures.tiles import EMPTY, Cells

MAX_CELLS = 1 << 24
"""In all layers together."""

_FLIP_SHIFT = 29
_NUMBER_BITS = (1 << 28) - 1
_SIXTH_TURNS = 3 << 28
"""In a hexagonal map, these bits turn a tile by 60 and 120 degrees."""
_UNUSED_BITS = 0xF << 24
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32

Codes = NDArray[np.uint32]


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise InputError(f"more than the limit of {MAX_CELLS:,} cells")


def split_code(code: int) -> tuple[int, int]:
    """A tile's number from 0, and its flips."""
    return (code & _NUMBER_BITS) - 1, code >> _FLIP_SHIFT & 7


def split_codes(codes: Codes) -> tuple[Cells, Bytes]:
    cells = (codes & _NUMBER_BITS).astype(np.int32) - 1
    return cells, (codes >> _FLIP_SHIFT).astype(np.uint8) * (cells != EMPTY)


def refuse_sixth_turns(codes: Codes) -> None:
    if len(turned := np.argwhere((codes & _SIXTH_TURNS > 0) & (codes & _NUMBER_BITS > 0))):
        row, column = turned[0]
        raise InputError(f"column {column}, row {row} is turned by 60 or 120 degrees; use a tile that is drawn turned")


def chunk_codes(chunk: saved.Chunk, layer: saved.Layer) -> Codes:
    data, count = chunk.data, chunk.width * chunk.height
    if isinstance(data, list):
        codes = np.array(data, np.int64)
    elif layer.encoding == "csv":
        try:
            codes = np.array(data.replace(",", " ").split(maxsplit=count)[: count + 1], np.int64)
        except (ValueError, OverflowError):
            raise InputError(f"its data is not {chunk.width}x{chunk.height} whole numbers") from None
    else:
        unpacked = _unpacked(from_base64(data, "its data"), layer.compression, 4 * count + 4)
        codes = np.frombuffer(unpacked, "<u4", len(unpacked) // 4)
    if len(codes) != count:
        raise InputError(f"its data does not hold {chunk.width}x{chunk.height} cells")
    return codes.astype(np.uint32).reshape(chunk.height, chunk.width)


def from_base64(text: str, field: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise InputError(f"{field} is not whole base64") from None


def _unpacked(data: bytes, compression: str, most: int) -> bytes:
    if not compression:
        return data
    if compression in ("zlib", "gzip"):
        with contextlib.suppress(zlib.error):
            return zlib.decompressobj(_ZLIB_OR_GZIP).decompress(data, most)
    elif compression == "zstd":
        with contextlib.suppress(libraries.zstd.ZstdError):
            return libraries.zstd.ZstdDecompressor().decompress(data, most)
    else:
        raise InputError(f"its compression is {compression!r}, not zlib, gzip or zstd")
    raise InputError(f"its data is damaged, or not compressed with {compression}")


def csv_codes(text: str) -> Codes:
    """Such a file numbers tiles from 0, with -1 for empty.

    A spreadsheet may have changed the separator, and added blanks at the right and the foot. Other blanks are -1.
    """
    text = text.replace(";", ",").replace("\t", ",")
    check_cells(text.count(",") + text.strip().count("\n") + 1)
    lines = enumerate(text.split("\n"), 1)
    rows = {number: line.split(",") for number, line in lines if line.strip() and not line.startswith("sep=")}
    width = len(next(iter(rows.values()), []))
    codes, filled, known = [], [], {"": EMPTY}
    for number, row in rows.items():
        cells = [cell.strip(' "') for cell in row]
        if len(cells) < width or any(cells[width:]):
            raise InputError(f"line {number}: {len(cells)} cells, where the first row has {width}")
        known |= {cell: _csv_code(cell, number) for cell in dict.fromkeys(cells) if cell not in known}
        codes.append([known[cell] for cell in cells[:width]])
        filled.append(list(map(bool, cells[:width])))
    if not np.any(filled):
        raise InputError("the file is empty")
    last_row, last_column = np.argwhere(filled).max(axis=0)
    return (np.array(codes, np.int64)[: last_row + 1, : last_column + 1] + 1).astype(np.uint32)


def _csv_code(cell: str, line: int) -> int:
    with contextlib.suppress(ValueError):
        code = float(cell)
        # Flipping a tile left for right sets the sign bit.
        if code.is_integer() and -(1 << 31) <= code < 1 << 32 and (code == EMPTY or not int(code) & _UNUSED_BITS):
            return int(code)
    raise InputError(f"line {line}: expected a tile's number or -1, found {cell[:40]!r}")
