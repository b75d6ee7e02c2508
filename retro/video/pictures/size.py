"""A picture's size: how large it may be, and changing it."""

import io
import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.video.gamut import Bytes

_NOTEBOOK_HEIGHT = 400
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
    from PIL import Image

    image = Image.fromarray(np.dstack([rgb, visible * np.uint8(255)]))
    resized = np.array(image.resize((width, height), Image.Resampling.HAMMING))
    return resized[..., :3], resized[..., 3] >= 128


def true_shape_png(colors: Bytes, pixel_aspect: float) -> bytes:
    """A PNG file of RGB or RGBA colours, enlarged and stretched to the shape that they had on the monitor."""
    from PIL import Image

    height, width = colors.shape[:2]
    # No pixel may get narrower than one, or thin lines would drop out.
    zoom = max(min(-(-_NOTEBOOK_HEIGHT // height), 4), math.ceil(1 / pixel_aspect))
    file = io.BytesIO()
    Image.fromarray(resample(colors, round(width * zoom * pixel_aspect), height * zoom)).save(file, "PNG")
    return file.getvalue()
