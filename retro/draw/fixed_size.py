"""A cartridge's own size, on any mode's screen.

Every mode fills much the same 4:3 picture, so the cartridge's takes the same part of it in all of them, and a click
means the same everywhere.
"""

from dataclasses import dataclass, fields
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from retro.draw.canvas import Canvas
from retro.draw.hold_and_modify import NO_COLOR
from retro.draw.inks import Colors
from retro.video.modes import Mode
from retro.video.pictures.size import resample

Size = tuple[int, int]
Places = TypeVar("Places", int, NDArray[np.int64])

# Shapes from 320x256 to 320x200 fill the screen, as those modes did.
_NARROWEST, _WIDEST, _MONITOR = 1.2, 1.6, 4 / 3


def with_borders(size: Size) -> Size:
    """How many of the cartridge's pixels the whole screen is across and down."""
    width, height = size
    if width / height < _NARROWEST:
        return width + round((height * _MONITOR - width) / 2) * 2, height
    return width, height + max(round((width / _WIDEST - height) / 2) * 2, 0)


@dataclass(frozen=True)
class _PartOfMode(Mode):
    shape: float = _MONITOR

    @property
    def picture_aspect(self) -> float:
        return self.shape


class FixedCanvas(Canvas):
    """It has the mode's colours, and the cartridge's size."""

    _screen: Canvas

    @classmethod
    def of(cls, size: Size, mode: Mode, colors: Colors) -> "FixedCanvas":
        (width, height), (across, down) = size, with_borders(size)
        pixel_aspect = _MONITOR * down / across
        settings = {field.name: getattr(mode, field.name) for field in fields(mode)}
        settings |= {"width": width, "height": height, "bgi_aspect": round(10000 * pixel_aspect)}
        canvas = cls(_PartOfMode(**settings, shape=pixel_aspect * width / height), colors)
        canvas._screen = Canvas(mode)
        return canvas

    def finish(self) -> Canvas:  # type: ignore[override]
        """The mode's own screen, with all of the picture scaled on to it."""
        screen = self._screen
        (across, down), (height, width) = (
            with_borders((self._mode.width, self._mode.height)),
            self._surface.pixels.shape,
        )
        left, top = (across - width) // 2, (down - height) // 2
        borders = (top, top), (left, left)

        screen.reset()
        screen._use(self._scheme, self._palette.colors)
        screen.cut_text, screen._effects.fade = self.cut_text.copy(), self._effects.fade
        screen.pixels = resample(np.pad(self._surface.shown, borders), *screen._surface.pixels.shape[::-1])
        if self._true_colors is not None:
            bordered = np.pad(self._true_colors, borders, constant_values=NO_COLOR)
            screen._true_colors = resample(bordered, *screen._surface.pixels.shape[::-1])

        moves = np.frombuffer(self._effects.copper, np.int64).reshape(-1, 3).copy()
        moves[:, 0] = _first_showing(moves[:, 0] + top, down, screen.mode.height) * (moves[:, 0] > 0)
        screen.setcopper(moves)
        for number, sprite in self._effects.sprites.items():
            x = _first_showing(sprite.x + left, across, screen.mode.width)
            screen._effects.sprites[number] = sprite._replace(
                x=x, y=_first_showing(sprite.y + top, down, screen.mode.height)
            )
        return screen.finish()


def _first_showing(place: Places, before: int, after: int) -> Places:
    """Where a row or column starts, when `before` of them are resampled to `after`."""
    return (2 * place * after + before - 1) // (2 * before)
