"""Music and sampled sound."""

import contextlib
from pathlib import Path

from retro.audio.music import Music
from retro.files import StrPath, read_bytes
from retro.formats.sound.protracker import HEADER_BYTES, looks_like_music, parse_module

_MAX_MODULE_BYTES = 8 << 20


def load_music(path: StrPath) -> Music:
    """A ProTracker or Soundtracker module of four channels. Raises `InputError`."""
    return Music(parse_module(read_bytes(path, _MAX_MODULE_BYTES)))


def is_music(path: Path) -> bool:
    """By its mark, or else by its name: `song.mod`, or `mod.song` as on the Amiga."""
    header = b""
    with contextlib.suppress(OSError):
        if path.is_file():  # what is read from a pipe is gone
            with path.open("rb") as file:
                header = file.read(HEADER_BYTES)
    parts = path.name.lower().split(".")
    return looks_like_music(header) or parts[-1] == "mod" or (parts[0] == "mod" and len(parts) > 1)
