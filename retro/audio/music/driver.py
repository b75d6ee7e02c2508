"""What a game's music interrupt did: writing each tick's notes to Paula's registers at the right frame."""

import itertools
from collections.abc import Sequence

import numpy as np

from retro.audio.limits import CHANNELS
from retro.audio.music.player import ModulePlayer
from retro.audio.music.track import Note
from retro.audio.output import Output
from retro.audio.paula import Channel

_ROUNDING = 1e-6


class MusicDriver:
    """It leaves alone the channels that are lent to effects, and takes each up in mid-note when it comes back."""

    def __init__(self, output: Output, channels: list[Channel], player: ModulePlayer, loop: bool) -> None:
        self.volume = 1.0
        self._output, self._channels = output, channels
        self._start, self._ticks = player.start, player.ticks
        if not loop:
            self._ticks = itertools.takewhile(lambda tick: tick.end < player.route.seconds + _ROUNDING, player.ticks)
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

    def run(self, frames: int, lent: Sequence[bool]) -> None:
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
