"""Small modules for tests. A part is cells between commas, as a tracker shows them: "C-2 1 A04, , 2, C20"."""

import struct

import numpy as np

from retro.audio.music import Music
from retro.audio.music.module import NOTE_NAMES, PERIODS
from retro.formats.sound.protracker import SAMPLE_HEADER, parse_module


def sine(cycle, length):
    return np.rint(100 * np.sin(2 * np.pi * np.arange(length) / cycle)).astype(np.int8).tobytes()


# Bytes, and the loop's start and length in words. At C-2 they sound at 518, 1,036 and 259 Hz.
SAMPLES = [(sine(16, 66), 1, 32), (sine(8, 66), 1, 32), (sine(32, 2048), 0, 1)]


def cell(text):
    digits = 0
    for word in text.split():
        if word in NOTE_NAMES:
            digits |= PERIODS[NOTE_NAMES.index(word)] << 16
        else:
            digits |= int(word, 16) if len(word) == 3 else int(word) >> 4 << 28 | (int(word) & 15) << 12
    return struct.pack(">I", digits)


def module(*parts, positions=1, samples=SAMPLES, tag=b"M.K."):
    columns = [[*part.split(","), *[""] * 64] for part in (*parts, "", "", "", "")[:4]]
    headers = [SAMPLE_HEADER.pack(b"", len(data) // 2, 0, 64, start, length) for data, start, length in samples]
    return b"".join(
        [
            (bytes(20) + b"".join(headers)).ljust(950 if tag else 470, b"\0"),
            bytes([positions, 127, *bytes(128)]) + tag,
            *(cell(column[row]) for row in range(64) for column in columns),
            *(data for data, _, _ in samples),
        ]
    )


def music(*parts, **options):
    return Music(parse_module(module(*parts, **options)))
