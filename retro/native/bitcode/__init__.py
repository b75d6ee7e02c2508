"""What numba made of the kernels, kept with the sources because making it is most of the work of a first start.

Each file names the sources that it came from, by their digest. After a change to those it is ignored, and numba runs
again, until `tools/make_kernels.py` has renewed it.
"""

import zlib
from pathlib import Path

from retro.native.cache import read_sealed, seal

_FOLDER = Path(__file__).parent


def for_browser(file: str) -> str:
    """The name under which the same kernels are kept as a WebAssembly library, so that an export needs no linker."""
    return f"wasm-{file}"


def shipped_bitcode(file: str, digest: str) -> bytes | None:
    made_from, _, packed = (read_sealed(_FOLDER / file) or b"").partition(b"\n")
    return zlib.decompress(packed) if made_from == digest.encode() else None


def ship_bitcode(file: str, digest: str, part: bytes) -> None:
    (_FOLDER / file).write_bytes(seal(digest.encode() + b"\n" + zlib.compress(part, 9)))
