"""The `retro` command: which commands there are, and the exit status.

A command is one module here, with `add_arguments(parser)` and `run(given)`. It is imported only when it is wanted, so
that `--help` and the listings stay quick.
"""

import argparse
import contextlib
import importlib
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from retro.cli.flags import add_window_flags
from retro.errors import InputError, RetroError
from retro.host import interrupts
from retro.host.startup.garbage import postpone_collection, resume_collection
from retro.reporting import report, say

COMMANDS = {
    "play": "play a cartridge",
    "join": "join a friend's game, by their invitation",
    "view": "show a picture, or play a ProTracker module",
    "compose": "make a ProTracker module from a score",
    "run": "run a classic graphics.h program",
    "export": "make a cartridge into a program that needs no Python, or a web page",
    "new": "start a game: a small package with art and a test",
    "list": "list the cartridges",
    "modes": "list the display modes",
}


def command_module(command: str) -> Any:
    return importlib.import_module(f"{__name__}.{command}")


class Parser(argparse.ArgumentParser):
    """A wrong call is an `InputError`. With a `command`, it takes that module's arguments."""

    command: str | None = None

    def parse_known_args(self, *args: Any, **kwargs: Any) -> Any:
        if self.command:
            command_module(self.command).add_arguments(self)
        return super().parse_known_args(*args, **kwargs)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="retro",
        description="A console for old PC and Amiga graphics. With no command, it opens the launcher.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the release")
    add_window_flags(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, description=summary, allow_abbrev=False).command = name
    return parser


def _dispatch(arguments: Sequence[str] | None) -> None:
    if arguments is None:  # the process is ours
        postpone_collection()
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # its idle threads spin, and our matrices are small
    given = _parser().parse_args(arguments)
    if given.command and getattr(given, "headless", True):  # a window does this itself, once it has started
        resume_collection()
    if given.version:
        from importlib import metadata

        print("retro", metadata.version("retro-bgi"))
    else:
        command_module(given.command or "launch").run(given)
    if sys.stdout:
        sys.stdout.flush()


def _library_lookalike() -> str:
    """`python -m` puts the current folder first, so a file there can stand in for one of Python's own."""
    with contextlib.suppress(OSError):
        if sys.path[0] == str(Path.cwd()):
            for path in Path().glob("*.py"):
                if path.stem in sys.stdlib_module_names:
                    return f"{path} is named like a library, and replaces it: rename it"
    return ""


def main(arguments: Sequence[str] | None = None) -> int:
    return exit_status(lambda: _dispatch(arguments))


def exit_status(action: Callable[[], None]) -> int:
    """0 after a normal quit, 2 for a wrong call or input file, and 1 for anything else. A failure is one line."""
    try:
        with interrupts.raised_at_once():
            action()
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
        say(f"unexpected {type(error).__name__}: {error} ({_library_lookalike() or 'PYTHONDEVMODE=1 shows where'})")
        return 1
    return 0
