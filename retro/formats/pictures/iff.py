"""The IFF container: a FORM of chunks, each a four-letter name, a big-endian length and data padded to even length."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

from retro.errors import InputError

MAX_CHUNKS = 4096

_CHUNK_HEADER = struct.Struct(">4sI")
_FIRST_CHUNK = 12


@dataclass(frozen=True)
class Form:
    """A file's chunks by name, in the order in which they came."""

    kind: str
    chunks: dict[str, list[bytes]]

    @classmethod
    def parse(cls, data: bytes, kinds: Sequence[str]) -> Self:
        """Split a file up. Writers often got the lengths of FORM and BODY wrong, so BODY's decoder judges its end."""
        if len(data) < _FIRST_CHUNK:
            raise InputError("truncated in the FORM header")
        kind = _printable(data[_CHUNK_HEADER.size : _FIRST_CHUNK])
        if kind not in kinds:
            raise InputError(f"an IFF file of type {kind}, not one of the picture types {', '.join(kinds)}")
        form_end = _CHUNK_HEADER.size + _CHUNK_HEADER.unpack_from(data)[1]
        chunks: dict[str, list[bytes]] = {}
        position = _FIRST_CHUNK
        for _ in range(MAX_CHUNKS + 1):
            start = position + _CHUNK_HEADER.size
            if start > len(data) or (position >= form_end and "BODY" in chunks):
                break
            raw_name, length = _CHUNK_HEADER.unpack_from(data, position)
            name = _printable(raw_name)
            if name != "BODY" and start + length > len(data):
                if "BODY" in chunks:
                    break
                raise InputError(f"truncated or damaged in the {name} chunk")
            chunks.setdefault(name, []).append(data[start : start + length])
            position = start + length + length % 2
        else:
            raise InputError(f"more than the limit of {MAX_CHUNKS} chunks")
        return cls(kind, chunks)

    def __contains__(self, name: str) -> bool:
        return name in self.chunks

    def __getitem__(self, name: str) -> bytes:
        """The last chunk of that name, which overrides any before it."""
        if name not in self.chunks:
            raise InputError(f"truncated or damaged: there is no {name} chunk")
        return self.chunks[name][-1]

    def fields(self, name: str, layout: str) -> tuple[Any, ...]:
        """The start of a chunk, unpacked by a `struct` layout."""
        if len(self[name]) < struct.calcsize(layout):
            raise InputError(f"damaged: the {name} chunk is too short")
        return struct.unpack_from(layout, self[name])

    def records(self, name: str, layout: str) -> list[tuple[Any, ...]]:
        """Every chunk of that name that is long enough, unpacked by a `struct` layout."""
        size = struct.calcsize(layout)
        return [struct.unpack_from(layout, chunk) for chunk in self.chunks.get(name, []) if len(chunk) >= size]


def _printable(name: bytes) -> str:
    return "".join(chr(code) if 32 <= code < 127 else "?" for code in name).rstrip()
