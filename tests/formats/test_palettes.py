import io
import struct

import numpy as np
import pytest
from PIL import Image

from retro.errors import InputError
from retro.formats.palettes import load_palette
from retro.video.gamut import RGBI_COLORS
from retro.video.palette import builtin_palette

COLORS = [[0, 0, 0], [255, 136, 10], [1, 2, 171]]
FILES = {
    "gimp": "GIMP Palette\nName: Café\x07\nColumns: 4\n#\n  0   0   0\tBlack\n255 136  10\tOrange 2\n  1   2 171\n",
    "aseprite": "GIMP Palette\nChannels: RGBA\n#\n  0   0   0   0\tClear\n255 136  10 255\tA\n  1   2 171 128\tB\n",
    "lospec": "GIMP Palette\n#Palette Name: x\n#Colors: 3\n0\t0\t0\t000000\n255\t136\t10\tff880a\n1\t2\t171\t0102ab\n",
    "jasc": "JASC-PAL\n0100\n3\n0 0 0\n255 136 10\n1 2 171\n",
    "jasc with alpha": "JASC-PAL\n0100\n3\n0 0 0 0\n255 136 10 255\n1 2 171 255\n",
    "lospec with paragraphs": "GIMP Palette\n#Description: A\n\n1 2 3 go\n#Colors: 3\n0 0 0\n255 136 10\n1 2 171\n",
    "paint.net": "; paint.net Palette File\n;Description: A\nand B\nFF000000\n80FF880A ; orange\n0102AB\n",
    "css with alpha": "#000000ff\n#ff880a80\n#0102abff\n",
    "hex": "000000\nff880a\n0102ab\n",
    "typed hex": "#000000\n#FF880A\n0x0102AB",
}
SAVED = {
    "plain": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", " \n\t\n ")).encode(),
    "other case": lambda text: text.swapcase().encode(),
}


