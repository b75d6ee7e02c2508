"""`retro export`."""

import argparse

from retro.cli import flags
from retro.export.bundle import export_program
from retro.export.cartridge import Exported, open_cartridge
from retro.host.startup.garbage import resume_collection
from retro.machine.loading import is_file_name
from retro.reporting import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cartridge", help="one of `retro list`, or a FILE.py")
    parser.add_argument("--to", type=flags.path, required=True, metavar="FOLDER", help="where to put the program")
    parser.add_argument(
        "--include",
        type=flags.path,
        action="extend",
        nargs="+",
        default=[],
        metavar="PATH",
        help="a file or folder of the game's that its code does not name",
    )


def run(given: argparse.Namespace) -> None:
    resume_collection()
    name = str(flags.path(given.cartridge)) if is_file_name(given.cartridge) else given.cartridge
    exported = open_cartridge(name, given.include)
    _list_files(exported)
    print(export_program(exported, given.to))


def _list_files(exported: Exported) -> None:
    contents = exported.contents
    for path in sorted(contents.files):
        say(f"taking {path.relative_to(contents.root)}")
    for path, reason in sorted(contents.left_out.items()):
        if path not in contents.files and not any(file.is_relative_to(path) for file in contents.files):
            say(f"leaving out {path}: {reason}")
