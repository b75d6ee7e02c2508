"""The chips' figures, and what a sound may be given, with errors that name the argument."""

from numbers import Integral, Real

import numpy as np

RATE = 48000
MAX_SECONDS = 60

PAULA_HERTZ = 3_546_895
CHANNELS = 4
MIN_PERIOD, MAX_PERIOD = 113, 0xFFFF  # The lowest is a tracker's highest note.
MAX_VOLUME = 64

TIMER_HERTZ = 1_193_182
MIN_HERTZ, MAX_HERTZ = 19, 20_000  # The lowest is the first whose divisor fits 16 bits.
SPEAKER_VOICE = CHANNELS  # The first number that is none of Paula's.


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}")
    if not low <= int(value) <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return int(value)


def real_number(name: str, value: object, low: float, high: float) -> float:
    # The concrete types come first because checking against `Real` is slow, and a sweep has hundreds of notes.
    if isinstance(value, bool) or not isinstance(value, (float, int, Real)):
        raise TypeError(f"{name} must be a number, not {type(value).__name__}")
    number = value if isinstance(value, int) else float(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
    return float(number)


def true_or_false(name: str, value: object) -> bool:
    if not isinstance(value, (bool, np.bool_)):
        raise TypeError(f"{name} must be True or False, not {type(value).__name__}")
    return bool(value)


def channel_number(channel: object) -> int:
    return whole_number("channel", channel, 0, CHANNELS - 1)


def check_length(cause: str, seconds: float) -> None:
    if round(seconds, 6) > MAX_SECONDS:
        raise ValueError(f"{cause} make a sound of {seconds:g} seconds; the limit is {MAX_SECONDS}")
