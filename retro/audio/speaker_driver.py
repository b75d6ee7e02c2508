"""What a game's interrupt routines did: writing to the chips' registers at the right frames."""

import bisect
import itertools

import numpy as np

from retro.audio import Sample, Tones
from retro.audio.limits import CHANNELS, MAX_HERTZ, MAX_VOLUME, MIN_HERTZ, PAULA_HERTZ, TIMER_HERTZ
from retro.audio.music import Music, Player
from retro.audio.music.track import Note
from retro.audio.output import SPEAKER, Output
from retro.audio.paula import FOR_EVER, Channel

_SQUARE_WAVE = np.array([64, -64], np.int8)
_A_MOMENT = 1e-6


def start_sample(channel: Channel, output: Output, sample: Sample, position: float, loop: bool) -> None:
    length = len(sample.data)
    played, offset = divmod(int(position * PAULA_HERTZ / sample.period), length)
    if not loop and played >= sample.repeats:
        channel.stop()
        return
    channel.location, channel.length = 0, length
    channel.shapes = output.filtered if sample.filtered else output.plain
    more_blocks = FOR_EVER if loop else sample.repeats - played - 1
    channel.start(np.frombuffer(sample.data, np.int8), offset, length - offset, more_blocks)


class TonesDriver:
    """The timer's square wave is mixed as a channel that loops two bytes, each for half of the divisor."""

    def __init__(self, output: Output) -> None:
        self.pitch = 1.0
        self._rate = output.rate
        self._channel = Channel(output, SPEAKER, 2 * TIMER_HERTZ)
        self._channel.shapes, self._channel.length = output.cone, len(_SQUARE_WAVE)
        self.stop()

    def start(self, tones: Tones, position: float, loop: bool) -> None:
        self._notes, self._loop, self._frame = tones.notes, loop, round(position * self._rate)
        self._ends = [round(end * self._rate) for end in itertools.accumulate(seconds for _, seconds in tones.notes)]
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


class MusicDriver:
    """It leaves alone the channels that are lent to effects, and takes each up in mid-note when it comes back."""

    def __init__(self, output: Output, channels: list[Channel], music: Music, position: float, loop: bool) -> None:
        self.volume = 1.0
        self._output, self._channels = output, channels
        player = Player(music, position)
        self._start, self._ticks = player.start, player.ticks
        if not loop:
            self._ticks = itertools.takewhile(lambda tick: tick.end < music.seconds + _A_MOMENT, player.ticks)
        self._tick = next(self._ticks, None)
        self._memory = np.frombuffer(player.module.memory, np.int8).copy()
        self._written: list[Note | None] = [None] * CHANNELS
        self._frames_run = 0

    @property
    def seconds_run(self) -> float:
        return self._frames_run / self._output.rate

    def forget(self, number: int) -> None:
        """Takes note that an effect has written to a channel."""
        self._written[number] = None

    def run(self, frames: int, lent: list[bool]) -> None:
        """Runs its channels at least as far as the last write to each."""
        rate, written = self._output.rate, self._written
        free = [(number, channel) for number, channel in enumerate(self._channels) if not lent[number]]
        now, frame, filtered = self._start + self.seconds_run, 0, None
        while tick := self._tick:
            for number, channel in free:
                note, last = tick.notes[number], written[number]
                if note is not last or tick.filtered is not filtered:
                    channel.run_to(frame)
                    if last is None or note.struck != last.struck:
                        channel.start(self._memory, *note.block_at(note.since if last else max(now, note.since)))
                    channel.location, channel.length = note.loop.loop_location, note.loop.loop_length
                    channel.period, channel.volume = note.period, round(note.volume * self.volume)
                    channel.shapes = self._output.filtered if tick.filtered else self._output.plain
                    written[number] = note
            filtered = tick.filtered
            frame = round((tick.end - self._start) * rate) - self._frames_run
            if frame >= frames:
                break
            for address in tick.inverted:
                self._invert(address, frame)
            self._tick = next(self._ticks, None)
        else:
            for _, channel in free:
                channel.run_to(frame)
                channel.stop()
        self._frames_run += frames

    def _invert(self, address: int, frame: int) -> None:
        for channel in self._channels:
            channel.run_to(frame)
        self._memory[address] = ~self._memory[address]
