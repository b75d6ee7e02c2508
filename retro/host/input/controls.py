"""The devices' input, sorted into the console's own keys and events for the next tick."""

import contextlib
import dataclasses
from collections.abc import Callable, Iterator, Mapping

from retro.host.display.display import Display
from retro.host.input.gamepad import Gamepads
from retro.host.input.keyboard import Keyboard
from retro.host.input.mouse import Mouse
from retro.host.input.remapping import Remapping
from retro.host.overlay.signs import Sign
from retro.machine.events import Event, KeyUp, MouseUp
from retro.machine.keys import MENU_KEY


class Controls:
    """Keys and buttons have the machine's names. A place is in the surface's pixels, from its bottom left.

    `intercept` sees each key or button press first, with whether Shift is down, and returns whether the host took it.
    """

    def __init__(self, display: Display, intercept: Callable[[str, bool], bool]) -> None:
        self.pointed_at: Sign | None = None
        """While there is one, the mouse's fractions are of this sign, and not of the picture."""
        self._display, self._intercept = display, intercept
        self._events: list[Event] = []
        self._pad_events: list[Event] = []
        """Apart, since the keyboard's remapping is not for them."""
        self._keyboard, self._mouse = Keyboard(self._events), Mouse(self._events)
        self._pad_keyboard = Keyboard(self._pad_events)
        self.gamepads = Gamepads(self._pad_keyboard, self._mouse, lambda: intercept(MENU_KEY, False))
        self._remapping = Remapping({})
        self._rewind_key_held = False

    @property
    def wants_rewind(self) -> bool:
        return self._rewind_key_held or self.gamepads.wants_rewind

    @property
    def is_in_use(self) -> bool:
        """Whether anything is held, or waiting to be taken."""
        devices = (self._keyboard, self._mouse, self.gamepads)
        return bool(self._events or self._pad_events) or any(device.is_in_use for device in devices)

    def hand_over(self, keys: Mapping[str, str], *gamepads: Mapping[str, str]) -> list[Event]:
        """Starts afresh with those mappings. Returns the last events under the old ones, which leave nothing held."""
        with self._interrupting():
            self.gamepads.use_mapping(*gamepads)
            self._keyboard.hide_held()
            self._pad_keyboard.hide_held()
            self._mouse.release_all()
        last, self._remapping = self.take(0), Remapping(keys)
        return last

    def press_held_keys(self) -> None:
        """After `hand_over`, for the keys that are still down."""
        self._keyboard.show_held()
        self._pad_keyboard.show_held()

    def take(self, seconds: float, *, is_typing: bool = False) -> list[Event]:
        """The events of one tick of that length. With no length, a keystroke's other half may still be to come."""
        if seconds:
            self._keyboard.settle()
            self.gamepads.tick(seconds)
        events = [*(self._remapping.apply(event, is_typing=is_typing) for event in self._events), *self._pad_events]
        self._events.clear()
        self._pad_events.clear()
        return events

    def press_key(self, key: str, *, shift: bool, alt: bool, command: bool = False) -> None:
        """A key that is pressed with Command is macOS's shortcut, and not the game's, unless it pastes."""
        self._rewind_key_held |= key == MENU_KEY and shift
        # macOS keeps F11 for itself.
        wants_full_screen = key == "enter" and alt
        taken = self._intercept("f11" if wants_full_screen else key, shift)
        self._keyboard.press(key, shift=shift, hidden=taken or (command and key != "v"))

    def release_key(self, key: str) -> None:
        self._rewind_key_held &= key != MENU_KEY
        self._keyboard.release_renamed(key)

    def release_command(self) -> None:
        """macOS reports no release of an ordinary key while Command is down."""
        self._rewind_key_held = False
        self._keyboard.release_all_but_modifiers()

    def type_text(self, text: str) -> None:
        self._keyboard.text(text)

    def move_pointer(self, x: float, y: float) -> None:
        if sign := self.pointed_at:
            across, down = self._display.sign_pixel(sign, x, y)
            self._mouse.point(across / sign.rgba.shape[1], down / sign.rgba.shape[0])
        elif placement := self._display.placement():
            self._mouse.move(*placement.fractions(x, y))

    def press_button(self, button: str, *place: float) -> None:
        """Without a place, it is where the pointer was last."""
        if not self._intercept("mouse", False):
            if place:
                self.move_pointer(*place)
            self._mouse.press(button)

    def release_button(self, button: str) -> None:
        self._mouse.release(button)

    def release_all(self) -> None:
        self._rewind_key_held = False
        with self._interrupting():
            self._keyboard.release_all()
            self._mouse.release_all()

    @contextlib.contextmanager
    def _interrupting(self) -> Iterator[None]:
        """The releases that are made within it are the console's, so a game must not take them for a throw."""
        before = [(events, len(events)) for events in (self._events, self._pad_events)]
        yield
        for events, count in before:
            events[count:] = [
                dataclasses.replace(event, interrupted=True) if isinstance(event, KeyUp | MouseUp) else event
                for event in events[count:]
            ]
