"""The screenshot and GIF keys. Whatever goes wrong is a notice, and the game goes on."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path

from retro.capture.gif import GifFile
from retro.capture.outputs import fresh_path, save_screenshot
from retro.errors import RetroError
from retro.video.scanout import Image


class CaptureKeys:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._folder = folder
        self._notify = notify
        self._gif: GifFile | None = None

    @property
    def is_recording_gif(self) -> bool:
        return self._gif is not None

    def screenshot(self, title: str, frame: Image) -> None:
        with self._noticing_failure():
            path = fresh_path(self._folder, title, ".png")
            save_screenshot(frame, path)
            self._notify(f"saved {path}")

    def start_gif(self, title: str) -> None:
        with self._noticing_failure():
            self._gif = GifFile(fresh_path(self._folder, title, ".gif"))

    def tick(self, frame: Callable[[], Image], tick_rate: int) -> None:
        if gif := self._gif:
            try:
                gif.tick(frame, tick_rate)
            except RetroError as error:
                self._gif = None
                self._notify(str(error))
                with contextlib.suppress(RetroError):
                    gif.finish()

    def stop_gif(self, last: Image | None) -> None:
        gif, self._gif = self._gif, None
        if gif:
            with self._noticing_failure():
                gif.finish(last)
                self._notify(f"saved {gif.path}")

    @contextlib.contextmanager
    def _noticing_failure(self) -> Iterator[None]:
        try:
            yield
        except RetroError as error:
            self._notify(str(error))
