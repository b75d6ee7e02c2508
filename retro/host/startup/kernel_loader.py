"""Loading the kernels in the background, so that the window keeps answering.

A first run compiles them into the cache in two other processes. That nearly halves the wait, and the compiler's memory
goes back to the system afterwards. Whatever they leave undone is compiled here.
"""

import contextlib
import subprocess
import sys
import threading

from retro.video.raster import KERNEL_COUNT, SUBJECTS, announce_compiling, is_cold, load_kernels
from retro.video.raster.cache import cache_folder, cached_kernels

_COMPILE = "import sys; from retro.video.raster import load_kernels; list(load_kernels(sys.argv[1:]))"


class KernelLoader:
    def __init__(self) -> None:
        self.compiling = is_cold()
        self._loaded = 0
        self._closed = False
        self._failure: Exception | None = None
        self._compilers: list[subprocess.Popen[bytes]] = []
        self._thread = threading.Thread(target=self._load, name="kernels")

    @property
    def progress(self) -> float:
        return max(self._loaded, cached_kernels() if self.compiling else 0) / KERNEL_COUNT

    def start(self) -> None:
        announce_compiling()
        if self.compiling and cache_folder():
            for subjects in (SUBJECTS[: len(SUBJECTS) // 2], SUBJECTS[len(SUBJECTS) // 2 :]):
                with contextlib.suppress(OSError):
                    command = [sys.executable, "-P", "-c", _COMPILE, *subjects]
                    self._compilers.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """Whether the kernels are ready, after waiting for them no longer than that."""
        self._thread.join(seconds)
        if self._failure:
            raise self._failure
        return not self._thread.is_alive()

    def close(self) -> None:
        """Gives up on the rest. The kernels that are done stay in the cache."""
        self._closed = True
        for compiler in self._compilers:
            compiler.kill()

    def _load(self) -> None:
        try:
            import numba  # noqa: F401 - there is nothing else to do while the compilers work

            for compiler in self._compilers:
                compiler.wait()
            kernels = load_kernels()
            while not self._closed and next(kernels, None):
                self._loaded += 1
        except Exception as error:
            self._failure = error
