"""The `retro` command: its arguments and exit status. What the commands do is in `retro.cli`."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from retro.errors import InputError, RetroError
from retro.host.startup.garbage import postpone_collection
from retro.reporting import report, say
from retro.video.modes import FILTERS, MODES, find_mode, unknown_mode

_LARGEST_SCALE = 16


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _whole_number(lowest: int, highest: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or int(text) < lowest or (highest is not None and int(text) > highest):
            limits = f"from {lowest} to {highest}" if highest else f"from {lowest} up"
            raise argparse.ArgumentTypeError(f"expected a whole number {limits}, not {text!r}")
        return int(text)

    return parse


def _mode(name: str) -> str:
    if name.lower() not in (*MODES, "cga"):
        raise argparse.ArgumentTypeError(str(unknown_mode(name)))
    return find_mode(name).name


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for an unknown user


def _add_window_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("display and sound").add_argument
    add("--mode", type=_mode, metavar="NAME", help="one of `retro modes`; F8 steps through them")
    add("--scale", type=_whole_number(1, _LARGEST_SCALE), metavar="N", help="window pixels to one of the mode's")
    add("--fullscreen", action="store_true", help="F11 switches")
    add("--filter", type=str.lower, choices=FILTERS, help="F7 steps through them (default: sharp)")
    add("--mute", action="store_true", help="F5 switches")
    add("--data-dir", type=_path, metavar="DIR", help="where scores, settings and captures are kept")


def _add_run_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("scripts and capture").add_argument
    add("--seed", type=int, metavar="N", help="the same seed and input give the same game")
    add("--input", type=_path, metavar="FILE", help="play an input script or a recording")
    add("--record", type=_path, metavar="FILE", help="write a recording of this run")
    add("--log", type=_path, metavar="FILE", help="write what happens, as JSON Lines")
    add("--headless", action="store_true", help="no window, and as fast as possible")
    add("--ticks", type=_whole_number(0), metavar="N", help="stop after this many ticks")
    add("--screenshot", type=_path, metavar="FILE.png", help="write the last frame, at the mode's own size")
    add("--gif", type=_path, metavar="FILE.gif", help="write the whole run as an animation")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="retro",
        description="A console for old PC and Amiga graphics. With no command, it opens the launcher.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the release")
    _add_window_options(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        # Without defaults of its own, a command leaves alone the options that were given before its name.
        return commands.add_parser(
            name, help=summary, description=summary, allow_abbrev=False, argument_default=argparse.SUPPRESS
        )

    play, view = command("play", "play a cartridge"), command("view", "show an IFF, PCX, GIF, BMP or PNG picture")
    play.add_argument("cartridge", nargs="?", help="one of `retro list`, or a FILE.py; a recording names its own")
    play.add_argument("--watch", action="store_true", help="start a FILE.py again whenever it is saved")
    view.add_argument("picture", type=_path)
    for runner in (play, view):
        _add_window_options(runner)
        _add_run_options(runner)
    command("list", "list the cartridges")
    command("modes", "list the display modes")
    return parser


def _dispatch(arguments: Sequence[str] | None) -> None:
    given = vars(_parser().parse_args(arguments))
    command = given.pop("command")
    wants_version = given.pop("version")
    # Commands are imported only when they are wanted, so that the listings stay quick.
    if wants_version or command in ("list", "modes"):
        from retro.cli.listings import print_list, print_modes, print_version

        (print_version if wants_version else print_list if command == "list" else print_modes)()
        sys.stdout.flush()
        return
    if not given.get("headless"):
        postpone_collection()
    from retro.cli.options import Options

    if command == "play":
        from retro.cli.play import run
    elif command == "view":
        from retro.cli.view import run
    else:
        from retro.cli.launch import run
    run(Options(**given))


def main(arguments: Sequence[str] | None = None) -> int:
    """Returns the exit status: 0 after a normal quit, 2 for a wrong call or input file, 1 for anything else."""
    # A polite kill completes the recording and captures, as Ctrl+C does.
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        _dispatch(arguments)
    except RetroError as error:
        report(error)
        return 2 if isinstance(error, InputError) else 1
    except KeyboardInterrupt:
        say("interrupted")
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python reports it again on the way out
        return 1
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        say(f"unexpected {type(error).__name__}: {error} (PYTHONDEVMODE=1 shows where)")
        return 1
    finally:
        signal.signal(signal.SIGTERM, previous)
    return 0
