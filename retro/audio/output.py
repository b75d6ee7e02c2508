"""The analogue parts between the chips and the sockets, and the sampling of what comes out.

Both sockets of an A500 have a fixed one-pole low-pass at 4.4 kHz, and a two-pole one at 3.1 kHz that is switched
together with the power light. A PC's speaker passes neither a steady level nor the highest harmonics.
"""

import functools
import math
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from retro.native.kernel_set import KernelSet

Pcm = NDArray[np.int16]
Shapes = NDArray[np.int32]
_Hertz = NDArray[np.float64]
_Gains = NDArray[np.complex128]

SOUND = KernelSet("sound", [["retro.audio.kernels"]], [Path(__file__).with_name("kernels.py")])

LEFT, RIGHT, SPEAKER = range(3)
DELAY_FRAMES = 8
"""A band-limited step begins before its instant, so all sound is this much late."""

_BLOCK_FRAMES = 8192
_FADE_FRAMES = 48

_FIXED_CUTOFF = 4400
_SWITCHED_CUTOFF = 3100
_CONE_BASS_CUTOFF = 60
_CONE_TREBLE_CUTOFF = 8000
# Two channels share a side, and the switched filter overshoots.
_CHANNEL_PEAK = 0.45
_SPEAKER_PEAK = 0.12

_PHASES = 128
_RING_SECONDS = 0.0005
_VECTOR_TAPS = 32
_FULL_GAIN = 1 << 10
_UNIT_STEP = 32767 / (128 * 64) * (1 << 24) / _FULL_GAIN
"""What a step of 1 adds up to, if the lowest byte at full volume is to fill 16 bits."""


class Output:
    """Three lines, on which channels put their steps, and which are heard as a left and a right."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.plain = _step_shapes(_fixed_filter, _CHANNEL_PEAK, rate)
        self.filtered = _step_shapes(_both_filters, _CHANNEL_PEAK, rate)
        self.cone = _step_shapes(_cone, 2 * _SPEAKER_PEAK, rate)
        self._taps = self.plain.shape[1]
        self.steps = np.zeros((3, _BLOCK_FRAMES + self._taps), np.int32)
        self._sums = np.zeros(3, np.int64)
        self._leak = round(-math.expm1(-math.tau * _CONE_BASS_CUTOFF / rate) * (1 << 20))
        self._sum_steps = SOUND.load().sum_steps

    def mix(self, run: Callable[[int], None], count: int, volume: float = 1) -> Pcm:
        """The next `count` frames. `run` is given each block's length, and puts its steps on the lines."""
        frames = np.empty((count, 2), np.int16)
        for first in range(0, count, _BLOCK_FRAMES):
            block = frames[first : first + _BLOCK_FRAMES]
            run(len(block))
            self._sum_steps(block, self.steps, self._sums, self._taps, self._leak, round(volume * _FULL_GAIN))
        return frames

    def record(self, run: Callable[[int], None], seconds: float) -> Pcm:
        """As `mix`, from the start and without the delay."""
        return self.mix(run, DELAY_FRAMES + round(seconds * self.rate))[DELAY_FRAMES:]


def faded(frames: Pcm) -> Pcm:
    """A sound that stops away from zero would click."""
    end = frames[-_FADE_FRAMES:]
    end[:] = np.rint(end * np.arange(len(end))[::-1, None] / _FADE_FRAMES)
    return frames


def _two_pole_low_pass(hertz: _Hertz, cutoff: float) -> _Gains:
    """Butterworth's, which has the flattest pass band."""
    ratio = hertz / cutoff
    return np.asarray(1 / (1 - ratio * ratio + 2**0.5 * 1j * ratio))


def _fixed_filter(hertz: _Hertz) -> _Gains:
    return np.asarray(1 / (1 + 1j / _FIXED_CUTOFF * hertz))


def _both_filters(hertz: _Hertz) -> _Gains:
    return _fixed_filter(hertz) * _two_pole_low_pass(hertz, _SWITCHED_CUTOFF)


def _cone(hertz: _Hertz) -> _Gains:
    return _two_pole_low_pass(hertz, _CONE_TREBLE_CUTOFF)


@functools.lru_cache(maxsize=12)
def _step_shapes(response: Callable[[_Hertz], _Gains], peak: float, rate: int) -> Shapes:
    """How a step rises from frame to frame behind a filter, for each place between two frames at which it can fall."""
    taps = math.ceil((DELAY_FRAMES + _RING_SECONDS * rate) / _VECTOR_TAPS) * _VECTOR_TAPS
    points = 2 * taps * _PHASES
    cycles = np.fft.rfftfreq(points, 1 / _PHASES).astype(np.float64)  # a frame
    band_limit = np.sin(np.pi / 2 * np.interp(cycles, [0.34, 0.58], [1, 0])) ** 2
    delay = np.exp(-2j * np.pi * cycles * (DELAY_FRAMES - 0.25))
    rise = np.cumsum(np.fft.irfft(response(cycles * rate) * band_limit * delay, points))
    sampled = rise[np.arange(taps) * _PHASES - np.arange(_PHASES)[:, None] - 1]
    # Every shape must add up to exactly the same, or the sum would drift away from the level.
    sampled[:, 0], sampled[:, -1] = 0, 1
    return np.diff(np.rint(sampled * peak * _UNIT_STEP), prepend=0).astype(np.int32)
