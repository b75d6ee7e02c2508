"""pyglet's keys and mouse buttons, under the machine's names."""

from typing import Any

from pyglet.event import EVENT_HANDLED
from pyglet.window import key as symbols, mouse as buttons

from retro.host.input.controls import Controls
from retro.host.input.keyboard import key_name
from retro.machine.keys import OTHER_KEY

_BUTTONS = {buttons.LEFT: "left", buttons.MIDDLE: "middle", buttons.RIGHT: "right"}


def _name(symbol: int | None) -> str:
    """macOS has no symbol for a key such as é."""
    return OTHER_KEY if symbol is None else key_name(symbol, symbols.symbol_string(symbol))


class WindowInput:
    """The `on_` methods are pyglet's window events."""

    def __init__(self, window: Any, controls: Controls) -> None:
        self._window, self._controls = window, controls
        window.push_handlers(self)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        shift, alt = bool(modifiers & symbols.MOD_SHIFT), bool(modifiers & (symbols.MOD_ALT | symbols.MOD_OPTION))
        command = bool(modifiers & symbols.MOD_COMMAND)
        self._controls.press_key(_name(symbol), shift=shift, alt=alt, command=command)
        return EVENT_HANDLED  # or Esc would close the window

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if symbol in (symbols.LCOMMAND, symbols.RCOMMAND):
            self._controls.release_command()
        else:
            self._controls.release_key(_name(symbol))

    def on_text(self, text: str) -> None:
        self._controls.type_text(text)

    def on_mouse_motion(self, x: float, y: float, *_: float) -> None:
        self._controls.move_pointer(x, y)

    on_mouse_drag = on_mouse_motion

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._controls.press_button(_BUTTONS[button], x, y)

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        if button in _BUTTONS:
            self._controls.release_button(_BUTTONS[button])

    def on_deactivate(self) -> None:
        self._controls.release_all()
        self._window.forget_held_keys()
