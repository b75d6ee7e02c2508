"""How a classic screen takes what a C program would pass: floats, any coordinate, and WinBGIm's RGB colours."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from retro.classic.c_values import truncated
from retro.classic.screens.rgb_colors import STANDARD_COLORS
from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.arguments import Integers, integer, integer_array
from retro.video.screen.adapter import Adapter

_Numbers = TypeVar("_Numbers", int, Integers)


class CAdapter(Adapter):
    def __init__(self, register_for: Callable[[int], int]) -> None:
        self._register_for = register_for
        self.wraps_round = True
        """Borland's `int` wrapped round at 16 bits. WinBGIm's had 32, so what is far off the screen stays there."""

    def place(self, name: str, value: Any) -> int:
        if type(value) is int and SHORT_MIN <= value <= SHORT_MAX:
            return value
        number = integer(name, truncated(value))
        return _wrapped(number) if self.wraps_round else max(SHORT_MIN, min(number, SHORT_MAX))

    def places(self, **named: Any) -> list[int]:
        return [self.place(name, value) for name, value in named.items()]

    def corner(self, x: Any, y: Any) -> list[int]:
        return self.places(x=x, y=y)

    def place_array(self, name: str, values: Any) -> Integers:
        try:
            numbers = integer_array(name, truncated(values))
        except ValueError:  # one is beyond 64 bits
            numbers = np.vectorize(self.place)(name, np.array(values, object))
        return _wrapped(numbers) if self.wraps_round else numbers.clip(SHORT_MIN, SHORT_MAX)

    def color(self, name: str, value: Any) -> int:
        return self._register_for(integer(name, truncated(value)))

    def color_array(self, name: str, values: Any) -> Integers:
        colors = integer_array(name, truncated(values))
        if ((colors >= 0) & (colors < STANDARD_COLORS)).all():
            return colors
        different, places = np.unique(colors, return_inverse=True)
        registers = np.array([self._register_for(color) for color in different.tolist()], np.int64)
        return registers[places].reshape(colors.shape)


def _wrapped(number: _Numbers) -> _Numbers:
    return (number - SHORT_MIN & 0xFFFF) + SHORT_MIN
