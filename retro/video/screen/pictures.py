"""Pictures from files, which bring colours of their own, and the screen as a picture for files and notebooks."""

import math
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from retro.files import StrPath
from retro.video.arguments import integer, shorts
from retro.video.gamut import Bytes, nearest_index
from retro.video.screen.chipset import Chipset

if TYPE_CHECKING:
    from retro.video.pictures import Picture, TileMap

_MATCHES_KEPT = 4


class Pictures(Chipset):
    def save(self, path: StrPath) -> None:
        """Writes what the monitor is sent, pixel for pixel, as the kind of file that the name ends in, or else PNG.

        The file has the screen's own indices and palette, where those alone make the picture.
        """
        from PIL import Image

        named = Image.registered_extensions().get(Path(path).suffix.lower())
        kind = named if named in Image.SAVE else "PNG"
        rgb, indices, colors = self.rgb(), self._pages[self._visual_page], self.getcolors()
        image = Image.fromarray(rgb)
        if kind != "JPEG" and indices.max() < len(colors) and np.array_equal(colors[indices], rgb):
            image = Image.fromarray(indices.copy())
            image.putpalette(colors.tobytes())
        image.save(path, kind)

    def _repr_png_(self) -> bytes:
        """What a notebook shows: the picture in the shape that it had on the monitor."""
        from retro.video.pictures.size import true_shape_png

        return true_shape_png(self.rgb(), self._mode.pixel_aspect)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        """`numpy.asarray(screen)` is `screen.pixels`."""
        return self.pixels.astype(dtype or np.uint8, copy=bool(copy))

    def drawpicture(
        self, x: int, y: int, picture: "Picture", *, own_colors: bool = False, dither: bool = False
    ) -> None:
        """Draws a picture's opaque pixels, clipped, in the nearest of the screen's present colours.

        With `own_colors`, the registers are first set to suit the picture, which recolours all else on the screen.
        Matching colours takes time; a picture that `fit` made for this mode and these colours is simply copied.
        """
        from retro.video.pictures import Picture  # most programs never need the readers

        x, y = shorts(x=x, y=y)
        if not isinstance(picture, Picture):
            raise TypeError(f"picture must be what load_image returns, not {type(picture).__name__}")
        own_colors, dither = bool(integer("own_colors", own_colors)), bool(integer("dither", dither))
        if own_colors:
            picture = picture.fit(self._mode, dither=dither)
            self.setcolors(picture.palette)

        left, top, right, bottom, origin_x, origin_y = self._window
        left, top = max(left, x), max(top, y)
        right, bottom = min(right, x + picture.width - 1), min(bottom, y + picture.height - 1)
        if left > right or top > bottom:
            return
        picture = picture.crop(left - x, top - y, right - left + 1, bottom - top + 1)
        if not self._shows_as_it_is(picture):
            picture = picture.fit(self._mode, palette=self.getcolors(), dither=dither)
        target = self._pixels[top + origin_y : bottom + origin_y + 1, left + origin_x : right + origin_x + 1]
        np.copyto(target, picture.pixels, where=True if picture.mask is None else picture.mask)

    def puttiles(self, tilemap: "TileMap", x: float = 0, y: float = 0, layer: str | None = None) -> None:
        """Fills the viewport with a map's visible layers, or with a named one, as a camera sees them.

        (x, y) is the pixel of the map that comes at the top left. The tiles are drawn as `putbob` draws pictures.
        """
        if not hasattr(tilemap, "_sheet"):
            raise TypeError(f"tilemap must be a TileMap, not {type(tilemap).__name__}")
        strip, clear = self._as_bob(tilemap._sheet.strip, 0)
        left, top, right, bottom, _, _ = self._window
        for one in (
            [one for one in tilemap._layers.values() if one.visible] if layer is None else [tilemap._named(layer)]
        ):
            across, down = (math.floor(at * one.parallax[axis] - one.offset[axis]) for axis, at in enumerate((x, y)))
            view = left + across, top + down, right + across, bottom + down
            map_x, map_y, image = tilemap._assemble(np.asarray(strip), one, *view)
            if image.size:
                self._kernels.bob(self._pixels, self._pen, map_x - across, map_y - down, image, clear)

    def _shows_as_it_is(self, picture: "Picture") -> bool:
        encoding = "ham" if self._mode.is_ham else "half-brite" if self._mode.is_half_brite else "indexed"
        has_one_palette = picture.row_palettes is None
        return picture.encoding == encoding and has_one_palette and np.array_equal(picture.palette, self.getcolors())

    def _as_bob(self, image: "ArrayLike | Picture", transparent: int) -> tuple[ArrayLike, int]:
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
            indices[indices == clear] = others[nearest_index(self.getcolors()[clear], self.getcolors()[others])]
        return np.where(visible, indices, np.uint8(clear)), clear

    def _match(self, rgb: Bytes, usable: NDArray[np.int64] | None = None) -> Bytes:
        """The nearest indices. Hold-and-modify keeps to its registers, which look the same on any ground."""
        from retro.video.pictures.fitting import nearest_values
        from retro.video.pictures.quantize import shown_colors

        colors = shown_colors(self.getcolors(), self._mode)
        usable = np.arange(len(colors)) if usable is None else usable
        return usable.astype(np.uint8)[nearest_values(rgb, np.ones(rgb.shape[:2], np.bool_), colors[usable])]
