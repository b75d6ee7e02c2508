"""What a frame costs, over a whole game of each cartridge."""

import gc
import importlib
import statistics
import time

from retro import Playthrough
from retro.machine.library import find_installed
from retro.replay.script import parse_script
from tests.benchmarks.drawing import FRAME_TO_RGBA, surfaces
from tests.benchmarks.timing import duration, race, table

GAMES = {"darts30": "darts30", "arcade-darts": "arcade_darts", "vgabomb": "vgabomb"}
SEED = 1
_REPLAYS = 3


def whole_game(name):
    """The input script of a game that a bot played to its end."""
    return importlib.import_module(f"tests.games.{GAMES[name]}.whole_game").play_whole_game(seed=SEED).script()


def frame_times(name, script):
    game, times = Playthrough(find_installed(name), seed=SEED), []
    game.draw()
    gc.freeze()  # as the host does once a game is loaded
    for tick in range(script.length):
        start = time.thread_time()
        game.tick(*script.events.get(tick, ()))
        game.draw()
        times.append(time.thread_time() - start)
    return times


def rows():
    names = surfaces()
    for name in GAMES:
        script, rate = parse_script(whole_game(name)), find_installed(name).tick_rate
        # Each replay has fresh layers to paint. The best of them leaves out what other programs did meanwhile.
        times = list(map(min, *(frame_times(name, script) for _ in range(_REPLAYS))))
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
    table(
        ["Cartridge", "Mean frame", "Busiest second", "Against pygame-ce's conversion", "Slowest frame", "A tick"],
        rows(),
    )


if __name__ == "__main__":
    main()
