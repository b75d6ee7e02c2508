"""The instruments that a score can name, synthesised the same every time."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

_MIDDLE_C_CYCLE = 31.675  # bytes, when played as a tracker's C-2
_DRUM_RATE = 16574  # C-3, at which drums are played
_CHORDS = {"major": (0, 4, 7, 12), "minor": (0, 3, 7, 12), "seventh": (0, 4, 7, 10)}
_PADS = {"major7": (0, 7, 11, 16), "minor7": (0, 7, 10, 15), "major9": (0, 7, 14, 16)}


class Voice(NamedTuple):
    signal: Signal
    octave: int | None
    """The octave that a tracker's second one sounds in. A drum has none."""
    loop: int = 0
    """How many of its last bytes repeat."""


def _cycle(octave: int) -> float:
    return _MIDDLE_C_CYCLE * 2.0 ** (4 - octave)


def _struck(cycle: float, length: int, decay: float, dullness: float) -> Signal:
    """A string, whose higher harmonics are weaker and die sooner. It falls by e in `decay` bytes."""
    time, harmonics = np.arange(length), np.arange(1, min(int(0.45 * cycle), 16) + 1)[:, None]
    levels = np.exp(-time / decay * harmonics**0.7) / harmonics**dullness
    return np.asarray((levels * np.sin(2 * np.pi * harmonics * time / cycle + harmonics**2)).sum(axis=0))


def _piano(octave: int, semitones: Sequence[int], length: int) -> Voice:
    """A pub's: the two strings of a note are a little apart."""
    cycles = [_cycle(octave) / 2 ** (step / 12) * apart for step in semitones for apart in (0.997, 1.003)]
    return Voice(np.sum([_struck(cycle, length, length / 2.5, 0.9) for cycle in cycles], axis=0), octave)


def _held(octave: int, semitones: Sequence[int], harmonics: Sequence[float], attack: int, loop: int) -> Voice:
    """Each note is a pair of reeds that beat once in the loop, which a whole number of their cycles fills."""
    turns = 2 * np.pi * np.arange(attack + loop) / loop
    signal = np.zeros(attack + loop)
    for step in semitones:
        cycles = round(loop / _cycle(octave) * 2 ** (step / 12))
        for harmonic, level in enumerate(harmonics, 1):
            phase = harmonic**2 + step
            signal += level * np.sin(harmonic * cycles * turns + phase)
            signal += level * 0.45 * np.sin(harmonic * (cycles + 1) * turns - phase)
    return Voice(signal * np.minimum(np.arange(attack + loop) / attack, 1), octave, loop)


def _bell() -> Voice:
    """An electric piano's: a sine, bent at first by another."""
    time = np.arange(14000)
    turns = 2 * np.pi * time / _cycle(4)
    bent = np.sin(turns + 1.3 * np.exp(-time / 1800) * np.sin(turns))
    return Voice(bent * np.exp(-time / 5000) + 0.15 * np.sin(4 * turns) * np.exp(-time / 900), 4)


def _drum(seconds: float, hertz: float, skin: float, rattle: float) -> Voice:
    """A skin whose pitch drops to `hertz`, and noise."""
    time = np.arange(2 * round(seconds * _DRUM_RATE / 2)) / _DRUM_RATE
    turns = 2 * np.pi * np.cumsum(hertz * (1 + 1.5 * np.exp(-time / 0.015))) / _DRUM_RATE
    noise = np.diff(np.random.RandomState(0).standard_normal(len(time) + 1))
    return Voice((skin * np.sin(turns) + rattle * noise) * np.exp(-4 * time / seconds), None)


def _chord(semitones: Sequence[int]) -> Callable[[], Voice]:
    return lambda: _piano(3, semitones, 5000)


def _pad(semitones: Sequence[int]) -> Callable[[], Voice]:
    return lambda: _held(3, semitones, (1, 0.35, 0.12), 2048, 16384)


INSTRUMENTS: dict[str, Callable[[], Voice]] = {
    "piano": lambda: _piano(4, [0], 12000),
    "accordion": lambda: _held(4, [0], [1 / harmonic for harmonic in range(1, 11)], 192, 6144),
    "bell": _bell,
    "harp": lambda: Voice(_struck(_cycle(3), 7000, 3000, 1.8), 3),
    "bass": lambda: Voice(_struck(_cycle(2), 7000, 5000, 1.2), 2),
    "low": lambda: Voice(_struck(_cycle(2), 24000, 14000, 2), 2),
    "kick": lambda: _drum(0.16, 60, 1, 0.01),
    "snare": lambda: _drum(0.18, 185, 0.9, 0.45),
    "hat": lambda: _drum(0.05, 0, 0, 1),
    "cymbal": lambda: _drum(1.0, 0, 0, 1),
    **{name: _chord(semitones) for name, semitones in _CHORDS.items()},
    **{name: _pad(semitones) for name, semitones in _PADS.items()},
}


@functools.cache
def voice_of(name: str) -> Voice:
    return INSTRUMENTS[name]()


def eight_bits(voice: Voice) -> bytes:
    """Filling the range, and silent at the start and at an end that does not loop."""
    length = len(voice.signal)
    edges = np.interp(np.arange(length), [1, 6, 0.8 * length, length - 1], [0, 1, 1, bool(voice.loop)])
    signal = voice.signal * edges
    return bytes(np.rint(127 * signal / np.abs(signal).max()).astype(np.int8))
