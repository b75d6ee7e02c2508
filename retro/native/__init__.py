"""Python functions as machine code. numba compiles them once, and later runs load the code without numba.

`language` is what kernels are written in, and `kernel_set` is what their callers use. The design is in
docs/performance.md.
"""
