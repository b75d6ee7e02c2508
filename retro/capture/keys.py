"""The screenshot and GIF keys. Whatever goes wrong is a notice, and the game goes on."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from retro.capture.filming import Filming
from retro.capture.outputs import fresh_path, save_screenshot
from retro.errors import RetroError
from retro.video.scanout import Image


class Captures:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._filming: Filming | None = None

    @property
    def is_filming(self) -> bool:
        return self._filming is not None

    def screenshot(self, title: str, frame: Image) -> None:
        with self._noticing_failure():
            path = fresh_path(self._folder, title, ".png")
            save_screenshot(frame, path)
            self._notify(f"saved {path}")

    def start_gif(self, title: str) -> None:
        with self._noticing_failure():
            self._filming = Filming.start(fresh_path(self._folder, title, ".gif"))

    def tick(self, frame: Callable[[], Image], tick_rate: int) -> None:
        if filming := self._filming:
            try:
                filming.tick(frame, tick_rate)
            except RetroError as error:
                self._filming = None
                self._notify(str(error))
                with contextlib.suppress(OSError):
                    filming.file.close()

    def stop_gif(self, last: Image | None) -> None:
        filming, self._filming = self._filming, None
        if filming:
            with self._noticing_failure():
                filming.finish(last)
                self._notify(f"saved {filming.path}")

    @contextlib.contextmanager
    def _noticing_failure(self) -> Iterator[None]:
        try:
            yield
        except RetroError as error:
            self._notify(str(error))
