"""The screen that a scene draws on. To a `Screen`'s parts it adds a cache, and an inker that suits its mode."""

import functools
from collections.abc import Callable, Hashable, Mapping
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.artwork import Artwork
from retro.draw.box import Box
from retro.draw.cache import Cache, Layer
from retro.draw.few_colors import PatternInker
from retro.draw.hold_and_modify import HoldAndModifyInker
from retro.draw.inker import Inker, Mask
from retro.draw.inks import Colors
from retro.draw.lettering import fit_text
from retro.draw.mixing import dither_ranks
from retro.draw.places import corner, pixel_box
from retro.draw.scheme import Named, PatternedInk, Scheme
from retro.draw.shading import Ramps, Shades, Tint, dithered, give_to_copper, ramp_names
from retro.draw.strokes import Strokes, fit_strokes
from retro.draw.widened import WidenedScreen
from retro.video.arguments import integer
from retro.video.bob import CLEAR, Bob, trimmed
from retro.video.constants import FillStyle, Font
from retro.video.fonts import encode
from retro.video.gamut import RGBI_COLORS, nearest_index, split_rgb
from retro.video.modes import Mode
from retro.video.screen import Screen

if TYPE_CHECKING:
    from retro.video.screen.pictures import AnyImage

Value = TypeVar("Value")

_ACROSS, _DOWN = Named(left=0, center=1, right=2), Named(top=0, center=1, bottom=2)
# Fractions may lie outside the picture, but one as large as this was meant as pixels.
_LARGEST_FRACTION = 16

_part = functools.lru_cache(maxsize=1024)(Box.part)


