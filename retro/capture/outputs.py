"""The files that a run writes."""

import contextlib
import itertools
import os
import time
from collections.abc import Iterator
from pathlib import Path

from retro.errors import InputError, RetroError
from retro.video.scanout import Image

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
        existed = os.path.lexists(path)
        if not path.is_fifo():
            path.open("ab").close()
        if not existed:
            path.unlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


class LineFile:
    """Each line is flushed, so that another program can follow the file and a kill loses nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with writing(path):
            self._file = path.open("w", encoding="utf-8", newline="\n", buffering=1)

    def write(self, line: str) -> None:
        with writing(self._path):
            self._file.write(line + "\n")

    def close(self) -> None:
        with writing(self._path):
            self._file.close()


def save_screenshot(frame: Image, path: Path) -> None:
    from PIL import Image as Pillow

    kind = _OTHER_PICTURE_KINDS.get(path.suffix.lower(), "PNG")
    with writing(path):
        Pillow.fromarray(frame.rgba()).convert("RGB").save(path, kind)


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
