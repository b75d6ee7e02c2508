"""Object code, linked into this process by LLVM, and handed to Python as built-in functions and methods."""

import ctypes
import inspect
import json
from collections.abc import Callable
from typing import Any, NamedTuple

import llvmlite.binding as llvm

IMPORTED = "retro_python_"
"""Before the name of whatever the code takes from CPython. We give LLVM each address, so no system has to find it."""

_BUILTINS = {"None": None, "bytes": bytes, "str": str}
_FASTCALL_WITH_KEYWORDS = 0x82
_new_function = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.c_void_p] * 3)(("PyCFunction_NewEx", ctypes.pythonapi))
_new_method = ctypes.PYFUNCTYPE(ctypes.py_object, ctypes.py_object, ctypes.c_void_p)(
    ("PyDescr_NewMethod", ctypes.pythonapi)
)
_keep_for_ever = ctypes.PYFUNCTYPE(None, ctypes.py_object)(("Py_IncRef", ctypes.pythonapi))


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

    def to_bytes(self) -> bytes:
        return json.dumps([self.kernels, self.imports]).encode() + b"\n" + self.code

    @classmethod
    def from_bytes(cls, data: bytes) -> "Part":
        heading, _, code = data.partition(b"\n")
        kernels, imports = json.loads(heading)
        return cls(kernels, imports, code)


def this_processor() -> tuple[str, str]:
    """Its name and features, as LLVM has them. Some systems do not tell the features."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_host_cpu_name(), features


def target_machine(name: str = "", features: str = "") -> Any:
    """By default, for the oldest processor of this one's family."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, opt=2, reloc=relocation, codemodel="jitdefault", jit=True)


def optimize(module: llvm.ModuleRef, machine: llvm.TargetMachine, *, tune_loops: bool) -> None:
    """Loops are best unrolled and vectorised only once the processor is known."""
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.loop_interleaving = options.loop_unrolling = tune_loops
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)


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
        for name in part.imports:
            llvm.add_symbol(IMPORTED + name, _address_in_python(name))
        self._engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
        _keep_for_ever(self._engine)
        self._engine.add_object_file(llvm.ObjectFileRef.from_data(part.code))
        self._engine.finalize_object()
        self.functions: dict[str, Callable[..., Any]] = {
            name: _new_function(self._define(plain_symbol(name), name), None, None) for name in part.kernels
        }

    def _define(self, symbol: str, name: str, doc: str = "") -> int:
        address = self._engine.get_function_address(symbol)
        if not address:
            raise RuntimeError(f"the compiled code lacks {symbol}")
        definition = _MethodDef(name.encode(), address, _FASTCALL_WITH_KEYWORDS, doc.encode())
        _keep_for_ever(definition)
        return ctypes.addressof(definition)

    def shortcut(self, kernel: str, owner: type, method: Callable[..., Any]) -> Any:
        """A built-in method with the name, parameters and docstring of `method`, which it calls when it has to."""
        _keep_for_ever(method)
        variable = self._engine.get_global_value_address(python_method_symbol(kernel))
        ctypes.c_void_p.from_address(variable).value = id(method)
        listed = (each.replace(annotation=each.empty) for each in inspect.signature(method).parameters.values())
        doc = f"{method.__name__}(${', '.join(map(str, listed))})\n--\n\n{inspect.getdoc(method) or ''}"
        return _new_method(owner, self._define(shortcut_symbol(kernel), method.__name__, doc))


def _address_in_python(name: str) -> int | None:
    return id(_BUILTINS[name]) if name in _BUILTINS else ctypes.cast(ctypes.pythonapi[name], ctypes.c_void_p).value
