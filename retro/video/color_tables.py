"""What every index shows on every row, once the copper, a fade and the mode's own tricks have had their say.

A PC has no copper and no registers for sprites, so there both are matched from the colours of the palette: a frame
never holds more colours than its mode could show. Where the colours are fixed, a copper list changes nothing on the
playfield, since bands dithered from two or four colours would drown whatever is written on them.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import Bytes, nearest_index, nearest_showable, widen, with_twins
from retro.video.modes import Mode

Packed = NDArray[np.uint32]

CHIPSET_REGISTERS = 32

_BAYER = np.array([[0, 2], [3, 1]])
# Carrying all of the error over would match the colour best, but with speckles of quite another hue.
_CARRIED_ERROR = 0.6
_LUMINANCE = np.array([3, 6, 1])
# A sprite's colour with a gun above this must not vanish into the background of a fixed palette.
_VISIBLE_LEVEL = 0x55


class ColorState(NamedTuple):
    """Everything that decides the colours, in a form that compares and hashes quickly."""

    mode: Mode
    registers: bytes
    copper: bytes
    """int64 rows of (row, register, 0xRGB)."""
    fade: float
    fade_color: tuple[int, ...]


class Tables(NamedTuple):
    playfield: Packed
    """[1 or height, 2, 256]: by row, by even or odd column, by index."""
    sprites: Bytes
    """[1 or height, 32, 3]: by row, by register."""


def _run_copper(registers: Bytes, moves: NDArray[np.int64], height: int) -> Bytes:
    """[height, registers, 3]. A value holds from its row down, and of two on one row the later wins."""
    moves = moves[np.argsort(moves[:, 0], kind="stable")]
    values = np.concatenate([registers, widen(moves[:, 2:] >> np.array([8, 4, 0]) & 15, 4)])
    latest = np.tile(np.arange(len(registers)), (height, 1))
    np.maximum.at(latest, (moves[:, 0], moves[:, 1]), np.arange(len(registers), len(values)))
    return values.take(np.maximum.accumulate(latest), axis=0)


def _dither(wanted: Bytes, rows: NDArray[np.intp], palette: Bytes) -> Bytes:
    """[n, 2, 3]: palette colours for the even and odd columns that, with the next row's, mix to the wanted ones."""
    goal = wanted.astype(np.float64)
    error, picks = np.zeros_like(goal), []
    for _ in range(_BAYER.size):
        picks.append(palette[nearest_index(goal + _CARRIED_ERROR * error, palette)])
        error += goal - picks[-1]
    mix = np.stack(picks, axis=1)
    by_brightness = np.argsort(mix @ _LUMINANCE, axis=1, kind="stable")
    return np.take_along_axis(mix, np.take_along_axis(by_brightness, _BAYER[rows & 1], axis=1)[..., None], axis=1)


def _match_to_palette(rows: Bytes, palette: Bytes) -> tuple[Bytes, Bytes]:
    playfield = np.tile(palette, (len(rows), 2, 1, 1))
    copper_range = min(len(palette), CHIPSET_REGISTERS)
    row, register = np.nonzero((rows[:, :copper_range] != palette[:copper_range]).any(axis=2))
    playfield[row, :, register] = _dither(rows[row, register], row, palette)
    if len(palette) >= CHIPSET_REGISTERS:
        return playfield, playfield[:, 0, :CHIPSET_REGISTERS]
    changes = len(rows) if (rows[:, len(palette) :] != rows[0, len(palette) :]).any() else 1
    return playfield, palette[nearest_index(rows[:changes, :CHIPSET_REGISTERS], palette)]


def _faded(rgb: Bytes, state: ColorState) -> Bytes:
    if not state.fade:
        return rgb
    levels = np.arange(256)[:, None] * (1 - state.fade) + np.array(state.fade_color) * state.fade
    if state.mode.gun_bits == 0:
        return nearest_showable(levels[rgb, np.arange(3)], state.mode)
    return nearest_showable(levels, state.mode)[rgb, np.arange(3)]


def _in_fixed_colors(registers: Bytes, state: ColorState) -> tuple[Bytes, Bytes]:
    """With no shades to pass through, a fade dissolves, a quarter of the pixels at a time."""
    mode = state.mode
    palette = registers[: mode.registers]
    visible = registers.max(axis=1) > _VISIBLE_LEVEL
    sprites = palette[np.where(visible, 1 + nearest_index(registers, palette[1:]), nearest_index(registers, palette))]
    gone = round(state.fade * _BAYER.size) > _BAYER[np.arange(mode.height if state.fade else 1) & 1]
    goal = palette[nearest_index(state.fade_color, palette)]
    return np.where(gone[..., None, None], goal, palette), np.where(gone[:, 1, None, None], goal, sprites)


def _amiga_playfield(registers: Bytes, state: ColorState) -> Bytes:
    mode = state.mode
    colors = registers[:, : mode.registers]
    if mode.is_half_brite:
        return with_twins(colors)
    if mode.is_ham:
        ramp = _faded(widen(np.arange(16)[:, None].repeat(3, axis=1), 4), state)
        blue_red_green = np.concatenate([ramp * np.eye(3, dtype=np.uint8)[gun] for gun in (2, 0, 1)])
        return np.concatenate([colors, np.broadcast_to(blue_red_green, (len(colors), 48, 3))], axis=1)
    return colors


def _pack(rgb: Bytes) -> Packed:
    rgba = np.full((*rgb.shape[:-1], 4), 255, np.uint8)
    rgba[..., :3] = rgb
    return rgba.view(np.uint32)[..., 0]


@functools.lru_cache(maxsize=8)
def color_tables(state: ColorState) -> Tables:
    mode = state.mode
    registers = np.frombuffer(state.registers, np.uint8).reshape(-1, 3)
    rows = registers[None]
    if state.copper:
        moves = np.frombuffer(state.copper, np.int64).reshape(-1, 3)
        rows = _run_copper(registers[:CHIPSET_REGISTERS], moves, mode.height)
    if mode.is_amiga:
        sprites = _faded(rows, state)
        playfield = _amiga_playfield(sprites, state)[:, None]
    elif mode.fixed_colors:
        playfield, sprites = _in_fixed_colors(registers, state)
    else:
        playfield, sprites = (_faded(part, state) for part in _match_to_palette(rows, registers[: mode.registers]))
    # `pixels` is writable, so any byte may turn up; bits that the mode has no plane for are ignored.
    repeats = (1, 2 // playfield.shape[1], 256 // mode.colors)
    return Tables(np.tile(_pack(playfield), repeats), sprites)
