"""The PC speaker.

Counter 2 of the 8253 timer divides a 1,193,182 Hz clock by a 16-bit number and drives a small cone with the square
wave. There is one voice and no volume.
"""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

import numpy as np

from retro.audio.limits import (
    MAX_HERTZ,
    MAX_SECONDS,
    MIN_HERTZ,
    RATE,
    SPEAKER_VOICE,
    channel_number,
    check_length,
    real_number,
)
from retro.audio.output import Output, Pcm, faded
from retro.audio.play_strings import notes_of
from retro.audio.speaker_driver import SpeakerDriver

Note = tuple[float, float]

_MAX_NOTES = 20_000
_STEP_SECONDS = 0.008


@dataclass(frozen=True, init=False, slots=True)
class Tones:
    """`notes` of (hertz, seconds), one after another. Hertz is 19..20,000, or 0 for a rest."""

    notes: tuple[Note, ...]
    _is_tune: bool = field(init=False, compare=False, repr=False)

    def __init__(self, notes: Iterable[Note]) -> None:
        object.__setattr__(self, "notes", _checked_notes(notes))
        object.__setattr__(self, "_is_tune", False)
        check_length("notes", self.seconds)

    @classmethod
    def sweep(cls, start_hz: float, end_hz: float, seconds: float) -> Self:
        """A glide in equal steps of hertz, as a loop round Turbo C's `sound` and `delay` makes."""
        start, end = _pitch("start_hz", start_hz), _pitch("end_hz", end_hz)
        count, step = _steps(seconds)
        return cls((hertz, step) for hertz in np.linspace(start, end, count).tolist())

    @classmethod
    def noise(cls, seconds: float, low_hz: float, high_hz: float) -> Self:
        """Short tones at random pitches, the same ones every time: a DOS game's explosion."""
        low = _pitch("low_hz", low_hz)
        high = real_number("high_hz", high_hz, low, MAX_HERTZ)
        count, step = _steps(seconds)
        chance = random.Random(0)
        return cls((chance.uniform(low, high), step) for _ in range(count))

    @classmethod
    def tune(cls, text: str) -> Self:
        """The notes of a string for BASIC's PLAY, such as "T120 O2 L8 CDE G4". The menu's Music switch silences it."""
        tones = cls(notes_of(text))
        object.__setattr__(tones, "_is_tune", True)
        return tones

    @property
    def seconds(self) -> float:
        """The length of all the notes."""
        return math.fsum(seconds for _, seconds in self.notes)

    def voice(self, channel: int) -> int:
        """What playing this interrupts: the speaker's one voice, whatever the channel."""
        channel_number(channel)
        return SPEAKER_VOICE

    def render(self, channel: int) -> Pcm:
        """The [n, 2] frames at 48,000 Hz, the same on both sides whatever the channel."""
        channel_number(channel)
        output = Output(RATE)
        driver = SpeakerDriver(output)
        driver.start(self.notes, position=0, loop=False)
        return faded(output.record(driver.run, self.seconds))


def is_tune(sound: object) -> bool:
    return isinstance(sound, Tones) and sound._is_tune


def _pitch(name: str, hertz: object) -> float:
    return real_number(name, hertz, MIN_HERTZ, MAX_HERTZ)


def _steps(seconds: object) -> tuple[int, float]:
    """How many notes a sweep or a noise has, and the length of each."""
    total = real_number("seconds", seconds, 0, MAX_SECONDS)
    count = max(2, round(total / _STEP_SECONDS))
    return count, total / count


def _checked_notes(notes: Iterable[Note]) -> tuple[Note, ...]:
    if not isinstance(notes, Iterable):
        raise TypeError(f"notes must be an iterable of (hertz, seconds), not {type(notes).__name__}")
    checked: list[Note] = []
    for index, note in enumerate(notes):
        if index == _MAX_NOTES:
            raise ValueError(f"notes must hold at most {_MAX_NOTES} notes")
        try:
            hertz, seconds = note
        except (TypeError, ValueError):
            raise TypeError(f"notes[{index}] must be a pair of (hertz, seconds)") from None
        pitch = real_number(f"hertz of notes[{index}]", hertz, 0, MAX_HERTZ)
        if 0 < pitch < MIN_HERTZ:
            raise ValueError(f"hertz of notes[{index}] must be 0 for a rest or at least {MIN_HERTZ}, not {hertz}")
        checked.append((pitch, real_number(f"seconds of notes[{index}]", seconds, 0, MAX_SECONDS)))
    if not checked:
        raise ValueError("notes must hold at least one note")
    return tuple(checked)
