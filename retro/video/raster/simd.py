"""Processor operations that numba does not offer: wide unaligned memory access and division towards zero.

Pixels are addressed by their offset from the start of the buffer. Every access is checked under NUMBA_BOUNDSCHECK=1,
as array indexing is. A `word` is eight pixels in an integer; wider operations repeat it. LLVM splits the vectors on
processors that have no registers so wide.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

WORD = 8
WIDE = 32
LINE = 64
"""Of the processor's cache."""

EVERY_BYTE = 0x0101010101010101
"""Times a colour, a word of that colour."""

BITS_AS_BYTES = np.unpackbits(np.arange(256, dtype=np.uint8)).view(np.int64)
"""Each pattern byte, high bit leftmost, as a word of 0 and 1 pixels."""

_BYTE, _INT32, _INT64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)


class _Emitter:
    """Writes the LLVM instructions of one operation on `count` pixels."""

    def __init__(self, context: Any, builder: ir.IRBuilder, count: int) -> None:
        self.context, self.builder, self.count = context, builder, count

    def _pointer(self, pixels: Any, offset: ir.Value) -> ir.Value:
        if self.context.enable_boundscheck:
            for end in (offset, self.builder.add(offset, _INT64(self.count - 1))):
                with self.builder.if_then(self.builder.icmp_unsigned(">=", end, pixels.nitems)):
                    self.context.call_conv.return_user_exc(self.builder, IndexError, ("pixels out of bounds",))
        address = self.builder.gep(pixels.data, [offset])
        return self.builder.bitcast(address, ir.VectorType(_BYTE, self.count).as_pointer())

    def load(self, pixels: Any, offset: ir.Value) -> ir.Value:
        return self.builder.load(self._pointer(pixels, offset), align=1)

    def store(self, pixels: Any, offset: ir.Value, vector: ir.Value) -> None:
        self.builder.store(vector, self._pointer(pixels, offset), align=1)

    def repeat(self, word: ir.Value) -> ir.Value:
        eight = self.builder.bitcast(word, ir.VectorType(_BYTE, WORD))
        lanes = ir.VectorType(_INT32, self.count)([lane % WORD for lane in range(self.count)])
        return self.builder.shuffle_vector(eight, eight, lanes)


def _operation(count: int, emit: Callable[..., ir.Value | None], result: types.Type = types.void) -> Any:
    """An intrinsic whose arguments are pixel buffers and integers, and whose body `emit` writes."""

    def generate(context: Any, builder: ir.IRBuilder, signature: Any, packed: Any) -> ir.Value:
        values = [builder.extract_value(packed[0], place) for place in range(len(signature.args[0]))]
        arguments = [
            context.make_array(kind)(context, builder, value)
            if isinstance(kind, types.Array)
            else context.cast(builder, value, kind, types.int64)
            for kind, value in zip(signature.args[0], values, strict=True)
        ]
        return emit(_Emitter(context, builder, count), *arguments) or context.get_dummy_value()

    def typed(typing_context: Any, *arguments: types.Type) -> Any:
        return result(types.StarArgTuple.from_types(arguments)), generate

    return intrinsic(typed)


def _load(emit: _Emitter, pixels: Any, offset: ir.Value) -> ir.Value:
    return emit.builder.zext(emit.builder.bitcast(emit.load(pixels, offset), ir.IntType(8 * emit.count)), _INT64)


def _store(emit: _Emitter, pixels: Any, offset: ir.Value, word: ir.Value) -> None:
    emit.store(pixels, offset, emit.repeat(word))


def _first(emit: _Emitter, comparison: str, pixels: Any, offset: ir.Value, word: ir.Value) -> ir.Value:
    """How many pixels come before the first that compares so with the word's: all of them, if none does."""
    found = emit.builder.icmp_unsigned(comparison, emit.load(pixels, offset), emit.repeat(word))
    bits = emit.builder.bitcast(found, ir.IntType(emit.count))
    return emit.builder.zext(emit.builder.cttz(bits, ir.IntType(1)(0)), _INT64)


def _rotate(emit: _Emitter, word: ir.Value, count: ir.Value) -> ir.Value:
    """The word as a repeating pattern has it, `count` pixels further right."""
    shift_right = emit.builder.module.declare_intrinsic("llvm.fshr", [_INT64], ir.FunctionType(_INT64, [_INT64] * 3))
    return emit.builder.call(shift_right, [word, word, emit.builder.shl(count, _INT64(3))])


def _overlay(
    emit: _Emitter, pixels: Any, offset: ir.Value, image: Any, source: ir.Value, key: ir.Value, mask: ir.Value
) -> None:
    """Copies the image's pixels that differ from the word `key`, cut down by the word `mask`."""
    new = emit.load(image, source)
    opaque = emit.builder.icmp_unsigned("!=", new, emit.repeat(key))
    shown = emit.builder.select(opaque, emit.builder.and_(new, emit.repeat(mask)), emit.load(pixels, offset))
    emit.store(pixels, offset, shown)


def _zero(emit: _Emitter, pixels: Any, length: ir.Value) -> None:
    """The system's memset knows the quickest way for this processor."""
    memset = emit.builder.module.declare_intrinsic("llvm.memset", [pixels.data.type, _INT64])
    emit.builder.call(memset, [pixels.data, _BYTE(0), length, ir.IntType(1)(0)])


zero = _operation(0, _zero)
peek, load_word = (_operation(count, _load, types.int64) for count in (1, WORD))
poke, store_4, store_word, store_16, store_wide, store_line = (
    _operation(count, _store) for count in (1, 4, WORD, 16, WIDE, LINE)
)
overlay_one, overlay_word, overlay_wide = (_operation(count, _overlay) for count in (1, WORD, WIDE))
first_equal = _operation(WIDE, lambda emit, *arguments: _first(emit, "==", *arguments), types.int64)
first_unequal = _operation(WIDE, lambda emit, *arguments: _first(emit, "!=", *arguments), types.int64)
rotate = _operation(0, _rotate, types.int64)

divide = _operation(0, lambda emit, dividend, divisor: emit.builder.sdiv(dividend, divisor), types.int64)
"""The quotient rounded towards zero, as the 8086 gives it. The divisor must not be 0."""
