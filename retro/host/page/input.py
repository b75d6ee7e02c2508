"""The page's keys, pointer and gamepads, passed on to the host's controls. `static/input.js` calls these methods."""

from types import SimpleNamespace

from retro.host.input.controls import Controls
from retro.host.page.keys import key_name
from retro.machine.keys import char_of

# The places in the W3C's standard gamepad.
_PAD_BUTTONS = {
    0: "a",
    1: "b",
    2: "x",
    3: "y",
    4: "leftshoulder",
    5: "rightshoulder",
    8: "back",
    9: "start",
    16: "guide",
}
_TRIGGERS = {6: "lefttrigger", 7: "righttrigger"}
_UP, _DOWN, _LEFT, _RIGHT, _PAD_PLACES = 12, 13, 14, 15, 17


class _Controller:
    """In place of pyglet's, which `Gamepads` opens and listens to."""

    def __init__(self) -> None:
        self.buttons = [0.0] * _PAD_PLACES

    def open(self, *_: object) -> None:
        pass

    push_handlers = remove_handlers = open


class PageInput:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._keys_down: dict[str, str] = {}
        """By its place, the name under which each went down. Shift may change what it is called meanwhile."""
        self._pads: dict[int, _Controller] = {}
        self.move, self.press_button = controls.move_pointer, controls.press_button
        self.release_button = controls.release_button

    def key_down(self, key: str, code: str, shift: bool, alt: bool, text: str) -> None:
        self._press(code or key, key_name(key, code), text, shift=shift, alt=alt)

    def key_up(self, key: str, code: str) -> None:
        if name := self._keys_down.pop(code or key, None):
            self._controls.release_key(name)

    def touch_key(self, name: str, is_down: bool) -> None:
        """One of those on the screen, by the machine's name for it."""
        device, _, button = name.rpartition(" ")
        shift = name == "shift" or "shift" in self._keys_down.values()
        if device and is_down:
            self.press_button(button)
        elif device:
            self.release_button(button)
        elif is_down:
            self._press(name, name, char_of(name, shift), shift=shift, alt=False)
        else:
            self.key_up(name, name)

    def type_text(self, text: str) -> None:
        """From a phone's keyboard, which tells of no keys."""
        self._controls.type_text(text)

    def release_all(self) -> None:
        self._keys_down.clear()
        self._controls.release_all()

    def pad_changed(self, number: int, x: float, y: float, *values: float) -> None:
        """The left stick, and how far each button is down."""
        pads = self._controls.gamepads
        if number not in self._pads:
            self._pads[number] = _Controller()
            pads.on_connect(self._pads[number])
        pad = self._pads[number]
        before, pad.buttons = pad.buttons, [*values, *[0.0] * _PAD_PLACES]
        now = pad.buttons
        for place, name in _PAD_BUTTONS.items():
            if now[place] and not before[place]:
                pads.on_button_press(pad, name)
            elif before[place] and not now[place]:
                pads.on_button_release(pad, name)
        for place, name in _TRIGGERS.items():
            pads.on_trigger_motion(pad, name, now[place])
        pads.on_dpad_motion(pad, SimpleNamespace(x=now[_RIGHT] - now[_LEFT], y=now[_UP] - now[_DOWN]))
        pads.on_stick_motion(pad, "leftstick", SimpleNamespace(x=x, y=-y))

    def pad_gone(self, number: int) -> None:
        if pad := self._pads.pop(number, None):
            self._controls.gamepads.on_disconnect(pad)

    def _press(self, place: str, name: str, text: str, *, shift: bool, alt: bool) -> None:
        self.key_up(place, place)
        self._keys_down[place] = name
        self._controls.press_key(name, shift=shift, alt=alt)
        if text:
            self._controls.type_text(text)
