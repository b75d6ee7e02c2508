"""The cartridge behind `retro view`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from retro import MODES, Canvas, Cartridge, Console, Event, KeyDown, Mode, Picture, Scene

_TICK_RATE = 60


def viewer(picture: Picture, title: str) -> Cartridge:
    return Cartridge(
        title,
        lambda console: _Viewer(console, picture),
        mode=picture.mode,
        tick_rate=_TICK_RATE,
        controls={"Tab, C, Space": "Colour cycling", "D": "Dithering", "Esc, Q": "Quit"},
        gamepad={"a": "c", "y": "d"},
    )


class _Viewer(Scene):
    def __init__(self, console: Console, picture: Picture) -> None:
        super().__init__(console)
        self._picture = picture
        self._cycling = self._dithering = False
        self._cycled_ticks = 0

    def update(self, events: Sequence[Event]) -> None:
        for event in events:
            match event:
                case KeyDown("tab" | "c" | "space"):
                    self._cycling, self._cycled_ticks = not self._cycling, 0
                    self.console.log("cycling", on=self._cycling)
                case KeyDown("d"):
                    self._dithering = not self._dithering
                    self.console.log("dithering", on=self._dithering)
                case KeyDown("escape" | "q"):
                    self.console.quit()
        self._cycled_ticks += self._cycling

    def draw(self, canvas: Canvas) -> None:
        # In two or four colours a picture is lost without dithering, so there the key turns it off.
        frame = canvas.cached(_screenful, self._picture, self._dithering != bool(canvas.mode.fixed_colors))
        canvas.pixels = frame.pixels
        canvas.setcolors(frame.palette)
        if frame.row_palettes is not None:
            canvas.setcopper(canvas.cached(_copper_list, frame))
        for cycle in frame.cycles:
            steps = int(self._cycled_ticks * cycle.steps_per_second / _TICK_RATE)
            canvas.cyclepalette(cycle.first, cycle.last, steps * cycle.direction)


def _size_in(mode: Mode, picture: Picture) -> tuple[int, int]:
    """In its own mode a picture keeps its pixels, if they fit. Otherwise it keeps its size and shape on the glass."""
    if mode.name == picture.mode and picture.width <= mode.width and picture.height <= mode.height:
        return picture.width, picture.height
    zoom = mode.height / MODES[picture.mode].height
    width, height = zoom * picture.width * picture.pixel_aspect / mode.pixel_aspect, zoom * picture.height
    shrink = min(1, mode.width / width, mode.height / height)
    return max(round(width * shrink), 1), max(round(height * shrink), 1)


def _screenful(canvas: Canvas, picture: Picture, dither: bool) -> Picture:
    """The picture in the canvas's mode, with a border that makes it the size of the screen."""
    mode = canvas.mode
    # With nothing behind the picture to show through, its hidden pixels are shown as they are stored.
    opaque = picture if picture.encoding == "rgb" else replace(picture, mask=None)
    size = _size_in(mode, picture)
    at_home = mode.name == picture.mode and size == (picture.width, picture.height)
    by_copper = at_home and mode.is_amiga and picture.row_palettes is not None and len(picture.palette) <= 32
    fitted = opaque if by_copper else opaque.fit(mode, dither=dither, size=size)
    darkest = int(fitted.palette.sum(axis=1).argmin())
    if mode.is_ham and not at_home and not fitted.cycles and fitted.palette[0].any():
        # HAM's rows start from colour 0, so no other can be the border.
        black_first = np.insert(np.delete(fitted.palette, darkest, axis=0), 0, 0, axis=0)
        fitted = opaque.fit(mode, dither=dither, size=size, palette=black_first)
    # An Amiga showed colour 0 round its own pictures.
    border = 0 if mode.is_ham or (mode.is_amiga and at_home) else darkest
    pixels = np.full((mode.height, mode.width), border, np.uint8)
    left, top = (mode.width - fitted.width) // 2, (mode.height - fitted.height) // 2
    window = pixels[top : top + fitted.height, left : left + fitted.width]
    np.copyto(window, fitted.pixels, where=True if fitted.mask is None else fitted.mask)
    rows = (np.arange(mode.height) - top).clip(0, fitted.height - 1)
    by_row = None if fitted.row_palettes is None else fitted.row_palettes[rows]
    return replace(fitted, pixels=pixels, mask=None, row_palettes=by_row)


def _copper_list(_: Canvas, frame: Picture) -> NDArray[np.int64]:
    """A move for each register that differs from the row above."""
    assert frame.row_palettes is not None
    colors = (frame.row_palettes >> 4) @ np.array([0x100, 0x10, 1])
    rows, registers = np.nonzero(np.diff(colors, axis=0, prepend=-1))
    return np.column_stack([rows, registers, colors[rows, registers]])
