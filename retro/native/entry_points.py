"""The C functions through which CPython calls a kernel, written as LLVM instructions.

Both kinds have the shape METH_FASTCALL | METH_KEYWORDS, and use only functions that CPython exports.

A plain entry point takes every argument by position, and raises TypeError for any that does not fit. A shortcut is a
method. It finds the bound arguments in its object, and leaves the call to the method written in Python if an argument
does not fit, or if the kernel declines by returning False.
"""

import ctypes
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from llvmlite import ir

from retro.native.parameters import SHORT_MAX, SHORT_MIN, Array, Integer, Parameter, Record
from retro.native.part import plain_symbol, python_method_symbol, shortcut_symbol

_INT, _WORD, _FLOAT = ir.IntType(32), ir.IntType(64), ir.DoubleType()
_ADDRESS = ir.IntType(8).as_pointer()
_NULL = _ADDRESS(None)

_BUF, _ITEMSIZE, _NDIM, _SHAPE = 0, 3, 5, 7
_CONTIGUOUS_WITH_SHAPE = 8

_Reader = Callable[[], list[ir.Value]]


class Layout(NamedTuple):
    """How a build of CPython lays out its objects, in bytes."""

    pointer: int
    header: int
    """It ends with the object's type, and the slots follow. So do a bytes object's length, hash and data."""

    def slot(self, number: int) -> int:
        return self.header + number * self.pointer

    @property
    def size(self) -> ir.IntType:
        """Py_ssize_t."""
        return ir.IntType(8 * self.pointer)

    @property
    def buffer(self) -> ir.Type:
        """Py_buffer: buf, obj, len, itemsize, readonly, ndim, format, shape, strides, suboffsets, internal."""
        size = self.size
        return ir.LiteralStructType(
            [_ADDRESS, _ADDRESS, size, size, _INT, _INT, _ADDRESS, size.as_pointer(), _ADDRESS, _ADDRESS, _ADDRESS]
        )


THIS_PYTHON = Layout(ctypes.sizeof(ctypes.c_void_p), object.__basicsize__)
PYODIDE = Layout(4, 8)

_TYPE, _BINDING, _STAND_INS, _TAKES_FLOATS = range(-1, 3)
_BYTES_LENGTH, _BYTES_DATA = 0, 2


