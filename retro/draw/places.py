"""A canvas's places, which may be floats. Those are rounded down."""

import math
from collections.abc import Iterator
from numbers import Real
from typing import Any

import numpy as np

from retro.draw.box import Box
from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.arguments import Integers, integer, integer_array

_LARGEST = 2.0**62
_USUAL = float, int, np.float64


def place(name: str, value: Any) -> int:
    if type(value) is int:
        return value
    if not isinstance(value, float | Real) or hasattr(value, "__index__"):
        return integer(name, value)
    if not math.isfinite(value):
        raise ValueError(f"{name} must be a finite number, not {value}")
    return math.floor(float(value))


def places(**named: Any) -> list[int]:
    """As BGI's 16-bit integers. What has flown far away is out of sight, and no error."""
    for value in named.values():
        if type(value) is not int or not SHORT_MIN <= value <= SHORT_MAX:
            return [_short(name, place(name, value)) for name, value in named.items()]
    return [*named.values()]


def _short(name: str, number: int) -> int:
    if SHORT_MIN <= number <= SHORT_MAX:
        return number
    return number % 360 if name.endswith("angle") else min(max(number, SHORT_MIN), SHORT_MAX)


def place_array(name: str, values: Any) -> Integers:
    values = list(values) if isinstance(values, Iterator) else values
    try:
        array = np.asarray(values)
    except ValueError:
        return integer_array(name, values)  # which says what is wrong
    if array.dtype.kind != "f":
        return integer_array(name, array)
    if not np.isfinite(array).all():
        raise ValueError(f"{name} must hold finite numbers")
    return np.asarray(np.floor(array, dtype=np.float64).clip(-_LARGEST, _LARGEST), np.int64)


def corner(x: Any, y: Any) -> tuple[int, int]:
    """`places` for a sprite, and quicker."""
    if type(x) in _USUAL and type(y) in _USUAL and SHORT_MIN <= x <= SHORT_MAX and SHORT_MIN <= y <= SHORT_MAX:
        return math.floor(x), math.floor(y)
    return _short("x", place("x", x)), _short("y", place("y", y))


def pixel_box(box: Any) -> Box:
    """From any left, top, right and bottom."""
    try:
        left, top, right, bottom = box
    except (TypeError, ValueError):
        raise TypeError(f"box must be a Box, or its left, top, right and bottom, not {box!r}") from None
    if type(left) is type(top) is type(right) is type(bottom) is int and isinstance(box, Box):
        return box
    return Box._make(map(place, Box._fields, (left, top, right, bottom)))
