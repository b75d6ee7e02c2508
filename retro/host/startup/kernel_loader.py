"""Loading the kernels in the background, so that the window keeps answering while a first run compiles them."""

import threading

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
