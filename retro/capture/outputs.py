"""The files that a run writes."""

import contextlib
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from retro.errors import InputError, RetroError
from retro.video.scanout import Image

_STANDARD_OUTPUT, _STANDARD_ERROR = 1, 2
_OTHER_PICTURE_KINDS = {".bmp": "BMP", ".gif": "GIF", ".jpg": "JPEG", ".jpeg": "JPEG", ".pcx": "PCX"}


@contextlib.contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a failure to write into one line that names the file."""
    try:
        yield
    except OSError as error:
        raise RetroError(f"cannot write {path}: {error.strerror or error}") from None


def check_writable(path: Path) -> None:
    """Fails before a game rather than after it, and leaves a file that is already there as it is."""
    try:
        if not os.path.lexists(path):
            # Under another name, since a program that waits for this file must not see it come and go.
            trial = path.with_name(os.urandom(4).hex() + path.name)
            trial.touch(exist_ok=False)
            trial.unlink()
        elif not path.is_fifo():
            path.open("ab").close()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def shell_descriptor(path: Path) -> int | None:
    """The number under which the shell has opened that file for us, if it has."""
    named = [int(path.name)] if path.parent.name == "fd" and path.name.isdecimal() else []
    for descriptor in (*named, _STANDARD_OUTPUT, _STANDARD_ERROR):
        with contextlib.suppress(OSError):
            if path.is_file() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def open_output(path: Path) -> BinaryIO:
    """Empties the file, unless the shell has it open for us: `--log /dev/stdout >> all.jsonl` must add to it."""
    descriptor = shell_descriptor(path)
    return path.open("wb") if descriptor is None else os.fdopen(os.dup(descriptor), "wb")


class LineFile:
    """Each line is flushed, so that another program can follow the file and a kill loses nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with writing(path):
            self._file = open_output(path)

    def write(self, line: str) -> None:
        with writing(self._path):
            self._file.write(line.encode() + b"\n")
            self._file.flush()

    def close(self) -> None:
        with writing(self._path):
            self._file.close()


def save_screenshot(frame: Image, path: Path) -> None:
    from PIL import Image as Pillow

    kind = _OTHER_PICTURE_KINDS.get(path.suffix.lower(), "PNG")
    with writing(path), open_output(path) as file:
        Pillow.fromarray(frame.rgba()).convert("RGB").save(file, kind)


def fresh_path(folder: Path, title: str, suffix: str) -> Path:
    """A new, empty file named for the title and the time, in a folder that is made if need be."""
    stem = "-".join("".join(char if char.isalnum() else " " for char in title.lower()).split())[:40]
    stem += time.strftime("-%Y%m%d-%H%M%S")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for number in itertools.count(1):
            path = folder / (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}")
            with contextlib.suppress(FileExistsError):
                path.touch(exist_ok=False)
                break
    return path
