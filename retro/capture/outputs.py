"""The files that a run writes.

One rule holds for them all: whatever an output replaces can be got back, and a failed write leaves the old file.
"""

import contextlib
import filecmp
import io
import itertools
import os
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from retro import libraries
from retro.errors import InputError, RetroError
from retro.reporting import say
from retro.video.scanout import Image

REPLACED_FOLDER = ".replaced"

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


def _same_bytes(one: Path, other: Path) -> bool:
    filecmp.clear_cache()  # it goes by a stamp that a quick change can leave as it was
    return filecmp.cmp(one, other, shallow=False)


def move_aside(path: Path) -> Path:
    """Moves a file or a folder to `.replaced/NAME.N.SUFFIX` beside it, and returns that. Equal files are kept once."""
    folder = path.with_name(REPLACED_FOLDER)
    folder.mkdir(exist_ok=True)
    places = (folder / f"{path.stem}.{number}{path.suffix}" for number in itertools.count(1))
    place = next(place for place in places if not os.path.lexists(place) or _same_bytes(path, place))
    return path.replace(place)


class Output:
    """A file that is being written, and that others may follow meanwhile. Use `file` only within `writing`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))  # a link stays a link
        self._old: Path | None = None
        self.file: BinaryIO = io.BytesIO()
        descriptor = shell_descriptor(path)
        with self.writing():
            if descriptor is not None:  # `--log /dev/stdout >> all.jsonl` must add to the file
                self.file = os.fdopen(os.dup(descriptor), "wb")
            else:
                self._open_afresh()
        self.is_rewritable = descriptor is None and path.is_file()

    @contextlib.contextmanager
    def writing(self) -> Iterator[BinaryIO]:
        with writing(self.path):
            try:
                yield self.file
            except OSError:
                self._put_back()
                raise

    def write(self, data: bytes) -> None:
        """Flushed, so that another program can follow the file and a kill loses nothing."""
        with self.writing() as file:
            if not file.closed:  # or else a failure has been reported, and the run is ending
                file.write(data)
                file.flush()

    def close(self) -> None:
        with self.writing() as file:
            file.close()
        old, self._old = self._old, None
        with contextlib.suppress(OSError):
            if old and _same_bytes(old, self._target):
                old.unlink()
                old.parent.rmdir()
            elif old and sys.stderr and sys.stderr.isatty():  # a script takes any line here for a failure
                say(f"the old {self.path.name} is kept as {old}")

    def _open_afresh(self) -> None:
        if self.path.is_file() and self.path.stat().st_size:
            self._old = move_aside(self._target)
        self.file = self.path.open("wb")
        if self._old and os.name == "posix":
            with contextlib.suppress(OSError):  # the file system keeps no permissions
                shutil.copymode(self._old, self._target)

    def _put_back(self) -> None:
        """The old file gets its name again. What was written of the new one may be an hour's game, so it is kept."""
        with contextlib.suppress(OSError):
            self.file.close()
        with contextlib.suppress(OSError):
            if self._old:
                if self._target.exists() and self._target.stat().st_size:
                    move_aside(self._target)
                self._old.replace(self._target)
                self._old = None


def write_output(path: Path, data: bytes) -> None:
    with contextlib.closing(Output(path)) as output:
        output.write(data)


def save_screenshot(frame: Image, path: Path) -> None:
    picture, encoded = libraries.Image.fromarray(frame.rgba()).convert("RGB"), io.BytesIO()
    picture.save(encoded, _OTHER_PICTURE_KINDS.get(path.suffix.lower(), "PNG"))
    write_output(path, encoded.getvalue())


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
