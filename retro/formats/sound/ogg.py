"""Ogg's pages. miniaudio's Vorbis decoder ignores their checksums, and a wrong length among the tags crashes it."""

import struct
import zlib

from retro.errors import InputError

_PAGE_HEADER = struct.Struct("<4s2xq8xIB")
_CHECKSUM_AT = 22
_VORBIS_FIRST_PAGE = 58
_NO_TAGS = b"\3vorbis" + bytes(8) + b"\1"
"""No maker's name, no comments, and the bit that ends them. The decoder skips what is left of the packet."""
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def whole_pages(data: bytes) -> bytes:
    """The file without a last page that was cut short, or a tag that was put after it."""
    start, has_sound = 0, False
    while start + _PAGE_HEADER.size <= len(data):
        mark, frames, checksum, segments = _PAGE_HEADER.unpack_from(data, start)
        sizes_at = start + _PAGE_HEADER.size
        end = sizes_at + segments + sum(data[sizes_at : sizes_at + segments])
        is_last = data.find(b"OggS", start + 1) < 0
        if is_last and (mark != b"OggS" or end > len(data)):
            break
        if checksum != _checksum(data[start:end]):
            raise InputError(f"a damaged Ogg file: the page at byte {start:,} fails its checksum")
        start, has_sound = end, has_sound or frames > 0
    if not has_sound:
        raise InputError("an Ogg file that is truncated, or holds no sound")
    return data[:start]


def without_tags(data: bytes) -> bytes:
    """Takes whole pages. Vorbis has its tags at the start of the second."""
    if not data.startswith(b"\1vorbis", _PAGE_HEADER.size + 1):
        return data
    sizes_at = _VORBIS_FIRST_PAGE + _PAGE_HEADER.size
    if len(data) <= sizes_at or not data[sizes_at - 1] or data[sizes_at] < len(_NO_TAGS):
        raise InputError("a damaged Ogg file: its tags are missing")
    tags_at = sizes_at + data[sizes_at - 1]
    return data[:tags_at] + _NO_TAGS + data[tags_at + len(_NO_TAGS) :]


def _checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits in the other order, and without its inversions."""
    blanked = page[:_CHECKSUM_AT] + bytes(4) + page[_CHECKSUM_AT + 4 :]
    mirrored = zlib.crc32(blanked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(mirrored.to_bytes(4, "little").translate(_MIRRORED))
