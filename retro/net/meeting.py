"""Opening a network game as its host, or calling one as a guest."""

import hashlib
import importlib
import platform
import secrets
from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from retro.errors import InputError
from retro.files import naming, read_bytes
from retro.machine.cartridge import revision_to_play
from retro.machine.loading import DISTRIBUTION, Loaded
from retro.net.checked_game import CheckedGame
from retro.net.invitation import Invitation
from retro.net.links import Transport
from retro.net.messages import NetworkError
from retro.net.referee import Referee
from retro.net.saved_games import FORMAT_VERSION, LARGEST_GAME, GameFile, Heading, read_game

OpenTransport = Callable[..., Transport]


class Meeting(NamedTuple):
    """How one end reaches the others."""

    transport: Transport
    invitation: Invitation
    edition: str
    token: bytes
    name: str
    referee: Referee | None = None
    """The host's."""


def real_transport() -> OpenTransport:
    try:
        module = importlib.import_module("retro.net.iroh_transport")
    except ImportError:
        raise NetworkError('playing a friend needs iroh: in your clone of retro, run pip install ".[net]"') from None
    return module.IrohTransport  # type: ignore[no-any-return]


def check_goes_by_turns(loaded: Loaded) -> None:
    if loaded.cartridge.players < 2:
        raise InputError(f"{loaded.cartridge.title} cannot be played over a network: it does not say whose turn it is")


def _printable(text: str, limit: int) -> str:
    return "".join(filter(str.isprintable, text))[:limit]


def _edition(loaded: Loaded) -> str:
    """What two ends must have in common. A FILE.py may have another name at each, but not other code."""
    what = f"{loaded.cartridge.title} ({loaded.identity.digest[:8] or loaded.name})"
    return f"{_printable(what, 90)} revision {loaded.cartridge.revision} on retro {metadata.version(DISTRIBUTION)}"


def host(
    loaded: Loaded,
    open_transport: Callable[[], Transport],
    folder: Path,
    notify: Callable[[str], None],
    *,
    name: str = "",
    seed: int | None = None,
    revision: int | None = None,
    saved: Path | None = None,
) -> Meeting:
    """`folder` is for the cartridge's saved network games, and `saved` is one to go on with."""
    check_goes_by_turns(loaded)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    heading = Heading(FORMAT_VERSION, revision_to_play(loaded.cartridge, revision), seed, secrets.token_bytes(16))
    contents = read_bytes(saved, LARGEST_GAME) if saved else b""
    with naming(saved):
        heading, records = read_game(contents) if saved else (heading, iter(()))
        file = GameFile(folder, heading, notify, supersedes=saved)
        referee = Referee(CheckedGame(loaded, heading.seed, heading.revision), _edition(loaded), file, notify)
        referee.take_up(records)
    transport = open_transport()
    cartridge = _printable(loaded.name, 100)
    invitation = Invitation(
        cartridge, heading.revision, str(heading.seed), heading.game, referee.secret, transport.address
    )
    return Meeting(transport, invitation, _edition(loaded), referee.hosts_token, name, referee)


def join(loaded: Loaded, transport: Transport, invitation: Invitation, data_folder: Path, *, name: str = "") -> Meeting:
    """A guest is known by their computer and data folder, so they get their seat back with nothing stored."""
    home = f"{platform.node()} {data_folder.resolve()}".encode(errors="replace")
    token = hashlib.blake2b(home, key=invitation.game, digest_size=16).digest()
    return Meeting(transport, invitation, _edition(loaded), token, name)
