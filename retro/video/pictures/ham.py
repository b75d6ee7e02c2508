"""Hold-and-modify.

A value's top two bits say what its low bits are: 0 a palette register; 1, 2 or 3 a new blue, red or green for the
colour on the left. Each row starts from register 0. HAM6 replaces the whole four-bit gun. HAM8 replaces the top six
bits of an eight-bit gun and holds the other two.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import Bytes, nearest_index, widen
from retro.video.pictures.colors import Floats, Indices, look_up, squared_distance

_Integers = NDArray[np.integer[Any]]

_MODIFY = (2, 3, 1)
"""The top bits that change red, green and blue."""


def decode(values: _Integers, registers: Bytes) -> Bytes:
    """The [height, width, 3] colours. The number of registers, 16 for HAM6 and 64 for HAM8, gives the depth."""
    count = registers.shape[-2]
    bits = count.bit_length() - 1
    from_register_0 = np.pad(values, ((0, 0), (1, 0)))
    control, data = from_register_0 >> bits, from_register_0 % count
    levels = (data.astype(np.int32) << 8 >> bits).astype(np.uint8)
    base = look_up(registers, _held(data, control == 0))
    rgb = np.empty_like(base)
    for gun, modify in enumerate(_MODIFY):
        high = _held(np.where(control == 0, base[..., gun], levels), (control == 0) | (control == modify))
        rgb[..., gun] = widen(high >> 4, 4) if bits == 4 else high | (base[..., gun] & (0xFF >> bits))
    return rgb[:, 1:].copy()


def _held(values: _Integers, written: NDArray[np.bool_]) -> _Integers:
    """At each pixel, the value from the nearest written pixel at or before it in the row."""
    columns = np.arange(values.shape[1], dtype=np.int32)
    return np.take_along_axis(values, np.maximum.accumulate(written * columns, axis=1), axis=1)


def row_starts(visible: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The visible pixels whose left neighbour is not the picture's own, and which so have no colour to hold."""
    return visible & ~np.pad(visible, ((0, 0), (1, 0)))[:, :-1]


class Encoder:
    """Chooses HAM6 values for pixels that come from left to right in each row."""

    def __init__(self, registers: Bytes, visible: NDArray[np.bool_]) -> None:
        self._registers = registers
        self._starts = row_starts(visible)
        self._held = np.zeros((len(visible), 3))

    def __call__(self, rows: Indices, columns: Indices, wanted: Floats) -> tuple[Indices, Floats]:
        register = nearest_index(wanted, self._registers)
        nibbles = np.rint(wanted / 17).astype(np.intp)
        values = np.column_stack([register, nibbles | np.array(_MODIFY) << 4])
        modified = np.where(np.eye(3, dtype=bool), 17 * nibbles[:, None], self._held[rows, None])
        colors = np.concatenate([self._registers[register, None], modified], axis=1)

        best = squared_distance(colors, wanted[:, None]).argmin(axis=1)
        best[self._starts[rows, columns]] = 0
        chosen = np.arange(len(rows)), best
        self._held[rows] = colors[chosen]
        return values[chosen], colors[chosen]
