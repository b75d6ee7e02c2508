"""The window's input, sorted into the host's own keys and events for the next tick."""

from collections.abc import Callable, Mapping
from typing import Any

from pyglet.event import EVENT_HANDLED
from pyglet.window import key as symbols, mouse as buttons

from retro.host.display.display import Display
from retro.host.input.gamepad import Gamepads
from retro.host.input.keyboard import Keyboard, key_name
from retro.host.input.mouse import Mouse
from retro.machine.events import Event, KeyDown, KeyUp, MouseMove, MouseUp
from retro.machine.keys import NEXT_MODE_KEY, OTHER_KEY

_NEXT_MODE = KeyDown(NEXT_MODE_KEY)
_BUTTONS = {buttons.LEFT: "left", buttons.MIDDLE: "middle", buttons.RIGHT: "right"}


def _name(symbol: int | None) -> str:
    """macOS has no symbol for a key such as é."""
    return OTHER_KEY if symbol is None else key_name(symbol, symbols.symbol_string(symbol))


class Controls:
    """The `on_` methods are pyglet's window events.

    `intercept` sees each key or button press first, and returns whether the host took it.
    """

    def __init__(self, window: Any, display: Display, intercept: Callable[[str], bool]) -> None:
        self._window, self._display, self._intercept = window, display, intercept
        self._events: list[Event] = []
        self._keyboard, self._mouse = Keyboard(self._events), Mouse(self._events)
        self._gamepads = Gamepads(self._keyboard, self._mouse)
        window.push_handlers(self)

    def find_gamepads(self) -> None:
        self._gamepads.discover()

    def begin(self, gamepad: Mapping[str, str]) -> None:
        """Starts a program with nothing held and nothing waiting."""
        self._gamepads.use_mapping(gamepad)
        self.release_all()
        self._events.clear()

    def take(self, seconds: float) -> list[Event]:
        """The events of one tick of that length."""
        self._keyboard.settle()
        self._gamepads.tick(seconds)
        events = self._events.copy()
        self._events.clear()
        return events

    def discard_presses(self) -> None:
        """While play is halted. Releases are kept, so that nothing is left held, and so is F8."""
        self._keyboard.settle()
        kept = {type(event) if isinstance(event, MouseMove) else event: event for event in self._events}
        self._events[:] = [
            event for event in kept.values() if isinstance(event, KeyUp | MouseUp | MouseMove) or event == _NEXT_MODE
        ]

    @property
    def wants_next_mode(self) -> bool:
        return _NEXT_MODE in self._events

    def release_all(self) -> None:
        self._keyboard.release_all()
        self._mouse.release_all()

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        key = _name(symbol)
        # macOS keeps F11 for itself.
        wants_full_screen = key == "enter" and modifiers & (symbols.MOD_ALT | symbols.MOD_OPTION)
        taken = self._intercept("f11" if wants_full_screen else key)
        self._keyboard.press(key, shift=bool(modifiers & symbols.MOD_SHIFT), hidden=taken)
        return EVENT_HANDLED  # or Esc would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        self._keyboard.release(_name(symbol))

    def on_text(self, text: str) -> None:
        self._keyboard.text(text)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        if placement := self._display.placement():
            self._mouse.move(*placement.fractions(x, y))

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS and not self._intercept("mouse"):
            self.on_mouse_motion(x, y)
            self._mouse.press(_BUTTONS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._mouse.release(_BUTTONS[button])

    def on_deactivate(self) -> None:
        self.release_all()
        self._window.forget_held_keys()
