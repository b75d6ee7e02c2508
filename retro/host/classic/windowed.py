"""A PC with a window.

A classic program owns its thread and may block in it for as long as it likes, while macOS serves a window only from
the main thread. So the window lives in a process of its own: frames and tones go down one pipe and keys come up the
other, as pickles.
"""

import contextlib
import pickle
import subprocess
import sys
import threading
from collections import deque
from pathlib import Path

from retro.errors import RetroError
from retro.video.scanout import Still
from retro.video.screen import Screen
from retro.video.screen.chipset import freeze

_FRAME_SECONDS = 1 / 60
_KEYBOARD_BUFFER = 256


class WindowedPc:
    def __init__(self, mode: str, scale: int | None) -> None:
        self.closed = False
        self._screen: Screen | None = None
        self._keys: deque[int] = deque()
        self._news = threading.Condition()
        self._sending = threading.Lock()
        command = [sys.executable, "-P", "-m", "retro.host.classic.window_process"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._send((Path(sys.argv[0]).stem or "BGI", mode, scale))
        if (answer := self._receive()) != b"":
            self.close()
            raise RetroError(answer if isinstance(answer, str) else "the window's process ended at once")
        for work in (self._receive_keys, self._send_frames):
            threading.Thread(target=work, daemon=True).start()

    def show(self, screen: Screen) -> None:
        self._screen = screen

    def kbhit(self) -> bool:
        return bool(self._keys)

    def getch(self) -> int:
        """0 if the window is closed first."""
        with self._news:
            # In short waits, since on Windows a long one cannot be interrupted.
            while not (self._keys or self.closed):
                self._news.wait(0.1)
        return self._keys.popleft() if self._keys else 0

    def delay(self, milliseconds: float) -> None:
        with self._news:
            self._news.wait_for(lambda: self.closed, milliseconds / 1000)

    def sound(self, hertz: float) -> None:
        self._send(hertz)

    def close(self) -> None:
        assert self._process.stdin is not None
        with self._sending, contextlib.suppress(OSError):
            self._process.stdin.close()
        self._process.wait()

    def _send(self, message: object) -> None:
        assert self._process.stdin is not None
        with (
            self._sending,
            contextlib.suppress(OSError, ValueError),
        ):  # the window has gone; the other thread sees to it
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _receive(self) -> object:
        assert self._process.stdout is not None
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            self._process.stdout.close()
            return None

    def _receive_keys(self) -> None:
        while not self.closed:
            codes = self._receive()
            with self._news:
                if not isinstance(codes, bytes):
                    self.closed = True
                elif len(self._keys) < _KEYBOARD_BUFFER:
                    self._keys += codes
                self._news.notify_all()

    def _send_frames(self) -> None:
        sent = None
        while not self.closed:
            if self._screen and (frame := freeze(self._screen)) != sent:
                sent = frame
                self._send(Still(frame.mode, frame.rgba().tobytes()))
            self.delay(1000 * _FRAME_SECONDS)
