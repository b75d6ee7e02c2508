"""Makes each game's GIF from its launcher preview, the picture of the launcher, and the sheet of modes.

    python -m tools.docs.make_readme_pictures

crt.png is a screenshot of a real window: retro play arcade-darts --filter crt --scale 4
"""

from dataclasses import replace

from PIL import Image, ImageDraw

from retro import Playthrough
from retro.builtin.launcher.entry import Entry
from retro.builtin.launcher.scene import launcher
from retro.capture.gif import GifFile
from retro.machine.loading import installed, open_named
from retro.machine.settings import Settings
from retro.video.screen import freeze
from tools import ROOT

FOLDER = ROOT / "docs/images"
SECONDS = 12
SHEET = (
    ("hercules", "mcga-hi", "cga1", "ega320"),
    ("ega", "vga", "vga256", "amiga"),
    ("amiga-ehb", "amiga-ham", "amiga-hires", "amiga-lace"),
)
TILE, CAPTION = (400, 300), 22


def preview(name: str) -> Playthrough:
    game = open_named(name).cartridge
    assert game.preview is not None
    return Playthrough(replace(game, start=game.preview))


def film(name: str) -> None:
    run, rate = preview(name), open_named(name).cartridge.tick_rate
    gif = GifFile(FOLDER / f"{name}.gif")
    for _ in range(SECONDS * rate):
        run.tick()
        gif.tick(lambda: freeze(run.draw()), rate)
    gif.finish()


def photograph_launcher() -> None:
    games = [Entry(name, cartridge) for name in installed() if (cartridge := open_named(name).cartridge).in_launcher]
    run = Playthrough(launcher(games, Settings(), offers_friend=True))
    run.wait(260)
    run.draw().save(FOLDER / "launcher.png")
    run.do("key f")
    run.draw().save(FOLDER / "friend.png")


def sheet_of_modes(name: str, ticks: int) -> None:
    run = preview(name)
    run.wait(ticks)
    across, down = TILE[0] + 4, TILE[1] + CAPTION
    sheet = Image.new("RGB", (across * len(SHEET[0]) - 4, down * len(SHEET)), "#202020")
    for row, modes in enumerate(SHEET):
        for column, mode in enumerate(modes):
            frame = Image.fromarray(run.draw(mode).rgb())
            # Enlarged first, so that pixels stay square-edged at their true shape.
            tile = frame.resize((frame.width * 4, frame.height * 4), Image.Resampling.NEAREST)
            sheet.paste(tile.resize(TILE, Image.Resampling.BOX), (column * across, row * down))
            ImageDraw.Draw(sheet).text((column * across + 4, row * down + TILE[1] + 2), mode, font_size=15)
    sheet.save(FOLDER / "modes.png", optimize=True)


if __name__ == "__main__":
    for cartridge in ("arcade-darts", "darts30", "vgabomb"):
        film(cartridge)
    photograph_launcher()
    sheet_of_modes("vgabomb", 200)
