import struct

import numpy as np
import pytest

from retro.formats.pictures import load_image


@pytest.fixture
def load(tmp_path):
    """Loads bytes from a file whose name does not give its format away."""

    def load(data):
        (tmp_path / "picture.dat").write_bytes(data)
        return load_image(tmp_path / "picture.dat")

    return load


def _chunk(name, data):
    return name.encode() + struct.pack(">I", len(data)) + data + bytes(len(data) % 2)


def _ilbm(values, planes, *, kind="ILBM", mask=None, clear=None, page=(320, 200), flags=0, packed=0, **chunks):
    values = np.array(values)
    height, width = values.shape
    masking = 1 if mask is not None else 2 if clear is not None else 0
    header = struct.pack(">HH4xBBBBH2xhh", width, height, planes, masking, packed, flags, clear or 0, *page)
    layers = [values >> plane & 1 for plane in range(planes)] + ([] if mask is None else [mask])
    rows = np.packbits(np.pad(np.stack(layers, axis=1), ((0, 0), (0, 0), (0, -width % 16))), axis=2)
    if "CAMG" in chunks:
        chunks["CAMG"] = struct.pack(">I", chunks["CAMG"])
    chunks = {"BMHD": header} | chunks
    chunks.setdefault("BODY", rows.tobytes())
    listed = [(name, part) for name, data in chunks.items() for part in (data if isinstance(data, list) else [data])]
    return _chunk("FORM", kind.encode() + b"".join(_chunk(name, data) for name, data in listed))


@pytest.fixture
def ilbm():
    """Makes an IFF file from rows of values. Capitalised keywords are chunks: bytes, or a list of them."""
    return _ilbm
