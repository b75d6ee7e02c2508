"""What a frame costs, over a whole game of each cartridge, and in each mode."""

import gc
import statistics
import time

from retro import MODES
from retro.machine.console import Ports
from retro.machine.loading import open_named
from retro.machine.machine import Machine
from retro.replay.script import parse_script
from retro.video.modes import mode_cycle
from tests.benchmarks.drawing import FRAME_TO_RGBA, surfaces
from tests.benchmarks.timing import duration, race, table
from tests.games.bots import GAMES, SEED, whole_game

_REPLAYS = 4
_TICKS_A_MODE = 600


def playing(name):
    cartridge = open_named(name).cartridge
    machine = Machine(cartridge, cartridge.mode, SEED, Ports())
    machine.draw()
    while machine.prepare_further():  # as the host does while the title is up
        pass
    gc.freeze()  # as the host does once a game is loaded
    return machine


def frame_times(machine, script):
    times = []
    for tick in range(script.length):
        start = time.thread_time()
        machine.tick(script.events.get(tick, ()))
        machine.draw()
        times.append(time.thread_time() - start)
    return times


def in_mode(name, script, mode):
    """The first frame after a change to the mode in mid-game, and the mean of those that follow, converted too."""
    machine, middle = playing(name), script.length // 2
    for tick in range(middle):
        machine.tick(script.events.get(tick, ()))
    machine.mode, times = MODES[mode], []
    for tick in range(middle, middle + _TICKS_A_MODE):
        start = time.thread_time()
        machine.tick(script.events.get(tick, ()))
        machine.draw().rgba()
        times.append(time.thread_time() - start)
    return duration(times[0]), duration(statistics.fmean(times[1:]))


def mode_rows(scripts):
    for mode in mode_cycle():
        yield mode, *(figure for name, script in scripts.items() for figure in in_mode(name, script, mode))


def rows(scripts):
    names = surfaces()
    for name, script in scripts.items():
        rate = open_named(name).cartridge.tick_rate
        # Each replay has fresh layers to paint. The best of them leaves out what other programs did meanwhile.
        times = list(map(min, *(frame_times(playing(name), script) for _ in range(_REPLAYS))))
        busiest = max(statistics.fmean(times[start : start + rate]) for start in range(0, len(times) - rate, rate))
        conversion = race({"pygame": FRAME_TO_RGBA}, names)["pygame"]
        mean = statistics.fmean(times)
        yield (
            name,
            duration(mean),
            duration(busiest),
            f"{busiest / conversion:.1f}x",
            duration(max(times)),
            duration(1 / rate),
        )


def main():
    scripts = {name: parse_script(whole_game(name)) for name in GAMES}
    table(
        ["Cartridge", "Mean frame", "Busiest second", "Against pygame-ce's conversion", "Slowest frame", "A tick"],
        rows(scripts),
    )
    table(["Mode", *(f"{name}, {frame}" for name in GAMES for frame in ("first", "mean"))], mode_rows(scripts))


if __name__ == "__main__":
    main()
