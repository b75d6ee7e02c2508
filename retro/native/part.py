"""Kernels that are compiled together, and the symbols by which they are found."""

import json
from typing import NamedTuple


def plain_symbol(name: str) -> str:
    return f"retro_kernel_{name}"


def shortcut_symbol(name: str) -> str:
    return f"retro_shortcut_{name}"


def python_method_symbol(name: str) -> str:
    return f"retro_method_{name}"


class Part(NamedTuple):
    """Some kernels, what they need from CPython, and their bitcode or object code."""

    kernels: list[str]
    imports: list[str]
    code: bytes
    is_shared: bool = False
    """Whether the code is a shared library, which the system can load by itself."""

    def to_bytes(self) -> bytes:
        return json.dumps([self.kernels, self.imports, self.is_shared]).encode() + b"\n" + self.code

    @classmethod
    def from_bytes(cls, data: bytes) -> "Part":
        heading, _, code = data.partition(b"\n")
        kernels, imports, is_shared = json.loads(heading)
        return cls(kernels, imports, code, is_shared)
