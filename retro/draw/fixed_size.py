"""A cartridge's own size, on any mode's screen.

Every mode fills much the same 4:3 picture, so the cartridge's takes the same part of it in all of them, and a click
means the same everywhere.
"""

from dataclasses import dataclass, fields
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from retro.draw.cache import Layer
from retro.draw.canvas import Canvas
from retro.draw.hold_and_modify import NO_COLOR
from retro.draw.inks import Colors
from retro.draw.scheme import Scheme
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.pictures.size import resample
from retro.video.screen.effects import Effects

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

    def __init__(self, mode: Mode, colors: Colors, size: Size) -> None:
        (width, height), (across, down) = size, with_borders(size)
        pixel_aspect = _MONITOR * down / across
        settings = {field.name: getattr(mode, field.name) for field in fields(mode)}
        settings |= {"width": width, "height": height, "bgi_aspect": round(10000 * pixel_aspect)}
        super().__init__(_PartOfMode(**settings, shape=pixel_aspect * width / height), colors)
        self._whole_screen = _WholeScreen(mode)

    def finish(self) -> Canvas:
        """The mode's own screen, with all of the picture scaled on to it."""
        picture = Layer(self._surface.shown, self._inker.true_colors, self._effects.copper, self.cut_text)
        self._whole_screen.show(picture, self._inker.scheme, self._palette.colors, self._effects)
        return self._whole_screen.finish()


class _WholeScreen(Canvas):
    def show(self, picture: Layer, scheme: Scheme, registers: Bytes, effects: Effects) -> None:
        """Becomes a picture of another size, with borders where its shape needs them."""
        mode, (height, width) = self._mode, picture.pixels.shape
        across, down = with_borders((width, height))
        left, top = (across - width) // 2, (down - height) // 2

        def scaled(values: NDArray[Any], border: int) -> NDArray[Any]:
            if left or top:
                values = np.pad(values, ((top, top), (left, left)), constant_values=border)
            return resample(values, mode.width, mode.height)

        self.reset()
        self._use(scheme)
        self._palette.colors[:] = registers
        true_colors = None if picture.true_colors is None else scaled(picture.true_colors, NO_COLOR)
        self._copy_in(Layer(scaled(picture.pixels, 0), true_colors, b"", picture.cut_text))

        moves = np.frombuffer(picture.copper, np.int64).reshape(-1, 3).copy()
        moves[:, 0] = _first_showing(moves[:, 0] + top, down, mode.height) * (moves[:, 0] > 0)
        self.setcopper(moves)
        self._effects.fade = effects.fade
        for number, sprite in effects.sprites.items():
            x = _first_showing(sprite.x + left, across, mode.width)
            y = _first_showing(sprite.y + top, down, mode.height)
            self._effects.sprites[number] = sprite._replace(x=x, y=y)


def _first_showing(place: Places, before: int, after: int) -> Places:
    """Where a row or column starts, when `before` of them are resampled to `after`."""
    return (2 * place * after + before - 1) // (2 * before)
