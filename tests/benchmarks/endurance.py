"""The real program's clock, idling and memory. Linux only, and it needs a display and xdotool."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from retro.machine.loading import open_named
from tests.benchmarks.timing import table
from tests.games.bots import GAMES, SEED, whole_game

_MINUTE = 60
_SETTLING_SECONDS, _WATCHED_SECONDS = 3, 5


def play(name, *flags):
    return [sys.executable, "-m", "retro", "play", name, "--scale", "1", "--log", "/dev/stdout", *flags]


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process):
    status = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return int(status["VmHWM"].split()[0]) * 1024 / 1e6


def a_minute_in_the_window(name, script):
    """How far game time drifts from the clock, and the peak memory."""
    rate = open_named(name).cartridge.tick_rate
    command = play(name, "--input", script, "--seed", str(SEED), "--ticks", str(_MINUTE * rate))
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        heard = [(time.perf_counter(), json.loads(line)["tick"], peak_megabytes(process)) for line in process.stdout]
    # A slow frame delays a line, and the ticks then catch up: so each half is judged by its promptest line. What is
    # logged at tick 0 comes before the title is painted, and so before the clock starts.
    lags = [(when - tick / rate, when) for when, tick, _ in heard if tick]
    (early, started), (late, ended) = min(lags[: len(lags) // 2]), min(lags[len(lags) // 2 :])
    return f"{(early - late) / (ended - started):+.2%}", f"{heard[-1][2]:.0f} MB"


def share_of_a_core(process):
    time.sleep(_SETTLING_SECONDS)
    before = cpu_seconds(process)
    time.sleep(_WATCHED_SECONDS)
    return f"{(cpu_seconds(process) - before) / _WATCHED_SECONDS:.1%}"


def idle_shares(name, folder):
    """At the first menu, and then paused."""
    command = play(name, "--mute", "--data-dir", folder)
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            subprocess.run(["xdotool", "search", "--sync", "--name", "^retro", "windowfocus", "--sync"], check=True)
            if name == "arcade-darts":
                subprocess.run(["xdotool", "sleep", "0.5", "key", "space"], check=True)
            waiting = share_of_a_core(process)
            subprocess.run(["xdotool", "key", "F6"], check=True)
            return name, waiting, share_of_a_core(process)
        finally:
            process.kill()


def idling():
    with tempfile.TemporaryDirectory() as folder:
        table(["Share of a core", "A waiting menu", "Paused"], (idle_shares(name, folder) for name in GAMES))


def rows(folder):
    for name in GAMES:
        (script := folder / "game.txt").write_text(whole_game(name))
        yield name, *a_minute_in_the_window(name, script)


def main():
    with tempfile.TemporaryDirectory() as folder:
        table(["In the window", "Game time against the clock", "Peak memory"], rows(Path(folder)))


if __name__ == "__main__":
    main()
