"""The command line of an exported program, which is `retro play`'s with the cartridge settled."""

import os
from pathlib import Path

from retro.cli import Parser, exit_status, play
from retro.export import CARTRIDGE_FOLDER
from retro.host.startup.garbage import postpone_collection, resume_collection
from retro.machine.loading import is_file_name


def main(name: str) -> int:
    return exit_status(lambda: _play(name))


def _play(name: str) -> None:
    postpone_collection()
    parser = Parser(allow_abbrev=False)
    play.add_playing_flags(parser)
    given = parser.parse_args()
    if getattr(given, "headless", False):
        resume_collection()
    if is_file_name(name):
        # The flags' paths are absolute by now. The game's may be relative to its own folder.
        os.chdir(Path(__file__).parents[2] / CARTRIDGE_FOLDER)
    given.cartridge = name
    play.run(given)