@pytest.mark.parametrize("save", SAVED)
@pytest.mark.parametrize("writer", FILES)
def test_every_writer_and_editor_gives_the_same_colors(tmp_path, writer, save):
    (tmp_path / "colors").write_bytes(SAVED[save](FILES[writer]))
    palette = load_palette(tmp_path / "colors")
    assert (palette.dtype, palette.tolist()) == (np.uint8, COLORS)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("GIMP Palette\n# none\n", "the palette has no colours"),
        ("GIMP Palette\n\n1 2 256\n", "line 3: expected red, green and blue, each from 0 to 255, found '1 2 256'"),
        ("GIMP Palette\n1 2\n", "line 2: expected red"),
        ("GIMP Palette\n1 -2 3\n", "line 2: expected red"),
        ("GIMP Palette\n1 2 " + "9" * 5000, "line 2: expected red"),
        ("JASC-PAL\n0100\n", "line 2: the file ends"),
        ("JASC-PAL\n1\n0 0 0\n", "line 2: expected the version"),
        ("JASC-PAL\n0100\n0 0 0\n", "line 3: expected the number"),
        ("JASC-PAL\n0100\n2\n0 0 0\n", "line 3: 2 colours are announced, but 1 follow"),
        ("ff0000\nff00\n", "line 2: expected a colour"),
        ("0 0 0\n", "line 1: expected 'GIMP Palette', 'JASC-PAL' or a colour"),
        ("RIFF\0\0", "truncated in the RIFF header"),
        ("RIFF\0\0\0\0WAVE", "a RIFF file of type WAVE, not a palette"),
        ("RIFF\0\0\0\0PAL data\0\0\0\0\0\3\7\0", "truncated: the RIFF palette ends"),
        ("FORM\0\0\0\x048SVX", "an IFF file of type 8SVX with no palette"),
        ("\1z" * 50, "a binary file of 100 bytes, and not a raw VGA"),
        ("ff0000\n" * 109 + "oops\n", "line 110: expected a colour"),
        ("ff0000\n" * 4097, "4097 colours, more than the limit of 4096"),
        ("\n" * (2 << 20), "larger than the limit of 1 MiB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_file_is_named_with_line_and_cause(tmp_path, text, message):
    (tmp_path / "bad.pal").write_bytes(text.encode())
    with pytest.raises(InputError, match=f"bad.pal: {message}"):
        load_palette(tmp_path / "bad.pal")


def png(image):
    image.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


GUNS = bytes(np.ravel(COLORS).tolist())
STRIP = Image.fromarray(np.array([COLORS], np.uint8).repeat(4, axis=1))
RIFF_DATA = b"data" + struct.pack("<IHH", 16, 0x300, 3) + b"".join(bytes([*color, 4]) for color in COLORS)
BINARY = {
    "counted act": GUNS.ljust(768, b"\0") + b"\0\3\xff\xff",
    "riff": b"RIFF\0\0\0\0PAL " + RIFF_DATA,
    "riff with a note first": b"RIFF\0\0\0\0PAL LIST\1\0\0\0x\0" + RIFF_DATA,
    "iff without a header": b"FORM\0\0\0\x16ILBMCMAP\0\0\0\x09" + GUNS + b"\0",
    "a strip of swatches": png(STRIP),
}


@pytest.mark.parametrize("writer", BINARY)
def test_binary_files_give_the_same_colors(tmp_path, writer):
    (tmp_path / "colors").write_bytes(BINARY[writer])
    assert load_palette(tmp_path / "colors").tolist() == COLORS


@pytest.mark.parametrize(
    ("name", "data", "first", "count"),
    [
        ("vga.pal", b"\x3f\x20\x00" * 256, [255, 130, 0], 256),
        ("sixteen.pal", b"\x3f\x20\x21" * 16, [255, 130, 134], 16),
        ("light, with line ends.pal", b"\x3f\x0a\x21" * 16, [255, 40, 134], 16),
        ("pastel.act", b"\xf0\x0d\xc0" * 256, [240, 13, 192], 256),
        ("text of 48 bytes.hex", b"102030".ljust(48), [16, 32, 48], 1),
        ("greys.png", png(Image.new("L", (4, 4), 77)), [77, 77, 77], 1),
        ("like a pcx.pal", b"\x0a\x05\x01" * 256, [40, 20, 4], 256),
        ("dark.act", b"\x3f\x20\x00" * 256, [63, 32, 0], 256),
        ("like utf-16.pal", b"\xff\xfe\x80" * 256, [255, 254, 128], 256),
        ("uncounted.act", b"\1\2\3" * 256 + bytes(4), [1, 2, 3], 256),
        ("text of 768 bytes.hex", b"102030\r\n" * 96, [16, 32, 48], 96),
        ("old.iff", b"FORM\0\0\0\x10ILBMCMAP\0\0\0\3\xf0\x80\0\0", [255, 136, 0], 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_tables_are_told_from_what_they_resemble(tmp_path, name, data, first, count):
    (tmp_path / name).write_bytes(data)
    assert load_palette(tmp_path / name).tolist() == [first] * count


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize(
    "text", ["1d2b53\r\n" * 6, "102030", "GIMP Palette\n0 0 0".ljust(24), "; Имя\n#102030".ljust(24)]
)
def test_wide_text_without_its_mark_is_not_taken_for_a_table(tmp_path, text, encoding):
    (tmp_path / "wide.pal").write_bytes(text.encode(encoding))
    with pytest.raises(InputError, match="without a byte order mark"):
        load_palette(tmp_path / "wide.pal")


def test_each_machine_starts_with_bgis_sixteen_colors():
    assert np.array_equal(builtin_palette("ega")[[0, 1, 2, 3, 4, 5, 20, 7, *range(56, 64)]], RGBI_COLORS)
    assert np.array_equal(builtin_palette("vga256")[:16], RGBI_COLORS)
    assert np.array_equal(builtin_palette("amiga")[:16], RGBI_COLORS)


@pytest.mark.parametrize(("name", "count"), [("amiga", 32), ("workbench1", 4), ("workbench2", 4)])
def test_amiga_palettes_have_twelve_bits(name, count):
    assert builtin_palette(name).shape == (count, 3)
    assert not (builtin_palette(name) % 17).any()


def test_a_builtin_palette_cannot_be_spoilt_for_others():
    with pytest.raises(ValueError, match="read-only"):
        builtin_palette("ega")[0] = 1
