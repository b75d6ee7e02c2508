"""The process that compiles one part of a library, and writes it, sealed, to its output.

It links the code itself first, so a system on which that crashes loses only this process.
"""

import gc
import sys

import llvmlite.binding as llvm

from retro.native.bitcode import shipped_bitcode
from retro.native.cache import seal
from retro.native.linking import Linked, Part, optimize, target_machine, this_processor


def machine_code(bitcode: Part, machine: llvm.TargetMachine) -> Part:
    module = llvm.parse_bitcode(bitcode.code)
    module.triple, module.data_layout = llvm.get_process_triple(), str(machine.target_data)
    optimize(module, machine, tune_loops=True)
    return bitcode._replace(code=machine.emit_object(module))


def main(target: str, file: str, digest: str, *modules: str) -> None:
    """`target` is "host" for this processor, "baseline" for any of its family, or "bitcode" to stop there."""
    gc.disable()
    if target != "bitcode" and (shipped := shipped_bitcode(file, digest)):
        part = Part.from_bytes(shipped)
    else:
        from retro.native.translator import translate

        part = translate(modules)
    if target != "bitcode":
        part = machine_code(part, target_machine(*this_processor()) if target == "host" else target_machine())
        Linked(part)
    sys.stdout.buffer.write(seal(part.to_bytes()))
