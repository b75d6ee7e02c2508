"""Telling picture files apart by their first bytes."""

from retro.errors import InputError
from retro.files import StrPath, read_bytes
from retro.formats.pictures.ilbm import read_ilbm
from retro.formats.pictures.pcx import read_pcx
from retro.formats.pictures.pillow_formats import read_with_pillow
from retro.video.pictures.limits import MAX_FILE_BYTES
from retro.video.pictures.picture import Picture

_PILLOW_SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "GIF": (b"GIF87a", b"GIF89a"),
    "BMP": (b"BM",),
}
_PCX_SIGNATURES = tuple(bytes([0x0A, version]) for version in (0, 2, 3, 4, 5))


def load_image(path: StrPath) -> Picture:
    """The picture in an IFF, PCX, GIF, BMP or PNG file, or an `InputError` that names the file and the cause."""
    data = read_bytes(path, MAX_FILE_BYTES)
    try:
        return _decode(data)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _decode(data: bytes) -> Picture:
    if not data:
        raise InputError("the file is empty")
    if data.startswith(b"FORM"):
        return read_ilbm(data)
    if data.startswith(_PCX_SIGNATURES):
        return read_pcx(data)
    for name, signatures in _PILLOW_SIGNATURES.items():
        if data.startswith(signatures):
            return read_with_pillow(data, name)
    if data.startswith(b"PP20"):
        raise InputError("packed with PowerPacker; unpack it first")
    raise InputError("not an IFF ILBM, PBM, PCX, GIF, BMP or PNG picture")
