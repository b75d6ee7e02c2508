"""The monitors that the window can imitate. They change nothing else: not the game, and not its captures."""

import numpy as np

from retro.host.display.composite import on_television
from retro.video.gamut import Bytes
from retro.video.scanout import Image

_PHOSPHORS = {
    "green": ((0x33, 0xFF, 0x44), 0.036),
    "amber": ((0xFF, 0xB0, 0x00), 0.028),
    "white": ((0xFF, 0xFF, 0xFF), 0.020),
}
"""Each one's colour, and the seconds in which its afterglow halves."""


class Monitor:
    """A colour monitor, which shows each frame as it is."""

    has_shadow_mask = True
    is_fading = False
    """Whether the same frame would look different a moment later."""

    def picture(self, frame: Image, now: float) -> Bytes:
        """RGBA. `now` is in seconds."""
        return frame.rgba()


class _Television(Monitor):
    def picture(self, frame: Image, now: float) -> Bytes:
        return on_television(frame.rgba(), frame.mode)


class _Monochrome(Monitor):
    """The phosphor lights at once, and fades slowly."""

    has_shadow_mask = False

    def __init__(self, color: tuple[int, int, int], half_life: float) -> None:
        shades = np.full((256, 4), 255, np.uint8)
        shades[:, :3] = np.outer(np.arange(256), color) // 255
        self._shades = shades.view(np.uint32).ravel()
        self._half_life = half_life
        self._glow = np.zeros((0, 0), np.uint8)
        self._shown_at = 0.0

    def picture(self, frame: Image, now: float) -> Bytes:
        lit = glow = _brightness(frame.rgba())
        if lit.shape == self._glow.shape:
            # The frame before stayed lit until now, however long ago it came, unless it was already fading.
            seconds = now - self._shown_at if self.is_fading else min(now - self._shown_at, self._half_life)
            left = min(round(256 * 0.5 ** (seconds / self._half_life)), 255)
            glow = np.maximum(lit, (self._glow.astype(np.uint16) * left >> 8).astype(np.uint8))
        self._glow, self._shown_at, self.is_fading = glow, now, not np.array_equal(glow, lit)
        return self._shades.take(glow).view(np.uint8).reshape(*glow.shape, 4)


def _brightness(rgba: Bytes) -> Bytes:
    """As bright as the colour would look. Light is taken as the square of the signal, so blues do not vanish."""
    red, green, blue = (np.square(rgba[..., gun], dtype=np.float32) for gun in range(3))
    brightness: Bytes = np.sqrt(0.3 * red + 0.59 * green + 0.11 * blue).round().astype(np.uint8)
    return brightness


def switch_on(name: str) -> Monitor:
    """`name` is one of `modes.MONITORS`."""
    if name in _PHOSPHORS:
        return _Monochrome(*_PHOSPHORS[name])
    return _Television() if name == "composite" else Monitor()
