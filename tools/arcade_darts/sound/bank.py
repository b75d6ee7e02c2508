"""What the generating scripts share: shaping a signal, and saving it in the form that the game reads."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from tools import ROOT

Signal = NDArray[np.float64]
Clip = NDArray[np.int8]

PAULA_CLOCK = 3_546_895


def equalise(signal: Signal, rate: float, gain: Callable[[Signal], Signal]) -> Signal:
    """`signal` with each frequency scaled by `gain(hertz)`."""
    padded = 2 * len(signal)
    hertz = np.fft.rfftfreq(padded, 1 / rate).astype(np.float64)
    return np.fft.irfft(np.fft.rfft(signal, padded) * gain(hertz), padded)[: len(signal)]


def resample(signal: Signal, rate: float, new_rate: float) -> Signal:
    length = round(len(signal) * new_rate / rate)
    return np.fft.irfft(np.fft.rfft(signal), length) * (length / len(signal))


def fade(signal: Signal, rise: int, fall: int) -> Signal:
    """`signal` rising from silence over its first `rise` samples, and falling back over its last `fall`."""
    last = len(signal) - 1
    return signal * np.interp(np.arange(len(signal)), [0, rise, last - fall, last], [0, 1, 1, 0])


def to_eight_bits(signal: Signal) -> Clip:
    """Every clip fills the range, and a quiet one is played at a low volume, which lowers its hiss too."""
    return np.asarray(np.rint(signal * 127 / np.abs(signal).max()), np.int8)


def write_bank(filename: str, clips: Mapping[str, Clip], period: int) -> None:
    np.savez_compressed(
        ROOT / "games/arcade_darts/sound" / filename,
        period=period,
        names=list(clips),
        ends=np.cumsum([len(clip) for clip in clips.values()]),
        data=np.concatenate(list(clips.values())),
    )
    print(f"{filename}: {len(clips)} clips, {sum(map(len, clips.values())):,} bytes")
