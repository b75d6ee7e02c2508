"""The games in Chromium on loopback, against the native ones: python -m tests.benchmarks.browser [FOLDER]

It needs a display, npm, Chromium and Playwright. The exports are kept in FOLDER, if one is named.
"""

import gzip
import os
import sys
import tempfile
import time
from pathlib import Path

from retro.machine.loading import open_named
from tests.benchmarks.startup import seconds, until_the_title
from tests.benchmarks.timing import duration, table
from tests.browser.anywhere import frame_seconds
from tests.browser.browsers import chromium, export, run_in, serving, wait_for
from tests.games.bots import GAMES, SEED, whole_game

_STARTS = 5
_MINUTE = 60
_SIZE = {"width": 640, "height": 520}
_NOTE_THE_TITLE = "new MutationObserver(() => window.titleAt ??= performance.now()).observe(cover, {attributes: true})"


def download(folder):
    """The whole folder, each file in gzip."""
    return f"{sum(len(gzip.compress(path.read_bytes())) for path in folder.rglob('*') if path.is_file()) / 1e6:.1f} MB"


def title_seconds(browser, address):
    """From navigation, with nothing in the browser's cache."""
    with browser.new_page(viewport=_SIZE) as page:
        page.goto(address)
        page.evaluate(_NOTE_THE_TITLE)
        wait_for(page, "window.titleAt")
        return page.evaluate("titleAt") / 1000


def a_minute(page, name):
    """Game time against the clock."""
    wait_for(page, "retro.tick > 0")
    first, began = page.evaluate("[retro.tick, performance.now()]")
    time.sleep(_MINUTE)
    last, ended = page.evaluate("[retro.tick, performance.now()]")
    return f"{(last - first) / open_named(name).cartridge.tick_rate / (ended - began) * 1000 - 1:+.2%}"


def row(browser, address, folder, name):
    with tempfile.TemporaryDirectory() as data:
        environment = {**os.environ, "XDG_DATA_HOME": data, "PYTHONPYCACHEPREFIX": data, "PYTHONDONTWRITEBYTECODE": ""}
        starts = [
            (seconds(until_the_title(name), environment)[0], title_seconds(browser, address)) for _ in range(_STARTS)
        ]
    native_start, start = map(min, *starts)
    size, script = download(folder), whole_game(name)
    without_its_end = script.rstrip().rpartition("\n")[0]
    (folder / "game.txt").write_text(without_its_end, "utf-8")
    with browser.new_page(viewport=_SIZE) as page:
        page.goto(f"{address}?input=game.txt&seed={SEED}")
        wait_for(page, "cover.hidden")
        page.keyboard.press("Shift")  # so that sound is mixed too
        drift = a_minute(page, name)
        page.keyboard.press("F6")
        frame = run_in(page, frame_seconds, name, script)
    (folder / "game.txt").unlink()
    ratio = frame / frame_seconds(name, script)
    return name, duration(frame), f"{ratio:.1f}x", duration(start), f"{start / native_start:.1f}x", size, drift


def main(kept=None):
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(kept or temporary)
        for name in (*GAMES, "all"):
            if not (folder / name).exists():
                export(folder / name, *([name] if name in GAMES else []))
        headings = ["Cartridge", "A frame", "Against native", "The title", "Against a warm start", "Download", "Drift"]
        with serving(folder) as address, chromium() as browser:
            table(headings, (row(browser, f"{address}/{name}/", folder / name, name) for name in GAMES))
        print(f"\nThe launcher with all the games: {download(folder / 'all')}")


if __name__ == "__main__":
    main(*sys.argv[1:])
