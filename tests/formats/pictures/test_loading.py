import io
import random
import struct
import subprocess
import sys
import zlib

import numpy as np
import pytest
from PIL import Image

from retro.errors import InputError
from retro.formats.pictures import load_image
from retro.video.gamut import RGBI_COLORS

NOISE = np.random.default_rng(0).integers(0, 256, (12, 21, 3), np.uint8)


def saved(image, name, **options):
    file = io.BytesIO()
    image.save(file, name, **options)
    return file.getvalue()


def pcx(body, *, width, bits, planes=1, version=5, colors=b""):
    return struct.pack("<4B4H4x48sxBHH58x", 10, version, 1, bits, 0, 0, width - 1, 0, colors, planes, 2, 1) + body


def png_claiming(width, height):
    data = saved(Image.new("1", (1, 1)), "PNG")
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


@pytest.mark.parametrize("kind", ["1", "L", "P", "RGB"])
@pytest.mark.parametrize("name", ["PCX", "GIF", "BMP", "PNG"])
def test_the_usual_kinds_of_each_format(load, name, kind):
    image = Image.fromarray(NOISE).quantize(200).convert(kind)
    picture = load(saved(image, name))
    assert np.array_equal(picture.rgb(), image.convert("RGB"))
    assert picture.mask is None


@pytest.mark.parametrize("name", ["GIF", "PNG"])
def test_a_transparent_index(load, name):
    image = Image.fromarray(NOISE).quantize(5)
    picture = load(saved(image, name, transparency=3))
    assert np.array_equal(picture.pixels, image)
    assert np.array_equal(picture.mask, picture.pixels != 3)


@pytest.mark.parametrize("kind", ["RGBA", "LA"])
def test_alpha_becomes_a_mask(load, kind):
    image = Image.fromarray(np.dstack([NOISE, NOISE[..., 0]])).convert(kind)
    picture = load(saved(image, "PNG"))
    assert np.array_equal(picture.rgb(), image.convert("RGB"))
    assert np.array_equal(picture.mask, NOISE[..., 0] >= 128)


def test_sixteen_bit_gray_is_scaled(load):
    data = saved(Image.fromarray(np.array([[0, 0x8080, 0xFFFF]], np.uint16)), "PNG")
    clear = b"tRNS\x80\x80"
    picture = load(data[:33] + struct.pack(">I", 2) + clear + struct.pack(">I", zlib.crc32(clear)) + data[33:])
    assert picture.rgb()[0, :, 1].tolist() == [0, 128, 255]
    assert picture.mask.tolist() == [[True, False, True]]


def test_old_pcx_files_take_their_cards_colors(load):
    ega = pcx(b"\x01\x9f", width=4, bits=4, version=3, colors=bytes(range(48)))
    cga = pcx(b"\x1b\x00", width=4, bits=2, colors=b"\x10\0\0\x60")
    mono = pcx(b"\x40\x00", width=2, bits=1, colors=RGBI_COLORS.tobytes())
    for data, shown in ((ega, [0, 1, 9, 15]), (cga, [1, 11, 13, 15]), (mono, [0, 15])):
        assert np.array_equal(load(data).rgb()[0], RGBI_COLORS[shown])


@pytest.mark.parametrize(
    ("stored", "shown"),
    [
        ("0f0f0f 0e0e0e 0d0d0d", "000000 ffffff"),
        ("000000 010101 020202", "000000 ffffff"),
        ("000000 800000 008000", "000000 ffffff"),
        ("ffffff 000000", "ffffff 000000"),
        ("000000 00aa00", "000000 00aa00"),
    ],
)
def test_a_two_color_pcx_ignores_left_overs_in_its_header(load, stored, shown):
    assert load(pcx(b"\x40\x00", width=2, bits=1, colors=bytes.fromhex(stored))).rgb().tobytes().hex(" ", 3) == shown


@pytest.mark.parametrize("kind", ["L", "RGB", "CMYK"])
def test_a_jpeg_is_turned_as_its_camera_says(load, kind):
    image, note = Image.fromarray(NOISE).convert(kind), Image.Exif()
    note[0x112] = 6
    data = saved(image, "JPEG", exif=note)
    assert np.array_equal(load(data).rgb(), np.rot90(Image.open(io.BytesIO(data)).convert("RGB"), -1))


@pytest.mark.parametrize("kind", ["1", "L", "LA", "P", "PA", "RGB", "RGBA", "CMYK", "YCbCr", "HSV", "I"])
def test_a_pillow_image_is_a_source(kind):
    image = Image.fromarray(NOISE).quantize(9).convert("RGB" if kind == "HSV" else kind).convert(kind)
    assert np.array_equal(load_image(image).rgb(), image.convert("RGB"))


def test_an_open_file_is_a_source_and_stays_open():
    file = io.BytesIO(saved(Image.fromarray(NOISE), "PNG"))
    assert np.array_equal(load_image(file).rgb(), NOISE)
    with pytest.raises(InputError, match="the file is empty"):
        load_image(file)
    with pytest.raises(TypeError, match="'rb'"):
        load_image(io.StringIO("text"))
    with pytest.raises(TypeError, match="not int"):
        load_image(3)


def test_padding_may_follow_a_pcx_palette(load):
    data = pcx(b"\xc2\x01\x0c" + bytes(range(256)) * 3 + b"\x1a" * 50, width=2, bits=8)
    assert load(data).rgb().tolist() == [[[3, 4, 5]] * 2]


