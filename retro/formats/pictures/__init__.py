"""Picture files, told apart by their first bytes."""

import os
from collections.abc import Callable
from functools import partial
from typing import IO, TYPE_CHECKING

from retro.errors import InputError
from retro.files import StrPath, naming, read_bytes, too_long
from retro.formats.pictures.bmp import read_bitmap_array, read_bmp
from retro.formats.pictures.ilbm import read_ilbm
from retro.formats.pictures.pcx import read_pcx
from retro.formats.pictures.pillow_formats import from_pillow, read_with_pillow
from retro.video.pictures.picture import Picture
from retro.video.pictures.size import MAX_FILE_BYTES

if TYPE_CHECKING:
    from PIL.Image import Image

_READERS: dict[tuple[bytes, ...], Callable[[bytes], Picture]] = {
    (b"FORM",): read_ilbm,
    tuple(bytes([0x0A, version]) for version in (0, 2, 3, 4, 5)): read_pcx,
    (b"BM",): read_bmp,
    (b"BA(\0", b"BA\\\0"): read_bitmap_array,
    (b"\x89PNG",): partial(read_with_pillow, name="PNG"),
    (b"GIF87a", b"GIF89a"): partial(read_with_pillow, name="GIF"),
    (b"\xff\xd8\xff",): partial(read_with_pillow, name="JPEG"),
}
_UNSUPPORTED = {
    (b"PP20",): "packed with PowerPacker; unpack it first",
    (b"XPKF",): "packed with XPK; unpack it first",
    (b"PK\3\4",): "a ZIP archive; unpack it first",
    (b"II*\0", b"MM\0*"): "a TIFF picture, which is not supported; save it as PNG",
    (b"8BPS",): "a Photoshop document, which is not supported; save it as PNG",
    (b"CAT ", b"LIST"): "a collection of IFF files, which is not supported; save one picture by itself",
    (b"GIMP Palette", b"JASC-PAL"): "a palette, not a picture",
}


def load_image(path: "StrPath | IO[bytes] | Image") -> Picture:
    """The picture in an IFF, PCX, GIF, BMP, PNG or JPEG file, given by its name or open for binary reading, or in a
    Pillow image. A bad file raises `InputError`, with its name and the cause.
    """
    if isinstance(path, str | bytes | os.PathLike):
        name, data = path, read_bytes(path, MAX_FILE_BYTES)
    elif hasattr(path, "read"):
        if not isinstance(path.read(0), bytes):
            raise TypeError("the file must be open for binary reading, with mode 'rb'")
        name, data = getattr(path, "name", "the file"), path.read(MAX_FILE_BYTES + 1)
    else:
        with naming(getattr(path, "filename", "") or "the image"):
            return from_pillow(path)
    with naming(name):
        return read_picture(data)


def is_picture(data: bytes) -> bool:
    return any(map(data.startswith, _READERS))


def read_picture(data: bytes) -> Picture:
    if not data:
        raise InputError("the file is empty")
    if len(data) > MAX_FILE_BYTES:
        raise too_long(MAX_FILE_BYTES)
    for signatures, read in _READERS.items():
        if data.startswith(signatures):
            return read(data)
    if data.startswith(b"WEBP", 8):
        raise InputError("a WebP picture, which is not supported; save it as PNG")
    causes = (cause for signatures, cause in _UNSUPPORTED.items() if data.startswith(signatures))
    raise InputError(next(causes, "not an IFF ILBM, PBM, PCX, GIF, BMP, PNG or JPEG picture"))
