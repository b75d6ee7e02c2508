"""A PC with no window, whose keys come from a script and whose clock moves only when the program waits."""

from collections import deque

from retro.errors import RetroError
from retro.host.classic.keycodes import ESCAPE, TICK_RATE, DosKeyboard
from retro.replay.script import parse_script
from retro.video.screen import Screen

_POLL_MILLISECONDS = 1
_PATIENCE_MILLISECONDS = 1000
_MOST_ESCAPES = 100


class HeadlessPc:
    """When the script runs out, Esc is pressed once a second, so that a program that waits for a key still ends."""

    screen: Screen | None
    """The last screen that the program had."""
    milliseconds: float
    tones: list[tuple[float, float]]
    """Each `sound` as (milliseconds, hertz); 0 hertz is `nosound`."""

    closed = False

    def __init__(self, script: str = "") -> None:
        self.screen, self.milliseconds, self.tones = None, 0, []
        self._escapes = 0
        keyboard = DosKeyboard()
        self._keys = deque(
            (tick * 1000 / TICK_RATE, code)
            for tick, events in sorted(parse_script(script).events.items())
            for code in keyboard.codes(tick, events)
        )

    def show(self, screen: Screen) -> None:
        self.screen = screen

    def kbhit(self) -> bool:
        self.milliseconds += _POLL_MILLISECONDS
        return self._next_key_time() <= self.milliseconds

    def getch(self) -> int:
        self.milliseconds = max(self.milliseconds, self._next_key_time())
        return self._keys.popleft()[1]

    def delay(self, milliseconds: float) -> None:
        self.milliseconds += milliseconds

    def sound(self, hertz: float) -> None:
        self.tones.append((self.milliseconds, hertz))

    def close(self) -> None:
        pass

    def _next_key_time(self) -> float:
        if not self._keys:
            self._escapes += 1
            if self._escapes > _MOST_ESCAPES:
                raise RetroError("the program still wants keys after the script's last, and Esc does not end it")
            self._keys.append((self.milliseconds + _PATIENCE_MILLISECONDS, ESCAPE))
        return self._keys[0][0]
