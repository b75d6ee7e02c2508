"""What a DOS game's timer interrupt did: giving the PC speaker each note's divisor at the right frame."""

import bisect
import itertools
from collections.abc import Sequence

import numpy as np

from retro.audio.limits import MAX_HERTZ, MAX_VOLUME, MIN_HERTZ, TIMER_HERTZ
from retro.audio.output import SPEAKER, Output
from retro.audio.paula import Channel

_SQUARE_WAVE = np.array([64, -64], np.int8)


class SpeakerDriver:
    """The timer's square wave is mixed as a channel that loops two bytes, each for half of the divisor."""

    def __init__(self, output: Output) -> None:
        self.pitch = 1.0
        self._rate = output.rate
        self._channel = Channel(output, SPEAKER, 2 * TIMER_HERTZ)
        self._channel.shapes, self._channel.length = output.cone, len(_SQUARE_WAVE)
        self.stop()

    def start(self, notes: Sequence[tuple[float, float]], position: float, loop: bool) -> None:
        self._notes, self._loop, self._frame = notes, loop, round(position * self._rate)
        self._ends = [round(end * self._rate) for end in itertools.accumulate(seconds for _, seconds in notes)]
        self._channel.start(_SQUARE_WAVE, 0, len(_SQUARE_WAVE))

    def stop(self) -> None:
        self._ends, self._loop, self._frame = [0], False, 0

    def run(self, frames: int) -> None:
        channel = self._channel
        channel.frame = 0
        while channel.frame < frames:
            if self._loop and self._ends[-1]:
                self._frame %= self._ends[-1]
            hertz, count, index = 0.0, frames - channel.frame, bisect.bisect(self._ends, self._frame)
            if index < len(self._ends):
                hertz, count = self._notes[index][0], min(count, self._ends[index] - self._frame)
            self._frame += count
            self._sound(hertz, count)

    def _sound(self, hertz: float, frames: int) -> None:
        channel = self._channel
        channel.volume = MAX_VOLUME if hertz else 0
        if hertz:
            # The divisor is rounded down, as by Turbo C's `sound`.
            channel.bend(int(TIMER_HERTZ // min(max(hertz * self.pitch, MIN_HERTZ), MAX_HERTZ)))
            channel.run_to(channel.frame + frames)
        else:
            channel.run_to(channel.frame)  # the timer stands still
            channel.frame += frames
