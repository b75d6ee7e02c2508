"""Microsoft's DOS mouse driver, which programs called through interrupt 33h.

It has a screen of its own, which is never narrower than 640: in a mode of 320 each pixel counts twice, and on the text
screen each character is 8 by 8.
"""

from collections import Counter

from retro.classic.pc.base import Pc
from retro.classic.pc.inputs import PRESSES, Place

Registers = tuple[int, int, int, int]
"""AX, BX, CX and DX."""

_RESET, _READ, _PLACE, _READ_PRESSES, _READ_RELEASES, _RANGE_ACROSS, _RANGE_DOWN = 0, 3, 4, 5, 6, 7, 8
_READ_MOTION, _SOFT_RESET = 0x0B, 0x21
_INSTALLED = 0xFFFF
_BUTTONS = tuple(PRESSES)
_WHOLE_RANGE = (0, 0x7FFF)
_POLLING_MILLISECONDS = 250


def _signed(word: int) -> int:
    return word - (word & 0x8000) * 2


class MouseDriver:
    def __init__(self) -> None:
        self._ranges = [_WHOLE_RANGE, _WHOLE_RANGE]
        self._placed: tuple[Place, tuple[int, int]] | None = None
        """Where the real pointer was, and where the program put it. A desktop's cannot be moved."""
        self._reported: Counter[int] = Counter()
        self._last_read: tuple[float, Counter[int]] | None = None
        self._last_position: tuple[int, int] | None = None

    def call(self, pc: Pc, size: tuple[int, int], grain: tuple[int, int], registers: Registers) -> Registers:
        """`size` is the driver's screen, and `grain` its smallest step. The desktop draws the pointer, so the functions
        that show, hide or shape it do nothing."""
        (function, bx, cx, dx), inputs = registers, pc.poll()
        if function in (_RESET, _SOFT_RESET):
            self._ranges, self._placed, self._reported = [_WHOLE_RANGE, _WHOLE_RANGE], None, inputs.counts.copy()
            return _INSTALLED, len(_BUTTONS), cx, dx
        if function == _READ:
            return function, self._read_buttons(pc), *self._position(inputs.state.pointer, size, grain)
        if function in (_READ_PRESSES, _READ_RELEASES):
            message = PRESSES[_BUTTONS[min(bx, len(_BUTTONS) - 1)]] + (function == _READ_RELEASES)
            count, self._reported[message] = inputs.counts[message] - self._reported[message], inputs.counts[message]
            clicks = inputs.clicks[message]
            return self._held(pc), count, *self._position(clicks[-1] if clicks else inputs.state.pointer, size, grain)
        if function == _READ_MOTION:
            x, y = self._position(inputs.state.pointer, size, grain)
            (last_x, last_y), self._last_position = self._last_position or (x, y), (x, y)
            return function, bx, x - last_x, y - last_y
        if function == _PLACE:
            self._placed = inputs.state.pointer, (max(_signed(cx), 0), max(_signed(dx), 0))
        elif function in (_RANGE_ACROSS, _RANGE_DOWN):
            self._ranges[function - _RANGE_ACROSS] = min(_signed(cx), _signed(dx)), max(_signed(cx), _signed(dx))
        return registers

    def _held(self, pc: Pc) -> int:
        return sum(1 << bit for bit, button in enumerate(_BUTTONS) if button in pc.inputs.state.buttons)

    def _read_buttons(self, pc: Pc) -> int:
        """A tap on a touchpad can be over before the next look, so a program that is polling sees it held once."""
        last, counts = self._last_read, pc.inputs.counts.copy()
        self._last_read = pc.clock(), counts
        tapped = counts - last[1] if last and pc.clock() - last[0] < _POLLING_MILLISECONDS else Counter()
        return self._held(pc) | sum(1 << bit for bit, button in enumerate(_BUTTONS) if tapped[PRESSES[button]])

    def _position(self, place: Place, size: tuple[int, int], grain: tuple[int, int]) -> tuple[int, int]:
        position = [int(fraction * length) for fraction, length in zip(place, size, strict=True)]
        if self._placed and self._placed[0] == place:
            position = list(self._placed[1])
        x, y = (
            max(low, min(value, high, length - 1)) // step * step
            for value, (low, high), length, step in zip(position, self._ranges, size, grain, strict=True)
        )
        return x, y
