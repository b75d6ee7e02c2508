"""Checks on what callers pass to a `Screen`. Every error names the argument."""

import operator
import struct
from collections.abc import Callable, Iterable, Iterator
from itertools import islice, starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.fonts import encode

Integers = NDArray[np.int64]

_BYTE, _SHORT, _LONG = np.dtype(np.uint8), np.dtype(np.int16), np.dtype(np.int64)
_ROW_PACKERS = {columns: struct.Struct(f"{columns}h").pack for columns in (2, 3, 4)}


def integer(name: str, value: Any) -> int:
    try:
        return operator.index(value)
    except TypeError:
        if isinstance(value, np.bool_):
            return int(value)
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None


def integers(**named: Any) -> list[int]:
    return [integer(name, value) for name, value in named.items()]


def within(name: str, value: Any, lowest: int, highest: int) -> int:
    if type(value) is int and lowest <= value <= highest:
        return value
    number = integer(name, value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}") from None
    return number


def shorts(**named: Any) -> list[int]:
    """The values as BGI's 16-bit integers."""
    for value in named.values():
        if type(value) is not int or not SHORT_MIN <= value <= SHORT_MAX:
            return [within(name, value, SHORT_MIN, SHORT_MAX) for name, value in named.items()]
    return [*named.values()]


def text_codes(name: str, text: Any) -> bytes:
    """In code page 437."""
    if isinstance(text, str):
        return encode(text)
    if isinstance(text, bytes):
        return text
    raise TypeError(f"{name} must be a string, not {type(text).__name__}")


def pattern_rows(name: str, rows: Any) -> bytes:
    if not isinstance(rows, Iterable):
        raise TypeError(f"{name} must be eight integers, not {type(rows).__name__}")
    pattern = bytes(integer(name, row) & 0xFF for row in islice(rows, 9))
    if len(pattern) != 8:
        raise ValueError(f"{name} must have eight rows, not {len(pattern) if len(pattern) < 8 else 'more'}")
    return pattern


def integer_array(name: str, values: Any) -> Integers:
    try:
        array = np.asarray(values)
    except ValueError:
        raise TypeError(f"{name} must be an array of integers, with rows of one length") from None
    if array.dtype.kind in "ib" or not array.size:
        return array.astype(np.int64, copy=False)
    if array.dtype.kind == "u" and (array.itemsize < 8 or array.max() < 2**63):
        return array.astype(np.int64)
    if isinstance(values, Iterator):
        return integer_array(name, list(values))
    return _one_by_one(name, np.asarray(values, object))


def _one_by_one(name: str, items: NDArray[np.object_]) -> Integers:
    """numpy makes floats or objects of integers that share no type, such as uint64 beside a Python int."""
    numbers = []
    for item in items.flat:
        if not hasattr(item, "__index__"):
            raise TypeError(f"{name} must hold integers, not {type(item).__name__}")
        numbers.append(integer(name, item))
    try:
        return np.array(numbers, np.int64).reshape(items.shape)
    except OverflowError:
        raise ValueError(f"{name} holds a number that is too large") from None


def column(name: str, values: Integers, count: int) -> Integers:
    """One value an item; a single value serves them all."""
    if values.ndim == 0:
        return np.full(count, values)
    if values.size != count:
        raise ValueError(f"{name} must be one value or {count}, not {values.size}")
    return np.ascontiguousarray(values).reshape(-1)


def short_rows(name: str, values: Any, columns: int, read: Callable[[str, Any], Integers] = integer_array) -> Integers:
    """A contiguous [n, columns] array of 16-bit values. A flat list, as C would pass, is cut into rows.

    Only a plain screen refuses greater values. For an adapter that has its own `read`, they stop at the limits.
    """
    if type(values) is list:
        # For a few points numpy's checks would cost more than the drawing. What fails here is explained below.
        try:
            packed = b"".join(starmap(_ROW_PACKERS[columns], values))
            return np.ndarray((len(values), columns), _SHORT, packed).astype(_LONG)
        except (struct.error, TypeError, OverflowError):
            pass
    array = read(name, values)
    if array.ndim == 0 or array.size % columns or array.shape[1:] not in ((), (columns,)):
        raise (ValueError if array.ndim else TypeError)(f"{name} must be rows of {columns} integers")
    if array.size and ((array - SHORT_MIN).view(np.uint64).max() > SHORT_MAX - SHORT_MIN):
        if read is integer_array:
            raise ValueError(f"{name} must hold values from {SHORT_MIN} to {SHORT_MAX}")
        array = array.clip(SHORT_MIN, SHORT_MAX)
    return np.ascontiguousarray(array).reshape(-1, columns)


def image_array(name: str, image: Any) -> NDArray[np.uint8]:
    """A contiguous [height, width] array of colour indices."""
    if type(image) is not np.ndarray or image.dtype is not _BYTE:
        image = integer_array(name, image).astype(np.uint8)
    if image.ndim != 2:
        raise TypeError(f"{name} must be a two-dimensional array of colours, as getimage returns")
    return np.ascontiguousarray(image)
