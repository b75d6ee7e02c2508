"""A GIF file that is being written."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from retro.capture.outputs import writing
from retro.video.scanout import Image

if TYPE_CHECKING:
    from retro.capture.gif import GifWriter


class Filming(NamedTuple):
    path: Path
    file: BinaryIO
    writer: "GifWriter"

    @classmethod
    def start(cls, path: Path) -> "Filming":
        from retro.capture.gif import GifWriter  # Pillow is slow to import, and most runs never need it

        with writing(path):
            file = path.open("wb")
        return cls(path, file, GifWriter(file))

    def tick(self, frame: Callable[[], Image], tick_rate: int) -> None:
        with writing(self.path):
            self.writer.tick(frame, tick_rate)

    def finish(self, last: Image | None) -> None:
        with writing(self.path), self.file:
            self.writer.finish(last)
