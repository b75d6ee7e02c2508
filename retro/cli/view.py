"""`retro view`."""

import argparse
from pathlib import Path

from retro.builtin.tracker import tracker
from retro.builtin.viewer import viewer
from retro.cli import flags
from retro.cli.options import VIEWER_PREFIX, Options
from retro.formats.pictures import load_image
from retro.formats.sound import is_music, load_music
from retro.machine.loading import Loaded


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=flags.path, help="an IFF, PCX, GIF, BMP, PNG or JPEG picture, or a MOD")
    flags.add_window_flags(parser)
    flags.add_run_flags(parser)


def open_viewer(path: Path) -> Loaded:
    cartridge = tracker(load_music(path), path.name) if is_music(path) else viewer(load_image(path), path.name)
    return Loaded(f"{VIEWER_PREFIX}{path.name}", cartridge)


def run(given: argparse.Namespace) -> None:
    options = Options.of(given)
    script = options.read_script(given.file)
    options.run(options.plan(open_viewer(given.file), script))
