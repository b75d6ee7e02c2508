"""The process that compiles one part of a library: python -m retro.native.compiler host|baseline MODULE...

numba turns each kernel into LLVM's instructions without optimising them; LLVM then optimises the whole part once. The
output is a line with one byte a kernel, for how far the work has come, and then the sealed part. The code is linked
here first, so a system on which that crashes loses only this process.
"""

import gc
import os
import sys
from collections.abc import Callable, Sequence

import llvmlite.binding as llvm
import numba
from llvmlite import ir

from retro.native.cache import seal
from retro.native.entry_points import write_entry_points
from retro.native.language import ON_WORDS, OPTIONS, kernels_of, on_words, returns_none
from retro.native.library import PROGRESS
from retro.native.linking import IMPORTED, Linked, Part, target_machine, this_processor
from retro.native.parameters import parameters

_FROM_C = {"memset", "memcpy", "memmove"}


def compile_part(modules: Sequence[str], processor: tuple[str, str], report: Callable[[float], object]) -> Part:
    machine, kernels = target_machine(*processor), kernels_of(modules)
    entry_points, compiled = ir.Module(), []
    entry_points.triple, entry_points.data_layout = llvm.get_process_triple(), str(machine.target_data)
    for done, kernel in enumerate(kernels, 1):
        function = numba.cfunc(ON_WORDS, **OPTIONS)(on_words(kernel))
        compiled.append(llvm.parse_assembly(function.inspect_llvm()))
        name, symbol = kernel.__name__, function.native_name
        write_entry_points(entry_points, name, symbol, parameters(kernel), returns_none=returns_none(kernel))
        report(done / (len(kernels) + 3))
    whole = llvm.parse_assembly(str(entry_points))
    for module in compiled:
        whole.link_in(module)
    _optimize(whole, machine)
    return Part([kernel.__name__ for kernel in kernels], _imports(whole), machine.emit_object(whole))


def _optimize(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and not value.name.startswith("retro_"):
            value.linkage = "internal"
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = True
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)


def _imports(module: llvm.ModuleRef) -> list[str]:
    wanted = {value.name for value in (*module.functions, *module.global_variables) if value.is_declaration}
    if foreign := [name for name in wanted - _FROM_C if not name.startswith((IMPORTED, "llvm."))]:
        raise RuntimeError(f"a kernel raises, allocates or calls a library: it needs {', '.join(foreign)}")
    return sorted(name.removeprefix(IMPORTED) for name in wanted if name.startswith(IMPORTED))


def main(target: str, *modules: str) -> None:
    gc.disable()
    with open(sys.stdout.fileno(), "wb", buffering=0, closefd=False) as output:
        processor = this_processor() if target == "host" else ("", "")
        part = compile_part(
            modules, processor, lambda share: output.write(bytes([PROGRESS[int(share * len(PROGRESS))]]))
        )
    Linked(part)
    sys.stdout.buffer.write(b"\n" + seal(part.to_bytes()))
    sys.stdout.flush()
    os._exit(0)  # taking numba apart would add a tenth to the wait


if __name__ == "__main__":
    main(*sys.argv[1:])
