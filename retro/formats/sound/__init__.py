"""Music and sampled sound."""

import contextlib
from pathlib import Path

from retro.audio import Sample
from retro.audio.music import Music
from retro.files import StrPath, naming, read_bytes
from retro.formats.decoded_at_export import decoded_at_export
from retro.formats.sound.protracker import has_music_mark, is_soundtracker, parse_module

_MAX_MODULE_BYTES = 8 << 20
_MAX_SOUND_BYTES = 64 << 20
_TELLING_BYTES = 2048


def load_music(path: StrPath) -> Music:
    """A ProTracker or Soundtracker module of four channels. Raises `InputError`."""
    data = read_bytes(path, _MAX_MODULE_BYTES)
    with naming(path):
        return Music(parse_module(data))


def load_sound(path: StrPath) -> Sample:
    """A WAV, Ogg Vorbis, MP3, FLAC or 8SVX file of up to a minute, for `Console.play`. Raises `InputError`."""
    data = read_bytes(path, _MAX_SOUND_BYTES)
    with naming(path):
        return read_sound(data)


@decoded_at_export
def read_sound(data: bytes) -> Sample:
    from retro.formats.sound.samples import parse_sound  # imports miniaudio, which music does not need

    return parse_sound(data)


def is_music(path: Path) -> bool:
    """By its mark, by its name or, since Soundtracker's modules may have neither, by making sense as one."""
    from retro.formats.pictures import is_picture  # a game that only plays music need not wait for the readers

    header = b""
    with contextlib.suppress(OSError):
        if path.is_file():  # what is read from a pipe is gone
            with path.open("rb") as file:
                header = file.read(_TELLING_BYTES)
    is_unmarked_module = is_soundtracker(header) and not is_picture(header)
    return has_music_mark(header) or path.suffix.lower() == ".mod" or is_unmarked_module
