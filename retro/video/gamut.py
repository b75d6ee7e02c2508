"""Which colours a mode can send to its monitor, and which of them is nearest to a wanted one."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.video.modes import Mode

Bytes = NDArray[np.uint8]

# The 200-line monitors had one wire a gun and one for intensity, and turned dark yellow into brown.
_RGBI = (
    0x000000, 0x0000AA, 0x00AA00, 0x00AAAA, 0xAA0000, 0xAA00AA, 0xAA5500, 0xAAAAAA,
    0x555555, 0x5555FF, 0x55FF55, 0x55FFFF, 0xFF5555, 0xFF55FF, 0xFFFF55, 0xFFFFFF,
)  # fmt: skip

# The eye is keenest in green.
GUN_WEIGHTS = np.array([3, 4, 2])


def split_rgb(colors: ArrayLike) -> Bytes:
    """0xRRGGBB values as [..., 3] guns."""
    return np.asarray(np.asarray(colors, np.int64)[..., None] >> np.array([16, 8, 0]) & 0xFF, np.uint8)


RGBI_COLORS = split_rgb(_RGBI)


def widen(guns: ArrayLike, bits: int) -> Bytes:
    """Guns of 2, 4 or 6 bits as the eight-bit levels that the monitor shows."""
    levels = np.asarray(guns, np.int64)
    return (levels << 2 | levels >> 4 if bits == 6 else levels * (255 // (2**bits - 1))).astype(np.uint8)


def with_twins(registers: Bytes) -> Bytes:
    """The registers, then what Extra-Half-Brite makes of each: every four-bit gun shifted right."""
    return np.concatenate([registers, widen(registers >> 5, 4)], axis=-2)


def shown_colors(registers: Bytes, mode: Mode) -> Bytes:
    """Every colour that a pixel can take by itself from these registers."""
    return with_twins(registers) if mode.is_half_brite else registers


def nearest_index(rgb: ArrayLike, palette: Bytes) -> NDArray[np.intp]:
    """For each of the [..., 3] colours, the row of `palette` that looks most like it."""
    entries = palette.astype(np.float64)
    # |colour - entry|^2 without the colour's own term, which is the same for every entry.
    distances = entries**2 @ GUN_WEIGHTS - 2 * np.asarray(rgb, np.float64) @ (entries * GUN_WEIGHTS).T
    return np.asarray(distances.argmin(axis=-1))


def monitor_colors(mode: Mode) -> Bytes:
    """All that a mode with no bits a gun can show: its two or four fixed colours, or else the standard sixteen."""
    return RGBI_COLORS[list(mode.fixed_colors)] if mode.fixed_colors else RGBI_COLORS


def nearest_showable(rgb: ArrayLike, mode: Mode) -> Bytes:
    """Each of the [..., 3] colours, moved to the nearest that a palette register of `mode` can hold."""
    if mode.gun_bits == 0:
        colors = monitor_colors(mode)
        return np.asarray(colors[nearest_index(rgb, colors)])
    return widen(np.rint(np.asarray(rgb, np.float64) * ((2**mode.gun_bits - 1) / 255)), mode.gun_bits)
