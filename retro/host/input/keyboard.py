"""Turns pyglet's key symbols and text into the machine's key events."""

from retro.machine.events import Event, KeyDown, KeyUp
from retro.machine.keys import HOST_KEYS, KEYS, MODIFIERS, OTHER_KEY, char_of, key_of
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


def _shift_can_rename(key: str) -> bool:
    char = char_of(key, shift=False)
    return key == OTHER_KEY or (bool(char.strip()) and not char.isalpha() and key not in _KEYPAD_TWINS)


class Keyboard:
    """Appends to `events`, which the host empties at each tick, after `settle`.

    A key's character comes apart from its press: just after it on Windows and X11, just before it on macOS, and again
    with no press whenever the key repeats. Either order is taken on any system.
    """

    def __init__(self, events: list[Event]) -> None:
        self._events = events
        self._held: dict[str, str] = {}
        """Each key that is down, and the character that it typed."""
        self._hidden: set[str] = set()
        """Those of them that the host took for itself."""
        self._pressed_with_shift: dict[str, bool] = {}
        self._key_without_text: str | None = None
        self._text_without_key = ""

    @property
    def is_in_use(self) -> bool:
        return bool(self._held)

    def press(self, key: str, *, shift: bool, hidden: bool = False) -> None:
        """A hidden key makes no events, and nor does its text."""
        can_type = key == OTHER_KEY or bool(char_of(key, shift))
        char = self._claim_text(key) if can_type else ""
        self.settle()
        # Shift may have changed while another window had the focus.
        if key != "shift" and not shift:
            self.release("shift")
        elif key != "shift" and "shift" not in self._held:
            self._hold("shift")
        if hidden:
            self.release(key)
            self._hidden.add(key)
        else:
            self._hidden.discard(key)
        self._pressed_with_shift[key] = shift
        # A key with no name matters only if it types; NumLock is not "any key".
        if char or key != OTHER_KEY:
            self._hold(key, char)
        if can_type and not char:
            self._key_without_text = key

    def text(self, text: str) -> None:
        key = self._key_without_text
        self.settle()
        if not text.isprintable():
            return
        if key and len(text) == 1 and not self._is_repeat(text, key):
            if self._events[-1:] == [KeyDown(key)]:
                self._events.pop()
            self._hold(key, text)
        else:
            self._text_without_key = text

    def release_renamed(self, key: str) -> None:
        """As `release`, for a real keyboard, whose keys may come up under another name than they went down."""
        if key in self._held:
            self.release(key)
        elif key in _KEYPAD_TWINS:  # on Windows, with Shift
            self.release(_KEYPAD_TWINS[key])
        elif _shift_can_rename(key):  # macOS names a key by what it would type: a French 1 is & without Shift
            shift = "shift" in self._held
            held = (name for name in self._held if self._pressed_with_shift.get(name, False) != shift)
            self.release(next(filter(_shift_can_rename, held), key))

    def release_all_but_modifiers(self) -> None:
        for key in sorted(self._held.keys() - set(MODIFIERS)):
            self.release(key)

    def release(self, key: str) -> None:
        self.settle()
        if self._held.pop(key, None) is not None and key not in self._hidden:
            self._events.append(KeyUp(key))
        self._hidden.discard(key)

    def release_all(self) -> None:
        self.settle()
        for key in sorted(self._held):
            self.release(key)

    def hide_held(self) -> None:
        """As `release_all`, but for keys that are really still down: the system goes on repeating their text."""
        self.settle()
        self._events += map(KeyUp, sorted(self._held.keys() - self._hidden))
        self._hidden |= self._held.keys()

    def show_held(self) -> None:
        """Undoes `hide_held`. Shift is left out, since it is down for the console's sake."""
        for key in sorted(self._hidden & self._held.keys() - {*HOST_KEYS, "shift"}):
            self._hidden.remove(key)
            self._hold(key, self._held[key])

    def settle(self) -> None:
        """Stops waiting for the other half of a keystroke. Text alone is a repeat, or else from an input method."""
        text, self._text_without_key, self._key_without_text = self._text_without_key, "", None
        if not any(self._held.values()):
            self._events += typing_events(text)

    def _claim_text(self, key: str) -> str:
        text = self._text_without_key
        if len(text) != 1 or self._is_repeat(text, key):
            return ""
        self._text_without_key = ""
        return text

    def _is_repeat(self, text: str, pressed: str) -> bool:
        """Whether the text is from another key, still held. Shift may have changed what that one types."""
        if text.lower() == char_of(pressed, shift=False):
            return False
        typing = {key: char for key, char in self._held.items() if char and key != pressed}
        return any(text.lower() in (char.lower(), char_of(key, shift=True)) for key, char in typing.items())

    def _hold(self, key: str, char: str = "") -> None:
        self._held[key] = char
        if key not in self._hidden:
            self._events.append(KeyDown(key, char))
