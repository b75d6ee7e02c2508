"""The screen that a scene draws on."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Literal, TypeVar

import numpy as np

from retro.draw.box import Box
from retro.draw.lettering import fit_text
from retro.video.gamut import Bytes, nearest_index, split_rgb
from retro.video.screen import Screen

Value = TypeVar("Value")

_LAYERS_KEPT = 24
_VALUES_KEPT = 1024
# Fractions may lie outside the picture, but one as large as this was meant as pixels.
_LARGEST_FRACTION = 16


class _Choices(dict[str, int]):
    """Its error for a misspelt name lists the right ones."""

    def __missing__(self, name: str) -> int:
        raise KeyError(f"{name!r} is not one of: {', '.join(self) or 'nothing, as the cartridge names no colors'}")


_ACROSS, _DOWN = _Choices(left=0, center=1, right=2), _Choices(top=0, center=1, bottom=2)


class _Recent:
    """Keeps the values that were asked for last."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[[], Value]) -> Value:
        try:
            self._values.move_to_end(key)
        except KeyError:
            self._values[key] = make()
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)
        value: Value = self._values[key]
        return value


class Canvas(Screen):
    """A `Screen` with a cartridge's named colours, layout by proportion, text that fits, and cached layers."""

    ink: Mapping[str, int]
    """The colour index that each of the cartridge's names has in this mode."""
    cut_text: list[str]
    """The labels of this frame that did not fit whole. A golden-image test fails if there are any."""

    def __init__(self, mode: str = "vga", colors: Mapping[str, int] | None = None) -> None:
        super().__init__(mode)
        self._named_colors = dict(colors or {})
        wanted = split_rgb(list(self._named_colors.values()))
        self.setcolors(wanted)
        self._colors = self._palette.colors.copy()
        indices = nearest_index(wanted, self.getcolors())
        indices[: self.mode.registers] = np.arange(len(indices))[: self.mode.registers]
        self.ink = _Choices(zip(self._named_colors, indices.tolist(), strict=True))
        self.cut_text = []
        self._whole = Box(0, 0, self.getmaxx(), self.getmaxy())
        self._layers, self._values = _Recent(_LAYERS_KEPT), _Recent(_VALUES_KEPT)

    def reset(self) -> None:
        """Makes it as a scene's `draw` finds it, so that no frame depends on the one before."""
        self.setusercharsize(1, 1, 1, 1)
        self.graphdefaults()
        self._palette.reset(dac=True)
        self._palette.colors[:] = self._colors
        self._stop_effects()
        self.setaspectratio(self.mode.bgi_aspect, 10000)
        self.setactivepage(0)
        self.setvisualpage(0)
        self.cleardevice()
        self.cut_text.clear()

    def box(self, left: float = 0, top: float = 0, right: float = 1, bottom: float = 1) -> Box:
        """The pixels between those fractions of the picture."""
        if right > _LARGEST_FRACTION or bottom > _LARGEST_FRACTION:
            raise ValueError("box takes fractions of the picture, from 0 to 1; for pixels, use retro.Box")
        return self._whole.part(left, top, right, bottom)

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel at those fractions of the picture."""
        return int(x * self._mode.width // 1), int(y * self._mode.height // 1)

    def label(
        self,
        text: str,
        box: Box,
        color: int,
        *,
        align: Literal["left", "center", "right"] = "center",
        valign: Literal["top", "center", "bottom"] = "center",
        size: int = 1,
        wrap: bool = False,
        shadow: int | None = None,
    ) -> Box:
        """Writes in the mode's own cell font, at `size` times its normal size or the largest below that which fits.

        Returns the box that the text covers.
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be a string, not {type(text).__name__}")
        box = box if isinstance(box, Box) else Box(*box)
        lettering, lines, whole = fit_text(text, box.width, box.height, self._mode, size, wrap)
        if not whole:
            self.cut_text.append(text)
        font, scale, cell_width, cell_height = lettering.font, lettering.scale, lettering.width, lettering.height
        across = _ACROSS[align]
        top = box.top + (box.height - len(lines) * cell_height) * _DOWN[valign] // 2
        before = self.getcolor()
        for offset, ink in ((1, shadow), (0, color)):
            if ink is not None:
                self.setcolor(ink)
                for row, line in enumerate(lines):
                    left = box.left + (box.width - len(line) * cell_width) * across // 2
                    self.celltext(left + offset, top + row * cell_height + offset, line, font, scale=scale)
        self.setcolor(before)
        width = max(map(len, lines)) * cell_width
        left = box.left + (box.width - width) * across // 2
        return Box(left, top, left + width - 1, top + len(lines) * cell_height - 1)

    def layer(self, paint: Callable[..., object], *args: Hashable) -> None:
        """Replaces the picture with what `paint(canvas, *args)` draws on a fresh canvas.

        The pixels are kept, so `paint` runs again only for other arguments or another mode. It may start with a layer.
        """
        pixels, cut_text = self._layers.get((paint, args), lambda: self._paint_layer(paint, args))
        self._pixels[:] = pixels
        self.cut_text += cut_text

    def _paint_layer(self, paint: Callable[..., object], args: tuple[Hashable, ...]) -> tuple[Bytes, list[str]]:
        sheet = Canvas(self._mode.name, self._named_colors)
        sheet._layers, sheet._values = self._layers, self._values
        paint(sheet, *args)
        return sheet.pixels.copy(), sheet.cut_text

    def cached(self, make: Callable[..., Value], *args: Hashable) -> Value:
        """What `make(canvas, *args)` returns, worked out once for this mode: a bob, a layout. It must not draw."""
        return self._values.get((make, args), lambda: make(self, *args))
