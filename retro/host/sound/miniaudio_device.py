"""The sound device, which asks for frames on a thread of its own and gets them straight from a mixer."""

import contextlib
import os
import sys
import threading
from collections.abc import Generator

from retro import libraries
from retro.audio import RATE
from retro.audio.mixer import Mixer
from retro.audio.now_playing import NowPlaying
from retro.host.quiet import silenced_stderr
from retro.host.sound.loudspeaker import Loudspeaker

# A sound waits for the next period, and then behind the buffer. The buffer covers the device's waits for the
# interpreter. Windows and macOS may keep as little as one period in hand, so theirs is longer.
_PERIOD_MILLISECONDS = 10 if sys.platform == "linux" else 20
_BUFFER_MILLISECONDS = 40
_PULSE_MILLISECONDS = 60  # miniaudio would ask PulseAudio for a single period.
_SWITCH_SECONDS = 0.001  # Python's own is 5 ms, which the device would wait for each period.
_CLOSING_SECONDS = 1


class MiniaudioLoudspeaker(Loudspeaker):
    """Silent until `open` has found a device."""

    def __init__(self, *, muted: bool) -> None:
        super().__init__(muted=muted)
        self._wanted = False
        self._thread: threading.Thread | None = None
        self._opened, self._closing = threading.Event(), threading.Event()

    def open(self) -> None:
        """Returns at once. While it is muted, no device is touched."""
        self._wanted = True
        self.follow(self._now_playing)

    def follow(self, now_playing: NowPlaying | None) -> None:
        super().follow(now_playing)
        if self._wanted and not self.muted and not self._thread:
            os.environ.setdefault("PULSE_LATENCY_MSEC", str(_PULSE_MILLISECONDS))
            self._thread = threading.Thread(target=self._run_device, name="sound", daemon=True)
            self._thread.start()

    def close(self) -> None:
        self._closing.set()
        if self._thread and self._opened.is_set():
            self._thread.join(_CLOSING_SECONDS)

    def _run_device(self) -> None:
        """One thread opens and closes it, as Windows' COM requires."""
        miniaudio = libraries.miniaudio
        real = [backend for backend in miniaudio.get_enabled_backends() if backend != miniaudio.Backend.NULL]
        with contextlib.suppress(miniaudio.MiniaudioError):
            with silenced_stderr():
                device = miniaudio.PlaybackDevice(
                    sample_rate=RATE,
                    buffersize_msec=_PERIOD_MILLISECONDS,
                    callback_periods=_BUFFER_MILLISECONDS // _PERIOD_MILLISECONDS,
                    backends=sorted(real, key=lambda backend: backend.value),  # which is miniaudio's preference
                    app_name="retro",
                )
            with device:
                stream = self._stream(Mixer())
                next(stream)
                self._opened.set()
                if not self._closing.is_set():
                    sys.setswitchinterval(_SWITCH_SECONDS)
                    device.start(stream)
                    self._closing.wait()

    def _stream(self, mixer: Mixer) -> Generator[bytes, int, None]:
        """It is sent a count of frames, and yields them."""
        frames = b""
        while True:
            count = yield frames
            frames = self.frames(mixer, count).tobytes()
