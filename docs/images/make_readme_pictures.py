"""Makes each game's GIF from its launcher preview, and the picture of the launcher.

    python docs/images/make_readme_pictures.py

crt.png is a screenshot of a real window: retro play arcade-darts --filter crt --scale 4
"""

from dataclasses import replace
from pathlib import Path

from retro.builtin.launcher.choices import Entry, Settings

from retro import Playthrough
from retro.builtin.launcher.scene import launcher
from retro.capture.gif import GifFile
from retro.capture.outputs import save_screenshot
from retro.machine.library import find_installed, installed
from retro.video.screen.chipset import freeze

FOLDER = Path(__file__).parent
SECONDS = 12


def film(name: str) -> None:
    game = find_installed(name)
    assert game.preview is not None
    run = Playthrough(replace(game, start=game.preview))
    filming = GifFile(FOLDER / f"{name}.gif")
    for _ in range(SECONDS * game.tick_rate):
        run.tick()
        filming.tick(lambda: freeze(run.draw()), game.tick_rate)
    filming.finish(None)


def photograph_launcher() -> None:
    run = Playthrough(launcher([Entry(name, find_installed(name)) for name in installed()], Settings(), print))
    run.wait(260)
    save_screenshot(freeze(run.draw()), FOLDER / "launcher.png")


if __name__ == "__main__":
    for cartridge in ("arcade-darts", "darts30", "vgabomb"):
        film(cartridge)
    photograph_launcher()
