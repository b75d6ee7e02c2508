"""Paula, the Amiga's sound chip, as wired in a PAL A500.

Each of four channels fetches a block of signed bytes, holds each on its DAC for `period` ticks of a 3,546,895 Hz clock,
and scales it by a volume of 0..64. At the end of a block it takes up whatever location and length its registers hold by
then, which is how a sound loops. Channels 0 and 3 go to the left socket, 1 and 2 to the right.
"""

import numpy as np
from numpy.typing import NDArray

from retro.audio.limits import PAULA_HERTZ
from retro.audio.output import LEFT, RIGHT, SOUND, Output

FOR_EVER = -1

# The counters inside a channel, in the kernel's order. A block's end of 0 means that DMA is off.
_POINTER, _BLOCK_END, _BLOCKS, _COUNTDOWN, _BYTE, _LEVEL = _COUNTERS = range(6)


class Channel:
    """One channel's registers. What is written to them counts from the frame to which it has been run."""

    def __init__(self, output: Output, line: int, clock: float = PAULA_HERTZ) -> None:
        self.location = self.length = self.period = self.volume = 0
        self.shapes = output.plain
        """Which filters it is behind."""
        self.frame = 0
        self._memory: NDArray[np.int8] = np.zeros(1, np.int8)
        self._counters = np.zeros(len(_COUNTERS), np.int64)
        self._steps, self._line = output.steps, line
        self._frames_a_tick = round(output.rate / clock * (1 << 32))
        self._run = SOUND.load().run_channel

    @property
    def is_playing(self) -> bool:
        return bool(self._counters[_BLOCK_END])

    def start(self, memory: NDArray[np.int8], location: int, length: int, more_blocks: int = FOR_EVER) -> None:
        """Turns DMA on for a first block. Those after it come from the registers."""
        self._memory = memory
        counters = self._counters
        counters[_POINTER], counters[_BLOCK_END] = location, location + length
        counters[_BLOCKS], counters[_COUNTDOWN] = more_blocks, 0

    def stop(self) -> None:
        self._counters[_BLOCK_END] = self._counters[_BYTE] = 0

    def bend(self, period: int) -> None:
        """Changes the period, and with it what is left of the present byte's time."""
        if self.period:
            self._counters[_COUNTDOWN] = int(self._counters[_COUNTDOWN]) * period // self.period
        self.period = period

    def run_to(self, frame: int) -> None:
        self._run(
            self._steps,
            self._line,
            self.shapes,
            self._memory,
            self._counters,
            self.location,
            self.length,
            self.period * self._frames_a_tick,
            self.volume,
            self.frame,
            frame,
        )
        self.frame = frame


class Paula:
    def __init__(self, output: Output) -> None:
        self.channels = [Channel(output, line) for line in (LEFT, RIGHT, RIGHT, LEFT)]

    def run(self, frames: int) -> None:
        """Runs each channel to the end of a block of frames, from which it then counts."""
        for channel in self.channels:
            channel.run_to(frames)
            channel.frame = 0
