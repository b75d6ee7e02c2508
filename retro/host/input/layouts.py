"""Mends the symbols that pyglet gives keys, so that a key has one name under any layout and with any modifier.

Under a layout with no Latin letters, keys are named for their places on a US keyboard, as Windows names them.
"""

import ctypes
import sys
from typing import Any

from pyglet.window import key as symbols

_X11_KEY_A = 38
_X11_US_LAYOUT = {
    code: ord(char)
    for first, row in ((24, "qwertyuiop[]"), (_X11_KEY_A, "asdfghjkl;'`"), (52, "zxcvbnm,./"))
    for code, char in enumerate(row, first)
}
_X11_FIRST_NON_LATIN_SYMBOL = 0x400
_X11_BACK_TAB = 0xFE20
_X11_KEY_PRESS = 2
_X11_LAYOUT_BITS = 0x6000

_US_KEYS_OF_LETTERS = {
    "ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЁЯЧСМИТЬБЮ": "qwertyuiop[]asdfghjkl;'`zxcvbnm,.",
    "ЇІЄ": "]s'",
    "ΕΡΤΥΘΙΟΠΑΣΔΦΓΗΞΚΛΖΧΨΩΒΝΜ": "ertyuiopasdfghjklzxcvbnm",
}


def name_cocoa_letters() -> None:
    """On macOS pyglet looks a key up by the capital that it types, and knows only the Latin ones."""
    if sys.platform == "darwin":
        from pyglet.libs.darwin.quartzkey import charmap

        for letters, keys in _US_KEYS_OF_LETTERS.items():
            charmap.update(zip(letters, map(ord, keys), strict=True))


class SteadyX11Keys:
    """A base for the window class, before pyglet's own. It does nothing on other systems.

    X11 names a key by what it would type just now. With Shift or NumLock changed in between, a release would not match
    its press, and the key would stay down for good.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._symbols_down: dict[int, int] = {}
        super().__init__(*args, **kwargs)

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(event)  # type: ignore[misc]
        if code := event.xkey.keycode:
            if _x11_symbol(event.xkey, code, event.xkey.state) == _X11_BACK_TAB:
                symbol = symbols.TAB
            elif (
                _x11_symbol(event.xkey, _X11_KEY_A, event.xkey.state & _X11_LAYOUT_BITS) >= _X11_FIRST_NON_LATIN_SYMBOL
            ):
                symbol = _X11_US_LAYOUT.get(code, symbol)
            symbol = self._symbols_down.setdefault(code, symbol)
            if event.type != _X11_KEY_PRESS:
                del self._symbols_down[code]
        return text, symbol

    def forget_held_keys(self) -> None:
        """Their releases go to another window, and X11's next press would be taken for a repeat."""
        self._symbols_down.clear()
        getattr(self, "pressed_keys", set()).clear()


def _x11_symbol(key_event: Any, code: int, state: int) -> int:
    """What the key with that code would be, with that layout and those modifiers."""
    from pyglet.libs.x11 import xlib

    question, symbol = xlib.XKeyEvent.from_buffer_copy(key_event), xlib.KeySym()
    question.keycode, question.state = code, state
    xlib.XLookupString(question, None, 0, ctypes.byref(symbol), None)
    return int(symbol.value)
