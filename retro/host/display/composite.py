"""A colour television on the composite output: each row is made into an NTSC signal, and decoded again.

The signal has four samples to a cycle of the colour carrier, which is the rate of a CGA's 640 pixels. A decoder takes
whatever repeats at the carrier's frequency for colour, so patterns of white pixels come out coloured.
"""

import numpy as np
from numpy.typing import NDArray

from retro.video.gamut import Bytes
from retro.video.modes import Mode

Signal = NDArray[np.float32]
"""[row, sample], from 0 for black to 255 for white."""

_WIDEST_DOUBLED = 400
# The hue that each of a cycle's samples stands for, as an angle from U towards V. The colour burst is at 180.
_SAMPLE_HUES = np.array([180, 90, 0, 270])
_U_CARRIER, _V_CARRIER = (wave(np.radians(_SAMPLE_HUES), dtype=np.float32) for wave in (np.cos, np.sin))
_YUV_FROM_RGB = np.array([[0.299, 0.587, 0.114], [-0.147, -0.289, 0.436], [0.615, -0.515, -0.1]], np.float32)
_RGB_FROM_YUV = np.linalg.inv(_YUV_FROM_RGB)
# A CGA's burst is stronger than the standard's, so a set turns its colour down.
_SATURATION = 0.7
_MARGIN = 4


def _cga_waves() -> Signal:
    """[colour, sample]. IBM's first CGA has a square wave for each of six hues, and adds a step for intensity."""
    blue, green, cyan, red, magenta, yellow = 0, 225, 270, 90, 45, 180
    apart = (np.array([[blue, green, cyan, red, magenta, yellow]]).T - _SAMPLE_HUES + 180) % 360 - 180
    share_high = np.clip(1.5 - np.abs(apart) / 90, 0, 1)
    dim = 0.72 * np.vstack([np.zeros(4), share_high, np.ones(4)])
    return (255 * np.vstack([dim, dim + 0.28])).astype(np.float32)


_CGA_WAVES = _cga_waves()


def on_television(rgba: Bytes, mode: Mode) -> Bytes:
    """The picture that the set shows. One from a 320-wide mode is twice as wide."""
    guns = rgba.transpose(2, 0, 1)[:3].repeat(2 if mode.width <= _WIDEST_DOUBLED else 1, axis=2)
    return _decode(_cga_signal(guns) if mode.chipset == "cga" else _modulator_signal(guns))


def _cga_signal(guns: Bytes) -> Signal:
    red, green, blue = guns
    # Intensity adds 0x55 to every gun, and a gun's own bit 0xAA, except that brown has only 0x55 of green.
    intensity = blue & 1
    color = intensity << 3 | red >> 7 << 2 | (green > 0x55 * intensity).view(np.uint8) << 1 | blue >> 7
    sample = np.resize(np.arange(4, dtype=np.uint8), color.shape[1])
    signal: Signal = _CGA_WAVES.take(color << 2 | sample)
    return signal


def _modulator_signal(guns: Bytes) -> Signal:
    """Any other machine goes through a standard encoder, which blurs colours but leaves flat ones true."""
    luma, u, v = np.einsum("cg,gyx->cyx", _YUV_FROM_RGB, guns.astype(np.float32))
    u, v = (_smoothed(np.pad(plane, ((0, 0), (2, 2)), "edge"), 2) for plane in (u, v))
    u_carrier, v_carrier = _carriers(luma.shape[1])
    signal: Signal = luma + (u * u_carrier + v * v_carrier) / _SATURATION
    return signal


def _decode(signal: Signal) -> Bytes:
    height, width = signal.shape
    signal = np.pad(signal, ((0, 0), (_MARGIN, _MARGIN)))
    u_carrier, v_carrier = _carriers(width + 2 * _MARGIN)
    u, v = (_without_carrier(signal * (2 * carrier)) for carrier in (u_carrier, v_carrier))
    # What is left once the colour is taken out is brightness, less the finest stripes, which no set can show.
    luma = _smoothed(signal[:, 3:-3] - u * u_carrier[3:-3] - v * v_carrier[3:-3], 1)
    rgba = np.full((height, width, 4), 255, np.uint8)
    for gun, (_, from_u, from_v) in enumerate(_RGB_FROM_YUV * _SATURATION):
        rgba[..., gun] = (luma + from_u * u[:, 1:-1] + from_v * v[:, 1:-1] + 0.5).clip(0, 255)
    return rgba


def _carriers(samples: int) -> tuple[Signal, Signal]:
    return np.resize(_U_CARRIER, samples), np.resize(_V_CARRIER, samples)


def _without_carrier(signal: Signal) -> Signal:
    """Nothing passes at the carrier's frequency or at twice that. It is three samples shorter at each end."""
    return _smoothed(_smoothed(signal, 1), 2)


def _smoothed(signal: Signal, reach: int) -> Signal:
    """Half of each sample, and a quarter of those `reach` away on either side."""
    smoothed: Signal = 0.25 * (signal[:, : -2 * reach] + signal[:, 2 * reach :]) + 0.5 * signal[:, reach:-reach]
    return smoothed
