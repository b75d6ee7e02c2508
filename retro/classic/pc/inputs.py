"""The keyboard and the mouse, as a classic program polls them."""

from collections import Counter, deque
from collections.abc import Sequence
from enum import IntEnum

from retro.classic.pc.keycodes import TICK_RATE, key_codes
from retro.machine.events import Event, KeyDown, MouseDown, MouseMove, MouseUp
from retro.machine.input_state import InputState

Place = tuple[float, float]

_KEYBOARD_BUFFER = 256
_CLICKS_KEPT = 64
_MESSAGES_KEPT = 256
_DOUBLE_CLICK_TICKS = 30


class MouseMessage(IntEnum):
    """Windows' numbers, which WinBGIm passes on."""

    WM_MOUSEMOVE = 0x200
    WM_LBUTTONDOWN = 0x201
    WM_LBUTTONUP = 0x202
    WM_LBUTTONDBLCLK = 0x203
    WM_RBUTTONDOWN = 0x204
    WM_RBUTTONUP = 0x205
    WM_RBUTTONDBLCLK = 0x206
    WM_MBUTTONDOWN = 0x207
    WM_MBUTTONUP = 0x208
    WM_MBUTTONDBLCLK = 0x209


# Each button's release and double click have the two numbers after its press.
PRESSES = {"left": 0x201, "right": 0x204, "middle": 0x207}


class Inputs:
    def __init__(self) -> None:
        self.state = InputState(TICK_RATE)
        self.codes: deque[int] = deque()
        """The keyboard buffer."""
        self.clicks: dict[int, deque[Place]] = {
            message: deque(maxlen=1 if message == MouseMessage.WM_MOUSEMOVE else _CLICKS_KEPT)
            for message in MouseMessage
        }
        """By message, oldest first. Of the moves, only the last is kept."""
        self.messages: deque[tuple[int, Place]] = deque(maxlen=_MESSAGES_KEPT)
        """The same of every kind together, in order."""
        self.counts: Counter[int] = Counter(dict.fromkeys(MouseMessage, 0))
        """How many of each message there have ever been."""
        self._unseen_presses: dict[str, bool] = {}
        self._last_press: tuple[int, MouseDown] | None = None

    def take(self, tick: int, events: Sequence[Event], *, is_typed: bool = False) -> None:
        """Typing that the program is not reading is dropped once the buffer is full. A script's never is."""
        held, taken = set(self.state.keys), self.state.advance(tick, events)
        if not is_typed or len(self.codes) < _KEYBOARD_BUFFER:
            self.codes += key_codes(taken, held)
        for event in taken:
            match event:
                case KeyDown(key):
                    self._unseen_presses[key] = True
                case MouseMove(x, y):
                    self._post(MouseMessage.WM_MOUSEMOVE, (x, y))
                case MouseUp(button, x, y):
                    self._post(PRESSES[button] + 1, (x, y))
                case MouseDown():
                    self._press(tick, event)

    def is_held(self, name: str) -> bool:
        """`name` is a key's, or "mouse left" or one of its fellows."""
        return name.removeprefix("mouse ") in (self.state.buttons if name.startswith("mouse ") else self.state.keys)

    def take_press(self, name: str) -> bool:
        """Whether it has gone down since this was last asked."""
        return self._unseen_presses.pop(name, False)

    def _post(self, message: int, place: Place) -> None:
        self.clicks[message].append(place)
        self.messages.append((message, place))
        self.counts[message] += 1

    def _press(self, tick: int, press: MouseDown) -> None:
        self._unseen_presses[f"mouse {press.button}"] = True
        self._post(PRESSES[press.button], (press.x, press.y))
        last, self._last_press = self._last_press, (tick, press)
        if last and last[1] == press and tick - last[0] <= _DOUBLE_CLICK_TICKS:
            self._post(PRESSES[press.button] + 2, (press.x, press.y))
            self._last_press = None
