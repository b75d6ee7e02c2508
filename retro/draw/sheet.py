"""The base of the canvas: a screen with named colours, layout by proportion, and a memory for what is slow to draw."""

import copy
import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.bob import CLEAR, Bob
from retro.draw.box import Box
from retro.draw.hold_and_modify import NO_COLOR, Encoder, TrueColors
from retro.draw.inks import Colors, check_colors
from retro.draw.scheme import Scheme
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.screen import Screen

Value = TypeVar("Value")

_SCHEMES_KEPT = 12
_LAYERS_KEPT = 24
_VALUES_KEPT = 1024
# Fractions may lie outside the picture, but one as large as this was meant as pixels.
_LARGEST_FRACTION = 16
_SHARED = ("_named_colors", "_usual", "_schemes", "_layers", "_kept_layers", "_values", "_spares")
"""What a canvas has in common with its copies and its off-screen twins."""


class _Recent:
    """Keeps the values that were asked for last."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._values: OrderedDict[Hashable, Any] = OrderedDict()

    def get(self, key: Hashable, make: Callable[..., Value], *args: object) -> Value:
        try:
            self._values.move_to_end(key)
        except KeyError:
            self._values[key] = make(*args)
            if len(self._values) > self._capacity:
                self._values.popitem(last=False)
        value: Value = self._values[key]
        return value


class _Layer(NamedTuple):
    pixels: Bytes
    true_colors: TrueColors | None
    gradients: bytes
    cut_text: list[str]


def _encoder(sheet: "Sheet") -> Encoder:
    return Encoder(sheet._scheme, sheet.pixels.shape)


class Sheet(Screen):
    ink: Mapping[str, int]
    """The colour index that each of the cartridge's names has in this mode. A ramp's is its middle shade."""
    cut_text: list[str]
    """The labels of this frame that did not fit whole. A golden-image test fails if there are any."""
    dot: tuple[int, int]
    """How many pixels, across and down, stand for one of a 320-wide screen."""

    def __init__(self, mode: str | Mode = "vga", colors: Colors | None = None) -> None:
        super().__init__(mode)
        self.cut_text = []
        self.dot = max(self.mode.width // 320, 1), 2 if self.mode.height > 300 else 1
        self._whole = Box(0, 0, self.getmaxx(), self.getmaxy())
        self._named_colors = dict(colors or {})
        self._first_colors = self.getcolors()
        self._schemes, self._layers, self._values = map(_Recent, (_SCHEMES_KEPT, _LAYERS_KEPT, _VALUES_KEPT))
        self._kept_layers: dict[Hashable, _Layer] = {}
        self._spares: list[Sheet] = []
        self._true_colors: TrueColors | None = None
        self._gradients = b""
        self._usual = self._work_out({})
        self._use(*self._usual)

    def __copy__(self) -> Self:
        """A picture of its own, with the same caches."""
        shared = [getattr(self, name) for name in (*_SHARED, "_scheme", "_mode", "ink")]
        return copy.deepcopy(self, {id(value): value for value in shared})

    def reset(self) -> None:
        """Makes it as a scene's `draw` finds it, so that no frame depends on the one before."""
        self._power_on()
        self._use(*self._usual)
        self.cleardevice()
        self.cut_text.clear()
        self._true_colors, self._gradients = None, b""

    def finish(self) -> Self:
        """Encodes what `paint` left in hold-and-modify, and returns the screen to show. The console calls it."""
        if self._true_colors is not None:
            self.cached(_encoder).encode(self._surface.pixels, self._true_colors)
        return self

    def recolor(self, changes: Colors) -> None:
        """Gives some names other inks or ramps for this frame, such as a night's. Call it before drawing.

        Make the changes once, not in every frame: working them out is slow, and the last twelve are kept.
        """
        self._use(*self._schemes.get(tuple(changes.items()), self._work_out, changes))

    def _work_out(self, changes: Colors) -> tuple[Scheme, Bytes]:
        colors = {**self._named_colors, **changes}
        check_colors(changes, colors)
        scheme = Scheme(self._mode, colors, self._first_colors)
        self._palette.reset(dac=True)
        self.setcolors(scheme.loaded)
        return scheme, self._palette.colors.copy()

    def _use(self, scheme: Scheme, registers: Bytes) -> None:
        self._scheme, self._registers, self.ink = scheme, registers, scheme.inks
        self._palette.colors[:] = registers

    def box(self, left: float = 0, top: float = 0, right: float = 1, bottom: float = 1) -> Box:
        """The pixels between those fractions of the picture."""
        if right > _LARGEST_FRACTION or bottom > _LARGEST_FRACTION:
            raise ValueError("box takes fractions of the picture, from 0 to 1; for pixels, use retro.Box")
        return _part(self._whole, left, top, right, bottom)

    def point(self, x: float, y: float) -> tuple[int, int]:
        """The pixel at those fractions of the picture."""
        return int(x * self._mode.width // 1), int(y * self._mode.height // 1)

    def plane(self, box: Box) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """x by column and y by row, from the box's centre and in true proportion, with y running from -1 to 1."""
        x = (2 * np.arange(box.width) + 1 - box.width) * self._mode.pixel_aspect / box.height
        return x, (2 * np.arange(box.height)[:, None] + 1 - box.height) / box.height

    def cached(self, make: Callable[..., Value], *args: Hashable, any_colors: bool = False) -> Value:
        """What `make(canvas, *args)` returns, worked out once for this mode: a bob, a layout. It must not draw.

        With `any_colors` it is kept through `recolor` too, which suits layouts and arrays of light.
        """
        return self._values.get((None if any_colors else self._scheme, make, args), make, self, *args)

    def layer(
        self, paint: Callable[..., object], *args: Hashable, where: ArrayLike | None = None, keep: bool = False
    ) -> None:
        """Replaces the picture with what `paint(canvas, *args)` draws on a fresh canvas.

        The pixels are kept, so `paint` runs again only for other arguments or another mode. It may start with a layer.
        `where` is a mask of the picture's size, for replacing only a part. With `keep`, newer layers never push it out.
        """
        key = self._scheme, paint, args
        layer = self._kept_layers.get(key) or self._layers.get(key, self._off_screen, paint, args, 0)
        if keep:
            self._kept_layers[key] = layer
        if where is None:
            self._surface.pixels[:] = layer.pixels
            self._true_colors = None if layer.true_colors is None else layer.true_colors.copy()
        else:
            self._copy_in(layer, np.asarray(where, np.bool_))
        self._add_gradients(layer.gradients)
        self.cut_text += layer.cut_text

    def _copy_in(self, layer: _Layer, where: NDArray[np.bool_]) -> None:
        np.copyto(self._surface.pixels, layer.pixels, where=where)
        if layer.true_colors is not None:
            np.copyto(self._true_color_plane(), layer.true_colors, where=where)

    def _true_color_plane(self) -> TrueColors:
        if self._true_colors is None:
            self._true_colors = np.full(self._surface.pixels.shape, NO_COLOR, np.int16)
        return self._true_colors

    def bob(self, paint: Callable[..., object], *args: Hashable) -> Bob:
        """What `paint(canvas, *args)` draws on a clear canvas, kept as a bob that is placed by that canvas's middle."""
        return self._values.get((self._scheme, Bob, paint, args), self._cut_out, paint, args)

    def _cut_out(self, paint: Callable[..., object], args: tuple[Hashable, ...]) -> Bob:
        pixels, true_colors, _, _ = self._off_screen(paint, args, CLEAR)
        rows, columns = (np.flatnonzero((pixels != CLEAR).any(axis=axis)) for axis in (1, 0))
        if not len(rows):
            return Bob(pixels[:1, :1].copy())
        area, (x, y) = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1], self._whole.center
        colors = None if true_colors is None else true_colors[area].copy()
        return Bob(pixels[area].copy(), x - int(columns[0]), y - int(rows[0]), colors)

    def _off_screen(self, paint: Callable[..., object], args: tuple[Hashable, ...], ground: int) -> _Layer:
        spare = self._spares.pop() if self._spares else self._twin()
        spare.reset()
        spare._use(self._scheme, self._registers)
        spare._surface.pixels.fill(ground)
        paint(spare, *args)
        self._spares.append(spare)
        return _Layer(spare._surface.pixels.copy(), spare._true_colors, spare._gradients, spare.cut_text.copy())

    def _twin(self) -> Self:
        twin = type(self)(self._mode)
        for shared in _SHARED:
            setattr(twin, shared, getattr(self, shared))
        return twin

    def _add_gradients(self, moves: bytes) -> None:
        """These copper moves belong to the picture, and so are kept with a layer."""
        self._gradients += moves
        self._effects.copper += moves


_part = functools.lru_cache(maxsize=_VALUES_KEPT)(Box.part)
