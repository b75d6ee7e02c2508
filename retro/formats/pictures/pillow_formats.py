"""GIF, PNG and JPEG, through Pillow, and images that Pillow holds already."""

import contextlib
import io
import struct
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from retro import libraries
from retro.errors import InputError
from retro.formats.decoded_at_export import decoded_at_export
from retro.formats.pictures.decoded import from_colors, from_indices
from retro.video.gamut import Bytes
from retro.video.pictures.colors import grays
from retro.video.pictures.picture import Picture
from retro.video.pictures.size import TOO_LARGE, check_size

if TYPE_CHECKING:
    from PIL.Image import Image

_PILLOW_FAILURES = (OSError, ValueError, SyntaxError, EOFError, IndexError, TypeError, struct.error)


@decoded_at_export
def read_with_pillow(data: bytes, name: str) -> Picture:
    """The first frame of a file in the format that Pillow knows by `name`."""
    with _explaining_failure(name), libraries.Image.open(io.BytesIO(data), formats=[name]) as image:
        check_size(*image.size)
        if name == "JPEG":  # Cameras store a picture as the sensor lay, with a note of how to turn it.
            libraries.ImageOps.exif_transpose(image, in_place=True)
        return _picture(image)


def from_pillow(image: object) -> Picture:
    if not isinstance(image, libraries.Image.Image):
        raise TypeError(f"load_image takes a file's name, a binary file or a Pillow image, not {type(image).__name__}")
    with _explaining_failure(image.format or "picture"):
        check_size(*image.size)
        return _picture(image)


@contextlib.contextmanager
def _explaining_failure(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except InputError:
        raise
    except libraries.Image.DecompressionBombError:
        raise InputError(f"the picture is {TOO_LARGE}") from None
    except libraries.PIL.UnidentifiedImageError:
        raise InputError(f"the {name} header is truncated, damaged or of an unsupported kind") from None
    except _PILLOW_FAILURES as error:
        raise InputError(f"a truncated or damaged {name} file: {error}") from None


def _picture(image: "Image") -> Picture:
    image.load()
    if image.mode == "RGBa":
        image = image.convert("RGBA")
    if len(image.getbands()) >= 3:
        return from_colors(np.array(image.convert("RGB")), _mask(image))
    return from_indices(*_indices_and_palette(image), _mask(image))


def _indices_and_palette(image: "Image") -> tuple[Bytes, Bytes]:
    if image.mode in ("P", "PA"):
        return np.atleast_3d(np.array(image))[..., 0], np.array(image.getpalette() or [], np.uint8).reshape(-1, 3)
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
    return image.mode.startswith("I;") or (image.mode, image.format) == ("I", "PNG")
