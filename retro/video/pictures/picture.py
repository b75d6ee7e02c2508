"""A picture in memory."""

import operator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.errors import InputError
from retro.video.gamut import Bytes, nearest_showable, shown_colors, with_twins
from retro.video.modes import Mode, find_mode
from retro.video.pictures import ham
from retro.video.pictures.colors import NO_PALETTE, look_up, padded
from retro.video.pictures.fitting import fit_colors, imposed_registers
from retro.video.pictures.size import blend, check_size, resample, true_shape_png

Encoding = Literal["indexed", "half-brite", "ham", "rgb"]


class Cycle(NamedTuple):
    """A range of palette registers, both ends included, whose colours rotate."""

    first: int
    last: int
    steps_per_second: float
    direction: int
    """1 if each colour moves to the next higher register, -1 if to the next lower."""


@dataclass(frozen=True, eq=False)
class Picture:
    """Pixel values, and what it takes to show them."""

    pixels: Bytes = field(repr=False)
    """[height, width] values; [height, width, 3] colours if the encoding is `rgb`."""
    palette: Bytes = field(repr=False)
    """[registers, 3], without half-bright twins; empty if the encoding is `rgb`."""
    encoding: Encoding
    """What a value means: `indexed`, `half-brite`, `ham` or `rgb`."""
    mode: str
    """The name of the display mode that suits the picture best."""
    pixel_aspect: float = 1.0
    """A pixel's width over its height, on the picture's own machine."""
    mask: NDArray[np.bool_] | None = field(default=None, repr=False)
    """[height, width], true where the picture is opaque; None if it has no transparency."""
    cycles: tuple[Cycle, ...] = ()
    """The ranges of registers that the file says may cycle."""
    row_palettes: Bytes | None = field(default=None, repr=False)
    """[height, registers, 3] in place of `palette`, if the copper changed the registers from row to row."""

    @property
    def width(self) -> int:
        """In pixels."""
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        """In pixels."""
        return int(self.pixels.shape[0])

    def rgb(self) -> Bytes:
        """[height, width, 3]: the picture as its own machine showed it."""
        if self.encoding == "rgb":
            return self.pixels.copy()
        if self.encoding == "ham":
            return ham.decode(self.pixels, self._colors())
        return look_up(self._colors(), self.pixels)

    def crop(self, left: int, top: int, width: int, height: int) -> "Picture":
        """The part of that size whose top left corner is at (left, top)."""
        left, top, width, height = map(operator.index, (left, top, width, height))
        if not (0 <= left < left + width <= self.width and 0 <= top < top + height <= self.height):
            raise InputError(f"{width}x{height} at ({left}, {top}) is not inside a picture of {self._size}")
        # The pixels that are cut off hold a part of their neighbours' colours.
        source = self._in_colors() if self.encoding == "ham" and left else self
        return source._part(slice(top, top + height), slice(left, left + width))

    def cells(self, width: int, height: int, *, margin: int = 0, spacing: int = 0) -> "list[Picture]":
        """A sheet's pictures, row by row. `margin` lies round the sheet and `spacing` between its cells.

        A remainder that is too small for a cell is left out.
        """
        if min(width, height) < 1 or min(margin, spacing) < 0:
            raise InputError("a cell must be at least 1x1, and margin and spacing cannot be negative")
        lefts = range(margin, self.width - width + 1, width + spacing)
        tops = range(margin, self.height - height + 1, height + spacing)
        if not (lefts and tops):
            raise InputError(f"a sheet of {self._size} has no room for a cell of {width}x{height}")
        source = self._in_colors() if self.encoding == "ham" else self
        return [source.crop(left, top, width, height) for top in tops for left in lefts]

    def flip(self, *, across: bool = True, down: bool = False) -> "Picture":
        """The mirror image: left for right, and with `down` top for bottom."""
        source = self._in_colors() if self.encoding == "ham" and across else self
        return source._part(slice(None, None, -1 if down else 1), slice(None, None, -1 if across else 1))

    def _repr_png_(self) -> bytes:
        """What a notebook shows."""
        return true_shape_png(rgba_of(self), self.pixel_aspect)

    def fit(
        self,
        mode: str | Mode,
        *,
        dither: bool = False,
        palette: ArrayLike | None = None,
        size: tuple[int, int] | None = None,
    ) -> "Picture":
        """A new picture whose `pixels` and `palette` can go straight on to a screen in `mode`.

        Its colours are chosen to suit the picture, unless `palette` gives them as [n, 3]. `size` is a new width and
        height. Where the mode can show the pixel values as they are, they are kept, and the cycles with them.
        """
        target = find_mode(mode)
        imposed = imposed_registers(palette, target)
        source = self if size is None else resized(self, *map(operator.index, size))

        registers = source._registers_for_own_values(target, imposed, dither)
        if registers is None:
            pixels, registers = fit_colors(source.rgb(), visible_pixels(source), target, imposed, dither=dither)
            cycles: tuple[Cycle, ...] = ()
        else:
            # Only a hidden pixel can be out of range.
            highest = (target.colors if source.encoding == "ham" or not target.is_ham else target.registers) - 1
            pixels = source.pixels * (source.pixels <= highest)
            cycles = tuple(cycle for cycle in source.cycles if cycle.last < target.registers)
        encoding: Encoding = "ham" if target.is_ham else "half-brite" if target.is_half_brite else "indexed"
        mask = None if source.mask is None else source.mask.copy()
        return Picture(pixels, registers, encoding, target.name, target.pixel_aspect, mask, cycles)

    def _colors(self) -> Bytes:
        registers = self.palette if self.row_palettes is None else self.row_palettes
        return with_twins(registers) if self.encoding == "half-brite" else registers

    @property
    def _size(self) -> str:
        return f"{self.width}x{self.height}"

    def _in_colors(self) -> "Picture":
        return Picture(self.rgb(), NO_PALETTE, "rgb", self.mode, self.pixel_aspect, self.mask)

    def _part(self, rows: slice, columns: slice) -> "Picture":
        return replace(
            self,
            pixels=self.pixels[rows, columns].copy(),
            mask=None if self.mask is None else self.mask[rows, columns].copy(),
            row_palettes=None if self.row_palettes is None else self.row_palettes[rows],
        )

    def _registers_for_own_values(self, mode: Mode, imposed: Bytes | None, dither: bool) -> Bytes | None:
        """The registers under which `mode` shows the pixel values as they are, if there are any."""
        if self.encoding == "rgb" or self.row_palettes is not None:
            return None
        own = nearest_showable(self._colors(), mode)
        registers = padded(own if imposed is None else imposed, mode.registers)
        if self.encoding == "ham":
            return registers if mode.is_ham and np.array_equal(own, registers) else None

        used = np.unique(self.pixels[visible_pixels(self)]).astype(np.intp)
        shown = shown_colors(registers, mode)
        if (used >= len(shown)).any() or not np.array_equal(shown[used], own[used]):
            return None
        if imposed is not None and (used % mode.registers >= len(imposed)).any():
            return None
        # With fewer than 16 levels a gun, dithering gains more than the kept values are worth.
        worth_dithering = dither and mode.gun_bits < 4 and not np.array_equal(own[used], self._colors()[used])
        return None if worth_dithering else registers


def visible_pixels(picture: Picture) -> NDArray[np.bool_]:
    return np.ones((picture.height, picture.width), bool) if picture.mask is None else picture.mask


def rgba_of(picture: Picture) -> Bytes:
    return np.dstack([picture.rgb(), visible_pixels(picture) * np.uint8(255)])


def resized(picture: Picture, width: int, height: int) -> Picture:
    check_size(width, height)
    if (width, height) == (picture.width, picture.height):
        return picture
    in_colors = picture._in_colors()
    source = in_colors if picture.encoding == "ham" or picture.row_palettes is not None else picture
    # Blending keeps detail that dropping pixels would lose, but leaves no values to cycle.
    if (width < picture.width or height < picture.height) and not source.cycles:
        rgb, visible = blend(in_colors.pixels, visible_pixels(picture), width, height)
        return replace(in_colors, pixels=rgb, mask=None if picture.mask is None else visible)
    mask = None if picture.mask is None else resample(picture.mask, width, height)
    return replace(source, pixels=resample(source.pixels, width, height), mask=mask)
