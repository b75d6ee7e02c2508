"""Renews the files in retro/native/bitcode, after any change to a kernel: python tools/make_kernels.py"""

from retro.export.kernels import KERNEL_SETS
from retro.native.bitcode import ship_bitcode, shipped_bitcode

if __name__ == "__main__":
    for kernels in KERNEL_SETS:
        if not all(shipped_bitcode(file, kernels.digest) for file in kernels.files):
            for file, part in kernels.compile("bitcode").items():
                ship_bitcode(file, kernels.digest, part)
