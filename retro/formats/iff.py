"""The IFF container: a FORM of chunks, each a four-letter name, a big-endian length and data padded to even length."""

import struct
from dataclasses import dataclass
from typing import Any, Self

from retro.errors import InputError

MAX_CHUNKS = 4096

_CHUNK_HEADER = struct.Struct(">4sI")
_FIRST_CHUNK = 12
_BULK = ("BODY", "ABIT", "FORM")


@dataclass(frozen=True)
class Form:
    """A file's chunks by name, in the order in which they came."""

    kind: str
    chunks: dict[str, list[bytes]]

    @classmethod
    def parse(cls, data: bytes) -> Self:
        """Splits a file up; of an ANIM, only the first frame.

        Writers often got the lengths of FORM and BODY wrong, so BODY's decoder judges its end.
        """
        kind = form_kind(data)
        form_end = _CHUNK_HEADER.size + _CHUNK_HEADER.unpack_from(data)[1]
        chunks: dict[str, list[bytes]] = {}
        position = _FIRST_CHUNK
        for _ in range(MAX_CHUNKS + 1):
            start = position + _CHUNK_HEADER.size
            if start > len(data):
                break
            raw_name, length = _CHUNK_HEADER.unpack_from(data, position)
            name, is_cut = printable(raw_name), start + length > len(data)
            if kind == "ANIM" and name == "FORM" and form_kind(data[position : start + 4]) in ("ILBM", "PBM"):
                return cls.parse(data[position:])
            if position >= form_end and (is_cut or name == "FORM" or "BODY" in chunks):
                break
            if is_cut and name not in _BULK:
                if "BODY" in chunks:
                    break
                raise InputError(f"truncated or damaged in the {name} chunk")
            chunks.setdefault(name, []).append(data[start : start + length])
            position = start + length + length % 2
        else:
            raise InputError(f"more than the limit of {MAX_CHUNKS} chunks")
        if kind == "ANIM":
            raise InputError("truncated or damaged: the ANIM has no first frame")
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


def form_kind(data: bytes) -> str:
    """What an IFF or RIFF file says that it holds, such as ILBM or WAVE."""
    if len(data) < _FIRST_CHUNK:
        raise InputError(f"truncated in the {printable(data[:4])} header")
    return printable(data[_CHUNK_HEADER.size : _FIRST_CHUNK])


def printable(name: bytes) -> str:
    return "".join(chr(code) if 32 <= code < 127 else "?" for code in name).rstrip()
