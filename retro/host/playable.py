"""The boundary between the host and whatever it runs: a session, the launcher or a classic program."""

from collections.abc import Generator, Iterable, Sequence
from typing import TYPE_CHECKING, Protocol

from retro.audio.now_playing import NowPlaying
from retro.machine.cartridge import Cartridge
from retro.machine.events import Event
from retro.machine.game_status import GameStatus
from retro.replay.commands import Command
from retro.replay.recent_frames import RecentFrames
from retro.replay.slots import Slot, SlotFolder
from retro.video.scanout import Image

if TYPE_CHECKING:  # a game alone starts without the network's modules
    from retro.net.messages import Person


class Game(Protocol):
    """What the menu and the bars can do with something that has a past."""

    cartridge: Cartridge
    owner: str
    """The name that its settings go by."""
    is_playback: bool
    length: int
    """A recording's ticks."""
    slots: SlotFolder | None
    """Without these the menu offers no way back in time."""
    keeps_place: bool

    @property
    def status(self) -> GameStatus:
        """A new object after each load, rewind and restart."""

    @property
    def position(self) -> int:
        """What rewinding goes by: a recording's tick, or else the game's."""

    @property
    def recent_frames(self) -> RecentFrames: ...

    def waiting_games(self) -> dict[str, Slot]:
        """Those that can be continued in place of this one, by name, the latest first."""

    def request(self, command: Command) -> None:
        """The player's command. It is performed by `Playable.work`, and a failure is only a notice."""

    def restart(self) -> None: ...

    def go_to(self, position: int) -> None:
        """A recording can go either way, and a game only back."""

    def take_over(self) -> None:
        """Drops the rest of the recording, for the player to go on from here."""


class Friends(Protocol):
    """What the menu can do with the other people in a network game. Only the host's calls have any effect."""

    @property
    def is_host(self) -> bool: ...

    @property
    def people(self) -> Sequence["Person"]: ...

    @property
    def missing(self) -> int | None:
        """The number of the person whose turn it is, if they are not there."""

    @property
    def banner(self) -> tuple[str, bool]:
        """Whose turn it is or what the game is waiting for, and whether this player may act."""

    def invite(self) -> None: ...

    def remove(self, number: int) -> None: ...

    def play_for(self, number: int) -> None: ...


class Playable:
    """A subclass needs `cartridge`, `tick` and `frame`."""

    cartridge: Cartridge
    """Its title, tick rate and controls."""

    @property
    def game(self) -> Game | None:
        return None

    @property
    def friends(self) -> Friends | None:
        return None

    @property
    def finished(self) -> bool:
        return False

    @property
    def waits_for_player(self) -> bool:
        """Whether it should pause when the window loses the focus."""
        return False

    @property
    def is_typing(self) -> bool:
        """Whether the player is entering text, such as a name."""
        return False

    @property
    def mode(self) -> str | None:
        """What `step_mode` has chosen, or None where there is no choice."""
        return None

    def step_mode(self, step: int) -> None:
        """F8 and the menu: that many modes on."""

    def pause(self, is_paused: bool) -> None:
        """The host says at each of its steps whether it is holding the ticks back."""

    def load(self) -> Iterable[float]:
        """Gets ready for the first tick, yielding its progress."""
        return ()

    def work(self) -> Iterable[float]:
        """Does whatever slow thing must come before the next tick or frame, yielding its progress."""
        return ()

    def use_idle_time(self, seconds: float) -> None:
        """The host has about that long to spare."""

    def tick(self, events: Sequence[Event]) -> None:
        raise NotImplementedError

    def frame(self) -> Image:
        raise NotImplementedError

    def keep_place(self) -> None:
        """It may be ended at any moment from now, without a word."""

    def shown(self, frame: Image) -> None:
        """That frame of its own has gone to the window."""

    def now_playing(self) -> NowPlaying | None:
        return None


Playlist = Generator[Playable, None, None]
"""Resumed when its last item has ended. If that one failed, the error is thrown into it."""
