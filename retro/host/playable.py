"""The boundary between the host and whatever it runs: a session, the launcher or a classic program."""

from collections.abc import Generator, Iterable, Sequence

from retro.audio.now_playing import NowPlaying
from retro.machine.cartridge import Cartridge
from retro.machine.events import Event
from retro.video.scanout import Image


class Playable:
    """A subclass needs `cartridge`, `tick` and `frame`."""

    cartridge: Cartridge
    """Its title, tick rate and controls."""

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

    def shown(self, frame: Image) -> None:
        """That frame of its own has gone to the window."""

    def now_playing(self) -> NowPlaying | None:
        return None


Playlist = Generator[Playable, None, None]
"""Resumed when its last item has ended. If that one failed, the error is thrown into it."""
