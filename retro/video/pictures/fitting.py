"""Turning true colours into the pixel values and registers of a mode."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from retro.errors import InputError
from retro.video.gamut import RGBI_COLORS, Bytes, monitor_colors, nearest_index, nearest_showable, shown_colors
from retro.video.modes import Mode
from retro.video.pictures import ham
from retro.video.pictures.colors import Floats, Indices, padded
from retro.video.pictures.quantize import best_registers, exact_registers

_Chooser = Callable[[Indices, Indices, Floats], tuple[Indices, Floats]]
"""From rows, columns and the [n, 3] colours wanted there, to pixel values and the colours that they show."""

# Rows down, columns across, share of the error.
_NEIGHBORS = ((0, 1, 7 / 16), (1, -1, 3 / 16), (1, 0, 5 / 16), (1, 1, 1 / 16))
# A colour beyond the palette's reach would otherwise pile up error and smear it over what follows.
_DAMPING = 0.9
_PIXELS_AT_ONCE = 16384
_BRIGHTNESS = np.array([30, 59, 11])


def imposed_registers(palette: ArrayLike | None, mode: Mode) -> Bytes | None:
    """The registers that the caller or the monitor has settled, or None if the picture may choose."""
    if palette is None:
        return monitor_colors(mode) if mode.gun_bits == 0 else None
    colors = np.asarray(palette)
    if colors.shape[1:] != (3,) or colors.size == 0 or colors.dtype.kind not in "iu":
        raise InputError("palette must be one or more rows of three integers: red, green and blue")
    if colors.min() < 0 or colors.max() > 255:
        raise InputError("palette's red, green and blue must be from 0 to 255")
    if not mode.fixed_colors:
        return nearest_showable(colors[: mode.registers], mode)
    # CGA can change one colour: the foreground in high resolution, and otherwise the background.
    registers, free = monitor_colors(mode), int(mode.name == "cga-hi")
    if mode.chipset != "hercules" and len(colors) == mode.registers:
        registers[free] = RGBI_COLORS[nearest_index(colors[free], RGBI_COLORS)]
    return registers


def fit_colors(
    rgb: Bytes, visible: NDArray[np.bool_], mode: Mode, registers: Bytes | None, *, dither: bool
) -> tuple[Bytes, Bytes]:
    """Pixel values, 0 where not visible, and the mode's full set of registers."""
    if not visible.any():
        registers = RGBI_COLORS[:1] if registers is None else registers
        return np.zeros(visible.shape, np.uint8), padded(registers, mode.registers)
    if registers is None:
        registers = exact_registers(rgb, visible, mode)
    if registers is None:
        registers = best_registers(rgb[visible], mode)

    if mode.fixed_colors and dither:
        rgb = _within_reach(rgb, registers)
    if mode.is_ham:
        pixels = _scan(rgb, visible, ham.Encoder(registers, visible), dither=dither)
    else:
        pixels = nearest_values(rgb, visible, shown_colors(registers, mode), dither=dither)
    if mode.is_half_brite:
        # The twins start at 32, however few registers are in use.
        pixels[pixels >= len(registers)] += mode.registers - len(registers)
    return pixels, padded(registers, mode.registers)


def _within_reach(rgb: Bytes, registers: Bytes) -> Bytes:
    """Dimmed to what the brightest register can show, so that light parts keep their detail. Two colours lose hue."""
    dark, *_, lit = registers[(registers @ _BRIGHTNESS).argsort()].astype(np.float64)
    brightness = rgb @ _BRIGHTNESS
    peak = max(brightness.max(), lit @ _BRIGHTNESS, 1)
    if len(registers) == 2:
        return np.asarray(np.rint(dark + (brightness / peak)[..., None] * (lit - dark)), np.uint8)
    return np.asarray(np.rint(rgb * (lit @ _BRIGHTNESS / peak)), np.uint8)


def nearest_values(rgb: Bytes, visible: NDArray[np.bool_], colors: Bytes, *, dither: bool) -> Bytes:
    """For each visible pixel, its row of `colors`."""

    def choose(_rows: Indices, _columns: Indices, wanted: Floats) -> tuple[Indices, Floats]:
        values = nearest_index(wanted, colors)
        return values, colors[values].astype(np.float64)

    if dither:
        return _scan(rgb, visible, choose, dither=True)
    wanted = rgb[visible]
    batches = np.array_split(wanted, 1 + len(wanted) // _PIXELS_AT_ONCE)
    pixels = np.zeros(visible.shape, np.uint8)
    pixels[visible] = np.concatenate([nearest_index(batch, colors).astype(np.uint8) for batch in batches])
    return pixels


def _scan(rgb: Bytes, visible: NDArray[np.bool_], choose: _Chooser, *, dither: bool) -> Bytes:
    """[height, width] values from `choose`, with or without Floyd-Steinberg dithering.

    A pixel needs only its neighbours to the left and in the row above. With each row two columns behind the last,
    a whole slanting line of pixels is ready at once, and numpy can take it in one step.
    """
    height, width = visible.shape
    pixels = np.zeros((height, width), np.uint8)
    # A margin below and to the right, which index -1 also reaches, takes the error that leaves the picture.
    errors = np.zeros((height + 1, width + 1, 3), np.float32)
    for front in range(width + 2 * (height - 1)):
        rows = np.arange(max(0, (front - width) // 2 + 1), min(height, front // 2 + 1))
        rows = rows[visible[rows, front - 2 * rows]]
        columns = front - 2 * rows
        wanted = (rgb[rows, columns] + errors[rows, columns]).clip(0, 255).astype(np.float64)
        pixels[rows, columns], shown = choose(rows, columns, wanted)
        if dither:
            error = _DAMPING * (wanted - shown)
            for down, across, share in _NEIGHBORS:
                errors[rows + down, columns + across] += share * error
    return pixels
