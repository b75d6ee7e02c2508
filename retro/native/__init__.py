"""Python functions as machine code. numba compiles them once, and later runs load the code without numba.

`language` is what kernels are written in, and `library` is what their callers use. docs/performance.md has the design.
"""
