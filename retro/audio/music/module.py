"""What a ProTracker module holds."""

from dataclasses import dataclass
from typing import NamedTuple

ROWS = 64
LOWEST_TEMPO = 32
"""`Fxx` sets the tempo from this value up, and below it the ticks to a row."""
SILENT_WORD = bytes(2)
"""A module's memory starts with this. Paula cannot stop at a block's end, so a sample without a loop repeats it."""

_SCALE = ("C-", "C#", "D-", "D#", "E-", "F-", "F#", "G-", "G#", "A-", "A#", "B-")
NOTE_NAMES = tuple(f"{name}{octave}" for octave in (1, 2, 3) for name in _SCALE)
PERIODS = (
    *(856, 808, 762, 720, 678, 640, 604, 570, 538, 508, 480, 453),
    *(428, 404, 381, 360, 339, 320, 302, 285, 269, 254, 240, 226),
    *(214, 202, 190, 180, 170, 160, 151, 143, 135, 127, 120, 113),
)


class Instrument(NamedTuple):
    """A sample, as the two blocks of the module's memory that Paula is given: a first, and a loop."""

    name: str = ""
    volume: int = 0
    finetune: int = 0
    """In eighths of a semitone, from -8 to 7."""
    location: int = 0
    length: int = 0
    loop_location: int = 0
    loop_length: int = len(SILENT_WORD)

    def block_from(self, offset: int) -> tuple[int, int]:
        """The location and length of what is left of a block, once `offset` bytes have been played."""
        if offset < self.length:
            return self.location + offset, self.length - offset
        into_loop = (offset - self.length) % self.loop_length
        return self.loop_location + into_loop, self.loop_length - into_loop


class Cell(NamedTuple):
    """One channel's part of a row. A period or an instrument of 0 is none."""

    period: int
    instrument: int
    effect: int
    """0x0 to 0xF, except that the extended effects are 0xE0 to 0xEF, with one digit for their argument."""
    argument: int


Pattern = tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True, eq=False)
class Module:
    title: str
    instruments: tuple[Instrument, ...]
    """By number, with a silent one for 0 and for each up to 255 that the file lacks."""
    patterns: tuple[Pattern, ...]
    order: tuple[int, ...]
    """The pattern for each position in the song."""
    memory: bytes
    has_timer: bool = True
    """Without the CIA's timer there is no tempo: ticks come with the vertical blank, and every `Fxx` is a speed."""
