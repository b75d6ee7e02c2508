"""Renews the bitcode and the WebAssembly in retro/native/bitcode, after any change to a kernel.

It needs LLVM's `wasm-ld`. If that is not on the path, micromamba fetches conda-forge's into the user's cache folder.
"""

import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

from retro.export.kernels import KERNEL_SETS
from retro.native.bitcode import for_browser, ship_bitcode, shipped_bitcode
from retro.native.part import Part

# What Emscripten calls a side module: it shares Python's memory, and finds Python's functions when it is loaded.
LINK = "-shared --experimental-pic --import-memory --unresolved-symbols=import-dynamic -Bsymbolic --strip-all"


def find_linker() -> str:
    own = platformdirs.user_cache_path("retro") / "lld"
    if not (found := shutil.which("wasm-ld") or shutil.which(own / "bin/wasm-ld")) and shutil.which("micromamba"):
        subprocess.run(["micromamba", "create", "-qy", "-p", own, "-c", "conda-forge", "lld"], check=True)
        found = shutil.which(own / "bin/wasm-ld")
    if not found:
        raise SystemExit("wasm-ld is missing: install LLVM's lld")
    return found


def linked(part: Part) -> Part:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernels.o").write_bytes(part.code)
        subprocess.run([find_linker(), *LINK.split(), "-o", "kernels.so", "kernels.o"], cwd=folder, check=True)
        return part._replace(code=Path(folder, "kernels.so").read_bytes(), is_shared=True)


if __name__ == "__main__":
    for kernels in KERNEL_SETS:
        if not all(shipped_bitcode(file, kernels.digest) for file in kernels.files):
            for file, part in kernels.compile("bitcode").items():
                ship_bitcode(file, kernels.digest, part)
        if not all(shipped_bitcode(for_browser(file), kernels.digest) for file in kernels.files):
            for file, part in kernels.compile("webassembly").items():
                ship_bitcode(for_browser(file), kernels.digest, linked(Part.from_bytes(part)).to_bytes())
