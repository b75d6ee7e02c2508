"""The readers' last steps: from packed rows to values, and from values to a `Picture` with a mode that suits it."""

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import Bytes, nearest_showable
from retro.video.modes import MODES, Mode
from retro.video.pictures.colors import NO_PALETTE, distinct_colors, padded
from retro.video.pictures.picture import Picture

# Programs wrote EGA's two-thirds level as anything from A8 to AA, and its full level from FC to FF.
_TOLERANCE = 3
_SAMPLE_STEP = 8


def most_packed(size: int) -> int:
    """How far to look for runs that make `size` bytes. Runs of nothing could keep a reader busy for a minute."""
    return 8 * size + 1024


def unpack_values(lines: Bytes, bits: int, width: int) -> Bytes:
    """[..., width] values of 1, 2, 4 or 8 bits from [..., bytes]. The leftmost is in a byte's top bits."""
    filled = lines[..., : -(-width * bits // 8), None]
    values = (filled >> np.arange(8 - bits, -1, -bits, dtype=np.uint8)) & (2**bits - 1)
    return np.asarray(values.reshape(*lines.shape[:-1], -1)[..., :width], np.uint8)


def from_indices(pixels: Bytes, palette: Bytes, mask: NDArray[np.bool_] | None = None) -> Picture:
    """An index that has no colour shows black."""
    palette = padded(palette, max(len(palette), int(pixels.max()) + 1))
    return Picture(pixels.copy(), palette, "indexed", *guess_mode(palette[pixels]), mask)


def from_colors(colors: Bytes, mask: NDArray[np.bool_] | None = None) -> Picture:
    """From RGB, or RGBA. Some programs write an alpha channel and leave it at zero, which then means nothing."""
    rgb, alpha = colors[..., :3].copy(), colors[..., 3:]
    if alpha.any() and alpha.min() < 128:
        mask = alpha[..., 0] >= 128
    return Picture(rgb, NO_PALETTE, "rgb", *guess_mode(rgb), mask)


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
    # EGA and VGA show all that the older cards of their size could, so those come last.
    for mode in sorted(same_size, key=lambda mode: (bool(mode.fixed_colors), mode.colors)):
        if len(colors) <= mode.registers and (_shows(mode, colors) or mode.chipset == "hercules"):
            return mode.name, aspect
    for mode in (MODES["vga256"], MODES["vga"], MODES["amiga"]):
        if len(colors) <= mode.registers and width <= mode.width and height <= mode.height:
            return mode.name, aspect
    return "vga" if len(colors) <= MODES["vga"].registers else "vga256", aspect


def _shows(mode: Mode, colors: Bytes) -> bool:
    return bool(np.abs(nearest_showable(colors, mode).astype(int) - colors).max() <= _TOLERANCE)
