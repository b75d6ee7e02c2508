import io
import struct

import numpy as np
import pytest
from PIL import Image

from retro import InputError

PALETTE = bytes(value for index in range(16) for value in (index, index, index, 0))


def bmp(body, *, size=(3, 2), bits, packing=0, header=40, after=b"", colors=0):
    info = struct.pack("<IiiHHI12xI4x", header, *size, 1, bits, packing, colors)
    if header == 12:
        info = struct.pack("<IHHHH", header, *size, 1, bits)
    # A long header holds the masks that otherwise follow it.
    info = (info + after).ljust(header, b"\0") if packing in (3, 6) else info[:header].ljust(header, b"\0") + after
    return b"BM" + struct.pack("<I4xI", 0, 14 + len(info)) + info + body


@pytest.mark.parametrize("header", [12, 16, 24, 40, 52, 56, 64, 108, 124])
@pytest.mark.parametrize(
    ("bits", "rows"), [(1, "40000000 a0"), (2, "10000000 44"), (4, "01000000 1010"), (8, "00010000 010001")]
)
def test_every_header_and_depth_with_a_short_palette(load, header, bits, rows):
    palette = b"\1\2\3\4\5\6" if header == 12 else b"\1\2\3\0\4\5\6\0"
    picture = load(bmp(bytes.fromhex(rows), bits=bits, header=header, after=palette))
    assert (picture.pixels.tolist(), picture.palette.tolist()) == ([[1, 0, 1], [0, 1, 0]], [[3, 2, 1], [6, 5, 4]])


def test_a_negative_height_runs_from_the_top(load):
    assert load(bmp(b"\1\2\3\0\4\5\6\0", size=(1, -2), bits=24)).rgb().tolist() == [[[3, 2, 1]], [[6, 5, 4]]]


@pytest.mark.parametrize("header", [40, 56, 124])
@pytest.mark.parametrize(
    ("bits", "masks", "value", "rgb"),
    [
        (16, (0xF00, 0xF0, 0xF), 0xF81, [255, 136, 17]),
        (16, (0xF800, 0x7E0, 0x1F), 0x07E0, [0, 255, 0]),
        (16, (0x800, 0x1FF, 0x600), 0xA00, [255, 0, 85]),
        (32, (0x3FF00000, 0xFFC00, 0x3FF), 0x3FF80000, [255, 128, 0]),
        (32, (0xFF, 0xFF000000, 0xFF00), 0x01020304, [4, 1, 3]),
        (32, (0xFF0000, 0xFF00, 0), 0x01020304, [2, 3, 0]),
    ],
)
def test_guns_of_any_width_and_order(load, header, bits, masks, value, rgb):
    after = struct.pack("<3I", *masks)
    picture = load(bmp(value.to_bytes(4, "little"), size=(1, 1), bits=bits, packing=3, header=header, after=after))
    assert (picture.rgb().tolist(), picture.mask) == ([[rgb]], None)


@pytest.mark.parametrize(("packing", "header"), [(3, 56), (3, 108), (6, 40)])
def test_alpha_has_a_mask_too(load, packing, header):
    after = struct.pack("<4I", 0x7C00, 0x3E0, 0x1F, 0x8000)
    picture = load(bmp(b"\0\x80\xff\x7f", size=(2, 1), bits=16, packing=packing, header=header, after=after))
    assert picture.mask.tolist() == [[True, False]]


@pytest.mark.parametrize(
    ("bits", "body", "rows"),
    [
        (4, "0312 0000 0003 4560 0001", [[4, 5, 6], [1, 2, 1]]),
        (4, "0005 123450 00 0000 0977 0001", [[7, 7, 7], [1, 2, 3]]),
        (8, "0004 01020304 0000 0003 05060700", [[5, 6, 7], [1, 2, 3]]),
        (8, "0109 0002 0101 0105 0001", [[0, 0, 5], [9, 0, 0]]),
        (8, "0000 0204 0001", [[4, 4, 0], [0, 0, 0]]),
        (8, "0301 0100 0000 0001", [[0, 0, 0], [1, 1, 1]]),
    ],
    ids=["runs", "past the row", "no end mark", "a skip", "an empty row", "an early end"],
)
def test_run_lengths(load, bits, body, rows):
    assert load(bmp(bytes.fromhex(body), bits=bits, packing=8 // bits, after=PALETTE)).pixels.tolist() == rows


def test_os2s_runs_of_true_colors_and_its_arrays(load):
    data = bmp(bytes.fromhex("02 010203 0001"), size=(2, 1), bits=24, packing=4, header=64)
    in_array = b"BA(" + bytes(11) + data[:10] + struct.pack("<I", 14 + 14 + 64) + data[14:]
    assert load(data).rgb().tolist() == load(in_array).rgb().tolist() == [[[3, 2, 1]] * 2]


def test_a_png_inside(load):
    Image.new("RGB", (3, 2), (1, 2, 3)).save(file := io.BytesIO(), "PNG")
    assert np.all(load(bmp(file.getvalue(), bits=0, packing=5, header=124)).rgb() == [1, 2, 3])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bmp(bytes(48), bits=64), "64 bits a pixel .* not supported"),
        (bmp(bytes(9), bits=1, packing=3, header=64), "fax compression"),
        (bmp(bytes(9), bits=8, packing=11), "method 11 is not supported"),
        (bmp(b"\3\1", bits=8, packing=1, after=PALETTE), "truncated"),
        (bmp(b"", bits=8, size=(9000, 9000)), "larger than the limit"),
        (bmp(b"\xff" * 16, bits=16, packing=3), "masks .* are missing"),
        (b"BMW is a make of car, and this is text.", "not a BMP picture"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(load, data, cause):
    with pytest.raises(InputError, match=cause):
        load(data)
