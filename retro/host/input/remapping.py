"""Keys that the player has made to stand for other keys, or for mouse buttons."""

from collections.abc import Mapping

from retro.machine.events import Event, KeyDown, KeyUp, MouseDown, MouseUp
from retro.machine.keys import char_of


class Remapping:
    def __init__(self, keys: Mapping[str, str]) -> None:
        self._keys = keys
        self._pressed_while_typing: dict[str, bool] = {}

    def apply(self, event: Event, *, is_typing: bool) -> Event:
        """It rests while a name is typed. A key comes up as whatever it went down as."""
        if not isinstance(event, KeyDown | KeyUp) or event.key not in self._keys:
            return event
        if isinstance(event, KeyDown):
            self._pressed_while_typing[event.key] = is_typing
        if self._pressed_while_typing.get(event.key):
            return event
        device, _, name = self._keys[event.key].rpartition(" ")
        if isinstance(event, KeyUp):
            return MouseUp(name, interrupted=event.interrupted) if device else KeyUp(name, event.interrupted)
        return MouseDown(name) if device else KeyDown(name, char_of(name, shift=event.char.isupper()))
