"""What is held and where the pointer is. Keys repeat here, counted in ticks, so that a replay repeats them too."""

from collections.abc import Sequence

from retro.machine.events import Event, KeyDown, KeyRepeat, KeyUp, MouseDown, MouseMove, MouseUp
from retro.machine.keys import MODIFIERS

_REPEAT_DELAY_SECONDS = 0.3
_REPEATS_A_SECOND = 20


class InputState:
    def __init__(self, tick_rate: int, *, hears_pauses: bool = False) -> None:
        self._hears_pauses = hears_pauses
        self.pointer = (0.5, 0.5)
        self.buttons: set[str] = set()
        self.keys: dict[str, tuple[int, str]] = {}
        """For each held key, the tick at which it went down and its character."""
        self._delay = max(round(_REPEAT_DELAY_SECONDS * tick_rate), 1)
        self._interval = max(round(tick_rate / _REPEATS_A_SECOND), 1)

    def advance(self, tick: int, events: Sequence[Event]) -> list[Event]:
        """One tick's events with Shift and the pointer filled in, stray releases dropped, and repeats added."""
        result = [taken for event in events if (taken := self._take(tick, event))] if events else []
        for key, (pressed, char) in self.keys.items():
            held_for = tick - pressed - self._delay
            if held_for >= 0 and held_for % self._interval == 0 and key not in MODIFIERS:
                result.append(KeyRepeat(key, char, "shift" in self.keys))
        return result

    def _take(self, tick: int, event: Event) -> Event | None:
        # Nearly all of a long history is this case, and a `match` takes several times as long to find it.
        if type(event) is MouseMove and 0 <= event.x <= 1 and 0 <= event.y <= 1:
            self.pointer = (event.x, event.y)
            return event
        match event:
            case KeyDown(key, char):
                self.keys[key] = (tick, char)
                return KeyDown(key, char, "shift" in self.keys)
            case KeyUp(key, interrupted) if key in self.keys or (interrupted and self._hears_pauses):
                self.keys.pop(key, None)
                return event
            case MouseMove(x, y):
                self.pointer = (min(max(x, 0.0), 1.0), min(max(y, 0.0), 1.0))
                return MouseMove(*self.pointer)
            case MouseDown(button):
                self.buttons.add(button)
                return MouseDown(button, *self.pointer)
            case MouseUp(button) if button in self.buttons:
                self.buttons.remove(button)
                return MouseUp(button, *self.pointer, event.interrupted)
        return None
