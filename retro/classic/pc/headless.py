"""A PC with no window, whose keys come from a script and whose clock moves only when the program waits."""

import math
from collections import deque

from retro.classic.pc.base import Pc
from retro.classic.pc.inputs import Inputs
from retro.classic.pc.keycodes import TICK_RATE
from retro.errors import RetroError
from retro.machine.events import Event, KeyDown, KeyUp
from retro.replay.script import Script, parse_script

_POLL_MILLISECONDS = 1
_PATIENCE_MILLISECONDS = 1000
_HOLD_MILLISECONDS = 100
_MOST_ESCAPES = 100
_ROUNDING = 1e-6


class HeadlessPc(Pc):
    """When the script runs out, Esc is pressed once a second, so that a program that waits for a key still ends."""

    milliseconds: float
    tones: list[tuple[float, float]]
    """Each `sound` as (milliseconds, hertz); 0 hertz is `nosound`."""

    def __init__(self, script: str | Script = "", *, ticks: int | None = None) -> None:
        """After `ticks`, it is as if the window had been closed."""
        super().__init__()
        self.milliseconds, self.tones = 0, []
        events = (parse_script(script) if isinstance(script, str) else script).events
        self._coming: deque[tuple[float, list[Event]]] = deque(
            (tick * 1000 / TICK_RATE, events[tick]) for tick in sorted(events)
        )
        self._last_moment = math.inf if ticks is None else ticks * 1000 / TICK_RATE
        self._ticks = 0
        self._escapes = 0

    def clock(self) -> float:
        return self.milliseconds

    def poll(self) -> Inputs:
        self.delay(_POLL_MILLISECONDS)
        self._expect_input()
        return self.inputs

    def kbhit(self) -> bool:
        self._run_until(self.milliseconds + _POLL_MILLISECONDS)
        if not self.inputs.codes:
            self._expect_input()
        return bool(self.inputs.codes)

    def getch(self) -> int:
        self.delay(0)
        while not (self.inputs.codes or self.closed):
            self._expect_input()
            self._run_until(max(self._coming[0][0], self.milliseconds))
        return self.inputs.codes.popleft() if self.inputs.codes else 0

    def delay(self, milliseconds: float) -> None:
        self._run_until(self.milliseconds + milliseconds)

    def sound(self, hertz: float) -> None:
        self.tones.append((self.milliseconds, hertz))

    def _run_until(self, moment: float) -> None:
        if moment >= self._last_moment:
            self.closed, moment = True, self._last_moment
        while self.on_tick and (due := (self._ticks + 1) * 1000 / TICK_RATE) <= moment:
            self._ticks, self.milliseconds = self._ticks + 1, due
            if self.screen:
                self.on_tick()
        self.milliseconds = moment
        while self._coming and self._coming[0][0] <= moment + _ROUNDING:
            when, events = self._coming.popleft()
            self.inputs.take(round(when * TICK_RATE / 1000), events)

    def _expect_input(self) -> None:
        """The program wants something that has not come yet."""
        if self._coming:
            return
        if self._escapes and "escape" in self.inputs.state.keys:
            # Counted from when the program looks, however long its delays are, and it may ask for other keys first.
            self._coming.append((self.milliseconds + _HOLD_MILLISECONDS, [KeyUp("escape")]))
        self._escapes += 1
        if self._escapes > _MOST_ESCAPES and self._last_moment == math.inf:
            raise RetroError("the program still wants keys after the script's last, and Esc does not end it")
        self._coming.append((self.milliseconds + _PATIENCE_MILLISECONDS, [KeyDown("escape")]))
