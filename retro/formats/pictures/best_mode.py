"""Choosing a display mode for a picture whose file does not name one."""

import numpy as np

from retro.video.gamut import Bytes, nearest_showable
from retro.video.modes import MODES, Mode
from retro.video.pictures.registers import distinct_colors

# Programs wrote EGA's two-thirds level as anything from A8 to AA, and its full level from FC to FF.
_TOLERANCE = 3
_SAMPLE_STEP = 8


def guess_mode(rgb: Bytes) -> tuple[str, float]:
    """The mode, and the shape of the picture's pixels, going by size and colours alone.

    A picture with exactly a mode's size is taken for a screenful of it. Any other has square pixels.
    """
    height, width = rgb.shape[:2]
    colors = distinct_colors(rgb[::_SAMPLE_STEP, ::_SAMPLE_STEP])[0]
    if len(colors) <= MODES["amiga"].registers:
        colors = distinct_colors(rgb)[0]

    same_size = [mode for mode in MODES.values() if (mode.width, mode.height) == (width, height)]
    aspect = same_size[0].pixel_aspect if same_size else 1.0
    for mode in sorted(same_size, key=lambda mode: mode.colors):
        if len(colors) <= mode.registers and _shows(mode, colors):
            return mode.name, aspect
    for mode in (MODES["vga256"], MODES["vga"], MODES["amiga"]):
        if len(colors) <= mode.registers and width <= mode.width and height <= mode.height:
            return mode.name, aspect
    return "vga" if len(colors) <= MODES["vga"].registers else "vga256", aspect


def _shows(mode: Mode, colors: Bytes) -> bool:
    return bool(np.abs(nearest_showable(colors, mode).astype(int) - colors).max() <= _TOLERANCE)
