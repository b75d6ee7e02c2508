"""A cartridge's canvas for the present mode, and one that is made ready in idle time for the next."""

import contextlib
import time
from collections.abc import Callable, Iterator

from retro.draw.canvas import Canvas
from retro.machine.cartridge import Cartridge, make_canvas

# Painting for another mode can take a few ticks, so it waits until the player's hands are still.
_QUIET_SECONDS = 1.0
_SECONDS_BETWEEN_WARM_UPS = 0.4


class Canvases:
    def __init__(self, cartridge: Cartridge) -> None:
        self._cartridge = cartridge
        self._present: Canvas | None = None
        self._next: Canvas | None = None
        self._preparation: Iterator[float] = iter(())
        self._needs_preparing = False
        """Whether frames must wait for the cartridge's `prepare`, which may then keep things for one mode alone."""
        self.put_off_warm_up()

    def prepare(self, mode: str, steps: Callable[[Canvas], Iterator[float]]) -> Iterator[float]:
        """Makes the canvas for a mode, if that is still to do, and takes the steps that fill its caches.

        If the very first progress that they yield is 1, the rest is left for `prepare_further`.
        """
        if self._present is not None and self._present.mode.name == mode:
            return
        self._present, self._next = self._ready_for(mode) or make_canvas(self._cartridge, mode), None
        self._preparation = steps(self._present)
        first = next(self._preparation, 1)
        self._needs_preparing = first != 1
        self.put_off_warm_up()
        if self._needs_preparing:
            yield first
            yield from self._preparation

    def prepare_further(self) -> bool:
        """Takes one step that can wait, and says whether there was one."""
        return any(True for _ in self._preparation)

    @property
    def present(self) -> Canvas:
        """The one that was last prepared."""
        assert self._present is not None
        return self._present

    def put_off_warm_up(self, seconds: float = _QUIET_SECONDS) -> None:
        self._warm_up_due = time.monotonic() + seconds

    def warm_up(self, mode: str, draw: Callable[[Canvas], object]) -> bool:
        """Takes a step towards having what is drawn cached for that mode, if one is due, and says whether it was."""
        if self._present is None or self._present.mode.name == mode or time.monotonic() < self._warm_up_due:
            return False
        # A fault in a mode that nobody has asked for must not end the game. It shows again if they do.
        with contextlib.suppress(Exception):
            if (canvas := self._ready_for(mode)) is None:
                self._next = make_canvas(self._cartridge, mode)
                return True
            if not self._needs_preparing:
                draw(canvas)
        self.put_off_warm_up(_SECONDS_BETWEEN_WARM_UPS)
        return True

    def _ready_for(self, mode: str) -> Canvas | None:
        return self._next if self._next is not None and self._next.mode.name == mode else None
