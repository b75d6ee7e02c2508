"""How long the real program takes to show its title: python -m tests.benchmarks.startup [--warm]"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from tests.benchmarks.timing import duration, table

BARE = """
import llvmlite.binding, numpy, os, pyglet

window = pyglet.window.Window(640, 480)
window.clear()
window.flip()
os._exit(0)
"""
# The window is named after the game just before its title is presented.
UNTIL_THE_TITLE = """
import os, pyglet, sys
from retro.cli import main

def end_after_next_flip(window, caption):
    if caption.startswith("retro - "):
        window.flip = lambda: (type(window).flip(window), os._exit(0))

pyglet.options.shadow_window = pyglet.options.debug_gl = False  # as retro does, but must before the next line
pyglet.window.Window.set_caption = end_after_next_flip
main()
sys.exit("the title was never shown")
"""
BLANK = """
from retro import Cartridge, Scene

cartridge = Cartridge("Blank", start=Scene)
"""
GAMES = ("darts30", "arcade-darts", "vgabomb")
SAVES_AND_SETTINGS = Path(__file__).parent.parent / "promises/released-1.1/data"
_WARM_ROUNDS, _COLD_ROUNDS = 19, 2


def until_the_title(name):
    return [sys.executable, "-c", UNTIL_THE_TITLE, "play", name, "--scale", "1", "--ticks", "600"]


def _childrens_processor_time():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(command, environment):
    """By the clock, and of the processor, which a busy machine changes far less."""
    clock, processor = time.perf_counter(), _childrens_processor_time()
    subprocess.run(command, env=environment, capture_output=True, check=True)
    return time.perf_counter() - clock, _childrens_processor_time() - processor


def warm_starts(environment, folder):
    (blank := folder / "blank.py").write_text(BLANK, encoding="utf-8")
    cartridges = {"a blank cartridge": blank} | {name: name for name in GAMES}
    commands = {"bare script": [sys.executable, "-c", BARE]}
    commands |= {label: until_the_title(name) for label, name in cartridges.items()}
    rounds = [[seconds(command, environment) for command in commands.values()] for _ in range(1 + _WARM_ROUNDS)]
    best = np.min(rounds, axis=0)
    for name, times in zip(commands, best, strict=True):
        yield (
            f"warm start, {name}",
            *(f"{duration(t)}, {t / bare:.2f}x" for t, bare in zip(times, best[0], strict=True)),
        )


def first_runs(environment, folder):
    for name in GAMES:
        caches = (tempfile.mkdtemp(dir=folder) for _ in range(_COLD_ROUNDS))
        rounds = [seconds(until_the_title(name), environment | {"NUMBA_CACHE_DIR": cache}) for cache in caches]
        yield f"first run, {name}", *map(duration, np.min(rounds, axis=0))


def main(*, cold=True):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(SAVES_AND_SETTINGS, folder / "retro")
        # The libraries have their bytecode, so we get ours.
        environment = {**os.environ, "XDG_DATA_HOME": name, "PYTHONPYCACHEPREFIX": name, "PYTHONDONTWRITEBYTECODE": ""}
        rows = [*warm_starts(environment, folder), *(first_runs(environment, folder) if cold else ())]
        table(["Start-up", "By the clock", "Processor time"], rows)


if __name__ == "__main__":
    main(cold="--warm" not in sys.argv)
