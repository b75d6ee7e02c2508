"""The launcher's page for playing a friend, which it shows on its monitor."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from retro.builtin.launcher.backdrop import TUBE
from retro.builtin.launcher.entry import Entry
from retro.draw.box import Box
from retro.draw.canvas import Canvas
from retro.machine.events import Event, KeyDown
from retro.machine.widgets import NameEntry, Option, OptionList
from retro.net.messages import LONGEST_NAME
from retro.net.saved_games import KEPT_GAMES, SavedGame
from retro.video.modes import LAUNCHER_MODE

_HEADING = TUBE._replace(bottom=TUBE.top + 25).inset(8, 2)
_ROWS = Box(TUBE.left + 6, TUBE.top + 28, TUBE.right - 6, TUBE.bottom - 41).rows(KEPT_GAMES + 4)
_NOTE = TUBE._replace(top=TUBE.bottom - 37).inset(10, 2)
_WIDTH, _HEIGHT = LAUNCHER_MODE.width, LAUNCHER_MODE.height
_AREAS = [(row.left / _WIDTH, row.top / _HEIGHT, (row.right + 1) / _WIDTH, (row.bottom + 1) / _HEIGHT) for row in _ROWS]
_WHERE = {
    False: ("same network or VPN", "Only you and your friend talk. Nobody else is contacted."),
    True: ("over the internet", "iroh's public relays find the way. They cannot read the game."),
}


class NetworkChoice(NamedTuple):
    """The player's wish to host a game, or else to join the one whose invitation they have copied."""

    name: str
    is_host: bool = False
    relay: bool = False
    saved: SavedGame | None = None


class FriendPage:
    def __init__(self, entry: Entry, start: Callable[[NetworkChoice], None]) -> None:
        self.name = ""
        self.naming: NameEntry | None = None
        self._entry, self._start, self._relay = entry, start, False
        self._list = OptionList(self._options, _AREAS)

    def handle(self, event: Event) -> bool:
        """Says whether the page stays open."""
        is_escape = isinstance(event, KeyDown) and event.key == "escape"
        if not self.naming:
            self._list.handle(event)
            return not is_escape
        if is_escape:
            self.naming = None
        elif self.naming.handle(event):
            self.name, self.naming = self.naming.name, None
        return True

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(TUBE, "well")
        canvas.label("Play a friend", _HEADING, "gold", align="left")
        canvas.label("Esc: back", _HEADING, "dim", align="right")
        canvas.fill(_HEADING._replace(top=_HEADING.bottom + 1, bottom=_HEADING.bottom + 1), "gold")
        for number, (option, row) in enumerate(zip(self._options(), _ROWS, strict=False)):
            is_selected = number == self._list.selected
            if is_selected:
                canvas.gradient(row, "beige", 1, 0.7)
            ink = "black" if is_selected else "white" if option.is_enabled else "dim"
            canvas.label(option.label, row.inset(4, 0), ink, align="left")
            canvas.label(option.value, row.inset(4, 0), "red ink" if is_selected else "gold", align="right")
        canvas.label(self._list.option.note, _NOTE, "text", align="left", wrap=True)

    def _options(self) -> Sequence[Option[None]]:
        cartridge, (where, note) = self._entry.cartridge, _WHERE[self._relay]
        can_host = cartridge is not None and cartridge.players > 1
        invite = "You get one line to send to your friend." if can_host else "This game does not go by turns."
        name = f"{self.naming.text}_" if self.naming else self.name or "(none)"
        return [
            Option(f"Invite to {self._entry.title[:27]}", invite, self._host if can_host else None),
            Option("Paste an invitation", "Copy your friend's line first. Ctrl+V works anywhere here.", self._join),
            Option("Where", note, None, where, self._turn_where),
            Option("Your name", "The others see it when it is your turn.", self._ask_name, name),
            *(
                Option(
                    "Go on from",
                    "Send your friends the new invitation.",
                    functools.partial(self._host, game),
                    game.date,
                )
                for game in self._entry.network_games[:KEPT_GAMES]
            ),
        ]

    def _host(self, saved: SavedGame | None = None) -> None:
        self._start(NetworkChoice(self.name, True, self._relay, saved))

    def _join(self) -> None:
        self._start(NetworkChoice(self.name))

    def _turn_where(self, _: int) -> None:
        self._relay = not self._relay

    def _ask_name(self) -> None:
        self.naming = NameEntry(LONGEST_NAME, self.name)
