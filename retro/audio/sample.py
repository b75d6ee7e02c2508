"""A sound for one of Paula's channels."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from retro.audio.limits import (
    MAX_PERIOD,
    MAX_SECONDS,
    MAX_VOLUME,
    MIN_PERIOD,
    PAULA_HERTZ,
    RATE,
    channel_number,
    check_length,
    true_or_false,
    whole_number,
)
from retro.audio.output import Output, Pcm, faded
from retro.audio.paula import FOR_EVER, Channel, Paula

_MAX_REPEATS = MAX_SECONDS * PAULA_HERTZ // MIN_PERIOD


@dataclass(frozen=True, init=False, slots=True)
class Sample:
    """Signed 8-bit `data`, played `repeats` times at 3,546,895 / `period` samples a second.

    `volume` is 0..64, and `filtered` switches the two-pole low-pass on. The default period is a tracker's middle C.
    """

    data: bytes = field(repr=False)
    period: int
    volume: int
    filtered: bool
    repeats: int

    def __init__(
        self,
        data: bytes | bytearray | NDArray[np.int8],
        period: int = 428,
        volume: int = MAX_VOLUME,
        filtered: bool = False,
        repeats: int = 1,
    ) -> None:
        object.__setattr__(self, "data", _signed_bytes(data))
        object.__setattr__(self, "period", whole_number("period", period, MIN_PERIOD, MAX_PERIOD))
        object.__setattr__(self, "volume", whole_number("volume", volume, 0, MAX_VOLUME))
        object.__setattr__(self, "filtered", true_or_false("filtered", filtered))
        object.__setattr__(self, "repeats", whole_number("repeats", repeats, 1, _MAX_REPEATS))
        check_length("data, period and repeats", self.seconds)

    @property
    def seconds(self) -> float:
        """Its length, with all of its repeats."""
        return len(self.data) * self.repeats * self.period / PAULA_HERTZ

    def voice(self, channel: int) -> int:
        """What playing on `channel` interrupts: each channel is a voice of its own."""
        return channel_number(channel)

    def render(self, channel: int) -> Pcm:
        """The [n, 2] frames at 48,000 Hz, on the side that `channel` is wired to."""
        output = Output(RATE)
        paula = Paula(output)
        start_sample(self, paula.channels[channel_number(channel)], output, position=0, loop=False)
        return faded(output.record(paula.run, self.seconds))


def start_sample(sample: Sample, channel: Channel, output: Output, position: float, loop: bool) -> None:
    length = len(sample.data)
    played, offset = divmod(int(position * PAULA_HERTZ / sample.period), length)
    if not loop and played >= sample.repeats:
        channel.stop()
        return
    channel.location, channel.length, channel.period, channel.volume = 0, length, sample.period, sample.volume
    channel.shapes = output.filtered if sample.filtered else output.plain
    more_blocks = FOR_EVER if loop else sample.repeats - played - 1
    channel.start(np.frombuffer(sample.data, np.int8), offset, length - offset, more_blocks)


def _signed_bytes(data: object) -> bytes:
    if isinstance(data, np.ndarray):
        if data.dtype != np.int8 or data.ndim != 1:
            raise TypeError(f"data must be a one-dimensional int8 array, not {data.dtype} of shape {data.shape}")
    elif not isinstance(data, (bytes, bytearray)):
        raise TypeError(f"data must be bytes or an int8 array, not {type(data).__name__}")
    if len(data) == 0:
        raise ValueError("data must hold at least one sample")
    return bytes(data)
