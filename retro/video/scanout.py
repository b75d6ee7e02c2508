"""From indices to what the monitor is sent."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

import numpy as np

from retro.video.color_tables import ColorState, color_tables
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.raster import kernels
from retro.video.sprites import Sprite, overlay_sprites

_SPARE_BYTES = 8


def scan_out(pixels: Bytes, state: ColorState, sprites: Mapping[int, Sprite], depth: int) -> Bytes:
    """[height, width, depth]: RGB for a depth of 3, RGBA for 4."""
    mode, tables = state.mode, color_tables(state)
    output = np.empty(pixels.size * depth + _SPARE_BYTES, np.uint8)
    if mode.is_ham:
        scanned = kernels().scan_ham(pixels, tables.playfield, output, depth)
    elif mode.colors <= 16 and len(tables.playfield) == 1 and pixels.size % 8 == 0:
        scanned = kernels().scan_sixteen(pixels, tables.playfield, output, depth, np.empty(256, np.int64))
    else:
        scanned = kernels().scan(pixels, tables.playfield, output, depth)
    if not scanned:
        raise ValueError(f"mode {mode.name!r} cannot have {mode.colors} colours with {mode.registers} registers")
    picture = output[:-_SPARE_BYTES].reshape(*pixels.shape, depth)
    if sprites:
        overlay_sprites(picture, pixels, sprites, tables.sprites, mode)
    return picture


class Image(Protocol):
    """A frame that compares equal to another that looks the same."""

    @property
    def mode(self) -> Mode: ...

    def rgba(self) -> Bytes: ...


class Still(NamedTuple):
    """A frame that is converted already, so showing it needs no kernels."""

    mode: Mode
    data: bytes

    def rgba(self) -> Bytes:
        return np.frombuffer(self.data, np.uint8).reshape(self.mode.height, self.mode.width, 4)


class Frame(NamedTuple):
    """A screen's picture at one moment. Comparing two is far cheaper than converting one."""

    state: ColorState
    sprites: Mapping[int, Sprite]
    indices: bytes

    @property
    def mode(self) -> Mode:
        return self.state.mode

    def rgba(self) -> Bytes:
        pixels = np.frombuffer(self.indices, np.uint8).reshape(self.mode.height, self.mode.width)
        return scan_out(pixels, self.state, self.sprites, 4)
