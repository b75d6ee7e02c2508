"""Painting with inks and ramps: fills, shading, gradients, bobs and shadows."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.draw.bob import CLEAR, Bob
from retro.draw.box import Box
from retro.draw.hold_and_modify import MODIFIED, NO_COLOR, TrueColors, all_colors, to_nibbles
from retro.draw.mixing import CELLS, LEVELS, Floats, Integers, cells
from retro.draw.scheme import Patterned
from retro.draw.sheet import Sheet
from retro.video.constants import FillStyle
from retro.video.gamut import Bytes, split_rgb
from retro.video.screen import Screen

Ramps = str | Sequence[str | None]
Tint = tuple[int, ArrayLike]
Area = tuple[slice, slice]

_HALF_BRIGHT = 32


class Painting(Sheet):
    def tone(self, ramp: str, light: float) -> int:
        """An ink for BGI's calls: the nearest that the mode has to that shade of a ramp."""
        return self._scheme.tone(ramp, light)

    def fill(self, box: Box, ink: int | str) -> None:
        """Fills a box with an ink, or with its pattern where the mode has too few colours."""
        ink = self._index(ink)
        if isinstance(ink, Patterned):
            self.put(self.cached(_tiled, ink.tile.tobytes(), box), box.left, box.top)
        elif box.width > 0 and box.height > 0:
            self.setfillstyle(FillStyle.SOLID_FILL, ink)
            self.bar(*box)

    def bevel(self, box: Box, upper: int | str, lower: int | str) -> None:
        """Draws a box's top and left edges in one ink, and its other two in another."""
        left, top, right, bottom = box
        for ink, y, x in ((upper, top, left), (lower, bottom, right)):
            self.setcolor(self._index(ink))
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
        return self._shaded(cells(*shape), ramps, light, which, cover, still, tint)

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
        place = box.moved(*self._surface.window[4:])
        bob = self._shaded(cells(box.height, box.width, place.top, place.left), ramps, light, which, cover, True, tint)
        if not self._mode.is_ham:
            self._add_gradients(self._give_to_copper(bob, place.top, ramps, light, which))
        self.put(bob, box.left, box.top)

    def _give_to_copper(self, bob: Bob, first_row: int, ramps: Ramps, light: ArrayLike, which: ArrayLike) -> bytes:
        """Puts the copper's registers into a bob, where its ramps have any, and returns the moves that colour them."""
        scheme, moves = self._scheme, b""
        for number, name in enumerate(_names(ramps)):
            if name and (register := scheme.registers.copper.get(scheme.ramps[name].copper or "")) is not None:
                bob.image[bob.mask & (np.asarray(which) == number)] = register
                by_row = np.broadcast_to(_levels(light), bob.image.shape).sum(axis=1) // bob.image.shape[1]
                moves += _copper_moves(first_row, register, scheme.true_shades[name][by_row], self._mode.height)
        return moves

    def _shaded(
        self,
        ranks: Bytes,
        ramps: Ramps,
        light: ArrayLike,
        which: ArrayLike,
        cover: ArrayLike | None,
        still: bool,
        tint: Tint | None,
    ) -> Bob:
        names = _names(ramps)
        levels = _levels(light) + np.asarray(which, np.int32) * LEVELS
        image = self.cached(_tables, names).take(levels * CELLS + ranks)
        if cover is not None:
            image[np.asarray(cover) * CELLS <= ranks + np.float32(0.5)] = CLEAR
        if not (still and self._mode.is_ham):
            return Bob(image)
        rgb: Floats | Bytes = self.cached(_true_shades, names).take(levels, axis=0)
        if tint:
            rgb = _mixed(rgb, tint[0], np.clip(tint[1], 0, 1)[..., None])
        return Bob(np.where(image == CLEAR, image, np.uint8(MODIFIED)), true_colors=to_nibbles(rgb, ranks))

    def gradient(
        self, box: Box, ramp: str, top: float = 0, bottom: float = 1, *, where: ArrayLike | None = None
    ) -> None:
        """Fills a box, or the pixels of it `where` true, with a ramp from one shade at its top to another at its foot.

        A `copper` ramp takes one register on an Amiga, and text may be written on or in it.
        """
        if box.height <= 0 or box.width <= 0:
            return
        bob, moves = self.cached(_gradient, box.moved(-box.left, self._surface.window[5]), ramp, top, bottom)
        self.put(bob if where is None else bob.masked(where), box.left, box.top)
        self._add_gradients(moves)

    def cycle(self, ramp: str, turns: float) -> None:
        """Moves the shades of a ramp that `cycles` along it, if the mode has given it registers."""
        if self._scheme.ramps[ramp].cycles and (run := self._scheme.registers.cycles.get(ramp)):
            self.cyclepalette(run[0], run[-1], int(turns * len(run) // 1))

    def put(self, bob: Bob, x: int, y: int) -> None:
        """Draws a bob with its anchor on that pixel."""
        x, y = x - bob.x, y - bob.y
        Screen.putbob(self, x, y, bob.image, CLEAR)
        if bob.true_colors is not None:
            target, source = self._overlap(x, y, *bob.image.shape)
            np.copyto(self._true_color_plane()[target], bob.true_colors[source], where=bob.image[source] == MODIFIED)

    def outline(self, bob: Bob, x: int, y: int, ink: int | str) -> None:
        """Draws a line round a bob put there, but only in four or two colours, where shades cannot set it off."""
        if self._mode.colors <= 4:
            self.put(bob.outlined(self._index(ink)).masked(~np.pad(bob.mask, 1)), x, y)

    def shadow(self, shape: Bob | Box, x: int = 0, y: int = 0, *, strength: float = 0.5, color: int = 0) -> None:
        """Darkens what lies under a bob put there, or under a box moved by that much.

        With another `color`, 0xRRGGBB, it is smoke, haze or a glow. Extra half-brite has true shadows of strength 0.5.
        """
        if isinstance(shape, Box):
            target, _ = self._overlap(shape.left + x, shape.top + y, shape.height, shape.width)
            where: NDArray[np.bool_] | bool = True
        else:
            target, source = self._overlap(x - shape.x, y - shape.y, *shape.image.shape)
            where = shape.image[source] != CLEAR
        under = self._surface.pixels[target]
        if self._mode.colors <= 4:
            where = where & (cells(len(under), under.shape[1], target[0].start, target[1].start) < CELLS * strength)
        np.copyto(under, self.cached(_shadows, strength, color).take(under), where=where)
        if self._true_colors is not None:
            colors = self._true_colors[target]
            np.copyto(colors, self.cached(_true_shadows, strength, color).take(colors), where=where)

    def _index(self, ink: int | str) -> int:
        return self.ink[ink] if isinstance(ink, str) else ink

    def _overlap(self, x: int, y: int, height: int, width: int) -> tuple[Area, Area]:
        """The part of a block at (x, y) that is inside the viewport: in the screen, and in the block."""
        left, top, right, bottom, origin_x, origin_y = self._surface.window
        left, top = max(left, x), max(top, y)
        right, bottom = max(min(right + 1, x + width), left), max(min(bottom + 1, y + height), top)
        target = np.s_[top + origin_y : bottom + origin_y, left + origin_x : right + origin_x]
        return target, np.s_[top - y : bottom - y, left - x : right - x]


def _tiled(canvas: Painting, tile: bytes, box: Box) -> Bob:
    return Bob(np.frombuffer(tile, np.uint8).take(cells(box.height, box.width, box.top, box.left)))


def _tables(canvas: Painting, names: tuple[str | None, ...]) -> Bytes:
    clear = np.full((LEVELS, CELLS), CLEAR, np.uint8)
    return np.stack([clear if name is None else canvas._scheme.table(name) for name in names])


def _true_shades(canvas: Painting, names: tuple[str | None, ...]) -> Bytes:
    clear = np.zeros((LEVELS, 3), np.uint8)
    return np.vstack([clear if name is None else canvas._scheme.true_shades[name] for name in names])


def _mixed(rgb: Floats | Bytes, color: int, amount: Floats | float) -> Floats:
    return np.asarray(rgb * (1.0 - amount) + split_rgb(color) * (amount * 1.0))


def _names(ramps: Ramps) -> tuple[str | None, ...]:
    return (ramps,) if isinstance(ramps, str) else tuple(ramps)


def _levels(light: ArrayLike) -> NDArray[np.int32]:
    return np.asarray(np.clip(light, 0, 1) * (LEVELS - 1) + 0.5).astype(np.int32)


def _gradient(canvas: Painting, box: Box, ramp: str, top: float, bottom: float) -> tuple[Bob, bytes]:
    light = np.linspace(top, bottom, box.height)[:, None]
    bob = canvas._shaded(cells(box.height, box.width, box.top), ramp, light, 0, None, True, None)
    moves = canvas._give_to_copper(bob, box.top, ramp, light, 0)
    return Bob(bob.image) if moves else bob, moves


def _copper_moves(first_row: int, register: int, rgb: Bytes, screen_height: int) -> bytes:
    rows = np.arange(first_row, first_row + len(rgb))
    # Four bits a gun would leave broad steps, so neighbouring lines round different ways.
    nibbles = np.minimum(rgb / 17 + np.where(rows % 2, 0.7, 0.3)[:, None], 15).astype(np.int64)
    moves: Integers = np.column_stack([rows, np.full(len(rows), register), nibbles @ [256, 16, 1]]).astype(np.int64)
    return moves[(rows >= 0) & (rows < screen_height)].tobytes()


def _shadows(canvas: Painting, strength: float, color: int) -> Bytes:
    """For each index, the one that it becomes."""
    scheme, mode = canvas._scheme, canvas.mode
    table, colors = np.arange(256, dtype=np.uint8), scheme.registers.colors
    if mode.colors <= 4:
        table[: len(colors)] = scheme.nearest(split_rgb([color]))
    elif mode.is_half_brite and not color and 0.35 <= strength <= 0.65:
        table[: len(colors)] = scheme.nearest(colors // 2)
        table[:_HALF_BRIGHT] = np.arange(_HALF_BRIGHT) + _HALF_BRIGHT
    else:
        table[: len(colors)] = scheme.nearest(_mixed(colors, color, strength).astype(np.uint8))
        if not color:
            # What the copper shows on a row may be far darker than its register's own colour.
            copper = list(scheme.registers.copper.values())
            table[copper] = scheme.nearest(_mixed(colors[copper], 0, (1 + strength) / 2).astype(np.uint8))
    return table


def _true_shadows(canvas: Painting, strength: float, color: int) -> TrueColors:
    """By 0xRGB. The last entry leaves `NO_COLOR` as it is."""
    nibbles = np.rint(_mixed(all_colors(), color, strength) / 17).astype(np.int16)
    return np.append(nibbles @ [256, 16, 1], NO_COLOR).astype(np.int16)
