"""Keys as DOS gave them to `getch`: a character's code, or a zero and then a scan code."""

import string
from collections.abc import Container, Iterable, Mapping

from retro.machine.events import Event, KeyDown, KeyRepeat, KeyUp
from retro.machine.keys import HOST_KEYS, char_of, key_of
from retro.video.fonts import encode

ESCAPE = 27
TICK_RATE = 60


def _numbered(first: int, keys: Iterable[str]) -> dict[str, int]:
    return {key: code for code, key in enumerate(keys, first)}


def _extended(scan_codes: Mapping[str, int]) -> dict[str, bytes]:
    return {key: bytes([0, code]) for key, code in scan_codes.items()}


def _characters(codes: Mapping[str, int]) -> dict[str, bytes]:
    return {key: bytes([code]) for key, code in codes.items()}


_FUNCTION_KEYS = [f"f{number}" for number in range(1, 11)]
_EDITING_KEYS = {
    **_numbered(71, ("home", "up", "pageup")),
    "left": 75,
    "right": 77,
    **_numbered(79, ("end", "down", "pagedown", "insert", "delete")),
}
_PLAIN = _characters({"backspace": 8, "tab": 9, "enter": 13, "escape": ESCAPE}) | _extended(
    _numbered(59, _FUNCTION_KEYS) | _EDITING_KEYS
)
_WITH_SHIFT = _extended({"tab": 15, **_numbered(84, _FUNCTION_KEYS)})
_WITH_CTRL = _characters(
    _numbered(1, map(key_of, string.ascii_lowercase + "[\\]6-")) | {"enter": 10, "backspace": 127}
) | _extended(
    {
        "2": 3,
        "pageup": 132,
        "up": 141,
        **_numbered(94, _FUNCTION_KEYS),
        **_numbered(115, ("left", "right", "end", "pagedown", "home")),
        **_numbered(145, ("down", "insert", "delete", "tab")),
    }
)
_WITH_ALT = _extended(
    {
        "escape": 1,
        "backspace": 14,
        "enter": 28,
        "tab": 165,
        **_numbered(16, map(key_of, "qwertyuiop[]")),
        **_numbered(30, map(key_of, "asdfghjkl;'`")),
        **_numbered(43, map(key_of, "\\zxcvbnm,./")),
        **_numbered(104, _FUNCTION_KEYS),
        **_numbered(120, map(key_of, "1234567890-=")),
        **{key: code + 80 for key, code in _EDITING_KEYS.items()},
    }
)
_MODIFIED = {"alt": _WITH_ALT, "ctrl": _WITH_CTRL, "shift": _WITH_SHIFT}
"""In the order in which the BIOS looks at the modifiers."""


def key_codes(events: Iterable[Event], held: set[str]) -> bytes:
    """What events add to the keyboard buffer. `held` has the keys that were down before them."""
    codes = b""
    for event in events:
        if isinstance(event, KeyUp):
            held.discard(event.key)
        elif isinstance(event, KeyDown | KeyRepeat) and event.key not in HOST_KEYS:
            held.add(event.key)
            codes += _codes(event, held)
    return codes


def _codes(event: KeyDown | KeyRepeat, held: Container[str]) -> bytes:
    # AltGr also counts as held, but then the key types something that is not on its cap.
    if event.char in ("", char_of(event.key, shift=False), char_of(event.key, shift=True)):
        for modifier, codes in _MODIFIED.items():
            if modifier in held and event.key in codes:
                return codes[event.key]
    return _PLAIN.get(event.key) or encode(event.char)


def bios_word(code: int) -> int:
    """A character's code, with the scan code of its key on a US keyboard in the high byte."""
    character = chr(code + ord("a") - 1 if code < ESCAPE else code)  # Ctrl+A is 1
    key = {8: "backspace", 13: "enter", ESCAPE: "escape"}.get(code) or key_of(character)
    # With Alt, most keys give their own scan code. The top row's are 118 more.
    scan = {9: 15, ord(" "): 57}.get(code) or _WITH_ALT.get(key, bytes(2))[1]
    return (scan - 118 if scan >= 120 else scan) << 8 | code
