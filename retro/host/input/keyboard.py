"""Turns pyglet's key symbols and text into the machine's key events."""

from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.keys import KEYS, MODIFIERS, OTHER_KEY, key_of
from retro.replay.script import typing_events

# What the keypad's digits are with NumLock off.
_KEYPAD_TWINS = dict(
    zip(
        ("insert", "end", "down", "pagedown", "left", "begin", "right", "home", "up", "pageup"),
        (f"kp{digit}" for digit in range(10)),
        strict=True,
    )
)
_KEYPAD_TWINS |= {digit: plain for plain, digit in _KEYPAD_TWINS.items()}

_NAMES = {
    **{f"NUM_{digit}": f"kp{digit}" for digit in range(10)},
    **dict.fromkeys(("RETURN", "ENTER", "NUM_ENTER"), "enter"),
    **dict.fromkeys(("LSHIFT", "RSHIFT"), "shift"),
    **dict.fromkeys(("LCTRL", "RCTRL"), "ctrl"),
    **dict.fromkeys(("LALT", "RALT", "LOPTION", "ROPTION"), "alt"),
    **dict.fromkeys(("NUM_PRIOR", "NUM_PAGE_UP"), "pageup"),
    **dict.fromkeys(("NUM_NEXT", "NUM_PAGE_DOWN"), "pagedown"),
}


def key_name(symbol: int, symbol_name: str) -> str:
    """`symbol_name` is pyglet's name for the symbol, such as NUM_UP."""
    if 0x20 <= symbol < 0x7F:
        return key_of(chr(symbol))
    plain = symbol_name.removeprefix("NUM_").lower()
    return _NAMES.get(symbol_name) or (plain if plain in KEYS else OTHER_KEY)


class Keyboard:
    """Appends to `events`, which the host empties at each tick."""

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._held: dict[str, str] = {}
        """Each key that is down, and the character that it typed."""
        self._awaiting_text: str | None = None

    def press(self, key: str, *, shift: bool) -> None:
        # Shift may have changed while another window had the focus.
        if key != "shift" and not shift:
            self.release("shift")
        elif key != "shift" and "shift" not in self._held:
            self._hold(KeyDown("shift"))
        self._awaiting_text = None if key in MODIFIERS else key
        # A key with no name matters only if it types; NumLock is not "any key".
        if key != OTHER_KEY:
            self._hold(KeyDown(key))

    def text(self, text: str) -> None:
        """The system sends a key's character just after its press, and again whenever it repeats."""
        key, self._awaiting_text = self._awaiting_text, None
        # With Shift pressed in between, a repeat comes as another character, but still without a press of its own.
        is_repeat = any(self._held.values()) if key is None else key == OTHER_KEY and text in self._held.values()
        if is_repeat or not text.isprintable():
            return
        if len(text) == 1 and key == OTHER_KEY:
            self._hold(KeyDown(key, text))
        elif len(text) == 1 and key and self._events and self._events[-1] == KeyDown(key):
            self._events.pop()
            self._hold(KeyDown(key, text))
        else:  # from a dead key or an input method
            self._events += typing_events(text)

    def release(self, key: str) -> None:
        # On Windows, Shift can make a keypad key come up under its other name.
        key = key if key in self._held else _KEYPAD_TWINS.get(key, key)
        if key in self._held:
            del self._held[key]
            self._events.append(KeyUp(key))

    def release_all(self) -> None:
        for key in sorted(self._held):
            self.release(key)

    def _hold(self, event: KeyDown) -> None:
        self._held[event.key] = event.char
        self._events.append(event)
