"""Writing a ProTracker module, in the layout that `protracker` reads."""

import struct

from retro.audio.limits import CHANNELS
from retro.audio.music.module import ROWS, Cell
from retro.formats.sound.instruments import eight_bits, voice_of
from retro.formats.sound.protracker import POSITIONS, SAMPLE_HEADER, TITLE_BYTES

EMPTY_CELL = Cell(0, 0, 0, 0)
MAX_PATTERNS = 64

_SAMPLES = 31


def module_bytes(title: bytes, volumes: dict[str, int], patterns: list[list[list[Cell]]], order: list[int]) -> bytes:
    """The cells number the instruments from 1, in the order of `volumes`."""
    return b"".join(
        [
            struct.pack(f"{TITLE_BYTES}s", title),
            *(_header(name, volume) for name, volume in volumes.items()),
            SAMPLE_HEADER.pack(b"", 0, 0, 0, 0, 1) * (_SAMPLES - len(volumes)),
            struct.pack(f"BB{POSITIONS}s4s", len(order), 127, bytes(order), b"M.K."),
            *map(_pattern, patterns),
            *(eight_bits(voice_of(name)) for name in volumes),
        ]
    )


def _header(name: str, volume: int) -> bytes:
    voice = voice_of(name)
    loop = ((len(voice.signal) - voice.loop) // 2, voice.loop // 2) if voice.loop else (0, 1)
    return SAMPLE_HEADER.pack(name.encode(), len(voice.signal) // 2, 0, volume, *loop)


def _pattern(rows: list[list[Cell]]) -> bytes:
    return b"".join(
        struct.pack(">HH", number >> 4 << 12 | period, (number & 15) << 12 | effect << 8 | argument)
        for row in rows + [[EMPTY_CELL] * CHANNELS] * (ROWS - len(rows))
        for period, number, effect, argument in row
    )
