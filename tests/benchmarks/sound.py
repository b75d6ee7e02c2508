"""Prints the tables of docs/sound.md: python -m tests.benchmarks.sound [SECONDS]

Linux only. It needs openmpt123 and, for the second table, pulseaudio and a display.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from retro import Cartridge, Sample, Scene, load_music
from retro.audio import RATE

_SONGS = [
    Path(__file__).parents[2] / song
    for song in ("games/arcade_darts/sound/title.mod", "retro/builtin/launcher/tune.mod")
]
_ROUNDS = 5
_TICK_RATE = 60
_BUSY_SHARE = 0.5
_LEVEL = Sample(bytes([64, 64]))
_CLICK = Sample(bytes([127] * 40))


class _Busy(Scene):
    """Holds a steady level on the left, in which any gap shows, and clicks on the right. Silent music is mixed too."""

    def advance(self):
        console = self.console
        if console.tick == 0:
            console.play(_LEVEL, 0, loop=True)
            console.play_music(load_music(_SONGS[0]), volume=0)
        elif console.tick % 31 == 0 and console.tick > 2 * _TICK_RATE:
            console.log("click", time=time.monotonic())
            console.play(_CLICK, 1)

    def draw(self, canvas):
        until = time.perf_counter() + _BUSY_SHARE / _TICK_RATE
        while time.perf_counter() < until:
            pass


cartridge = Cartridge("Busy", _Busy, mode="vga256", tick_rate=_TICK_RATE)


def our_seconds(song):
    before = time.process_time()
    load_music(song).render(rate=44100)
    return time.process_time() - before


def their_seconds(song, length):
    flags = ["--quiet", "--batch", "--stdout", "--no-float", "--samplerate", "44100", "--end-time", str(length)]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(["openmpt123", *flags, song], stdout=subprocess.DEVNULL, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def rendering_rows():
    """Processor time. What openmpt123 takes to start and to load the song is taken off its own."""
    for song in _SONGS:
        rounds = [(our_seconds(song), their_seconds(song, 600), their_seconds(song, 0.01)) for _ in range(_ROUNDS)]
        ours, theirs, starting = np.min(rounds, axis=0)
        yield (
            f"{(music := load_music(song)).title}, {music.seconds:.0f} s",
            f"{ours * 1000:.0f} ms",
            f"{(theirs - starting) * 1000:.0f} ms",
            f"{(theirs - starting) / ours:.1f}",
        )


def device_row(seconds):
    from tests.sound_server import recorded_sound

    with recorded_sound() as recording, tempfile.TemporaryDirectory() as folder:
        flags = ["--ticks", str((seconds + 2) * _TICK_RATE), "--scale", "1", "--data-dir", folder]
        command = [sys.executable, "-m", "retro", "play", __file__, *flags, "--log", f"{folder}/log"]
        subprocess.run(command, env={**os.environ, **recording.environment}, check=True)
        lines = map(json.loads, Path(folder, "log").read_text(encoding="utf-8").splitlines())
        played = np.array([line["time"] for line in lines if line["event"] == "click"])
    left, right = (recording.frames() > 3000).T
    clicks = np.flatnonzero(right[1:] & ~right[:-1])
    arrivals = np.array([recording.arrival(frame) for frame in clicks])
    delays = 1000 * (arrivals - played[np.searchsorted(played, arrivals) - 1])
    steady = left[clicks[0] : clicks[-1]]
    gaps = np.count_nonzero(steady[:-1] & ~steady[1:])
    return f"{len(steady) / RATE:.0f} s", f"{np.median(delays):.0f} ms", f"{delays.max():.0f} ms", gaps


def main(seconds=60):
    from tests.benchmarks.timing import table

    table(["One pass of", "retro", "openmpt123", "Times as fast"], rendering_rows())
    if os.environ.get("DISPLAY"):
        table(["Played", "Tick to device, median", "Longest", "Drop-outs"], [device_row(seconds)])


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
