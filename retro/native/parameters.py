"""What a kernel's parameters can be, and the 64-bit words in which each is passed.

| Annotation | Python passes | Words |
|---|---|---|
| `int`, `Short` | anything with `__index__` | the number |
| a `ctypes.Structure` | an instance, which the kernel reads and writes in place | its address |
| an `Array` | a C-contiguous array | its address, then its shape |
| `Text` | bytes, or a string of ASCII | its address, then its length |

A shortcut may take more, as its object says: see `Bound`.
"""

import ctypes
import inspect
import operator
import struct
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, get_args, get_origin

import numpy as np
from numpy.typing import NDArray

SHORT_MIN, SHORT_MAX = -32768, 32767


class Integer(NamedTuple):
    lowest: int = -(2**63)
    highest: int = 2**63 - 1


class Array(NamedTuple):
    dtype: type[np.generic]
    dimensions: int
    is_text: bool = False
    has_stand_ins: bool = False


class Record(NamedTuple):
    structure: type[ctypes.Structure]


Kind = Integer | Array | Record

Short = Annotated[int, Integer(SHORT_MIN, SHORT_MAX)]
Text = Annotated[NDArray[np.uint8], Array(np.uint8, 1, is_text=True)]


class Parameter(NamedTuple):
    kind: Kind
    is_bound: bool
    """Those before a `/` are what a shortcut takes from its object."""
    default: int | None

    @property
    def word_count(self) -> int:
        return 1 + self.kind.dimensions if isinstance(self.kind, Array) else 1


def parameters(kernel: Callable[..., Any]) -> list[Parameter]:
    return [
        Parameter(_kind(p.annotation), p.kind is p.POSITIONAL_ONLY, None if p.default is p.empty else p.default)
        for p in inspect.signature(kernel).parameters.values()
    ]


def _kind(annotation: Any) -> Kind:
    if get_origin(annotation) is Annotated:
        kind: Kind = get_args(annotation)[1]
        return kind
    return Integer() if annotation is int else Record(annotation)


def words_of(value: int | NDArray[Any] | ctypes.Structure) -> tuple[int, ...]:
    """They are good for as long as the value lives."""
    if isinstance(value, np.ndarray):
        return (value.ctypes.data, *value.shape)
    return (value,) if isinstance(value, int) else (ctypes.addressof(value),)


class _Binding(bytes):
    """Words that hold addresses, with the values that must stay alive there."""

    values: tuple[object, ...]


class Bound:
    """The first base of a class that has shortcuts, which look in its slots. Python lays those out alphabetically."""

    __slots__ = ("__binding", "_stand_ins", "_takes_floats")

    _stand_ins: dict[int, tuple[Any, ...]]
    """For an `Array` that `has_stand_ins`: by the id of another object given there, the arguments from there on.

    An entry must not outlive its object. What a tuple holds beyond the arguments is ignored.
    """
    _takes_floats: bool
    """Whether a `Short` may be a float, which is rounded down."""

    def _bind(self, *values: NDArray[Any] | ctypes.Structure) -> None:
        """Gives the kernels' bound arguments, out of a subclass's reach. Each takes as many as it needs."""
        words = [word for value in values for word in words_of(value)]
        binding = _Binding(struct.pack(f"{len(words)}Q", *words))
        binding.values = values
        self.__binding = binding


def checked(kind: Kind, value: Any) -> Any:
    """The value as a kernel can take it, or TypeError: what the entry points do in machine code."""
    if isinstance(kind, Integer):
        value = operator.index(value)
        fits = kind.lowest <= value <= kind.highest
    elif isinstance(kind, Record):
        fits = isinstance(value, kind.structure)
    elif kind.is_text:
        value, fits = np.frombuffer(value, np.uint8), True
    else:
        fits = (value.itemsize, value.ndim) == (np.dtype(kind.dtype).itemsize, kind.dimensions)
        fits &= value.flags.c_contiguous
    if not fits:
        raise TypeError("a kernel was given an argument that it cannot take")
    return value
