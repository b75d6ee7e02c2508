"""From kernels in Python to LLVM's bitcode, which suits any 64-bit system, or to WebAssembly. It needs numba.

With NUMBA_OPT=0, numba leaves each function as it is, and LLVM then optimises the whole part once.
"""

from collections.abc import Sequence

import llvmlite.binding as llvm
import numba
from llvmlite import ir

from retro.native.code_generator import optimize, target_machine, webassembly_machine
from retro.native.entry_points import PYODIDE, THIS_PYTHON, Layout, write_entry_points
from retro.native.language import ON_WORDS, OPTIONS, kernels_of, on_words, returns_none
from retro.native.parameters import parameters
from retro.native.part import Part


def translate(modules: Sequence[str]) -> Part:
    whole, names = _optimized(modules, target_machine(), THIS_PYTHON, tune_loops=False)
    return Part(names, _imports(whole), whole.as_bitcode())


def translate_for_browser(modules: Sequence[str]) -> Part:
    """To an object file. numba's unoptimised code assumes nothing about the size of a pointer."""
    machine = webassembly_machine()
    whole, names = _optimized(modules, machine, PYODIDE, tune_loops=True)
    return Part(names, _imports(whole), machine.emit_object(whole))


def _optimized(
    modules: Sequence[str], machine: llvm.TargetMachine, layout: Layout, *, tune_loops: bool
) -> tuple[llvm.ModuleRef, list[str]]:
    kernels = kernels_of(modules)
    entry_points, compiled = ir.Module(), []
    entry_points.triple, entry_points.data_layout = machine.triple, str(machine.target_data)
    for kernel in kernels:
        function = numba.cfunc(ON_WORDS, **OPTIONS)(on_words(kernel))
        compiled.append(llvm.parse_assembly(function.inspect_llvm()))
        name, symbol = kernel.__name__, function.native_name
        write_entry_points(entry_points, layout, name, symbol, parameters(kernel), returns_none=returns_none(kernel))
    whole = llvm.parse_assembly(str(entry_points))
    for module in compiled:
        module.triple, module.data_layout = whole.triple, whole.data_layout
        whole.link_in(module)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and not value.name.startswith("retro_"):
            value.linkage = "internal"
    optimize(whole, machine, tune_loops=tune_loops)
    return whole, [kernel.__name__ for kernel in kernels]


def _imports(module: llvm.ModuleRef) -> list[str]:
    wanted = {value.name for value in (*module.functions, *module.global_variables) if value.is_declaration}
    if foreign := sorted(name for name in wanted if not name.startswith(("Py", "_Py", "llvm."))):
        raise RuntimeError(f"a kernel raises, allocates or calls a library: it needs {', '.join(foreign)}")
    return sorted(name for name in wanted if not name.startswith("llvm."))