class Canvas(WidenedScreen):
    """A `Screen` with a cartridge's inks and ramps, layout by proportion, text that fits, and cached layers.

    Every call takes floats for places, and rounds them down. A colour is an ink's name, an index, or a 0xRRGGBB.
    """

    cut_text: list[str]
    """The labels of this frame that did not fit whole. A golden-image test fails if there are any."""
    dot: tuple[int, int]
    """How many pixels, across and down, stand for one of a 320-wide screen."""

    def __init__(self, mode: str | Mode = "vga", colors: Colors | None = None) -> None:
        super().__init__(mode)
        self.dot = max(self._mode.width // 320, 1), 2 if self._mode.height > 300 else 1
        self._whole = Box(0, 0, self._mode.width - 1, self._mode.height - 1)
        self._cache: Cache[Canvas] = Cache(self._mode, colors or {}, self._palette.registers().copy())
        self._add_inker()

    def _add_inker(self) -> None:
        mode = self._mode
        kind = PatternInker if mode.colors <= 4 else HoldAndModifyInker if mode.is_ham else Inker
        self._adapter = self._inker = kind(self._surface, self._palette, self._style)
        self._style = self._inker.style
        self._pictures = Artwork(self._surface, self._palette, self._inker)
        self._takes_floats = True
        self.cut_text = []
        self._gradients = b""
        """The copper's moves that belong to the picture, and so are kept with a layer."""
        self._use(self._cache.usual_scheme)

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._takes_floats = True

    # The frame and its colours

    @property
    def ink(self) -> Mapping[str, int]:
        """The colour index that each of the cartridge's names has in this mode. A ramp's is its middle shade."""
        return self._inker.scheme.inks

    def reset(self) -> None:
        """Makes it as a scene's `draw` finds it, so that no frame depends on the one before."""
        self._power_on()
        self._use(self._cache.usual_scheme)
        self.cleardevice()
        self.cut_text.clear()
        self._inker.copy_colors(None)
        self._gradients = b""

    def finish(self) -> "Canvas":
        """Encodes what `paint` left in hold-and-modify, and returns the screen to show. The console calls it."""
        self._inker.finish()
        return self

    def recolor(self, changes: Colors) -> None:
        """Gives some names other inks or ramps for this frame, such as a night's. Call it before drawing.

        Make the changes once, not in every frame: working them out is slow, and the last twelve are kept.
        """
        self._use(self._cache.scheme(changes))

    def _use(self, scheme: Scheme) -> None:
        self._inker.scheme = scheme
        loaded = scheme.registers.loaded[: len(self._palette.colors)]
        self._palette.colors[: len(loaded)] = loaded
        self._colors_changed()

    def setbkcolor(self, color: int | str) -> None:
        """Makes colour 0 look as that colour does now."""
        if self._mode.fixed_colors and (isinstance(color, str) or self._inker.is_rgb(integer("color", color))):
            # CGA chooses among the standard sixteen, and not among the colours on the screen.
            color = int(nearest_index(split_rgb(self._inker.rgb(color)), RGBI_COLORS))
        super().setbkcolor(self._inker.index("color", color))

    def setfade(self, amount: float, color: int | str = 0x000000) -> None:
        """Moves everything shown towards a 0xRRGGBB, or a named colour: 0 not at all, 1 all the way."""
        super().setfade(amount, self._inker.rgb(color))

    def tone(self, ramp: str, light: float) -> int:
        """An ink for BGI's calls: the nearest that the mode has to that shade of a ramp."""
        return self._inker.scheme.tone(ramp, light)

    def cycle(self, ramp: str, turns: float) -> None:
        """Moves the shades of a ramp that `cycles` along it, if the mode has given it registers."""
        scheme = self._inker.scheme
        if scheme.ramps[ramp].cycles and (run := scheme.registers.cycles.get(ramp)):
            self.cyclepalette(run[0], run[-1], int(turns * len(run) // 1))

    # Layout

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
        box = pixel_box(box)
        x = (2 * np.arange(box.width) + 1 - box.width) * self._mode.pixel_aspect / box.height
        return x, (2 * np.arange(box.height)[:, None] + 1 - box.height) / box.height

    # Fills and shades

    def fill(self, box: Box, ink: int | str) -> None:
        """Fills a box with an ink, or with its pattern where the mode has too few colours."""
        box, ink = pixel_box(box), self._inker.index("ink", ink)
        if isinstance(ink, PatternedInk):
            _, (rows, columns) = self._surface.overlap(box.left, box.top, box.height, box.width)
            box = Box(columns.start, rows.start, columns.stop - 1, rows.stop - 1).moved(box.left, box.top)
            self.put(self.cached(_tiled, ink.tile.tobytes(), box), box.left, box.top)
        elif box.width > 0 and box.height > 0:
            self.setfillstyle(FillStyle.SOLID_FILL, ink)
            self.bar(*box)

    def bevel(self, box: Box, upper: int | str, lower: int | str) -> None:
        """Draws a box's top and left edges in one ink, and its other two in another."""
        left, top, right, bottom = box
        for ink, y, x in ((upper, top, left), (lower, bottom, right)):
            self.setcolor(self._inker.index("ink", ink))
            self.line(left, y, right, y)
            self.line(x, top, x, bottom)

    def shade(
        self,
        ramps: Ramps,
        light: ArrayLike,
        which: ArrayLike = 0,
        *,
        cover: ArrayLike | None = None,
        still: bool = False,
        tint: Tint | None = None,
    ) -> Bob:
        """A bob of [height, width] shades from 0 to 1, along one ramp or along `ramps[which]`, where None is clear.

        `cover` thins it, from 1 for solid to 0 for clear. A `still` bob may use hold-and-modify, and there `tint`
        mixes in a colour: (0xRRGGBB, how much at each pixel).
        """
        shape = np.broadcast_shapes(np.shape(light), np.shape(which), np.shape(0 if cover is None else cover))
        if len(shape) != 2:
            raise ValueError(f"light must have rows and columns, not the shape {shape}")
        shades = Shades(Box(0, 0, shape[1] - 1, shape[0] - 1), ramp_names(ramps), light, which, cover, tint)
        return self._inker.still(shades) if still else Bob(dithered(self._inker.scheme, shades))

    def paint(
        self,
        box: Box,
        ramps: Ramps,
        light: ArrayLike,
        which: ArrayLike = 0,
        *,
        cover: ArrayLike | None = None,
        tint: Tint | None = None,
    ) -> None:
        """Fills a box with still shades, as `shade` makes them. The arrays broadcast to the box's size.

        On an Amiga without hold-and-modify, a `copper` ramp takes one register and shows the mean light of each row.
        """
        box = pixel_box(box)
        shades = Shades(box.moved(*self._surface.viewport[:2]), ramp_names(ramps), light, which, cover, tint)
        bob = self._inker.still(shades)
        if bob.true_colors is None:
            self._add_gradients(give_to_copper(self._inker.scheme, shades, bob))
        self.put(bob, box.left, box.top)

    def gradient(
        self, box: Box, ramp: str, top: float = 0, bottom: float = 1, *, where: ArrayLike | None = None
    ) -> None:
        """Fills a box, or the pixels of it `where` true, with a ramp from one shade at its top to another at its foot.

        A `copper` ramp takes one register on an Amiga, and text may be written on or in it.
        """
        box = pixel_box(box)
        if box.height <= 0 or box.width <= 0:
            return
        rows = box.moved(-box.left, self._surface.viewport.top)
        bob, moves = self.cached(Canvas._gradient, rows, ramp, top, bottom)
        self.put(bob if where is None else bob.masked(where), box.left, box.top)
        self._add_gradients(moves)

    def _gradient(self, box: Box, ramp: str, top: float, bottom: float) -> tuple[Bob, bytes]:
        shades = Shades(box, (ramp,), np.linspace(top, bottom, box.height)[:, None])
        bob = self._inker.still(shades)
        moves = give_to_copper(self._inker.scheme, shades, bob)
        return Bob(bob.image) if moves else bob, moves

    def _add_gradients(self, moves: bytes) -> None:
        self._gradients += moves
        self._effects.copper += moves

    # Sprites

    def put(self, bob: "AnyImage", x: float, y: float) -> None:
        """Draws a `Bob` with its anchor on that pixel. A `Picture` or an array has its anchor at its top left."""
        if not isinstance(bob, Bob):
            self.putbob(x, y, bob)
        elif bob.true_colors is None:
            self.putbob(x - bob.x, y - bob.y, bob.image, CLEAR)
        else:
            self.putbob(x - bob.x, y - bob.y, bob)

    def outline(self, bob: "AnyImage", x: float, y: float, ink: int | str) -> None:
        """Draws a line round a sprite `put` there, but only in four or two colours, where shades cannot set it off."""
        if self._mode.colors <= 4:
            shape = self._silhouette(bob)
            self.put(shape.outlined(self._inker.color("ink", ink)).masked(~np.pad(shape.mask, 1)), x, y)

    def shadow(
        self, shape: "AnyImage | Box", x: float = 0, y: float = 0, *, strength: float = 0.5, color: int | str = 0
    ) -> None:
        """Darkens what lies under a sprite `put` there, or under a box moved by that much.

        With another `color`, 0xRRGGBB or an ink's name, it is smoke, haze or a glow. Extra half-brite has true shadows
        of strength 0.5.
        """
        inker, (x, y) = self._inker, corner(x, y)
        if isinstance(shape, Box):
            box = pixel_box(shape)
            area, _ = self._surface.overlap(box.left + x, box.top + y, box.height, box.width)
            inker.darken(area, True, strength, inker.rgb(color))
        else:
            bob = self._silhouette(shape)
            left, top = corner(x - bob.x, y - bob.y)
            area, part = self._surface.overlap(left, top, *bob.image.shape)
            inker.darken(area, bob.image[part] != CLEAR, strength, inker.rgb(color))

    def _silhouette(self, image: "AnyImage") -> Bob:
        if isinstance(image, Bob):
            return image
        indices, clear = self._as_bob(image, 0)
        return Bob((indices == clear) * np.uint8(CLEAR))

    # Text

    def label(
        self,
        text: str,
        box: Box,
        color: int | str,
        *,
        align: Literal["left", "center", "right"] = "center",
        valign: Literal["top", "center", "bottom"] = "center",
        size: int = 1,
        wrap: bool = False,
        shadow: int | str | None = None,
    ) -> Box:
        """Writes in the mode's own cell font, at `size` times its normal size or the largest below that which fits.

        Returns the box that the text covers.
        """
        if not isinstance(text, str):
            raise TypeError(f"text must be a string, not {type(text).__name__}")
        box = pixel_box(box)
        lettering, lines, whole = fit_text(text, box.width, box.height, self._mode, size, wrap)
        if not whole:
            self.cut_text.append(text)
        font, scale, cell_width, cell_height = lettering.font, lettering.scale, lettering.width, lettering.height
        across = _ACROSS[align]
        top = box.top + (box.height - len(lines) * cell_height) * _DOWN[valign] // 2
        width = max(map(len, lines)) * cell_width
        left = box.left + (box.width - width) * across // 2
        left, top = self._inker.places(left=left, top=top)
        covered = Box(left, top, left + width - 1, top + len(lines) * cell_height - 1)
        if self._mode.colors <= 4:
            color, shadow = self.legible(covered, color) if text.strip() else color, None
        before = self.getcolor()
        for offset, ink in ((1, shadow), (0, color)):
            if ink is not None:
                self.setcolor(self._inker.index("ink", ink))
                for row, line in enumerate(lines):
                    left = box.left + (box.width - len(line) * cell_width) * across // 2
                    x, y = corner(left + offset, top + row * cell_height + offset)
                    self._typesetter.write_cells(x, y, encode(line), font, *scale)
        self.setcolor(before)
        return covered

    def legible(self, box: Box, ink: int | str) -> int:
        """Readies a box for text in that ink, and returns the index to write in. `label` calls it.

        In four or two colours it wipes a pattern from under the text, and changes an ink that would not show.
        """
        return self._inker.legible(pixel_box(box), self._inker.index("ink", ink))

    def strokes(
        self, text: str, width: int, height: int, ink: int | str, font: int = Font.TRIPLEX_FONT, weight: float = 0.06
    ) -> Bob | None:
        """Stroked lettering that fills that size, anchored at its middle, with a pen of `weight` times its height.

        None if it would be too small to read, or is not ASCII.
        """
        return self.cached(Canvas._stroked, text, width, height, self._inker.index("ink", ink), font, weight)

    def _stroked(self, text: str, width: int, height: int, ink: int, font: int, weight: float) -> Bob | None:
        strokes = fit_strokes(text, width, height, font, weight, self._mode.pixel_aspect)
        return None if strokes is None else self._cut_out(Canvas._write_strokes, (strokes, ink))

    def _write_strokes(self, strokes: Strokes, ink: int) -> None:
        self.setcolor(ink)
        strokes.write(self._typesetter, *self._whole.center)

    # Drawing it once

    def cached(self, make: Callable[..., Value], *args: Hashable, any_colors: bool = False) -> Value:
        """What `make(canvas, *args)` returns, worked out once for this mode: a bob, a layout. It must not draw.

        With `any_colors` it is kept through `recolor` too, which suits layouts and arrays of light.
        """
        return self._cache.values.get((None if any_colors else self._inker.scheme, make, args), make, self, *args)

    def layer(
        self, paint: Callable[..., object], *args: Hashable, where: ArrayLike | None = None, keep: bool = False
    ) -> None:
        """Replaces the picture with what `paint(canvas, *args)` draws on a fresh canvas.

        The pixels are kept, so `paint` runs again only for other arguments or another mode. It may start with a layer.
        `where` is a mask of the picture's size, for replacing only a part. With `keep`, newer layers never push it out.
        """
        cache, key = self._cache, (self._inker.scheme, paint, args)
        layer = cache.kept_layers.get(key) or cache.layers.get(key, self._on_a_spare, paint, args, 0)
        if keep:
            cache.kept_layers[key] = layer
        self._copy_in(layer, None if where is None else np.asarray(where, np.bool_))

    def _copy_in(self, layer: Layer, where: Mask | None = None) -> None:
        np.copyto(self._surface.pixels, layer.pixels, where=True if where is None else where)
        self._inker.copy_colors(layer.true_colors, where)
        self._add_gradients(layer.copper)
        self.cut_text += layer.cut_text

    def bob(self, paint: Callable[..., object], *args: Hashable) -> Bob:
        """What `paint(canvas, *args)` draws on a clear canvas, kept as a bob that is placed by that canvas's middle."""
        return self._cache.values.get((self._inker.scheme, Bob, paint, args), self._cut_out, paint, args)

    def _cut_out(self, paint: Callable[..., object], args: tuple[Hashable, ...]) -> Bob:
        layer = self._on_a_spare(paint, args, CLEAR)
        return trimmed(Bob(layer.pixels, *self._whole.center, layer.true_colors))

    def _on_a_spare(self, paint: Callable[..., object], args: tuple[Hashable, ...], ground: int) -> Layer:
        spares = self._cache.spares
        spare = spares.pop() if spares else self._spare_for(self)
        layer = spare._paint_afresh(self._inker.scheme, paint, args, ground)
        spares.append(spare)
        return layer

    @classmethod
    def _spare_for(cls, canvas: Self) -> Self:
        """It has a screen's parts of its own, and shares all else: the cache, and whatever a subclass has added."""
        spare = cls.__new__(cls)
        vars(spare).update(vars(canvas))
        Screen.__init__(spare, canvas.mode)
        spare._add_inker()
        return spare

    def _paint_afresh(
        self, scheme: Scheme, paint: Callable[..., object], args: tuple[Hashable, ...], ground: int
    ) -> Layer:
        self.reset()
        self._use(scheme)
        self._surface.pixels.fill(ground)
        paint(self, *args)
        return Layer(self._surface.pixels.copy(), self._inker.true_colors, self._gradients, self.cut_text.copy())


def ink_names(canvas: Canvas) -> dict[int, str]:
    """For messages: the names that each index shows."""
    return canvas._inker.scheme.names_by_index()


def _tiled(_: Canvas, tile: bytes, box: Box) -> Bob:
    return Bob(np.frombuffer(tile, np.uint8).take(dither_ranks(box.height, box.width, box.top, box.left)))
