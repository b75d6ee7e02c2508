"""`retro join`."""

import argparse
from pathlib import Path

from retro.cli import network
from retro.cli.flags import add_network_flags, add_run_flags, add_window_flags
from retro.cli.options import Options
from retro.errors import InputError
from retro.files import read_text
from retro.machine.loading import is_file_name, open_named
from retro.net.invitation import Invitation

_LARGEST_FILE = 64 << 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("line", metavar="INVITATION", help="the line that the host sent, or a file that holds it")
    parser.add_argument("cartridge", nargs="?", help="your copy of the game, if it is a FILE.py")
    add_network_flags(parser, only=("--name",))
    add_window_flags(parser)
    add_run_flags(parser)


def run(given: argparse.Namespace) -> None:
    options, name = Options.of(given), given.cartridge
    is_file = len(given.line) < 250 and Path(given.line).is_file()
    invitation = Invitation.in_text(read_text(given.line, _LARGEST_FILE) if is_file else given.line)
    if options.seed not in (None, int(invitation.seed)):
        raise InputError(f"--seed {options.seed} is not the host's, which is {invitation.seed}")
    script = options.read_script(Path(name) if is_file_name(name or "") else None, ends_by_itself=True)
    loaded = network.invited_cartridge(invitation) if name is None else open_named(name)
    plan = network.plan_for(options, loaded, script)
    network.run(options, plan, lambda _: network.call_game(options, loaded, invitation, name=options.name))
