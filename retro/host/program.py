"""The boundary between the host and whatever it runs."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from retro.audio.sounding import Sounding
from retro.machine.cartridge import Cartridge
from retro.machine.events import Event
from retro.video.scanout import Image


class Program(Protocol):
    @property
    def cartridge(self) -> Cartridge:
        """Its title, tick rate and controls."""

    @property
    def finished(self) -> bool: ...

    @property
    def waits_for_player(self) -> bool:
        """Whether it should pause when the window loses the focus."""

    def load(self) -> Iterable[float]:
        """Gets ready for the first tick, yielding its progress."""

    def tick(self, events: Sequence[Event]) -> None: ...

    def frame(self) -> Image: ...

    def sounding(self) -> Sounding: ...
