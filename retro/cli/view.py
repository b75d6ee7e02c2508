"""`retro view`."""

from pathlib import Path

from retro.builtin.viewer import viewer
from retro.cli.options import PICTURE_PREFIX, Options
from retro.cli.running import run_plan
from retro.formats.pictures import load_image
from retro.machine.cartridge import Cartridge


def picture_cartridge(path: Path) -> Cartridge:
    return viewer(load_image(path), path.name)


def run(options: Options) -> None:
    assert options.picture is not None
    cartridge = picture_cartridge(options.picture)
    name = f"{PICTURE_PREFIX}{options.picture.absolute()}"
    run_plan(options, options.plan(name, cartridge, options.read_script()))
