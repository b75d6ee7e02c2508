"""Loading the kernels in the background, so that the window keeps answering while a first run compiles them."""

import shutil
import sys
import threading
from pathlib import Path

from retro.native.cache import seal
from retro.native.library import Library
from retro.video.raster import DRAWING, kernels, start_compiling


class KernelLoader:
    def __init__(self) -> None:
        self.compiling = start_compiling()
        self._failure: Exception | None = None
        self._thread = threading.Thread(target=self._load, name="kernels", daemon=True)

    @property
    def progress(self) -> float:
        return DRAWING.progress

    def start(self) -> None:
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """Whether the kernels are ready, after waiting for them no longer than that."""
        self._thread.join(seconds)
        if self._failure:
            raise self._failure
        return not self._thread.is_alive()

    def close(self) -> None:
        DRAWING.cancel()

    def _load(self) -> None:
        try:
            kernels()
        except Exception as error:
            self._failure = error


def libraries() -> tuple[Library, ...]:
    from retro.audio.output import SOUND

    return DRAWING, SOUND


def write_kernel_bundle(folder: Path) -> bool:
    """Compiles every kernel for a baseline processor. As `retro.native.library.BUNDLE`, the folder replaces numba.

    Returns whether loading it needs llvmlite, as it does wherever Linux's `ld` is not at hand.
    """
    folder.mkdir(parents=True, exist_ok=True)
    can_link = sys.platform == "linux" and shutil.which("ld")
    for library in libraries():
        for file, part in library.compile("shared" if can_link else "baseline").items():
            (folder / file).write_bytes(seal(part))
    return not can_link
