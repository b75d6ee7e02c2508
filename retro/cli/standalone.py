"""The command line of an exported program or page, which is `retro play`'s with the cartridge settled."""

import os
from collections.abc import Sequence
from pathlib import Path

from retro.cli import Parser, command_module, exit_status
from retro.export import CARTRIDGE_FOLDER
from retro.host.startup.garbage import postpone_collection, resume_collection
from retro.machine.loading import is_file_name


def main(name: str, *flags: str) -> int:
    """A page gives its flags here. With no name it opens the launcher, unless a recording names a game."""
    return exit_status(lambda: _play(name, flags or None))


def _play(name: str, flags: Sequence[str] | None) -> None:
    postpone_collection()
    play = command_module("play")
    parser = Parser(allow_abbrev=False)
    play.add_playing_flags(parser)
    given = parser.parse_args(flags)
    if getattr(given, "headless", False):
        resume_collection()
    if is_file_name(name):
        # The flags' paths are absolute by now. The game's may be relative to its own folder.
        os.chdir(Path(__file__).parents[2] / CARTRIDGE_FOLDER)
    given.cartridge = name or None
    (play if name or "input" in given else command_module("launch")).run(given)
