"""A picture's or a palette's colours, as a cartridge's."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from retro.draw.inks import Colors, Ramp
from retro.video.gamut import Bytes, nearest_showable
from retro.video.modes import Mode
from retro.video.pictures import Picture
from retro.video.pictures.picture import visible_pixels
from retro.video.pictures.quantize import best_registers

_RAMPS_SHARE = 4


def palette_colors(palette: Picture | ArrayLike) -> Bytes:
    """[n, 3]: a palette's entries, or a picture's visible pixels."""
    if isinstance(palette, Picture):
        return palette.rgb()[visible_pixels(palette)]
    colors = np.asarray(palette)
    if colors.shape[1:] != (3,) or colors.dtype.kind not in "iu" or ((colors < 0) | (colors > 255)).any():
        raise ValueError("palette must be what load_image or load_palette returns, or rows of red, green and blue")
    return colors.astype(np.uint8)


def with_palette(colors: Colors, palette: Picture | ArrayLike, mode: Mode) -> Colors:
    """The named colours, and then as many of the palette's as there is room for, or the best to stand for them all."""
    has_ramps = any(isinstance(color, Ramp) for color in colors.values())
    room = mode.registers - len(colors) - (mode.registers // _RAMPS_SHARE if has_ramps else 0)
    wanted = palette_colors(palette)
    if mode.colors <= 4 or room <= 0 or not len(wanted):
        return colors
    if isinstance(palette, Picture) or len(wanted) > room:
        wanted = best_registers(nearest_showable(wanted, mode), replace(mode, colors=room, registers=room))
    return {**colors, **{f"palette {number}": int.from_bytes(rgb.tobytes()) for number, rgb in enumerate(wanted)}}
