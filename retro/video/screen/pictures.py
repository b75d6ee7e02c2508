"""Pictures from files, which bring colours of their own, and the screen as a picture for files and notebooks."""

import functools
import io
import weakref
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

import numpy as np
from numpy.typing import ArrayLike

from retro import libraries
from retro.files import StrPath
from retro.video.arguments import Integers, image_array, integer
from retro.video.bob import CLEAR, UNTURNED, Bob, Turn
from retro.video.gamut import Bytes, shown_colors
from retro.video.matching import nearest_rows
from retro.video.palette import Palette
from retro.video.screen.surface import Surface

if TYPE_CHECKING:
    from retro.video.pictures import Picture, TileMap

    AnyImage: TypeAlias = Picture | Bob | ArrayLike

Matches = dict[int, tuple[Bytes, int, object]]
"""By a picture's id: its indices, the clear one, and a weak reference that removes the entry with the picture."""


@functools.lru_cache(maxsize=16)
def _matches_for(colors: Hashable) -> Matches:
    return {}


def is_picture(image: object) -> "TypeGuard[Picture]":
    """Importing the class would add some milliseconds to the start of every program."""
    return hasattr(image, "row_palettes")


def notebook_png(rgb: Bytes, pixel_aspect: float) -> bytes:
    from retro.video.pictures.size import true_shape_png

    return true_shape_png(rgb, pixel_aspect)


def _overwrite(path: Path, data: bytes) -> None:
    """A full disk leaves the old picture. Renaming a draft would not do: Windows refuses while a viewer has it open."""
    old = path.read_bytes() if path.is_file() else None
    try:
        path.write_bytes(data)
    except OSError:
        if old is not None:
            path.write_bytes(old)
        raise


class Pictures:
    def __init__(self, surface: Surface, palette: Palette) -> None:
        self._surface, self._palette, self._mode = surface, palette, surface.mode

    def save(self, path: StrPath, rgb: Bytes) -> None:
        named = libraries.Image.registered_extensions().get(Path(path).suffix.lower())
        kind = named if named in libraries.Image.SAVE else "PNG"
        indices, colors = self._surface.shown, self._palette.registers()
        image = libraries.Image.fromarray(rgb)
        if kind != "JPEG" and indices.max() < len(colors) and np.array_equal(colors[indices], rgb):
            image = libraries.Image.fromarray(indices.copy())
            image.putpalette(colors.tobytes())
        image.save(encoded := io.BytesIO(), kind)  # Pillow would empty the old file before it refused the picture
        _overwrite(Path(path), encoded.getvalue())

    def put_bob(self, x: int, y: int, image: Bytes, clear: int, turn: Turn = UNTURNED) -> None:
        """Takes what `as_bob` returns."""
        surface = self._surface
        if turn == UNTURNED:
            surface.kernels.bob(surface.pixels, surface.pen, x, y, image, clear)
        else:
            surface.kernels.turned_bob(surface.pixels, surface.pen, x, y, image, clear, turn[0], turn[1])

    def put_bobs(self, places: Integers, image: Bytes, clear: int) -> None:
        surface = self._surface
        surface.kernels.bobs(surface.pixels, surface.pen, image, places, clear)

    def draw(self, x: int, y: int, picture: "Picture", own_colors: bool, dither: bool) -> None:
        if own_colors:
            picture = picture.fit(self._mode, dither=dither)
            self._palette.load(0, picture.palette[: len(self._palette.colors)])

        area, (rows, columns) = self._surface.overlap(x, y, picture.height, picture.width)
        target = self._surface.pixels[area]
        if not target.size:
            return
        picture = picture.crop(columns.start, rows.start, target.shape[1], len(target))
        if not self._shows_as_it_is(picture):
            picture = picture.fit(self._mode, palette=self._palette.registers().copy(), dither=dither)
        np.copyto(target, picture.pixels, where=True if picture.mask is None else picture.mask)

    def put_tiles(self, tilemap: "TileMap", x: float, y: float, layer: str | None) -> None:
        if not hasattr(tilemap, "_images"):
            raise TypeError(f"tilemap must be a TileMap, not {type(tilemap).__name__}")
        for image in tilemap._images(self._surface.window[:4], (x, y), layer, lambda tile: self.as_bob(tile, 0)):
            self.put_bob(*image)

    def _shows_as_it_is(self, picture: "Picture") -> bool:
        encoding = "ham" if self._mode.is_ham else "half-brite" if self._mode.is_half_brite else "indexed"
        has_one_palette = picture.row_palettes is None
        return (
            picture.encoding == encoding
            and has_one_palette
            and np.array_equal(picture.palette, self._palette.registers())
        )

    def as_bob(self, image: "AnyImage", transparent: int) -> tuple[Bytes, int]:
        """The indices that a kernel is to draw, and the one among them that is clear."""
        if is_picture(image):
            matches, key = self.matches(), id(image)
            if key not in matches:
                matches[key] = *self._matched(image), weakref.ref(image, functools.partial(matches.pop, key))
            return matches[key][:2]
        if isinstance(image, Bob):
            image, transparent = image.image, CLEAR
        indices, clear = self._indices(image, transparent)
        if indices.base is not None and np.may_share_memory(indices, self._surface.pixels):
            indices = indices.copy()  # or the kernel would read what it has just drawn
        return indices, clear

    def _indices(self, image: object, transparent: int) -> tuple[Bytes, int]:
        return image_array("image", image), integer("transparent", transparent) & 0xFF

    def matches(self) -> Matches:
        """Those for the present colours."""
        return _matches_for(self._matching_key())

    def _matching_key(self) -> Hashable:
        """All that `_match` depends on."""
        return self._mode, self._palette.colors.tobytes()

    def _matched(self, picture: "Picture") -> tuple[Bytes, int]:
        """Hold-and-modify keeps to its registers, which look the same on any ground."""
        shown = shown_colors(self._palette.registers(), self._mode)
        indices = self._match(picture.rgb(), shown)
        visible = np.ones(indices.shape, np.bool_) if picture.mask is None else picture.mask
        counts = np.bincount(indices[visible], minlength=256)
        clear = 255 - int(counts[::-1].argmin())
        if counts[clear]:  # With all 256 in use, the rarest has to give way.
            others = np.delete(np.arange(256), clear)
            indices[indices == clear] = others[nearest_rows(shown[clear], shown[others])]
        return np.ascontiguousarray(np.where(visible, indices, np.uint8(clear))), clear

    def _match(self, rgb: Bytes, shown: Bytes) -> Bytes:
        """An index for each of the [height, width, 3] colours, given what the indices show."""
        return nearest_rows(rgb, shown).astype(np.uint8)
