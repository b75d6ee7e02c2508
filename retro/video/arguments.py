"""Checks on what callers pass to a `Screen`. Every error names the argument."""

import operator
import struct
from collections.abc import Iterator
from itertools import starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray

from retro.native.parameters import SHORT_MAX, SHORT_MIN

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
    return [within(name, value, SHORT_MIN, SHORT_MAX) for name, value in named.items()]


def argument_error(**named: Any) -> TypeError:
    """Raises the error for the argument that a kernel refused, which the kernel cannot name."""
    shorts(**named)
    return TypeError(f"{', '.join(named)} must be integers")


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


def short_rows(name: str, values: Any, columns: int) -> Integers:
    """A contiguous [n, columns] array of 16-bit values. A flat list, as C would pass, is cut into rows."""
    if type(values) is list:
        # For a few points numpy's checks would cost more than the drawing. What fails here is explained below.
        try:
            packed = b"".join(starmap(_ROW_PACKERS[columns], values))
            return np.ndarray((len(values), columns), _SHORT, packed).astype(_LONG)
        except (struct.error, TypeError, OverflowError):
            pass
    array = integer_array(name, values)
    if array.ndim == 0 or array.size % columns or array.shape[1:] not in ((), (columns,)):
        raise (ValueError if array.ndim else TypeError)(f"{name} must be rows of {columns} integers")
    if array.size and ((array - SHORT_MIN).view(np.uint64).max() > SHORT_MAX - SHORT_MIN):
        raise ValueError(f"{name} must hold values from {SHORT_MIN} to {SHORT_MAX}")
    return np.ascontiguousarray(array).reshape(-1, columns)


def image_array(name: str, image: Any) -> NDArray[np.uint8]:
    """A contiguous [height, width] array of colour indices."""
    if type(image) is not np.ndarray or image.dtype is not _BYTE:
        image = integer_array(name, image).astype(np.uint8)
    if image.ndim != 2:
        raise TypeError(f"{name} must be a two-dimensional array of colours, as getimage returns")
    return np.ascontiguousarray(image)
