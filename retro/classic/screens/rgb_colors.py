"""WinBGIm's RGB colours, on a screen that has only registers."""

import functools

import numpy as np

from retro.video.gamut import nearest_index
from retro.video.screen import Screen

IS_RGB = 0x03000000
"""Set in a colour that holds 0xBBGGRR."""

STANDARD_COLORS = 16


def pack(red: int, green: int, blue: int) -> int:
    return IS_RGB | (blue & 0xFF) << 16 | (green & 0xFF) << 8 | red & 0xFF


def is_rgb(color: object) -> bool:
    return isinstance(color, (int, np.integer)) and int(color) >> 24 == IS_RGB >> 24


def _guns(color: int) -> list[int]:
    return list((color & 0xFFFFFF).to_bytes(3, "little"))


@functools.lru_cache(maxsize=4096)
def _nearest(color: int, registers: bytes) -> int:
    return int(nearest_index(_guns(color), np.frombuffer(registers, np.uint8).reshape(-1, 3)))


class RgbColors:
    """Of 256 registers, all but the standard sixteen are given out, from the top. After that, the nearest serves."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._free = list(range(STANDARD_COLORS, 256)) if screen.mode.registers == 256 else []
        self._registers: dict[int, int] = {}
        self._owners: dict[int, int] = {}

    @property
    def room(self) -> int:
        return len(self._free)

    def register(self, color: int) -> int:
        if color not in self._registers:
            if not self._free:
                return _nearest(color, self._screen.getcolors().tobytes())
            self._registers[color] = register = self._free.pop()
            self._owners[register] = color
            self._screen.setcolors([_guns(color)], register)
        return self._registers[color]

    def reload(self) -> None:
        """After the palette has been reset."""
        for register, color in self._owners.items():
            self._screen.setcolors([_guns(color)], register)

    def color(self, register: int) -> int:
        """What the program called it."""
        return self._owners.get(register, register)
