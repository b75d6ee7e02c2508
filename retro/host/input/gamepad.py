"""Gamepads act as keys and as the mouse, so cartridges and recordings need know nothing about them."""

import contextlib
import math
from collections.abc import Callable, Mapping
from typing import Any

from retro.host.input.keyboard import Keyboard
from retro.host.input.mouse import Mouse
from retro.machine.keys import PAD_KEYS, char_of

# A stick has to go further to press a direction than to keep it, or it would chatter at the boundary.
_PRESS_AT, _RELEASE_AT = 0.6, 0.4
_DEAD_ZONE = 0.15
_PICTURES_A_SECOND = 0.9

_MENU_CHORD = frozenset({"start", "back"})
_CHORD_SECONDS = 0.15
"""Start or Back waits that long for the other before it reaches the game, where Back could mean "quit"."""


class _Pad:
    def __init__(self, is_second: bool = False) -> None:
        self.is_second = is_second
        self.directions: set[str] = set()
        self.buttons: set[str] = set()
        self.dpad = self.stick = (0.0, 0.0)
        self.triggers: set[str] = set()
        self.half_chord: str | None = None
        self.seconds_left = 0.0


def _directions(vector: tuple[float, float], held: set[str]) -> set[str]:
    x, y = vector
    pushes = {"right": x, "left": -x, "up": y, "down": -y}
    return {key for key, push in pushes.items() if push > (_RELEASE_AT if key in held else _PRESS_AT)}


class Gamepads:
    """The `on_` methods are pyglet's controller events."""

    def __init__(self, keyboard: Keyboard, mouse: Mouse, open_menu: Callable[[], object]) -> None:
        self._keyboard, self._mouse, self._open_menu = keyboard, mouse, open_menu
        self._manager: Any = None
        self._pads: dict[Any, _Pad] = {}
        self._mappings = (dict(PAD_KEYS),) * 2
        """For the first player's pad and for the second's."""
        self._held: set[str] = set()

    @property
    def wants_rewind(self) -> bool:
        """It takes both triggers, since one is easily pulled by accident and a rewound game enters no record."""
        return any(len(pad.triggers) == 2 for pad in self._pads.values())

    @property
    def is_in_use(self) -> bool:
        pads = self._pads.values()
        return bool(self._held) or any(pad.half_chord or math.hypot(*pad.stick) > _DEAD_ZONE for pad in pads)

    def discover(self) -> None:
        if self._manager:
            return
        # Without /dev/input, or the right to read it, there are simply no pads.
        with contextlib.suppress(Exception):
            from pyglet.input import ControllerManager

            self._manager = ControllerManager()
            self._manager.push_handlers(self)
            for controller in self._manager.get_controllers():
                self.on_connect(controller)

    def use_mapping(self, first: Mapping[str, str], second: Mapping[str, str] | None = None) -> None:
        """Where the first pad differs from the usual, and where the second differs from the first."""
        for pad in self._pads.values():
            pad.buttons.clear()  # the press that started a game is not meant for it
            pad.half_chord = None
        self._mappings = ({**PAD_KEYS, **first}, {**PAD_KEYS, **first, **(second or {})})
        self._send_changes()

    def tick(self, seconds: float) -> None:
        for pad in self._pads.values():
            pad.seconds_left -= seconds
            if pad.seconds_left <= 0:
                self._give_up_chord(pad)
            if self._mappings[pad.is_second]["stick"] == "pointer" and (push := math.hypot(*pad.stick)) > _DEAD_ZONE:
                # Squared, for fine aim near the centre.
                step = min((push - _DEAD_ZONE) / (1 - _DEAD_ZONE), 1) ** 2 * _PICTURES_A_SECOND * seconds / push
                x, y = self._mouse.position
                self._mouse.move(x + pad.stick[0] * step * 3 / 4, y - pad.stick[1] * step)

    def on_connect(self, controller: Any) -> None:
        with contextlib.suppress(Exception):  # gone again already, or another program's
            controller.open()
            controller.push_handlers(self)
            # A pad that is plugged in again takes the seat that it left.
            seats = [pad.is_second for pad in self._pads.values()]
            self._pads[controller] = _Pad(is_second=False in seats and True not in seats)

    def on_disconnect(self, controller: Any) -> None:
        if self._pads.pop(controller, None):
            controller.remove_handlers(self)
            self._send_changes()

    def on_button_press(self, controller: Any, button: str) -> None:
        pad = self._pad(controller)
        if button == "guide" or {button, pad.half_chord or "", *pad.buttons} >= _MENU_CHORD:
            pad.half_chord = None
            self._open_menu()
        elif button in _MENU_CHORD:
            pad.half_chord, pad.seconds_left = button, _CHORD_SECONDS
        else:
            pad.buttons.add(button)
            self._send_changes()

    def on_button_release(self, controller: Any, button: str) -> None:
        pad = self._pad(controller)
        if button == pad.half_chord:
            self._give_up_chord(pad)
        pad.buttons.discard(button)
        self._send_changes()

    def on_trigger_motion(self, controller: Any, trigger: str, value: float) -> None:
        triggers = self._pad(controller).triggers
        if value > (_RELEASE_AT if trigger in triggers else _PRESS_AT):
            triggers.add(trigger)
        else:
            triggers.discard(trigger)

    def on_dpad_motion(self, controller: Any, vector: Any) -> None:
        self._pad(controller).dpad = (vector.x, vector.y)
        self._send_changes()

    def on_stick_motion(self, controller: Any, stick: str, vector: Any) -> None:
        if stick == "leftstick":
            self._pad(controller).stick = (vector.x, vector.y)
            self._send_changes()

    def _pad(self, controller: Any) -> _Pad:
        """A last event may still arrive from one that was pulled out."""
        return self._pads.get(controller) or _Pad()

    def _give_up_chord(self, pad: _Pad) -> None:
        if pad.half_chord:
            pad.buttons.add(pad.half_chord)
            pad.half_chord = None
            self._send_changes()

    def _send_changes(self) -> None:
        wanted: set[str] = set()
        for pad in self._pads.values():
            mapping = self._mappings[pad.is_second]
            vectors = (pad.dpad, pad.stick) if mapping["stick"] == "arrows" else (pad.dpad,)
            pad.directions = {direction for vector in vectors for direction in _directions(vector, pad.directions)}
            wanted |= {mapping[button] for button in pad.buttons if button in mapping}
            wanted |= {mapping.get(direction, direction) for direction in pad.directions}
        released, pressed, self._held = self._held - wanted, wanted - self._held, wanted
        for name in sorted(released):
            if name.startswith("mouse "):
                self._mouse.release(name.removeprefix("mouse "))
            else:
                self._keyboard.release(name)
        for name in sorted(pressed):
            if name.startswith("mouse "):
                self._mouse.press(name.removeprefix("mouse "))
            else:
                self._keyboard.press(name, shift="shift" in wanted)
                if char := char_of(name, shift=False):
                    self._keyboard.text(char)
