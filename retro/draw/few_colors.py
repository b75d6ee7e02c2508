"""Keeping a cartridge legible in four or two colours, though it was drawn for sixteen.

BGI itself masks some colours and saturates others there, so that a yellow dot vanishes and all fills are alike. On a
canvas, a colour that the mode lacks is drawn as an ink would be, and text always stands out from its ground.
"""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from retro.draw.bob import CLEAR
from retro.draw.box import Box
from retro.draw.inks import Colors
from retro.draw.mixing import BAYER
from retro.draw.painting import Painting
from retro.draw.scheme import Patterned, Scheme
from retro.video.arguments import image_array, integer, integer_array
from retro.video.constants import FillStyle, PutOp
from retro.video.gamut import RGBI_COLORS, Bytes
from retro.video.modes import Mode
from retro.video.screen import Screen

_ADAPTED = (
    *("setcolor", "setfillstyle", "setfillpattern", "floodfill", "putpixel", "putpixels"),
    *("putimage", "putbob", "putbobs", "outtextxy", "celltext"),
)


class FewColors(Painting):
    def __init__(self, mode: str | Mode = "vga", colors: Colors | None = None) -> None:
        super().__init__(mode, colors)
        # On the instance, so that in other modes these calls go straight to their kernels.
        if self._mode.colors <= 4:
            vars(self).update({name: getattr(self, f"_adapted_{name}") for name in _ADAPTED})

    def legible(self, box: Box, ink: int | str) -> int:
        """Readies a box for text in that ink, and returns the index to write in. `label` calls it.

        In four or two colours it wipes a pattern from under the text, and changes an ink that would not show.
        """
        ink = self._index(ink)
        if self._surface.max_color > 3:
            return ink
        index = self._ink_for(ink)
        ground = self._surface.pixels[self._overlap(box.left, box.top, box.height, box.width)[0]]
        counts = np.bincount(ground.ravel() & self._surface.max_color, minlength=self._surface.max_color + 1)
        commonest = int(counts.argmax())
        if counts[commonest] < ground.size:
            commonest = 0 if index else self._surface.max_color
            margin = box.inset(-1)
            self._surface.pixels[self._overlap(margin.left, margin.top, margin.height, margin.width)[0]] = commonest
        return index if index != commonest else 0 if index else self._surface.max_color

    def _ink_for(self, color: int) -> int:
        return color if 0 <= integer("color", color) <= self._surface.max_color else self.cached(_inks)[color & 0xFF]

    def _indices_for(self, colors: ArrayLike) -> Bytes:
        return np.asarray(self.cached(_indices).take(np.asarray(colors) & 0xFF))

    def _adapted_setcolor(self, color: int) -> None:
        Screen.setcolor(self, self._ink_for(color))

    def _adapted_setfillstyle(self, pattern: int, color: int) -> None:
        """BGI's patterns have colour 0 in their gaps, so an ink that mixes two others stays solid."""
        ink = self._ink_for(color)
        if isinstance(ink, Patterned) and pattern == FillStyle.SOLID_FILL and not ink.tile.min():
            self.setfillpattern(np.packbits(np.tile(ink.tile[BAYER], (2, 2)) > 0).tolist(), ink)
        else:
            Screen.setfillstyle(self, pattern, ink)

    def _adapted_setfillpattern(self, upattern: Iterable[int], color: int) -> None:
        Screen.setfillpattern(self, upattern, self._ink_for(color))

    def _adapted_floodfill(self, x: int, y: int, border: int) -> None:
        Screen.floodfill(self, x, y, self._ink_for(border))

    def _adapted_putpixel(self, x: int, y: int, color: int) -> None:
        Screen.putpixel(self, x, y, self._ink_for(color))

    def _adapted_putpixels(self, xs: ArrayLike, ys: ArrayLike, colors: ArrayLike) -> None:
        Screen.putpixels(self, xs, ys, self._indices_for(integer_array("colors", colors)))

    def _adapted_putimage(self, left: int, top: int, bitmap: ArrayLike, op: int = PutOp.COPY_PUT) -> None:
        Screen.putimage(self, left, top, self._indices_for(image_array("bitmap", bitmap)), op)

    def _adapted_putbob(self, x: int, y: int, image: Any, transparent: int = 0) -> None:
        Screen.putbob(self, x, y, self._adapted_bob(image, transparent), CLEAR)

    def _adapted_putbobs(self, places: ArrayLike, image: Any, transparent: int = 0) -> None:
        Screen.putbobs(self, places, self._adapted_bob(image, transparent), CLEAR)

    def _adapted_bob(self, image: Any, transparent: int) -> Bytes:
        image, transparent = self._pictures.as_bob(image, transparent)
        image, key = image_array("image", image), integer("transparent", transparent) & 0xFF
        return np.where(image == key, np.uint8(CLEAR), self._indices_for(image))

    def _adapted_outtextxy(self, x: int, y: int, textstring: str | bytes) -> None:
        self._write_legibly(lambda: Screen.outtextxy(self, x, y, textstring))

    def _adapted_celltext(self, *args: Any, background: int | None = None, **kwargs: Any) -> None:
        ground = None if background is None else self._ink_for(background)
        if ground is None or ground == self.getcolor():
            self._write_legibly(lambda: Screen.celltext(self, *args, **kwargs))
        else:
            Screen.celltext(self, *args, background=ground, **kwargs)

    def _write_legibly(self, write: Callable[[], None]) -> None:
        """Drawing the text is the one sure way to find where BGI's fonts and justification put it."""
        color, picture = self.getcolor(), self._surface.pixels.copy()
        self._surface.pixels.fill(0)
        self.setcolor(1)
        try:
            write()
            rows, columns = (
                np.flatnonzero(self._surface.pixels.any(axis=1)),
                np.flatnonzero(self._surface.pixels.any(axis=0)),
            )
        finally:
            self._surface.pixels[:] = picture
            self.setcolor(color)
        if len(rows):
            covered = Box(int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1]))
            self.setcolor(self.legible(covered.moved(-self._surface.window[4], -self._surface.window[5]), color))
            write()
            self.setcolor(color)


def _inks(canvas: FewColors) -> list[int]:
    """By index: the mode's own, then the cartridge's colours in the order of their names, then BGI's sixteen."""
    sixteen = {str(index): int.from_bytes(rgb.tobytes()) for index, rgb in enumerate(RGBI_COLORS)}
    standard = list(Scheme(canvas.mode, sixteen, canvas.getcolors()).inks.values())
    # Beyond sixteen, nothing is known of a colour but that it is not the background.
    inks = [*standard, *[canvas.getmaxcolor()] * (256 - len(standard))]
    named = list(canvas.ink.values())[:256]
    inks[: len(named)] = named
    inks[: canvas.mode.colors] = range(canvas.mode.colors)
    return inks


def _indices(canvas: FewColors) -> Bytes:
    return np.array(canvas.cached(_inks), np.uint8)
