"""How long the real program takes to show its title: python -m tests.benchmarks.startup [--warm]"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from shutil import unpack_archive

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
FIRST_RELEASE = "763fe34"
_WARM_ROUNDS, _COLD_ROUNDS = 19, 2


def until_the_title(name):
    return [sys.executable, "-c", UNTIL_THE_TITLE, "play", name, "--scale", "1", "--ticks", "600"]


def seconds(command, environment, folder=None):
    start = time.perf_counter()
    subprocess.run(command, env=environment, cwd=folder, capture_output=True, check=True)
    return time.perf_counter() - start


def first_release(folder):
    """Lays it out as its wheel would be. Returns None where there is no history."""
    archive = ["git", "archive", "--output", folder / "release.zip", FIRST_RELEASE]
    if subprocess.run(archive, cwd=Path(__file__).parent.parent.parent, capture_output=True).returncode:
        return None
    unpack_archive(folder / "release.zip", release := folder / "release")
    for data in ("fonts", "palettes"):
        (release / data).rename(release / "retro" / data)
    return release


def warm_starts(environment, folder):
    (blank := folder / "blank.py").write_text(BLANK, encoding="utf-8")
    cartridges = {"a blank cartridge": blank} | {name: name for name in GAMES}
    commands = {"bare script": [sys.executable, "-c", BARE]}
    commands |= {label: until_the_title(name) for label, name in cartridges.items()}
    rounds = [[seconds(command, environment) for command in commands.values()] for _ in range(1 + _WARM_ROUNDS)]
    best = list(map(min, *rounds))
    for name, taken in zip(commands, best, strict=True):
        yield f"warm start, {name}", duration(taken), f"{taken / best[0]:.2f}x the bare script"


def first_runs(environment, folder):
    def cold(name, source):
        caches = (tempfile.mkdtemp(dir=folder) for _ in range(_COLD_ROUNDS))
        return min(seconds(until_the_title(name), environment | {"NUMBA_CACHE_DIR": cache}, source) for cache in caches)

    release = first_release(folder)
    then = release and cold(GAMES[0], release)
    if then:
        yield f"first run of release 1.0.0, {GAMES[0]}", duration(then), ""
    for name in GAMES:
        now = cold(name, None)
        yield f"first run, {name}", duration(now), f"{now / then:.2f}x that release" if then else ""


def main(*, cold=True):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # The libraries have their bytecode, so we get ours.
        environment = {**os.environ, "XDG_DATA_HOME": name, "PYTHONPYCACHEPREFIX": name, "PYTHONDONTWRITEBYTECODE": ""}
        rows = [*warm_starts(environment, folder), *(first_runs(environment, folder) if cold else ())]
        table(["Start-up", "Time", "Ratio"], rows)


if __name__ == "__main__":
    main(cold="--warm" not in sys.argv)
