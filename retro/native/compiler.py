"""The process that compiles one part of a set of kernels, and writes it, sealed, to its output.

It links the code itself first, so a system on which that crashes loses only this process.
"""

import gc
import subprocess
import sys
import tempfile
from pathlib import Path

import llvmlite.binding as llvm

from retro.native.bitcode import shipped_bitcode
from retro.native.cache import seal
from retro.native.code_generator import optimize, target_machine
from retro.native.jit import this_processor
from retro.native.kernel_set import Target
from retro.native.linking import Linked
from retro.native.part import Part


def machine_code(bitcode: Part, machine: llvm.TargetMachine) -> Part:
    module = llvm.parse_bitcode(bitcode.code)
    module.triple, module.data_layout = llvm.get_process_triple(), str(machine.target_data)
    optimize(module, machine, tune_loops=True)
    return bitcode._replace(code=machine.emit_object(module))


def shared_library(bitcode: Part) -> Part:
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(folder, "kernels.o"), Path(folder, "kernels.so")
        source.write_bytes(machine_code(bitcode, target_machine(shared=True)).code)
        subprocess.run(["ld", "-shared", "-z", "noexecstack", "-o", library, source], check=True)
        return bitcode._replace(code=library.read_bytes(), is_shared=True)


def main(target: Target, file: str, digest: str, *modules: str) -> None:
    gc.disable()
    is_for_here = target not in ("bitcode", "webassembly")
    if is_for_here and (shipped := shipped_bitcode(file, digest)):
        part = Part.from_bytes(shipped)
    else:
        from retro.native.translator import translate, translate_for_browser

        part = translate_for_browser(modules) if target == "webassembly" else translate(modules)
    if is_for_here:
        processor = this_processor() if target == "host" else ("", "")
        part = shared_library(part) if target == "shared" else machine_code(part, target_machine(*processor))
        Linked(part)
    sys.stdout.buffer.write(seal(part.to_bytes()))
