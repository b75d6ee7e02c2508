"""The first frame after F8 in mid-game, over the modes, against another checkout's, such as a release's.

    python -m tests.benchmarks.mode_switch [PYTHON]

PYTHON has the other version installed. The two take turns, and each mode's best processor time counts. With a
display, it also times F8 in the real window, after two idle seconds.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile

from retro.video.modes import mode_cycle
from tests.benchmarks.timing import duration, table
from tests.games.bots import GAMES, SEED, whole_game

_ROUNDS = 3
# It keeps to names that 1.1.0 documents. A fresh process has nothing cached from the round before.
_MEASURE = """
import gc, importlib, json, sys, time
from retro import MODES, Playthrough
cartridge = importlib.import_module(f"games.{sys.argv[1]}").cartridge
game = Playthrough(cartridge, seed=int(sys.argv[2]))
game.play(sys.stdin.read())
game.draw()
gc.freeze()
times = {}
for mode in MODES:
    if mode != cartridge.mode and mode not in ("cga0", "cga2", "cga3"):
        start = time.process_time()
        game.draw(mode).rgba()
        times[mode] = time.process_time() - start
print(json.dumps(times))
"""
# The window is named after the new mode just before its first frame is presented.
_IN_THE_WINDOW = """
import os, pyglet, sys, threading, time
from retro.cli import main

pyglet.options.shadow_window = pyglet.options.debug_gl = False  # as retro does, but must before the next line
from pyglet.window import Window, key
presses = []

def press(window):  # from outside the loop, which it wakes as a real key would
    presses.append(time.perf_counter())
    for event in ("on_key_press", "on_key_release"):
        pyglet.app.platform_event_loop.post_event(window, event, key.F8, 0)

def time_next_flip(window, caption):
    def flip():
        del window.flip
        window.flip()
        if presses:
            print(time.perf_counter() - presses[-1], flush=True)
        if len(presses) == int(os.environ["PRESSES"]):
            os._exit(0)
        threading.Timer(2, press, [window]).start()
    if caption.startswith("retro - "):
        window.flip = flip

Window.set_caption = time_next_flip
main()
"""


def first_half(script):
    lines = [line for line in script.splitlines() if line[:1].isdigit()]
    middle = int(lines[-1].split()[0]) // 2
    return "\n".join([*(line for line in lines if int(line.split()[0]) < middle), f"{middle} end"])


def first_frames(python, name, script):
    command = [python, "-P", "-c", _MEASURE, GAMES[name], str(SEED)]
    return json.loads(subprocess.run(command, input=script, stdout=subprocess.PIPE, text=True, check=True).stdout)


def rows(pythons):
    for name in GAMES:
        script = first_half(whole_game(name))
        rounds = [[first_frames(python, name, script) for python in pythons] for _ in range(_ROUNDS)]
        best = [[min(each[mode] for each in runs) for mode in runs[0]] for runs in zip(*rounds, strict=True)]
        spans = [f"{duration(min(times))} to {duration(max(times))}" for times in best]
        yield name, *spans, *(f"{sum(best[0]) / sum(times):.2f}x" for times in best[1:])


def window_rows():
    for name in GAMES:
        with tempfile.TemporaryDirectory() as folder:
            command = [sys.executable, "-c", _IN_THE_WINDOW, "play", name, "--scale", "1", "--data-dir", folder]
            environment = os.environ | {"PRESSES": str(len(mode_cycle()))}
            output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True, timeout=120).stdout
        times = list(map(float, output.split()))
        yield name, duration(statistics.median(times)), duration(max(times))


def main(*other):
    table(["First frame after F8", "Now", *(["The other", "Ratio"] if other else [])], rows([sys.executable, *other]))
    if os.environ.get("DISPLAY"):
        table(["F8 in the window, until the new mode is presented", "Median", "Slowest"], window_rows())


if __name__ == "__main__":
    main(*sys.argv[1:2])
