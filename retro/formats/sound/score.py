"""Writes a ProTracker module beside each score: python -m retro.formats.sound.score SCORE.toml...

A score has a `title`, a `tempo` in beats a minute, `rows_a_beat`, the `volumes` of the instruments that it uses, and
`sections`, which are played in its `order`. A section has a part for each of Paula's channels: left, right, right and
left. A part that is shorter than the others repeats. It has a word for each row:

    C#5         a note, in which middle C is C4; Bb4 is flat
    snare       a drum
    C5@20       a note or a drum at a volume of its own
    .  ~  -     nothing new; vibrato; the end of the note

`piano:` chooses the instrument of the notes after it, and `|` marks a bar. Neither takes a row.
"""

import re
import struct
import sys
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from retro.audio.limits import CHANNELS
from retro.audio.music.module import NOTE_NAMES, PERIODS, ROWS, Cell
from retro.formats.sound.instruments import INSTRUMENTS, Voice, eight_bits
from retro.formats.sound.protracker import POSITIONS, SAMPLE_HEADER, TITLE_BYTES

_TICKS_A_BEAT = 24  # which makes ProTracker's tempo the beats a minute
_EMPTY = Cell(0, 0, 0, 0)
_MARKS = {".": _EMPTY, "~": Cell(0, 0, 0x4, 0x62), "-": Cell(0, 0, 0xA, 0x0F)}


def make_module(score: Mapping[str, Any]) -> bytes:
    voices = {name: INSTRUMENTS[name]() for name in score["volumes"]}
    patterns = {name: _rows(parts, voices) for name, parts in score["sections"].items()}
    for command in (_TICKS_A_BEAT // score["rows_a_beat"], score["tempo"]):
        _add_effect(patterns[score["order"][0]][0], 0xF, command)
    headers = [
        SAMPLE_HEADER.pack(name.encode(), len(voice.signal) // 2, 0, score["volumes"][name], *_loop(voice))
        for name, voice in voices.items()
    ]
    order = bytes(list(patterns).index(name) for name in score["order"])
    return b"".join(
        [
            struct.pack(f"{TITLE_BYTES}s", score["title"].encode("latin-1")),
            *headers,
            SAMPLE_HEADER.pack(b"", 0, 0, 0, 0, 1) * (31 - len(headers)),
            struct.pack(f"BB{POSITIONS}s4s", len(order), 127, order, b"M.K."),
            *map(_pattern_bytes, patterns.values()),
            *map(eight_bits, voices.values()),
        ]
    )


def _loop(voice: Voice) -> tuple[int, int]:
    return ((len(voice.signal) - voice.loop) // 2, voice.loop // 2) if voice.loop else (0, 1)


def _rows(parts: Mapping[str, str], voices: Mapping[str, Voice]) -> list[list[Cell]]:
    columns = [list(_cells(part, voices)) for part in parts.values()]
    length = max(map(len, columns))
    if len(columns) != CHANNELS or length > ROWS or any(length % len(column) for column in columns):
        raise ValueError(f"the parts {', '.join(parts)} have {[len(column) for column in columns]} rows")
    return [[column[row % len(column)] for column in columns] for row in range(length)]


def _cells(part: str, voices: Mapping[str, Voice]) -> Iterator[Cell]:
    instrument = ""
    for word in part.replace("|", " ").split():
        name, _, volume = word.partition("@")
        if word.endswith(":"):
            instrument = word[:-1]
        elif word in _MARKS:
            yield _MARKS[word]
        else:
            played = name if name in voices else instrument
            period = _period(name, voices[played].octave)
            yield Cell(period, list(voices).index(played) + 1, 0xC if volume else 0, int(volume or 0))


def _period(note: str, octave: int | None) -> int:
    if octave is None:
        return PERIODS[NOTE_NAMES.index("C-3")]
    if found := re.fullmatch(r"([A-G])([#b]?)(\d)", note):
        number = NOTE_NAMES.index(f"{found[1]}-2") + {"": 0, "#": 1, "b": -1}[found[2]] + 12 * (int(found[3]) - octave)
        if 0 <= number < len(PERIODS):
            return PERIODS[number]
    raise ValueError(f"{note} is not a note from C{octave - 1} to B{octave + 1}")


def _add_effect(row: list[Cell], effect: int, argument: int) -> None:
    free = [cell.effect for cell in row].index(0)
    row[free] = row[free]._replace(effect=effect, argument=argument)


def _pattern_bytes(rows: list[list[Cell]]) -> bytes:
    if len(rows) < ROWS:
        _add_effect(rows[-1], 0xD, 0)
    return b"".join(
        struct.pack(">HH", number >> 4 << 12 | period, (number & 15) << 12 | effect << 8 | argument)
        for row in rows + [[_EMPTY] * CHANNELS] * (ROWS - len(rows))
        for period, number, effect, argument in row
    )


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        path.with_suffix(".mod").write_bytes(make_module(tomllib.loads(path.read_text(encoding="utf-8"))))
