"""A picture's size: how large it may be, and changing it."""

import io
import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from retro import libraries
from retro.errors import InputError
from retro.video.gamut import Bytes

_NOTEBOOK_HEIGHT = 400
_WEIGHT_BITS = 22
_Value = TypeVar("_Value", bound=np.generic)

MAX_FILE_BYTES = 64 << 20
MAX_SIDE = 16384
MAX_PIXELS = 4096 * 4096
TOO_LARGE = f"larger than the limit of {MAX_PIXELS:,} pixels and {MAX_SIDE:,} a side"


def check_size(width: int, height: int) -> None:
    """A few bytes of header can claim gigabytes, so readers call this before they decode."""
    if width < 1 or height < 1:
        raise InputError(f"a picture of {width}x{height} has no pixels")
    if width * height > MAX_PIXELS or max(width, height) > MAX_SIDE:
        raise InputError(f"a picture of {width}x{height} is {TOO_LARGE}")


def resample(values: NDArray[_Value], width: int, height: int) -> NDArray[_Value]:
    """Each new pixel copies the old one under its centre, so that no new values arise."""
    rows = (2 * np.arange(height) + 1) * values.shape[0] // (2 * height)
    columns = (2 * np.arange(width) + 1) * values.shape[1] // (2 * width)
    return np.asarray(values.take(rows, axis=0).take(columns, axis=1), values.dtype)


def blend(rgb: Bytes, visible: NDArray[np.bool_], width: int, height: int) -> tuple[Bytes, NDArray[np.bool_]]:
    """Each new pixel mixes the visible ones that it covers. Returns the colours and which of them are visible."""
    weighted = np.dstack([rgb * visible[..., None], visible * np.uint8(255)])
    resized = _filtered(_filtered(weighted.swapaxes(0, 1), width).swapaxes(0, 1), height)
    cover = resized[..., 3:]
    colors = np.minimum(resized[..., :3].astype(np.uint16) * 255 // np.maximum(cover, 1), 255)
    return colors.astype(np.uint8), cover[..., 0] >= 128


def _filtered(rows: Bytes, count: int) -> Bytes:
    """That many rows, through a Hamming-windowed sinc. It is written out here because a browser has no Pillow."""
    if count == len(rows):
        return rows
    step = len(rows) / count
    reach, middles = max(step, 1), (np.arange(count)[:, None] + 0.5) * step
    taps = np.floor(middles - reach + 0.5).astype(np.intp) + np.arange(2 * math.ceil(reach) + 1)
    apart = (taps + 0.5 - middles) / reach
    weights = np.sinc(apart) * (0.54 + 0.46 * np.cos(np.pi * apart))
    weights *= (np.abs(apart) < 1) & (taps >= 0) & (taps < len(rows))
    fixed = np.rint(weights / weights.sum(axis=1, keepdims=True) * (1 << _WEIGHT_BITS)).astype(np.int32)
    total = np.full((count, *rows.shape[1:]), 1 << _WEIGHT_BITS - 1, np.int32)
    for tap, weight in zip(taps.T, fixed.T, strict=True):
        total += rows[tap.clip(0, len(rows) - 1)] * weight[:, None, None]
    return (total >> _WEIGHT_BITS).clip(0, 255).astype(np.uint8)


def true_shape_png(colors: Bytes, pixel_aspect: float) -> bytes:
    """A PNG file of RGB or RGBA colours, enlarged and stretched to the shape that they had on the monitor."""
    height, width = colors.shape[:2]
    # No pixel may get narrower than one, or thin lines would drop out.
    zoom = max(min(-(-_NOTEBOOK_HEIGHT // height), 4), math.ceil(1 / pixel_aspect))
    file = io.BytesIO()
    shaped = resample(colors, round(width * zoom * pixel_aspect), height * zoom)
    libraries.Image.fromarray(shaped).save(file, "PNG")
    return file.getvalue()
