"""Reading the files that users bring, whichever program saved them, and finding our own."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from retro import libraries
from retro.errors import InputError

StrPath = str | os.PathLike[str]

# Code page 437 has a character for every byte, so some encoding always fits.
_ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "cp437"]
_CODE_PAGES = {"cp1252": "Windows-1252", "cp437": "DOS code page 437"}
_DOS_END_OF_FILE = "\x1a"

_noted_reads: list[set[Path]] = []


class Decoded(NamedTuple):
    text: str
    code_page: str | None
    """The one that was taken, such as "Windows-1252", if the file is not Unicode. A file cannot say which it meant."""


@contextlib.contextmanager
def naming(source: object) -> Iterator[None]:
    """Puts a file's name before the message of any `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


@contextlib.contextmanager
def noting_reads() -> Iterator[set[Path]]:
    """Gathers the absolute path of every file that `read_bytes` is asked for meanwhile."""
    _noted_reads.append(set())
    try:
        yield _noted_reads[-1]
    finally:
        _noted_reads.pop()


def own_data(folder: str) -> Path:
    """The console's `fonts` or `palettes`: inside the package once it is installed, and beside it in a clone."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def too_long(limit: int) -> InputError:
    size = f"{limit >> 20} MiB" if limit >= 1 << 20 else f"{limit >> 10} KiB"
    return InputError(f"larger than the limit of {size}")


def read_bytes(path: StrPath, limit: int) -> bytes:
    """The whole file, or an `InputError` if it cannot be read or is longer than `limit` bytes."""
    with naming(path):
        try:
            for reads in _noted_reads:
                reads.add(Path(os.path.abspath(os.fsdecode(path))))  # noqa: PTH100 - a link must not be resolved
            with open(os.fspath(path), "rb") as file:  # noqa: PTH123 - Path("") would name the current folder
                data = file.read(limit + 1)
        except OSError as error:
            raise InputError(error.strerror or error) from None
        if len(data) > limit:
            raise too_long(limit)
    return data


def read_text(path: StrPath, limit: int) -> str:
    """The file's text, as `decode` gives it, or an `InputError`."""
    return read_decoded(path, limit).text


def read_decoded(path: StrPath, limit: int) -> Decoded:
    """As `read_text`, for a reader to which the code page matters."""
    decoded = decode(read_bytes(path, limit))
    if "\0" in decoded.text:
        raise InputError(f"{path}: not a text file; save it as UTF-8")
    return decoded


def decode(data: bytes) -> Decoded:
    """Text with `\\n` line ends, from UTF-8, anything with a byte order mark, or a Windows or DOS code page."""
    # With no sample to judge, the library takes the first encoding that fits. Its judgement is made for prose, and
    # would take a lone "£" in UTF-8 for two letters of Windows-1252.
    fit = libraries.charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, steps=1, chunk_size=0, preemptive_behaviour=False
    )[0]
    return Decoded(re.sub(r"\r*\n|\r", "\n", str(fit)).rstrip(_DOS_END_OF_FILE), _CODE_PAGES.get(fit.encoding))
