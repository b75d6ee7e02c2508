"""A PulseAudio server of our own, with a sink that plays to nobody, and what that sink is sent."""

import contextlib
import os
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from retro.audio import RATE


class Recording:
    def __init__(self, environment):
        self.environment = environment
        """What a program needs in its own, to play here."""
        self._chunks, self._times = [], []

    def read(self, pipe):
        while chunk := pipe.read(1 << 16):
            self._times.append(time.monotonic())
            self._chunks.append(chunk)

    def frames(self):
        data = b"".join(self._chunks)
        return np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2)

    def arrival(self, frame):
        """When that frame came, by `time.monotonic`."""
        return self._times[np.searchsorted(np.cumsum([len(chunk) for chunk in self._chunks]), 4 * frame, "right")]


@contextlib.contextmanager
def recorded_sound():
    with tempfile.TemporaryDirectory() as folder, contextlib.ExitStack() as running:

        def start(*command, **options):
            process = running.enter_context(subprocess.Popen(command, env={**os.environ, **private}, **options))
            running.callback(process.terminate)
            return process

        socket = Path(folder, "socket")
        client = {"PULSE_SERVER": f"unix:{socket}", "PULSE_COOKIE": f"{folder}/cookie"}
        private = {**client, "HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        server = start(
            *("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1"),
            f"--load=module-null-sink rate={RATE} format=s16le norewinds=1",
            f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1",
            stderr=subprocess.DEVNULL,
        )
        while not socket.exists():
            assert server.poll() is None, "pulseaudio did not start"
            time.sleep(0.02)
        flags = ("--device=null.monitor", f"--rate={RATE}", "--format=s16le", "--latency-msec=5")
        recorder, recording = start("parec", *flags, stdout=subprocess.PIPE, bufsize=0), Recording(client)
        reader = threading.Thread(target=recording.read, args=[recorder.stdout])
        reader.start()
        try:
            yield recording
        finally:
            recorder.terminate()
            reader.join()
