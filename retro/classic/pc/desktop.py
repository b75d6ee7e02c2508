"""The PC on the user's desktop: a terminal until the program wants a screen, and then a window.

A classic program owns its thread and may block in it for as long as it likes, while macOS serves a window only from
the main thread. So the window lives in a process of its own: frames and tones go down one pipe and each tick's events
come up the other, as pickles.
"""

import contextlib
import functools
import math
import pickle
import subprocess
import sys
import threading
import time
from pathlib import Path

from retro.classic.pc.base import Pc
from retro.classic.pc.keycodes import ESCAPE, TICK_RATE
from retro.errors import RetroError
from retro.replay.script import Script
from retro.video.fonts import encode
from retro.video.modes import Mode
from retro.video.scanout import Frame, Still
from retro.video.screen import Screen, freeze

READY = b""
MEASURE = "--measure"
_WINDOW_PROCESS = [sys.executable, "-P", "-m", "retro.classic.pc.window_process"]
_FRAME_AND_TASK_BAR = (16, 96)
_RESTING_MILLISECONDS = 100
"""A program that has waited as lately as this is animating, and is shown only as it stands when it waits."""


@functools.cache
def _desktop_size() -> list[int]:
    """Empty if there is no desktop, which opening the window is about to report."""
    answer = subprocess.run([*_WINDOW_PROCESS, MEASURE], stdin=subprocess.DEVNULL, capture_output=True)
    return [int(number) for number in answer.stdout.split()[-2:]] if answer.returncode == 0 else []


class _Window:
    def __init__(self, title: str, mode: Mode, scale: int | None) -> None:
        self._sending = threading.Lock()
        self._process = subprocess.Popen(_WINDOW_PROCESS, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.send((title, mode, scale))
        if (answer := self.receive()) != READY:
            self.close()
            if answer is None and self._process.returncode == 0:
                raise SystemExit(0)  # closed while it was still compiling
            raise RetroError(answer if isinstance(answer, str) else "the window's process ended at once")

    def send(self, message: object) -> None:
        assert self._process.stdin is not None
        with self._sending, contextlib.suppress(OSError, ValueError):  # it has gone, as `receive` is about to show
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def receive(self) -> object:
        """None once it has gone."""
        assert self._process.stdout is not None
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, pickle.UnpicklingError):
            self._process.stdout.close()
            return None

    def close(self) -> None:
        assert self._process.stdin is not None
        with self._sending, contextlib.suppress(OSError):
            self._process.stdin.close()
        self._process.wait()


class DesktopPc(Pc):
    """Without its window there is no speaker, and a terminal hands over keys a line at a time."""

    def __init__(self, script: Script | None = None, *, ticks: int | None = None, scale: int | None = None) -> None:
        super().__init__()
        self._scale = scale
        self._script, self._last_tick = script or Script(), math.inf if ticks is None else ticks
        self._ticks = 0
        self._window: _Window | None = None
        self._threads: list[threading.Thread] = []
        self._news = threading.Condition()
        self._at_rest: tuple[float, Frame] | None = None

    def switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        if title is not None or scale is not None:
            self.close()
        if self._window is None:
            self._picture = self._at_rest = None
            self._window = window = _Window(title or Path(sys.argv[0]).stem or "BGI", mode, self._scale or scale)
            self._threads = [
                threading.Thread(target=work, args=[window], daemon=True) for work in (self._listen, self._draw)
            ]
            for thread in self._threads:
                thread.start()

    def largest_window(self) -> tuple[int, int]:
        if not (size := _desktop_size()):
            return super().largest_window()
        return size[0] - _FRAME_AND_TASK_BAR[0], size[1] - _FRAME_AND_TASK_BAR[1]

    def darken(self) -> None:
        if self.screen:
            dark = freeze(Screen(self.screen.mode))
            self._picture, self._at_rest = (lambda _: dark), None

    def close(self) -> None:
        window, self._window = self._window, None
        if window:
            window.close()
            for thread in self._threads:
                thread.join()
            self.inputs.state.keys.clear()  # their releases will go to another window
            self.inputs.state.buttons.clear()

    def clock(self) -> float:
        return time.perf_counter() * 1000  # on Windows, `monotonic` moves in steps of 15.6 ms before Python 3.13

    def kbhit(self) -> bool:
        """A terminal cannot tell, and a program that polls has to get as far as its `getch`."""
        return self._window is None or super().kbhit()

    def getch(self) -> int:
        """0 if the window is closed first."""
        if self._window is None:
            line = sys.stdin.readline() if sys.stdin else ""
            return encode(line.replace("\n", "\r"))[0] if line else ESCAPE
        if not self.inputs.codes:  # or an animation would be shown half drawn at every key
            self._at_rest = None
        with self._news:
            # In short waits, since on Windows a long one cannot be interrupted.
            while not (self.inputs.codes or self.closed):
                self._news.wait(0.1)
        return self.inputs.codes.popleft() if self.inputs.codes else 0

    def delay(self, milliseconds: float) -> None:
        end = self.clock() + milliseconds
        frame = self.frame() if self._window and self._picture and milliseconds else None
        if frame:
            self._at_rest = self.clock(), frame
        # On Windows a wait on a lock ends only at the system's next tick, every 15.6 ms. A sleep has a finer timer.
        while not self.closed and (left := end - self.clock()) > 0:
            time.sleep(min(left / 1000, 1 / TICK_RATE))
        if frame:
            self._at_rest = self.clock(), frame  # the redrawing starts only now

    def sound(self, hertz: float) -> None:
        if self._window:
            self._window.send(hertz)

    def _listen(self, window: _Window) -> None:
        while isinstance(events := window.receive(), list):
            with self._news:
                self.inputs.take(self._ticks, [*self._script.events.get(self._ticks, ()), *events], is_typed=True)
                self._ticks += 1
                self.closed |= self._ticks >= self._last_tick
                self._news.notify_all()
            if self.on_tick and self._picture and not self.closed:
                self.on_tick()
        with self._news:
            self.closed |= self._window is window
            self._news.notify_all()

    def _draw(self, window: _Window) -> None:
        sent = None
        while self._window is window and not self.closed:
            rest = self._at_rest
            is_animating = rest and self.clock() - rest[0] < _RESTING_MILLISECONDS
            if self._picture and (frame := rest[1] if rest and is_animating else self.frame()) != sent:
                sent = frame
                window.send(Still(frame.mode, frame.rgba().tobytes()))
            time.sleep(1 / TICK_RATE)
