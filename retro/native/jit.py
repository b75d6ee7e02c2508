"""LLVM, through llvmlite: making code for a processor, and linking it into this process."""

import ctypes
from collections.abc import Callable

import llvmlite.binding as llvm

from retro.native.linking import Part, keep_for_ever


def this_processor() -> tuple[str, str]:
    """Its name and features, as LLVM has them. Some systems do not tell the features."""
    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:
        features = ""
    return llvm.get_host_cpu_name(), features


def target_machine(name: str = "", features: str = "", *, shared: bool = False) -> llvm.TargetMachine:
    """By default, for the oldest processor of this one's family. `shared` is for the system's linker, not LLVM's."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    if shared:
        return target.create_target_machine(name, features, reloc="pic", codemodel="default")
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, reloc=relocation, codemodel="jitdefault", jit=True)


def optimize(module: llvm.ModuleRef, machine: llvm.TargetMachine, *, tune_loops: bool) -> None:
    """Loops are best unrolled and vectorised only once the processor is known."""
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.loop_interleaving = options.loop_unrolling = tune_loops
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)


def link_object(part: Part) -> Callable[[str], int]:
    """Returns what finds a symbol's address. LLVM is told CPython's own, which it would not find on every system."""
    for name in part.imports:
        llvm.add_symbol(name, ctypes.addressof(ctypes.c_char.in_dll(ctypes.pythonapi, name)))
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    keep_for_ever(engine)
    engine.add_object_file(llvm.ObjectFileRef.from_data(part.code))
    engine.finalize_object()
    return lambda symbol: int(engine.get_global_value_address(symbol))
