"""`retro` alone: the launcher, and the games that are started from it."""

import argparse
import dataclasses
import sys
from collections.abc import Iterator, Sequence

from retro.audio.now_playing import NowPlaying
from retro.builtin.launcher.entry import Entry, WaitingGame
from retro.builtin.launcher.friend_page import NetworkChoice
from retro.builtin.launcher.scene import Choice, Launcher, launcher
from retro.cli import network
from retro.cli.options import Options, playlist_of
from retro.errors import CartridgeError, InputError, RetroError
from retro.host.loop import Host
from retro.host.playable import Playable, Playlist
from retro.host.session import Plan
from retro.machine.console import Ports
from retro.machine.events import Event
from retro.machine.loading import Loaded, installed, open_installed
from retro.machine.machine import Machine
from retro.machine.settings import Settings
from retro.machine.sound import now_playing
from retro.net.invitation import Invitation
from retro.net.messages import NetworkError
from retro.replay.commands import PLACE_NAMES
from retro.replay.places import waiting
from retro.replay.slots import SlotError
from retro.reporting import authors_traceback, report
from retro.video.scanout import Frame
from retro.video.screen import freeze


class _Launching(Playable):
    """The launcher is no game, so it needs no session: it is neither recorded nor rewound."""

    def __init__(self, entries: Sequence[Entry], settings: Settings, *, offers_friend: bool) -> None:
        self.cartridge = launcher(entries, settings, offers_friend=offers_friend)
        self._machine = Machine(self.cartridge, self.cartridge.mode, 0, Ports())

    @property
    def scene(self) -> Launcher:
        assert isinstance(self._machine.scene, Launcher)
        return self._machine.scene

    @property
    def finished(self) -> bool:
        return self._machine.console.quitting

    @property
    def waits_for_player(self) -> bool:
        return True

    @property
    def mode(self) -> str:
        return self.scene.mode_choice

    def step_mode(self, step: int) -> None:
        self.scene.turn_mode(step)

    def load(self) -> Iterator[float]:
        return self._machine.prepare()

    def tick(self, events: Sequence[Event]) -> None:
        self._machine.tick(events)

    def frame(self) -> Frame:
        return freeze(self._machine.draw())

    def now_playing(self) -> NowPlaying | None:
        return now_playing(self._machine.console)


def _installed() -> dict[str, Loaded | CartridgeError]:
    cartridges: dict[str, Loaded | CartridgeError] = {}
    for name, point in installed().items():
        try:
            if (loaded := open_installed(point)).cartridge.in_launcher:
                cartridges[name] = loaded
        except CartridgeError as error:
            report(error)
            cartridges[name] = error
    if not cartridges:
        raise RetroError("no cartridges are installed; install the project with pip, as its README says")
    return cartridges


def _entry(name: str, loaded: Loaded | CartridgeError, options: Options) -> Entry:
    if isinstance(loaded, CartridgeError):
        return Entry(name, None, str(loaded))
    owner = options.owner(loaded)
    places = waiting(options.slots(loaded, owner)).items()
    games = tuple(WaitingGame(place, slot.title, slot.date, slot.rgba) for place, slot in places)
    return Entry(
        name,
        loaded.cartridge,
        waiting=games,
        owner=owner.name,
        network_games=(*network.waiting_games(options, loaded),),
    )


def _plan(host: Host, options: Options, loaded: Loaded, choice: Choice) -> Plan:
    plan, origin = options.plan(loaded), None
    assert plan.slots
    name = choice.place or PLACE_NAMES[0]
    if not isinstance(slot := plan.slots.look_at(name), SlotError):
        origin = (name, slot) if choice.place else None
    elif choice.place or not slot.is_empty:
        host.notify(str(slot))
    return dataclasses.replace(plan, mode=host.settings.mode_for(choice.entry.owner, loaded.cartridge), origin=origin)


def _with_a_friend(host: Host, options: Options, loaded: Loaded | CartridgeError, choice: NetworkChoice) -> Playlist:
    """Whatever goes wrong is a notice, and the launcher comes back."""
    try:
        if choice.is_host:
            assert isinstance(loaded, Loaded)
            plan, saved = options.plan(loaded), choice.saved.path if choice.saved else None
            meeting = network.open_game(options, plan, host.notify, relay=choice.relay, name=choice.name, saved=saved)
        else:
            invitation = Invitation.in_text(host.clipboard.get_clipboard_text() if host.clipboard else "")
            plan = options.plan(network.invited_cartridge(invitation))
            meeting = network.call_game(options, plan.loaded, invitation, name=choice.name)
        mode = host.settings.mode_for(options.owner(plan.loaded).name, plan.loaded.cartridge)
        yield from network.network_playlist(host, dataclasses.replace(plan, mode=mode), meeting)
    except (InputError, NetworkError) as error:
        host.notify(str(error))


def _playlist(host: Host, options: Options) -> Playlist:
    cartridges = _installed()
    while True:
        entries = [_entry(name, loaded, options) for name, loaded in cartridges.items()]
        launching = _Launching(entries, host.settings, offers_friend=host.clipboard is not None)
        yield launching
        if not (choice := launching.scene.choice):
            return
        loaded = cartridges[choice.entry.name]
        try:
            if choice.friend:
                yield from _with_a_friend(host, options, loaded, choice.friend)
            else:
                assert isinstance(loaded, Loaded)
                yield from playlist_of(_plan(host, options, loaded, choice), host)
        except CartridgeError as error:
            print(authors_traceback(error), end="", file=sys.stderr)
            host.notify(str(error))


def run(given: argparse.Namespace) -> None:
    options = Options.of(given)
    flags = {"mode": options.mode, "modes": {}} if options.mode else {}
    host = options.open_host("vga", otherwise="retro play NAME --headless", **flags)
    host.run(_playlist(host, options))
