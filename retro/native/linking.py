"""Object code, linked into this process and handed to Python as built-in functions and methods."""

import ctypes
import inspect
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from retro.native.part import Part, plain_symbol, python_method_symbol, shortcut_symbol

_FASTCALL_WITH_KEYWORDS = 0x82
_CLOSE_ON_EXEC = 1
_new_function = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(("PyCFunction_NewEx", ctypes.pythonapi))
_new_method = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object, ctypes.c_void_p)(
    ("PyDescr_NewMethod", ctypes.pythonapi)
)
_keep_for_ever = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("Py_IncRef", ctypes.pythonapi))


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
        _keep_for_ever(self._address_of)
        self.functions: dict[str, Callable[..., Any]] = {
            name: _new_function(self._define(plain_symbol(name), name), None, None) for name in part.kernels
        }

    def _define(self, symbol: str, name: str, doc: str = "") -> int:
        address = self._address_of(symbol)
        if not address:
            raise RuntimeError(f"the compiled code lacks {symbol}")
        definition = _MethodDef(name.encode(), address, _FASTCALL_WITH_KEYWORDS, doc.encode())
        _keep_for_ever(definition)
        return ctypes.addressof(definition)

    def shortcut(self, kernel: str, owner: type, method: Callable[..., Any]) -> Any:
        """A built-in method with the name, parameters and docstring of `method`, which it calls when it has to."""
        _keep_for_ever(method)
        variable = self._address_of(python_method_symbol(kernel))
        ctypes.c_void_p.from_address(variable).value = id(method)
        listed = (each.replace(annotation=each.empty) for each in inspect.signature(method).parameters.values())
        doc = f"{method.__name__}(${', '.join(map(str, listed))})\n--\n\n{inspect.getdoc(method) or ''}"
        return _new_method(owner, self._define(shortcut_symbol(kernel), method.__name__, doc))


def _open_shared(code: bytes) -> Callable[[str], int]:
    library = ctypes.CDLL(_file_in_memory(code))
    return lambda symbol: ctypes.addressof(ctypes.c_char.in_dll(library, symbol))


def _file_in_memory(code: bytes) -> str:
    """So that the bytes that run are those whose seal was checked. It stays, since a library is known by its path."""
    if sys.platform == "emscripten":  # where every file is in memory
        path = Path(f"/tmp/kernels-{os.urandom(8).hex()}.so")
        path.write_bytes(code)
        return str(path)
    if sys.platform != "linux":
        raise RuntimeError("they were made for Linux")
    descriptor = ctypes.CDLL(None).memfd_create(b"retro-kernels", _CLOSE_ON_EXEC)  # conda's Python has no such function
    os.write(descriptor, code)
    return f"/proc/self/fd/{descriptor}"
