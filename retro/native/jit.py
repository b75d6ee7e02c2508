"""LLVM, through llvmlite: linking object code into this process."""

import ctypes
from collections.abc import Callable

import llvmlite.binding as llvm

from retro.native.code_generator import target_machine
from retro.native.part import Part


def this_processor() -> tuple[str, str]:
    """Its name and features, as LLVM has them. Some systems do not tell the features."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_host_cpu_name(), features


def link_object(part: Part) -> Callable[[str], int]:
    """Returns what finds a symbol's address. The code stays in memory for as long as that does."""
    for name in part.imports:  # LLVM would not find CPython's own symbols on every system
        llvm.add_symbol(name, ctypes.addressof(ctypes.c_char.in_dll(ctypes.pythonapi, name)))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(part.code))
    engine.finalize_object()
    return lambda symbol: int(engine.get_global_value_address(symbol))
