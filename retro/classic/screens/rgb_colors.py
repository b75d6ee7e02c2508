"""WinBGIm's RGB colours, on a screen that has only registers."""

import functools
from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import ArrayLike

from retro.video.gamut import nearest_index
from retro.video.screen import Screen

IS_RGB = 0x03000000
"""Set in a colour that holds 0xBBGGRR."""

STANDARD_COLORS = 16


def pack(red: int, green: int, blue: int) -> int:
    return IS_RGB | (blue & 0xFF) << 16 | (green & 0xFF) << 8 | red & 0xFF


def is_rgb(color: object) -> bool:
    return isinstance(color, (int, np.integer)) and int(color) >> 24 == IS_RGB >> 24


def indices_in(image: ArrayLike) -> list[int]:
    return list(np.flatnonzero(np.bincount(np.ravel(image))).tolist())


def _guns(color: int) -> list[int]:
    return list((color & 0xFFFFFF).to_bytes(3, "little"))


@functools.lru_cache(maxsize=4096)
def _nearest(color: int, registers: bytes) -> int:
    return int(nearest_index(_guns(color), np.frombuffer(registers, np.uint8).reshape(-1, 3)))


class RgbColors:
    """Of 256 registers, all but the standard sixteen are given out, from the top.

    When they run out, those that a clearing has left unused are taken back. After that, the nearest serves.
    """

    def __init__(self, screen: Screen, in_use: Callable[[], Iterable[int]]) -> None:
        self._screen, self._in_use = screen, in_use
        self._free = list(range(STANDARD_COLORS, 256)) if screen.mode.registers == 256 else []
        self._registers: dict[int, int] = {}
        self._owners: dict[int, int] = {}
        self._kept: set[int] = set()
        self._asked_since_clearing: set[int] | None = None
        """None if there has been no clearing since the unused ones were last looked for, which is slow."""

    def keep(self, image: ArrayLike) -> None:
        """For an image that the program holds, and may put down at any time."""
        if self._owners:
            self._kept.update(indices_in(image))

    def note_clearing(self) -> None:
        self._asked_since_clearing = set()

    def room(self) -> int:
        if not self._free and self._asked_since_clearing is not None:
            unwanted = self._registers.keys() - self._asked_since_clearing
            if unused := {self._registers[color] for color in unwanted} - self._kept:
                self._free = sorted(unused.difference(self._in_use()))
            for register in self._free:
                del self._registers[self._owners.pop(register)]
            self._asked_since_clearing = None
        return len(self._free)

    def register(self, color: int) -> int:
        if self._asked_since_clearing is not None:
            self._asked_since_clearing.add(color)
        if color not in self._registers:
            if not self.room():
                return _nearest(color, self._screen.getcolors().tobytes())
            self._registers[color] = register = self._free.pop()
            self._owners[register] = color
            self._screen.setcolors([_guns(color)], register)
        return self._registers[color]

    def twins(self, register: int) -> list[int]:
        """The other registers that show the same colour, of the standard ones and those that are given out."""
        if not self._owners:
            return []
        colors = self._screen.getcolors()
        alike = np.flatnonzero((colors == colors[register]).all(axis=1)).tolist()
        return [twin for twin in alike if twin != register and (twin < STANDARD_COLORS or twin in self._owners)]

    def reload(self) -> None:
        """After the palette has been reset."""
        for register, color in self._owners.items():
            self._screen.setcolors([_guns(color)], register)

    def color(self, register: int) -> int:
        """What the program called it."""
        return self._owners.get(register, register)
