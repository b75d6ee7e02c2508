"""A run's sound as a WAV file: 16 bits, two sides, and exactly as long as the ticks that were run."""

import contextlib
import wave
from pathlib import Path

from retro.audio import RATE
from retro.audio.mixer import Mixer
from retro.audio.now_playing import NowPlaying
from retro.capture.outputs import Output, shell_descriptor
from retro.errors import InputError, RetroError

_MAX_HOURS = 6  # The format counts its bytes in 32 bits.


class WavFile:
    """The header is kept up to date, so a run that is killed leaves a file that plays."""

    def __init__(self, path: Path, tick_rate: int) -> None:
        self._path, self._tick_rate = path, tick_rate
        self._ticks = 0
        self._mixer = Mixer()
        if shell_descriptor(path) is not None and path.stat().st_size:
            raise InputError(f"cannot write {path}: a WAV file begins with its length, so it cannot be added to")
        self._output = Output(path)
        if not self._output.file.seekable():
            self._output.close()
            raise InputError(f"cannot write {path}: a WAV file begins with its length, so it cannot go to a pipe")
        self._wave = wave.Wave_write(self._output.file)
        self._wave.setparams((2, 2, RATE, 0, "NONE", ""))

    def tick(self, now_playing: NowPlaying) -> None:
        self._ticks += 1
        if self._ticks > _MAX_HOURS * 3600 * self._tick_rate:
            raise RetroError(f"cannot write {self._path}: a WAV file holds at most {_MAX_HOURS} hours")
        self._mixer.follow(now_playing)
        frames = self._mixer.mix(self._ticks * RATE // self._tick_rate - self._wave.tell())
        with self._output.writing():
            self._wave.writeframes(frames.tobytes())

    def close(self) -> None:
        # After a failure, which has been reported, the file is closed and its header out of reach.
        with contextlib.closing(self._output), self._output.writing(), contextlib.suppress(ValueError):
            self._wave.close()
