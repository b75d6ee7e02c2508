"""Encoding hold-and-modify again, where things in register colours have been drawn over a picture.

Colours are 0xRGB. Each row is encoded from the left, with whichever of the four operations comes nearest.
"""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from retro.native.language import inlined, kernel
from retro.native.parameters import Array
from retro.video.raster.arrays import Column, Pixels

TrueColors = Annotated[NDArray[np.int16], Array(np.int16, 2)]

_REGISTERS = 16
_BLUE, _RED, _GREEN = 0x10, 0x20, 0x30
_UNKNOWN = -1


@inlined
def _error(shown: int, wanted: int, shift: int, weight: int) -> int:
    difference = (shown >> shift & 15) - (wanted >> shift & 15)
    return weight * difference * difference


@inlined
def _nearest_value(held: int, wanted: int, register: int, register_color: int) -> int:
    if held == _UNKNOWN:
        return register
    red, green, blue = _error(held, wanted, 8, 3), _error(held, wanted, 4, 4), _error(held, wanted, 0, 2)
    by_register = (
        _error(register_color, wanted, 8, 3)
        + _error(register_color, wanted, 4, 4)
        + _error(register_color, wanted, 0, 2)
    )
    worst = max(red, green, blue)
    if by_register <= red + green + blue - worst:
        return register
    return _GREEN | wanted >> 4 & 15 if worst == green else _RED | wanted >> 8 if worst == red else _BLUE | wanted & 15


@inlined
def _shown(held: int, value: int, registers: Column) -> int:
    if value < _REGISTERS:
        return int(registers[value])
    shift = 0 if value < _RED else 8 if value < _GREEN else 4
    return held if held == _UNKNOWN else held & ~(15 << shift) | (value & 15) << shift


@kernel
def encode_ham(
    pixels: Pixels, wanted: TrueColors, registers: Column, nearest: Column, last_asked: TrueColors, last_encoded: Pixels
) -> bool:
    """Every pixel that holds a modifying value, and has a `wanted` colour from 0 up, is encoded towards that colour.

    `registers` is -1 where the copper changes one, and `nearest` has a register for each of the 4,096 colours. Rows
    that ask for the same as last time are copied from the last result. It declines arrays that do not fit each other.
    """
    if not pixels.shape == wanted.shape == last_asked.shape == last_encoded.shape:
        return False
    if len(registers) < _REGISTERS or len(nearest) <= 0xFFF:
        return False
    height, width = pixels.shape
    for y in range(height):
        changed = 0
        for x in range(width):
            asked = wanted[y, x] if (pixels[y, x] >= _REGISTERS) & (wanted[y, x] >= 0) else -1 - (pixels[y, x] & 63)
            changed |= asked ^ last_asked[y, x]
            last_asked[y, x] = asked
        if changed:
            held = int(registers[0])
            for x in range(width):
                color = int(last_asked[y, x])
                value = -1 - color
                if color >= 0:
                    register = int(nearest[color & 0xFFF]) & _REGISTERS - 1
                    value = _nearest_value(held, color, register, int(registers[register]))
                last_encoded[y, x] = value
                held = _shown(held, value, registers)
        for x in range(width):
            pixels[y, x] = last_encoded[y, x]
    return True
