"""The window's input, sorted into the console's own keys and events for the next tick."""

from collections.abc import Callable, Mapping
from typing import Any

from pyglet.event import EVENT_HANDLED
from pyglet.window import key as symbols, mouse as buttons

from retro.host.display.display import Display
from retro.host.input.gamepad import Gamepads
from retro.host.input.keyboard import Keyboard, key_name, remapped
from retro.host.input.mouse import Mouse
from retro.host.overlay.signs import Sign
from retro.machine.events import Event
from retro.machine.keys import MENU_KEY, OTHER_KEY

_BUTTONS = {buttons.LEFT: "left", buttons.MIDDLE: "middle", buttons.RIGHT: "right"}


def _name(symbol: int | None) -> str:
    """macOS has no symbol for a key such as é."""
    return OTHER_KEY if symbol is None else key_name(symbol, symbols.symbol_string(symbol))


class Controls:
    """The `on_` methods are pyglet's window events.

    `intercept` sees each key or button press first, with whether Shift is down, and returns whether the host took it.
    """

    def __init__(self, window: Any, display: Display, intercept: Callable[[str, bool], bool]) -> None:
        self.pointed_at: Sign | None = None
        """While there is one, the mouse's fractions are of this sign, and not of the picture."""
        self._window, self._display, self._intercept = window, display, intercept
        self._events: list[Event] = []
        self._pad_events: list[Event] = []
        """Apart, since the keyboard's remapping is not for them."""
        self._keyboard, self._mouse = Keyboard(self._events), Mouse(self._events)
        self._pad_keyboard = Keyboard(self._pad_events)
        self._gamepads = Gamepads(self._pad_keyboard, self._mouse, lambda: intercept(MENU_KEY, False))
        self._keys: Mapping[str, str] = {}
        self._rewind_key_held = False
        window.push_handlers(self)

    @property
    def wants_rewind(self) -> bool:
        return self._rewind_key_held or self._gamepads.wants_rewind

    @property
    def is_in_use(self) -> bool:
        """Whether anything is held, or waiting to be taken."""
        devices = (self._keyboard, self._mouse, self._gamepads)
        return bool(self._events or self._pad_events) or any(device.is_in_use for device in devices)

    def find_gamepads(self) -> None:
        self._gamepads.discover()

    def hand_over(self, keys: Mapping[str, str], gamepad: Mapping[str, str]) -> list[Event]:
        """Starts afresh with those mappings. Returns the last events under the old ones, which leave nothing held."""
        self._gamepads.use_mapping(gamepad)
        self._keyboard.hide_held()
        self._pad_keyboard.hide_held()
        self._mouse.release_all()
        last, self._keys = self.take(0), keys
        return last

    def take(self, seconds: float) -> list[Event]:
        """The events of one tick of that length. With no length, a keystroke's other half may still be to come."""
        if seconds:
            self._keyboard.settle()
            self._gamepads.tick(seconds)
        events = [*(remapped(event, self._keys) for event in self._events), *self._pad_events]
        self._events.clear()
        self._pad_events.clear()
        return events

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        key, shift = _name(symbol), bool(modifiers & symbols.MOD_SHIFT)
        self._rewind_key_held |= key == MENU_KEY and shift
        # macOS keeps F11 for itself.
        wants_full_screen = key == "enter" and modifiers & (symbols.MOD_ALT | symbols.MOD_OPTION)
        taken = self._intercept("f11" if wants_full_screen else key, shift)
        self._keyboard.press(key, shift=shift, hidden=taken)
        return EVENT_HANDLED  # or Esc would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._rewind_key_held &= _name(symbol) != MENU_KEY
        self._keyboard.release(_name(symbol))

    def on_text(self, text: str) -> None:
        self._keyboard.text(text)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        if sign := self.pointed_at:
            across, down = self._display.sign_pixel(sign, x, y)
            self._mouse.point(across / sign.rgba.shape[1], down / sign.rgba.shape[0])
        elif placement := self._display.placement():
            self._mouse.move(*placement.fractions(x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS and not self._intercept("mouse", False):
            self.on_mouse_motion(x, y)
            self._mouse.press(_BUTTONS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._mouse.release(_BUTTONS[button])

    def on_deactivate(self) -> None:
        self._rewind_key_held = False
        self._keyboard.release_all()
        self._mouse.release_all()
        self._window.forget_held_keys()
