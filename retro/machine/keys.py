"""The names of the keys, and what each types on the US layout that input scripts assume."""

import string

from retro.machine.events import BUTTONS

_SYMBOLS = {
    "space": "  ",
    "grave": "`~",
    "minus": "-_",
    "equal": "=+",
    "bracketleft": "[{",
    "bracketright": "]}",
    "backslash": "\\|",
    "semicolon": ";:",
    "apostrophe": "'\"",
    "comma": ",<",
    "period": ".>",
    "slash": "/?",
}
_CHARS = {
    **{letter: letter + letter.upper() for letter in string.ascii_lowercase},
    **{digit: digit + shifted for digit, shifted in zip(string.digits, ")!@#$%^&*(", strict=True)},
    **_SYMBOLS,
}
_KEYPAD_CHARS = {f"kp{digit}": digit * 2 for digit in string.digits}
_KEY_FOR_CHAR = {char: key for key, chars in _CHARS.items() for char in chars}

OTHER_KEY = "other"
"""Any key that types a character but has no name here."""

MODIFIERS = ("shift", "ctrl", "alt")

KEYS = frozenset(
    {
        *_CHARS,
        *_KEYPAD_CHARS,
        *MODIFIERS,
        *(f"f{number}" for number in range(1, 13)),
        *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
        *("enter", "escape", "tab", "backspace", "delete", "insert", OTHER_KEY),
    }
)

MENU_KEY, NEXT_MODE_KEY = "f6", "f8"
HOST_KEYS = frozenset({"f2", "f5", MENU_KEY, "f7", NEXT_MODE_KEY, "f9", "f11", "f12"})
"""These belong to the console, and never reach a cartridge."""

ACTIONS = (
    *("enter", "escape", "space", "backspace", "tab", *MODIFIERS, "up", "down", "left", "right"),
    *(f"mouse {button}" for button in BUTTONS),
)
ACTIONS += tuple(sorted(KEYS - HOST_KEYS - {*ACTIONS, OTHER_KEY}, key=lambda key: (len(key), key)))
"""What a pad's button or a remapped key can stand for, the commonest first."""
STICK_ACTIONS = ("arrows", "pointer")

PAD_KEYS = {
    "a": "enter",
    "b": "escape",
    "x": "space",
    "y": "backspace",
    "start": "enter",
    "back": "escape",
    "leftshoulder": "shift",
    "rightshoulder": "shift",
    "stick": "arrows",
}
"""What a gamepad does unless the cartridge says otherwise. The d-pad is always the arrow keys."""

_ALIASES = {
    "esc": "escape",
    "return": "enter",
    "kpenter": "enter",
    "del": "delete",
    "lshift": "shift",
    "rshift": "shift",
    **{chars[0]: key for key, chars in _SYMBOLS.items()},
}


def find_key(name: str) -> str | None:
    """The key that a person means by `name`, in any letter case."""
    key = _ALIASES.get(name.lower(), name.lower())
    return key if key in KEYS else None


def char_of(key: str, shift: bool) -> str:
    chars = _CHARS.get(key) or _KEYPAD_CHARS.get(key)
    return chars[shift] if chars else ""


def key_of(char: str) -> str:
    return _KEY_FOR_CHAR.get(char, OTHER_KEY)
