"""How plain annotated functions become machine code. Only a process that compiles imports this, and so numba.

A `@kernel` is called from Python, and a `@routine` from other compiled code. `parameters` lists what a kernel can take;
it returns an integer, a bool or None. Nothing may allocate or raise, so work space comes as an argument.
"""

import functools
import importlib
import itertools
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, register_jitable

from retro.native.parameters import Array, Integer, Kind, Record, checked, parameters, words_of

Function = TypeVar("Function", bound=Callable[..., Any])

# With no reference counts and no check for division by zero, the code needs nothing from numba's own library.
OPTIONS = {"_nrt": False, "error_model": "numpy"}
ON_WORDS = types.int64(types.int64)

_KERNELS: list[Callable[..., Any]] = []


def routine(function: Function) -> Function:
    return cast(Function, register_jitable(**OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A routine for an inner loop, which becomes part of its callers."""
    return cast(Function, register_jitable(**OPTIONS, forceinline=True)(function))


def kernel(function: Function) -> Function:
    _KERNELS.append(function)
    return inlined(function)


def kernels_of(modules: Iterable[str]) -> list[Callable[..., Any]]:
    names = [importlib.import_module(module).__name__ for module in modules]
    return [function for function in _KERNELS if function.__module__ in names]


def _numba_type(kind: Kind) -> types.Type:
    match kind:
        case Integer():
            return types.int64
        case Array(dtype, dimensions):
            return types.Array(numba.from_dtype(np.dtype(dtype)), dimensions, "C")
        case Record(structure):
            return numba.from_dtype(np.dtype(structure))


def _from_words(context: Any, builder: ir.IRBuilder, kind: types.Type, words: Iterator[ir.Value]) -> ir.Value:
    first = next(words)
    if kind == types.int64:
        return first
    if isinstance(kind, types.Record):
        return builder.inttoptr(first, context.get_value_type(kind))
    array, shape = context.make_array(kind)(context, builder), [next(words) for _ in range(kind.ndim)]
    strides = [first.type(kind.dtype.bitwidth // 8)]
    for length in shape[:0:-1]:
        strides.insert(0, builder.mul(strides[0], length))
    array.data = builder.inttoptr(first, array.data.type)
    array.nitems, array.itemsize = functools.reduce(builder.mul, shape), strides[-1]
    axes = types.UniTuple(types.intp, kind.ndim)
    array.shape, array.strides = context.make_tuple(builder, axes, shape), context.make_tuple(builder, axes, strides)
    return array._getvalue()


def on_words(function: Callable[..., Any]) -> Callable[[int], int]:
    """The kernel in a form that C could call: it takes the address of its arguments' words, and returns a word."""
    kinds = types.Tuple([_numba_type(parameter.kind) for parameter in parameters(function)])

    def generate(context: Any, builder: ir.IRBuilder, _signature: Any, arguments: Any) -> ir.Value:
        word = arguments[0].type
        start = builder.inttoptr(arguments[0], word.as_pointer())
        words = (builder.load(builder.gep(start, [word(place)])) for place in itertools.count())
        return context.make_tuple(builder, kinds, [_from_words(context, builder, kind, words) for kind in kinds])

    unpack = intrinsic(lambda _typing, address: (kinds(address), generate))

    def with_result(address: int) -> int:
        return int(function(*unpack(address)))

    def without_result(address: int) -> int:
        function(*unpack(address))
        return 0

    return without_result if returns_none(function) else with_result


def returns_none(function: Callable[..., Any]) -> bool:
    return function.__annotations__["return"] is None


def compile_here(function: Callable[..., Any]) -> Callable[..., int | None]:
    """The kernel behind numba's own dispatcher: slow to start and to call, but it works wherever numba does."""
    compiled = numba.njit(ON_WORDS, **OPTIONS)(on_words(function))
    kinds, is_silent = [parameter.kind for parameter in parameters(function)], returns_none(function)

    def call(*arguments: Any) -> int | None:
        values = [checked(kind, value) for kind, value in zip(kinds, arguments, strict=True)]
        words = np.array([word for value in values for word in words_of(value)], np.int64)
        result: int = compiled(words.ctypes.data)
        return None if is_silent else result

    return call