@pytest.mark.parametrize(
    ("size", "palette", "mode"),
    [
        ((320, 200), RGBI_COLORS, "ega320"),
        ((320, 200), NOISE[0, :16], "vga256"),
        ((640, 200), RGBI_COLORS, "ega-lo"),
        ((640, 350), RGBI_COLORS, "ega"),
        ((640, 350), NOISE[0, :16], "vga"),
        ((320, 256), NOISE[0] // 17 * 17, "amiga"),
        ((800, 600), NOISE[0, :16], "vga"),
        ((800, 600), NOISE.reshape(-1, 3), "vga256"),
        ((640, 480), RGBI_COLORS[[0, 15]], "vga"),
        ((720, 348), RGBI_COLORS[[0, 15]], "hercules"),
        ((50, 50), NOISE[0, :2], "vga256"),
    ],
)
def test_size_and_colors_choose_the_mode(load, size, palette, mode):
    assert load(saved(Image.fromarray(np.resize(palette, (size[1], size[0], 3))), "BMP")).mode == mode


def test_a_bad_file_is_named_with_its_fault(load, ilbm):
    def header(width, height, planes):
        return struct.pack(">HH4xB11x", width, height, planes)

    faults = [
        (b"", "empty"),
        (b"\nhello", "not an IFF ILBM, PBM, PCX, GIF, BMP, PNG or JPEG picture"),
        (saved(Image.fromarray(NOISE), "TIFF"), "a TIFF picture"),
        (saved(Image.fromarray(NOISE), "JPEG")[:700], "truncated"),
        (b"GIMP Palette\n", "a palette, not a picture"),
        (b"FORM\0\0\0\4ANIM", "no first frame"),
        (b"PP20....", "PowerPacker"),
        (ilbm([[0]], 1, kind="8SVX"), "type 8SVX"),
        (ilbm([[0]], 1, BMHD=b"\0\1"), "BMHD chunk is too short"),
        (ilbm([[0]], 1, BMHD=header(0, 0, 0), CMAP=bytes(3)), "palette but no picture"),
        (ilbm([[0]], 1, BMHD=header(0, 5, 1)), "no pixels"),
        (ilbm([[0]], 1, BMHD=header(1, 1, 200)), "200 planes"),
        (ilbm([[0]], 1, BMHD=header(65535, 65535, 24)), "65535x65535 is larger than the limit of 16,777,216 pixels"),
        (ilbm([[0]], 1, BMHD=header(4096, 4096, 24)), "truncated"),
        (ilbm([[0]], 1, packed=2), "compression method 2"),
        (ilbm([[0]], 1, PCHG=bytes(20)), "neither 12-bit nor 32-bit"),
        (ilbm([[0]], 1, ANNO=[b""] * 5000), "limit of 4096 chunks"),
        (pcx(b"", width=60000, bits=8), "larger than the limit"),
        (pcx(b"", width=1, bits=3), "1 planes of 3 bits"),
        (png_claiming(5000, 5000), "larger than the limit"),
        (png_claiming(10_000, 10_000), "larger than the limit"),
        (png_claiming(100_000, 100_000), "larger than the limit"),
    ]
    for data, cause in faults:
        with pytest.raises(InputError, match=f"picture.dat: .*{cause}"):
            load(data)


def test_a_missing_file_is_an_input_error(tmp_path):
    with pytest.raises(InputError, match=r"absent\.iff"):
        load_image(tmp_path / "absent.iff")


@pytest.fixture(params=["ILBM", "HAM", "PBM", "RGBN", "PCX", "GIF", "BMP", "PNG"])
def good_file(request, ilbm):
    values = NOISE[..., 0]
    match request.param:
        case "ILBM":
            return ilbm(values, 4, mask=values > 99, CMAP=NOISE[0].tobytes(), CRNG=bytes.fromhex("0000100000010105"))
        case "HAM":
            return ilbm(values, 6, CAMG=0x800, CMAP=NOISE[0].tobytes())
        case "PBM":
            return ilbm(values, 8, kind="PBM ", packed=1, BODY=b"\x01ab\xedc" * 12)
        case "RGBN":
            return ilbm(values, 1, kind="RGBN", BODY=b"\x12\x37\x45\x60\x0e" * 12)
    return saved(Image.fromarray(NOISE).quantize(16), request.param)


def test_truncation_is_noticed(load, good_file):
    # What closes a GIF or a PNG holds no pixels.
    for length in range(8, len(good_file) - 24, 7):
        with pytest.raises(InputError, match="truncated"):
            load(good_file[:length])


def test_damage_gives_a_sound_picture_or_an_input_error(load, good_file):
    chance = random.Random(len(good_file))
    for _ in range(150):
        data = bytearray(good_file)
        for _ in range(chance.randint(1, 4)):
            data[chance.randrange(chance.choice([64, len(data)]))] = chance.choice([0, 255, chance.randrange(256)])
        try:
            picture = load(data)
        except InputError as error:
            assert "picture.dat: " in str(error)
            assert "\n" not in str(error)
        else:
            rgb = picture.rgb()
            assert (rgb.shape, rgb.dtype) == ((picture.height, picture.width, 3), np.uint8)


def test_importing_is_cheap():
    code = "import sys, retro.video.pictures, retro.video.fonts; print({'PIL', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_runs_of_nothing_are_not_followed_for_ever(load):
    header = struct.pack("<BBBB4H4x48xxBHH58x", 10, 5, 1, 1, 0, 0, 7, 0, 1, 1, 1)
    assert load(header + b"\xc0\0" * 9 + b"\1").width == 8
    with pytest.raises(InputError, match="truncated"):
        load(header + b"\xc0\0" * 9000 + b"\1")
