"""Ogg's pages. miniaudio's Vorbis decoder ignores their checksums, and one damaged byte can crash it."""

import struct
import zlib

from retro.errors import InputError

_PAGE_HEADER = struct.Struct("<4s2xq8xIB")
_CHECKSUM_AT = 22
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


def _checksum(page: bytes) -> int:
    """Ogg's CRC is zlib's with the bits in the other order, and without its inversions."""
    blanked = page[:_CHECKSUM_AT] + bytes(4) + page[_CHECKSUM_AT + 4 :]
    mirrored = zlib.crc32(blanked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(mirrored.to_bytes(4, "little").translate(_MIRRORED))
