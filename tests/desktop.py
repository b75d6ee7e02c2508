"""Real programs in real windows, on a virtual X server."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import ImageGrab

# xdotool turns NumLock on to reach KP_8 by name, so the keypad is pressed by X keycode.
NUM_LOCK, KEYPAD_8, KEYPAD_ENTER = "77", "80", "104"

_PATIENCE_SECONDS = 90
_FOCUS = ("windowfocus", "--sync", "%1", "getwindowname", "%1")  # the name is printed only if the focus was taken


@contextlib.contextmanager
def x_server():
    """Starts one, and gives the name of its display."""
    if not all(map(shutil.which, ("Xvfb", "xdotool"))):
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


class Desktop:
    def __init__(self, display, folder):
        self.folder = folder
        self.environment = {**os.environ, "DISPLAY": display, "XDG_DATA_HOME": str(folder / "home")}
        self.process = None
        self._log, self._errors = folder / "log.jsonl", folder / "errors.txt"

    def python(self, *arguments, **environment):
        with self._errors.open("w") as errors:
            command = [sys.executable, *map(str, arguments)]
            self.process = subprocess.Popen(
                command, env={**self.environment, **environment}, cwd=self.folder, stderr=errors
            )

    def play(self, *arguments, **environment):
        """Starts `retro play`, and returns once it takes input."""
        self._log.unlink(missing_ok=True)
        self.python("-m", "retro", "play", *arguments, "--log", self._log, "--data-dir", "data", **environment)
        self.wait_for(lambda: self.logged("start"))
        self.wait_for(lambda: self.process.poll() is not None or self._try_on_the_window(*_FOCUS))

    def focus(self):
        self._ask_of_the_window(*_FOCUS)

    def xdotool(self, *arguments, check=True):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, check=check, capture_output=True, text=True).stdout

    def _try_on_the_window(self, *command):
        return self.xdotool("search", "--onlyvisible", "--name", "^retro", *command, check=False)

    def _ask_of_the_window(self, *command):
        """Asks until it is answered: to go to full screen or back, pyglet destroys its window and makes another."""
        return self.wait_for(lambda: self._try_on_the_window(*command))

    def window(self):
        return self._ask_of_the_window().split()[0]

    def title(self):
        return self._ask_of_the_window("getwindowname")

    def keys(self, *names):
        self.xdotool("key", "--delay", 30, *names)

    @contextlib.contextmanager
    def layout(self, *arguments):
        """Takes setxkbmap's arguments."""
        self.keys("shift")  # the first key from xdotool makes its keyboard the server's, with the layout it had
        subprocess.run(["setxkbmap", *arguments], env=self.environment, check=True)
        try:
            yield
        finally:
            subprocess.run(["setxkbmap", "us"], env=self.environment, check=True)

    def pixels(self):
        geometry = dict(line.split("=") for line in self._ask_of_the_window("getwindowgeometry", "--shell").split())
        x, y, width, height = (int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))
        return np.array(ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.environment["DISPLAY"]))

    def shows(self, rgb):
        self.wait_for(lambda: np.array_equal(self.pixels(), rgb))

    def logged(self, event):
        lines = self._log.read_text().split("\n")[:-1] if self._log.exists() else []
        return [line for line in map(json.loads, lines) if line["event"] == event]

    def errors(self):
        return self._errors.read_text()

    def wait_for(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            running = self.process.poll() is None
            if result := condition():
                return result
            assert running, f"it ended with status {self.process.returncode}: {self.errors()}"
            assert time.monotonic() < deadline, f"it never happened: {self.errors()}"
            time.sleep(0.05)

    def status(self):
        return self.process.wait(_PATIENCE_SECONDS)

    def close(self):
        if self.process:
            self.process.kill()
            self.process.wait()
