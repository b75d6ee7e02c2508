"""What `retro play --host`, `retro join` and the launcher share of a network game."""

from __future__ import annotations

import dataclasses
import functools
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from retro.capture.outputs import write_output
from retro.cli.options import Options
from retro.errors import InputError
from retro.host.network_session import NetworkSession, run_headless
from retro.host.playable import Playlist
from retro.host.session import Plan
from retro.machine.loading import Loaded, installed, is_file_name, open_installed
from retro.net import meeting
from retro.net.invitation import Invitation
from retro.net.meeting import Meeting
from retro.net.messages import LONGEST_NAME
from retro.net.saved_games import SavedGame, saved_games
from retro.replay.commands import Load, Restart, Rewind, Save
from retro.replay.script import Script
from retro.reporting import say

if TYPE_CHECKING:
    from retro.host.loop import Host

_NO_GOING_BACK = "a network game has no slots and no rewind"


def _folder(options: Options, loaded: Loaded) -> Path:
    return options.data_folder / "network" / options.owner(loaded).name


def waiting_games(options: Options, loaded: Loaded) -> list[SavedGame]:
    return saved_games(_folder(options, loaded))


def plan_for(options: Options, loaded: Loaded, script: Script | None) -> Plan:
    commands = [command for commands in script.commands.values() for command in commands] if script else []
    if script and (script.origin or any(isinstance(each, Save | Load | Rewind | Restart) for each in commands)):
        raise InputError(f"{options.input} goes back in time or saves a slot, and {_NO_GOING_BACK}")
    if options.load:
        raise InputError(f"--load: {_NO_GOING_BACK}")
    if options.watch:
        raise InputError("--watch cannot go with a network game")
    if len(options.name) > LONGEST_NAME or not options.name.isprintable():
        raise InputError(f"--name: a name is up to {LONGEST_NAME} printable characters")
    return dataclasses.replace(options, resume=False).plan(loaded, script)


def open_game(
    options: Options, plan: Plan, notify: Callable[[str], None], *, relay: bool, name: str, saved: Path | None = None
) -> Meeting:
    meeting.check_goes_by_turns(plan.loaded)
    listen = functools.partial(meeting.real_transport(), key=secrets.token_bytes(32), relay=relay)
    folder, revision = _folder(options, plan.loaded), plan.script.revision
    return meeting.host(plan.loaded, listen, folder, notify, name=name, seed=plan.seed, revision=revision, saved=saved)


def call_game(options: Options, loaded: Loaded, invitation: Invitation, *, name: str) -> Meeting:
    transport = meeting.real_transport()(address=invitation.address)
    return meeting.join(loaded, transport, invitation, options.data_folder, name=name)


def invited_cartridge(invitation: Invitation) -> Loaded:
    """An invitation is a stranger's word, so it can choose only among the installed cartridges."""
    if is_file_name(invitation.cartridge):
        raise InputError(f"the game is a file, {invitation.cartridge!r}; name your copy: retro join INVITATION FILE.py")
    if invitation.cartridge not in (points := installed()):
        raise InputError(f"the host plays {invitation.cartridge!r}, and you have only {', '.join(points)}")
    return open_installed(points[invitation.cartridge])


def _announce(invitation: Invitation, host: Host | None, file: Path | None) -> None:
    if file:
        write_output(file, f"{invitation}\n".encode())
    print(invitation, flush=True)
    if host and host.clipboard:
        host.clipboard.set_clipboard_text(str(invitation))
        host.notify("the invitation is copied: paste it into a message to your friend")


def network_playlist(host: Host, plan: Plan, ends: Meeting, file: Path | None = None) -> Playlist:
    with NetworkSession(plan, ends, host.notify, functools.partial(_announce, host=host, file=file)) as session:
        yield session


def run(
    options: Options, plan: Plan, meet: Callable[[Callable[[str], None]], Meeting], file: Path | None = None
) -> None:
    """`meet` is given the way to tell the player things."""
    if options.headless:
        run_headless(plan, meet(say), say, lambda invitation: _announce(invitation, None, file))
        return
    meeting.real_transport()  # so that no window opens only to say that it is missing
    host = options.open_host(plan.mode or plan.loaded.cartridge.mode)
    host.run(network_playlist(host, options.in_remembered_mode(plan, host), meet(host.notify), file))


def run_as_host(options: Options, loaded: Loaded, script: Script | None) -> None:
    meeting.check_goes_by_turns(loaded)
    plan, saved = plan_for(options, loaded, script), None
    if options.resume:
        if not (games := waiting_games(options, loaded)):
            raise InputError(f"there is no saved network game of {loaded.cartridge.title}")
        saved = games[0].path
    meet = functools.partial(open_game, options, plan, relay=options.relay, name=options.name, saved=saved)
    run(options, plan, meet, options.invitation)