class _Writer:
    """Writes one entry point. Its checks jump to `_refusal`, with or without a Python error pending."""

    def __init__(self, module: ir.Module, layout: Layout, name: str, *, is_shortcut: bool = False) -> None:
        self._module, self._layout, self._is_shortcut = module, layout, is_shortcut
        kind = ir.FunctionType(_ADDRESS, [_ADDRESS, _ADDRESS.as_pointer(), layout.size, _ADDRESS])
        function = ir.Function(module, kind, name)
        self._self, self._arguments, self._given_count, self._keywords = function.args
        self._builder = ir.IRBuilder(function.append_basic_block())
        self._refusal = function.append_basic_block()
        self._buffer, self._size = self._builder.alloca(layout.buffer), self._builder.alloca(layout.size)
        self._count = self._word(self._given_count)

    def _word(self, size: ir.Value) -> ir.Value:
        return self._builder.sext(size, _WORD)

    def _call(self, name: str, result: ir.Type, *arguments: ir.Value) -> ir.Value:
        kind = ir.FunctionType(result, [argument.type for argument in arguments])
        return self._builder.call(self._module.globals.get(name) or ir.Function(self._module, kind, name), arguments)

    def _builtin(self, symbol: str) -> ir.Value:
        return self._module.globals.get(symbol) or ir.GlobalVariable(self._module, ir.IntType(8), symbol)

    def _field(self, address: ir.Value, slot: int, kind: ir.Type = _ADDRESS, beyond: int = 0) -> ir.Value:
        builder, offset = self._builder, self._layout.slot(slot) + beyond
        return builder.load(builder.bitcast(builder.gep(address, [_WORD(offset)]), kind.as_pointer()))

    def _require(self, left: ir.Value, comparison: str, right: ir.Value) -> None:
        builder, passed = self._builder, self._builder.append_basic_block()
        builder.cbranch(builder.icmp_signed(comparison, left, right), passed, self._refusal).set_weights([99, 1])
        builder.position_at_end(passed)

    def _either(self, condition: ir.Value, one: _Reader, other: _Reader) -> list[ir.Value]:
        builder, outcomes = self._builder, []
        with builder.if_else(condition) as branches:
            for branch, read in zip(branches, (one, other), strict=True):
                with branch:
                    outcomes.append((read(), builder.block))
        words = [builder.phi(_WORD) for _ in outcomes[0][0]]
        for values, block in outcomes:
            for word, value in zip(words, values, strict=True):
                word.add_incoming(value, block)
        return words

    def _integer(self, value: ir.Value, kind: Integer) -> list[ir.Value]:
        builder, number = self._builder, self._call("PyLong_AsLongLong", _WORD, value)
        with builder.if_then(builder.icmp_signed("==", number, _WORD(-1)), likely=False):
            self._require(self._call("PyErr_Occurred", _ADDRESS), "==", _NULL)
        if kind != Integer():
            self._require(number, ">=", _WORD(kind.lowest))
            self._require(number, "<=", _WORD(kind.highest))
        return [number]

    def _rounded_down(self, value: ir.Value) -> list[ir.Value]:
        builder = self._builder
        self._require(self._field(self._self, _TAKES_FLOATS), "==", self._builtin("_Py_TrueStruct"))
        number = self._call("PyFloat_AsDouble", _FLOAT, value)
        for comparison, limit in ((">=", SHORT_MIN), ("<", SHORT_MAX + 1)):
            fits = builder.fcmp_ordered(comparison, number, _FLOAT(limit))
            self._require(fits, "!=", fits.type(0))
        cut = builder.fptosi(number, _WORD)
        return [builder.sub(cut, builder.zext(builder.fcmp_ordered("<", number, builder.sitofp(cut, _FLOAT)), _WORD))]

    def _short_or_float(self, value: ir.Value, kind: Integer) -> list[ir.Value]:
        builder, its_type, floats = self._builder, self._field(value, _TYPE), self._builtin("PyFloat_Type")
        (is_float,) = self._either(
            builder.icmp_signed("==", its_type, self._builtin("PyLong_Type")),
            lambda: [_WORD(0)],
            lambda: [builder.zext(self._call("PyType_IsSubtype", _INT, its_type, floats), _WORD)],
        )
        return self._either(
            builder.icmp_signed("!=", is_float, _WORD(0)),
            lambda: self._rounded_down(value),
            lambda: self._integer(value, kind),
        )

    def _memory(self, value: ir.Value, dimensions: int, item_size: int) -> list[ir.Value]:
        """The buffer is given back at once: the caller holds its owner, and no other thread runs meanwhile."""
        builder, buffer = self._builder, self._buffer
        self._require(
            self._call("PyObject_GetBuffer", _INT, value, buffer, _INT(_CONTIGUOUS_WITH_SHAPE)), "==", _INT(0)
        )
        fields = builder.load(buffer)
        address, size, count, shape = (builder.extract_value(fields, i) for i in (_BUF, _ITEMSIZE, _NDIM, _SHAPE))
        fits = builder.and_(
            *(builder.icmp_signed("==", *pair) for pair in ((size, size.type(item_size)), (count, _INT(dimensions))))
        )
        lengths = self._either(
            fits,
            lambda: [self._word(builder.load(builder.gep(shape, [_WORD(axis)]))) for axis in range(dimensions)],
            lambda: [_WORD(0)] * dimensions,
        )
        self._call("PyBuffer_Release", ir.VoidType(), buffer)
        self._require(fits, "!=", fits.type(0))
        return [builder.ptrtoint(address, _WORD), *lengths]

    def _bytes(self, value: ir.Value) -> list[ir.Value]:
        self._require(self._field(value, _TYPE), "==", self._builtin("PyBytes_Type"))
        address = self._builder.add(self._builder.ptrtoint(value, _WORD), _WORD(self._layout.slot(_BYTES_DATA)))
        return [address, self._word(self._field(value, _BYTES_LENGTH, self._layout.size))]

    def _ascii(self, value: ir.Value) -> list[ir.Value]:
        address = self._call("PyUnicode_AsUTF8AndSize", _ADDRESS, value, self._size)
        self._require(address, "!=", _NULL)
        length = self._builder.load(self._size)
        self._require(self._call("PyUnicode_GetLength", length.type, value), "==", length)
        return [self._builder.ptrtoint(address, _WORD), self._word(length)]

    def _argument(self, place: int, parameter: Parameter) -> list[ir.Value]:
        builder = self._builder
        if parameter.default is not None:
            return self._either(
                builder.icmp_signed(">", self._count, _WORD(place)),
                lambda: self._argument(place, parameter._replace(default=None)),
                lambda: [_WORD(parameter.default)],
            )
        return self._words(self._given(place), parameter)

    def _given(self, place: int) -> ir.Value:
        return self._builder.load(self._builder.gep(self._arguments, [_WORD(place)]))

    def _words(self, value: ir.Value, parameter: Parameter) -> list[ir.Value]:
        builder = self._builder
        match parameter.kind:
            case Integer() as kind if self._is_shortcut and kind == (SHORT_MIN, SHORT_MAX):
                return self._short_or_float(value, kind)
            case Integer() as kind:
                return self._integer(value, kind)
            case Record(structure):
                return self._memory(value, 0, ctypes.sizeof(structure))
            case Array(is_text=True):
                is_string = builder.icmp_signed("==", self._field(value, _TYPE), self._builtin("PyUnicode_Type"))
                return self._either(is_string, lambda: self._ascii(value), lambda: self._bytes(value))
            case Array(dtype, dimensions):
                return self._memory(value, dimensions, np.dtype(dtype).itemsize)

    def _passed(self, parameters: Sequence[Parameter]) -> list[ir.Value]:
        self._require(self._keywords, "==", _NULL)
        self._require(self._count, "<=", _WORD(len(parameters)))
        self._require(self._count, ">=", _WORD(sum(parameter.default is None for parameter in parameters)))
        return self._passed_from(0, parameters)

    def _passed_from(self, place: int, parameters: Sequence[Parameter]) -> list[ir.Value]:
        def as_given() -> list[ir.Value]:
            return self._argument(place, parameters[place]) + self._passed_from(place + 1, parameters)

        if place == len(parameters):
            return []
        kind = parameters[place].kind
        if not (self._is_shortcut and isinstance(kind, Array) and kind.has_stand_ins):
            return as_given()
        is_array = self._builder.icmp_signed(
            "!=", self._call("PyObject_CheckBuffer", _INT, self._given(place)), _INT(0)
        )
        return self._either(is_array, as_given, lambda: self._stand_in(place, parameters[place:]))

    def _stand_in(self, place: int, parameters: Sequence[Parameter]) -> list[ir.Value]:
        """The look-up is by id, so that no Python code runs while the tuple is borrowed."""
        self._require(self._count, "==", _WORD(place + 1))
        stand_ins = self._field(self._self, _STAND_INS)
        self._require(stand_ins, "!=", _NULL)
        key = self._call("PyLong_FromVoidPtr", _ADDRESS, self._given(place))
        self._require(key, "!=", _NULL)
        found = self._call("PyDict_GetItemWithError", _ADDRESS, stand_ins, key)
        self._call("Py_DecRef", ir.VoidType(), key)
        self._require(found, "!=", _NULL)
        words = []
        for number, parameter in enumerate(parameters):
            value = self._call("PyTuple_GetItem", _ADDRESS, found, self._layout.size(number))
            self._require(value, "!=", _NULL)
            words += self._words(value, parameter)
        return words

    def _run(self, kernel: str, words: Sequence[ir.Value]) -> ir.Value:
        builder = self._builder
        with builder.goto_entry_block():
            block = builder.alloca(_WORD, len(words))
        for place, word in enumerate(words):
            builder.store(word, builder.gep(block, [_WORD(place)]))
        return self._call(kernel, _WORD, builder.ptrtoint(block, _WORD))

    def _return_none(self) -> None:
        self._call("Py_IncRef", ir.VoidType(), self._builtin("_Py_NoneStruct"))
        self._builder.ret(self._builtin("_Py_NoneStruct"))

    def write_plain(self, kernel: str, parameters: Sequence[Parameter], returns_none: bool) -> None:
        result = self._run(kernel, self._passed(parameters))
        if returns_none:
            self._return_none()
        else:
            self._builder.ret(self._call("PyLong_FromLongLong", _ADDRESS, result))
        self._builder.position_at_end(self._refusal)
        self._call("PyErr_BadArgument", _INT)
        self._builder.ret(_NULL)

    def write_shortcut(self, name: str, kernel: str, parameters: Sequence[Parameter], returns_none: bool) -> None:
        builder = self._builder
        passed = self._passed([parameter for parameter in parameters if not parameter.is_bound])
        binding = self._field(self._self, _BINDING)  # only now, since an argument's __index__ could change it
        self._require(binding, "!=", _NULL)
        count = sum(parameter.word_count for parameter in parameters if parameter.is_bound)
        bound = [self._field(binding, _BYTES_DATA, _WORD, 8 * place) for place in range(count)]
        done = self._run(kernel, bound + passed)
        if not returns_none:
            self._require(done, "!=", _WORD(0))
        self._return_none()

        builder.position_at_end(self._refusal)
        self._call("PyErr_Clear", ir.VoidType())
        function = ir.GlobalVariable(self._module, _ADDRESS, python_method_symbol(name))
        function.initializer = _NULL
        method = self._call("PyMethod_New", _ADDRESS, builder.load(function), self._self)
        with builder.if_then(builder.icmp_signed("==", method, _NULL), likely=False):
            builder.ret(_NULL)
        given = self._arguments, self._given_count, self._keywords
        result = self._call("PyObject_Vectorcall", _ADDRESS, method, *given)
        self._call("Py_DecRef", ir.VoidType(), method)
        builder.ret(result)


def write_entry_points(
    module: ir.Module, layout: Layout, name: str, kernel: str, parameters: Sequence[Parameter], *, returns_none: bool
) -> None:
    """`kernel` is the symbol of the function on words. Only a kernel with bound parameters gets a shortcut."""
    _Writer(module, layout, plain_symbol(name)).write_plain(kernel, parameters, returns_none)
    if parameters[0].is_bound:
        writer = _Writer(module, layout, shortcut_symbol(name), is_shortcut=True)
        writer.write_shortcut(name, kernel, parameters, returns_none)
