"""GIF, BMP and PNG, through Pillow."""

import io
import struct
import warnings
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retro.errors import InputError
from retro.formats.pictures.best_mode import guess_mode
from retro.video.gamut import Bytes
from retro.video.pictures.limits import TOO_LARGE, check_size
from retro.video.pictures.picture import Picture
from retro.video.pictures.registers import NO_PALETTE, grays, padded

if TYPE_CHECKING:
    from PIL.Image import Image

_PILLOW_FAILURES = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, struct.error)


def read_with_pillow(data: bytes, name: str) -> Picture:
    """The first frame of a file in the format that Pillow knows by `name`."""
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=[name]) as image:
            check_size(*image.size)
            image.load()
            return _picture(image)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(f"the picture is {TOO_LARGE}") from None
    except UnidentifiedImageError:
        raise InputError(f"the {name} header is truncated, damaged or of an unsupported kind") from None
    except _PILLOW_FAILURES as error:
        raise InputError(f"a truncated or damaged {name} file: {error}") from None


def _picture(image: "Image") -> Picture:
    mask = _mask(image)
    if image.mode in ("RGB", "RGBA"):
        rgb = np.array(image)[..., :3].copy()
        return Picture(rgb, NO_PALETTE, "rgb", *guess_mode(rgb), mask)
    pixels, palette = _indices_and_palette(image)
    return Picture(pixels, palette, "indexed", *guess_mode(palette[pixels]), mask)


def _indices_and_palette(image: "Image") -> tuple[Bytes, Bytes]:
    if image.mode == "P":
        pixels = np.array(image)
        palette = np.array(image.getpalette() or [], np.uint8).reshape(-1, 3)
        return pixels, padded(palette, max(len(palette), int(pixels.max()) + 1))
    if image.mode == "1":
        return (np.array(image.convert("L")) > 0).astype(np.uint8), grays(2)
    if _has_sixteen_bits(image):
        return (np.array(image) >> 8).astype(np.uint8), grays(256)
    return np.array(image.convert("L")), grays(256)


def _mask(image: "Image") -> NDArray[np.bool_] | None:
    if not image.has_transparency_data:
        return None
    if _has_sixteen_bits(image):
        mask = np.array(image) != image.info["transparency"]
    else:
        mask = np.array(image.convert("RGBA").getchannel("A")) >= 128
    return None if mask.all() else mask


def _has_sixteen_bits(image: "Image") -> bool:
    """Pillow's conversions clip such greys to 255 instead of scaling them."""
    return image.mode.startswith("I")
