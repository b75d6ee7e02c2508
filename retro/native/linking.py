"""Object code, linked into this process and handed to Python as built-in functions and methods."""

import ctypes
import inspect
import json
import os
import sys
from collections.abc import Callable
from typing import Any, Literal, NamedTuple

Target = Literal["bitcode", "host", "baseline", "shared"]
"""What a part is compiled to: bitcode, or code for this processor, for any of its family, or a Linux library."""

_FASTCALL_WITH_KEYWORDS = 0x82
_new_function = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(("PyCFunction_NewEx", ctypes.pythonapi))
_new_method = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object, ctypes.c_void_p)(
    ("PyDescr_NewMethod", ctypes.pythonapi)
)
keep_for_ever = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("Py_IncRef", ctypes.pythonapi))


def plain_symbol(name: str) -> str:
    return f"retro_kernel_{name}"


def shortcut_symbol(name: str) -> str:
    return f"retro_shortcut_{name}"


def python_method_symbol(name: str) -> str:
    return f"retro_method_{name}"


class Part(NamedTuple):
    """Some kernels, what they need from CPython, and their bitcode or object code."""

    kernels: list[str]
    imports: list[str]
    code: bytes
    is_shared: bool = False
    """Whether the code is a shared library, which the system can load by itself."""

    def to_bytes(self) -> bytes:
        return json.dumps([self.kernels, self.imports, self.is_shared]).encode() + b"\n" + self.code

    @classmethod
    def from_bytes(cls, data: bytes) -> "Part":
        heading, _, code = data.partition(b"\n")
        kernels, imports, is_shared = json.loads(heading)
        return cls(kernels, imports, code, is_shared)


class _MethodDef(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("function", ctypes.c_void_p),
        ("flags", ctypes.c_int),
        ("doc", ctypes.c_char_p),
    )


class Linked:
    """A part in memory, where it stays: a function may be called until the last moment of the process."""

    def __init__(self, part: Part) -> None:
        if part.is_shared:
            self._address_of = _open_shared(part.code)
        else:
            from retro.native.jit import link_object  # an exported program may have no llvmlite

            self._address_of = link_object(part)
        self.functions: dict[str, Callable[..., Any]] = {
            name: _new_function(self._define(plain_symbol(name), name), None, None) for name in part.kernels
        }

    def _define(self, symbol: str, name: str, doc: str = "") -> int:
        address = self._address_of(symbol)
        if not address:
            raise RuntimeError(f"the compiled code lacks {symbol}")
        definition = _MethodDef(name.encode(), address, _FASTCALL_WITH_KEYWORDS, doc.encode())
        keep_for_ever(definition)
        return ctypes.addressof(definition)

    def shortcut(self, kernel: str, owner: type, method: Callable[..., Any]) -> Any:
        """A built-in method with the name, parameters and docstring of `method`, which it calls when it has to."""
        keep_for_ever(method)
        variable = self._address_of(python_method_symbol(kernel))
        ctypes.c_void_p.from_address(variable).value = id(method)
        listed = (each.replace(annotation=each.empty) for each in inspect.signature(method).parameters.values())
        doc = f"{method.__name__}(${', '.join(map(str, listed))})\n--\n\n{inspect.getdoc(method) or ''}"
        return _new_method(owner, self._define(shortcut_symbol(kernel), method.__name__, doc))


def _open_shared(code: bytes) -> Callable[[str], int]:
    """From a file in memory, so that the bytes that run are those whose seal was checked."""
    if sys.platform != "linux":
        raise RuntimeError("they were made for Linux")
    descriptor = os.memfd_create("retro-kernels")  # left open, since the system knows a library by its path
    os.write(descriptor, code)
    library = ctypes.CDLL(f"/proc/self/fd/{descriptor}")
    return lambda symbol: ctypes.addressof(ctypes.c_char.in_dll(library, symbol))
