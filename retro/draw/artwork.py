"""Art from files, in a cartridge's colours."""

from collections.abc import Hashable

from retro.draw.inker import Inker
from retro.video.gamut import Bytes
from retro.video.palette import Palette
from retro.video.screen.pictures import Pictures
from retro.video.screen.surface import Surface


class Artwork(Pictures):
    """A canvas's pictures, whose colours its inker chooses."""

    def __init__(self, surface: Surface, palette: Palette, inker: Inker) -> None:
        super().__init__(surface, palette)
        self._inker = inker

    def _matching_key(self) -> Hashable:
        scheme = self._inker.scheme
        return scheme, self._palette.colors.take(scheme.registers.steady, axis=0, mode="clip").tobytes()

    def _match(self, rgb: Bytes, shown: Bytes) -> Bytes:
        return self._inker.match(rgb, shown)

    def _indices(self, image: object, transparent: int) -> tuple[Bytes, int]:
        return self._inker.cut_out(image, transparent)
