"""Pictures from files, which bring colours of their own, and the screen as a picture for files and notebooks."""

import math
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.files import StrPath
from retro.video.arguments import Integers, image_array, integer, shorts
from retro.video.gamut import Bytes, nearest_index
from retro.video.palette import Palette
from retro.video.screen.surface import Surface

if TYPE_CHECKING:
    from retro.video.pictures import Picture, TileMap

_MATCHES_KEPT = 4


def notebook_png(rgb: Bytes, pixel_aspect: float) -> bytes:
    from retro.video.pictures.size import true_shape_png

    return true_shape_png(rgb, pixel_aspect)


class Pictures:
    def __init__(self, surface: Surface, palette: Palette) -> None:
        self._surface, self._palette, self._mode = surface, palette, surface.mode

    def save(self, path: StrPath, rgb: Bytes) -> None:
        from PIL import Image

        named = Image.registered_extensions().get(Path(path).suffix.lower())
        kind = named if named in Image.SAVE else "PNG"
        indices, colors = self._surface.shown, self._palette.registers()
        image = Image.fromarray(rgb)
        if kind != "JPEG" and indices.max() < len(colors) and np.array_equal(colors[indices], rgb):
            image = Image.fromarray(indices.copy())
            image.putpalette(colors.tobytes())
        image.save(path, kind)

    def put_bob(self, x: int, y: int, image: "ArrayLike | Picture", transparent: int) -> None:
        image, transparent = self.as_bob(image, transparent)
        surface, image = self._surface, self._bob_image(image)
        x, y, transparent = shorts(x=x, y=y, transparent=transparent)
        surface.kernels.bob(surface.pixels, surface.pen, x, y, image, transparent)

    def put_bobs(self, places: Integers, image: "ArrayLike | Picture", transparent: int) -> None:
        image, transparent = self.as_bob(image, transparent)
        surface, key = self._surface, integer("transparent", transparent) & 0xFF
        surface.kernels.bobs(surface.pixels, surface.pen, self._bob_image(image), places, key)

    def _bob_image(self, image: ArrayLike) -> Bytes:
        """A part of the screen itself is copied first, or the kernel would read what it has just drawn."""
        image = image_array("image", image)
        return image.copy() if image.base is not None and np.may_share_memory(image, self._surface.pixels) else image

    def draw(self, x: int, y: int, picture: "Picture", own_colors: bool, dither: bool) -> None:
        from retro.video.pictures import Picture  # most programs never need the readers

        if not isinstance(picture, Picture):
            raise TypeError(f"picture must be what load_image returns, not {type(picture).__name__}")
        if own_colors:
            picture = picture.fit(self._mode, dither=dither)
            self._palette.load(0, picture.palette[: len(self._palette.colors)])

        left, top, right, bottom, origin_x, origin_y = self._surface.window
        left, top = max(left, x), max(top, y)
        right, bottom = min(right, x + picture.width - 1), min(bottom, y + picture.height - 1)
        if left > right or top > bottom:
            return
        picture = picture.crop(left - x, top - y, right - left + 1, bottom - top + 1)
        if not self._shows_as_it_is(picture):
            picture = picture.fit(self._mode, palette=self._palette.registers().copy(), dither=dither)
        target = self._surface.pixels[top + origin_y : bottom + origin_y + 1, left + origin_x : right + origin_x + 1]
        np.copyto(target, picture.pixels, where=True if picture.mask is None else picture.mask)

    def put_tiles(self, tilemap: "TileMap", x: float, y: float, layer: str | None) -> None:
        if not hasattr(tilemap, "_sheet"):
            raise TypeError(f"tilemap must be a TileMap, not {type(tilemap).__name__}")
        strip, clear = self.as_bob(tilemap._sheet.strip, 0)
        left, top, right, bottom, _, _ = self._surface.window
        for one in (
            [one for one in tilemap._layers.values() if one.visible] if layer is None else [tilemap._named(layer)]
        ):
            across, down = (math.floor(at * one.parallax[axis] - one.offset[axis]) for axis, at in enumerate((x, y)))
            view = left + across, top + down, right + across, bottom + down
            map_x, map_y, image = tilemap._assemble(np.asarray(strip), one, *view)
            if image.size:
                self.put_bob(map_x - across, map_y - down, image, clear)

    def _shows_as_it_is(self, picture: "Picture") -> bool:
        encoding = "ham" if self._mode.is_ham else "half-brite" if self._mode.is_half_brite else "indexed"
        has_one_palette = picture.row_palettes is None
        return (
            picture.encoding == encoding
            and has_one_palette
            and np.array_equal(picture.palette, self._palette.registers())
        )

    def as_bob(self, image: "ArrayLike | Picture", transparent: int) -> tuple[ArrayLike, int]:
        """A picture as indices and a spare one that is clear, kept until the colours change. Arrays pass through."""
        bobs: dict[Hashable, tuple[Bytes, int]] | None = getattr(image, "_bobs", None)
        if bobs is None:
            return image, transparent  # type: ignore[return-value]
        key = self._matching_key()
        if key not in bobs:
            if len(bobs) >= _MATCHES_KEPT:
                bobs.clear()
            bobs[key] = self._matched_bob(image)  # type: ignore[arg-type]
        return bobs[key]

    def _matching_key(self) -> Hashable:
        """All that `_match` depends on."""
        return self._mode.name, self._palette.colors.tobytes()

    def _matched_bob(self, picture: "Picture") -> tuple[Bytes, int]:
        indices = self._match(picture.rgb())
        visible = np.ones(indices.shape, np.bool_) if picture.mask is None else picture.mask
        counts = np.bincount(indices[visible], minlength=256)
        clear = 255 - int(counts[::-1].argmin())
        if counts[clear]:  # With all 256 in use, the rarest has to give way.
            others = np.delete(np.arange(256), clear)
            indices[indices == clear] = others[
                nearest_index(self._palette.registers()[clear], self._palette.registers()[others])
            ]
        return np.where(visible, indices, np.uint8(clear)), clear

    def _match(self, rgb: Bytes, usable: NDArray[np.int64] | None = None) -> Bytes:
        """The nearest indices. Hold-and-modify keeps to its registers, which look the same on any ground."""
        from retro.video.pictures.fitting import nearest_values
        from retro.video.pictures.quantize import shown_colors

        colors = shown_colors(self._palette.registers(), self._mode)
        usable = np.arange(len(colors)) if usable is None else usable
        return usable.astype(np.uint8)[nearest_values(rgb, np.ones(rgb.shape[:2], np.bool_), colors[usable])]
