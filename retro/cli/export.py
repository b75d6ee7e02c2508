"""`retro export`."""

import argparse

from retro.cli import flags
from retro.errors import InputError
from retro.export.bundle import export_program
from retro.export.cartridge import Exported, open_cartridge
from retro.export.web.site import export_page
from retro.machine.loading import DISTRIBUTION, installed, is_file_name
from retro.reporting import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "cartridge",
        nargs="?",
        help="one of `retro list`, or a FILE.py; with none, --web takes the launcher and its games",
    )
    parser.add_argument("--to", type=flags.path, required=True, metavar="FOLDER", help="where to put it")
    parser.add_argument("--web", action="store_true", help="make a page for a browser, and not a program")
    parser.add_argument(
        "--include",
        type=flags.path,
        action="extend",
        nargs="+",
        default=[],
        metavar="PATH",
        help="a file or folder of the game's that its code does not name",
    )
    parser.add_argument(
        "--runtime", type=flags.path, metavar="FOLDER", help="with --web: take Pyodide from there, and fetch nothing"
    )


def run(given: argparse.Namespace) -> None:
    if given.runtime and not given.web:
        raise InputError("--runtime goes with --web")
    if not given.cartridge and (given.include or not given.web):
        raise InputError(f"say what to export: {', '.join(installed())}, or a FILE.py")
    games = [open_cartridge(name, given.include) for name in _names(given.cartridge)]
    _list_files(games)
    if given.web:
        print(export_page(games, given.to, given.runtime, with_launcher=not given.cartridge))
    else:
        print(export_program(games[0], given.to))


def _names(given: str | None) -> list[str]:
    """With none, the console's own games. Whatever else is installed may not be meant for the public."""
    if given:
        return [str(flags.path(given)) if is_file_name(given) else given]
    ours = (point for point in installed().values() if point.dist and point.dist.name == DISTRIBUTION)
    return [point.name for point in ours if point.module.startswith("games.")]


def _list_files(games: list[Exported]) -> None:
    for path in sorted({path.relative_to(game.contents.root) for game in games for path in game.contents.files}):
        say(f"taking {path}")
    for contents in (game.contents for game in games):
        for path, reason in sorted(contents.left_out.items()):
            if not any(file.is_relative_to(path) for file in contents.files):
                say(f"leaving out {path}: {reason}")
        for path in sorted(contents.unsure_of):
            say(f"{path.name} lists a folder that it does not name; --include any file of it that is not taken above")
