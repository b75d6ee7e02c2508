"""The cartridge behind `retro view`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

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
        frame = canvas.cached(_screenful, self._picture, self._dithering)
        canvas.pixels = frame.pixels
        canvas.setcolors(frame.palette)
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
    fitted = opaque.fit(mode, dither=dither, size=size)
    darkest = int(fitted.palette.sum(axis=1).argmin())
    at_home = mode.name == picture.mode and size == (picture.width, picture.height)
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
    return replace(fitted, pixels=pixels, mask=None)
