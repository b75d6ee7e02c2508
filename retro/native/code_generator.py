"""LLVM, through llvmlite: the processor that code is made for, and how it is optimised."""

import llvmlite.binding as llvm


def target_machine(name: str = "", features: str = "", *, shared: bool = False) -> llvm.TargetMachine:
    """By default, for the oldest processor of this one's family. `shared` is for the system's linker, not LLVM's."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    if shared:
        return target.create_target_machine(name, features, reloc="pic", codemodel="default")
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(name, features, reloc=relocation, codemodel="jitdefault", jit=True)


def webassembly_machine() -> llvm.TargetMachine:
    """For a library that Pyodide can load."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-emscripten")
    features = "+simd128,+bulk-memory,+mutable-globals,+nontrapping-fptoint,+sign-ext"
    return target.create_target_machine("", features, reloc="pic", codemodel="default")


def optimize(module: llvm.ModuleRef, machine: llvm.TargetMachine, *, tune_loops: bool) -> None:
    """Loops are best unrolled and vectorised only once the processor is known."""
    options = llvm.create_pipeline_tuning_options(speed_level=2)
    options.loop_vectorization = options.loop_interleaving = options.loop_unrolling = tune_loops
    builder = llvm.create_pass_builder(machine, options)
    builder.getModulePassManager().run(module, builder)
