"""Renews the files beside it, after any change to a kernel: python -m retro.native.bitcode.make_bitcode"""

from retro.host.startup.kernel_loader import libraries
from retro.native.bitcode import ship_bitcode

if __name__ == "__main__":
    for library in libraries():
        for file, part in library.compile("bitcode").items():
            ship_bitcode(file, library.digest, part)
