"""`retro play`."""

import argparse
import re
from pathlib import Path, PureWindowsPath

from retro.cli.flags import add_network_flags, add_run_flags, add_window_flags, whole_number
from retro.cli.options import VIEWER_PREFIX, Options
from retro.errors import CartridgeError, InputError
from retro.machine.loading import CartridgeFile, installed, is_file_name, open_named
from retro.replay.commands import SLOT_NAMES
from retro.replay.script import Script


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cartridge", nargs="?", help="one of `retro list`, or a FILE.py; a recording names its own")
    parser.add_argument("--watch", action="store_true", help="start a FILE.py again whenever it or its art is saved")
    add_playing_flags(parser)
    add_network_flags(parser)


def add_playing_flags(parser: argparse.ArgumentParser) -> None:
    origin = parser.add_mutually_exclusive_group()
    origin.add_argument("--load", type=whole_number(1, len(SLOT_NAMES)), metavar="N", help="start from a slot")
    origin.add_argument(
        "--resume",
        action="store_true",
        help="continue the last unfinished game; with --watch, from where you were at each save",
    )
    add_window_flags(parser)
    add_run_flags(parser)


def _quoted(file: str) -> str:
    """For a command that the user is to type. A recording's word may be anything, so only a plain one is shown."""
    if not re.fullmatch(r"[\w./\\][\w./\\: -]*", file):
        return "FILE"
    return f'"{file}"' if " " in file else file


def _cartridge_name(name: str | None, options: Options, script: Script | None) -> str:
    recorded = script.cartridge if script else None
    if name is None and recorded is None:
        raise InputError(f"say what to play: {', '.join(installed())}, or a FILE.py")
    if name is None:
        assert recorded is not None and options.input is not None
        file = PureWindowsPath(recorded.removeprefix(VIEWER_PREFIX)).name  # earlier releases wrote the whole path
        if recorded.startswith(VIEWER_PREFIX):
            if (beside := options.input.parent / file).is_file():
                return f"{VIEWER_PREFIX}{beside}"
            raise InputError(
                f"{options.input} shows {file!r}, which is not beside it; type: retro view FILE --input ..."
            )
        if is_file_name(recorded):
            raise InputError(
                f"{options.input} is a recording of {file!r}, which is code; if you trust it, name it:"
                f" retro play {_quoted(file)} --input {_quoted(str(options.input))}"
            )
        name = recorded
    elif recorded and name.lower() != recorded.lower() and not is_file_name(name) and name.lower() in installed():
        raise InputError(f"{options.input} is a recording of {recorded}, not of {name}")
    return name


def _play_file(file: CartridgeFile, options: Options, script: Script | None) -> None:
    loaded = file.load()
    try:
        options.run(options.plan(loaded, script))
    except CartridgeError as error:
        if clash := file.name_clash():
            error.args = (f"{error}; {clash}",)
        raise


def run(given: argparse.Namespace) -> None:
    options = Options.of(given)
    script = options.read_script(Path(given.cartridge) if is_file_name(given.cartridge or "") else None)
    name = _cartridge_name(given.cartridge, options, script)
    if options.host:
        from retro.cli.network import run_as_host

        run_as_host(options, open_named(name), script)
    elif name.startswith(VIEWER_PREFIX) and not options.watch:
        from retro.cli.view import open_viewer

        options.run(options.plan(open_viewer(Path(name.removeprefix(VIEWER_PREFIX))), script))
    elif not is_file_name(name):
        if options.watch:
            raise InputError(f"--watch needs a FILE.py, not {name}")
        options.run(options.plan(open_named(name), script))
    elif options.watch:
        from retro.cli.watch import watch

        watch(options, CartridgeFile(Path(name)), script)
    else:
        _play_file(CartridgeFile(Path(name)), options, script)
