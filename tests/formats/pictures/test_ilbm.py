import struct

import numpy as np
import pytest

HAM, HALF_BRITE, HIRES, LACE = 0x800, 0x80, 0x8000, 0x4
BLACK_WHITE = bytes.fromhex("000000 f0f0f0")


def colors(picture):
    return [row.tobytes().hex(" ", 3) for row in picture.rgb()]


@pytest.mark.parametrize("planes", range(1, 9))
@pytest.mark.parametrize("width", [1, 16, 17])
def test_planes_make_indices(load, ilbm, planes, width):
    values = np.random.default_rng(planes).integers(0, 2**planes, (3, width))
    picture = load(ilbm(values, planes, CMAP=bytes(3 << planes)))
    assert (picture.width, picture.height, picture.mask) == (width, 3, None)
    assert np.array_equal(picture.pixels, values)


@pytest.mark.parametrize(
    ("planes", "flags", "stored", "shown"),
    [
        (5, 0, "f08010", "ff8811"),
        (5, 0, "f38f12", "ff8811"),
        (5, 0x80, "f08010", "f08010"),
        (8, 0, "f08010", "ff8811"),
        (8, 0, "fc8014", "ff8214"),
        (8, 0, "f38f12", "f38f12"),
    ],
)
def test_a_color_map_is_shown_at_its_machines_depth(load, ilbm, planes, flags, stored, shown):
    assert colors(load(ilbm([[0]], planes, flags=flags, CMAP=bytes.fromhex(stored)))) == [shown]


def test_a_missing_color_is_black_and_a_missing_map_is_gray(load, ilbm):
    assert colors(load(ilbm([[1, 3]], 2, CMAP=BLACK_WHITE))) == ["ffffff 000000"]
    assert colors(load(ilbm([[0, 1, 3]], 2))) == ["000000 555555 ffffff"]


@pytest.mark.parametrize(("junk", "camg"), [(b"\x5b" * 96, {"CAMG": HALF_BRITE | 0x21000}), (b"", {})])
def test_half_brite_twins_are_derived(load, ilbm, junk, camg):
    picture = load(ilbm([[0, 32]], 6, CMAP=b"\xf0\x30\x10" * 32 + junk, **camg))
    assert (colors(picture), picture.mode) == (["ff3311 771100"], "amiga-ehb")


@pytest.mark.parametrize("camg", [{"CAMG": HAM}, {"CAMG": HAM | HALF_BRITE}, {}])
def test_ham6_rows_start_from_register_0(load, ilbm, camg):
    picture = load(ilbm([[0x1F, 0x2E, 0x3D, 1], [0x30, 0, 0x20, 0x21]], 6, CMAP=b"\x10\x20\x30\x40\x50\x60", **camg))
    assert colors(picture) == ["1122ff ee22ff eeddff 445566", "110033 112233 002233 112233"]
    assert picture.mode == "amiga-ham"


def test_ham8_holds_the_low_bits(load, ilbm):
    assert colors(load(ilbm([[0, 0x7F, 0x80]], 8, CAMG=HAM, CMAP=b"\x13\x22\x31"))) == ["132231 1322fd 0322fd"]


def test_ham_with_five_planes_can_only_modify_blue(load, ilbm):
    assert colors(load(ilbm([[9, 0x1F]], 5, CAMG=HAM, CMAP=b"\x10\x20\x30" * 16))) == ["112233 1122ff"]


def test_mode_bits_that_the_planes_cannot_mean_are_junk(load, ilbm):
    assert load(ilbm([[15]], 4, CAMG=HAM | HALF_BRITE, CMAP=bytes(48))).encoding == "indexed"


@pytest.mark.parametrize(
    ("options", "mode", "aspect"),
    [
        ({}, "amiga", 1.04),
        ({"page": (640, 200)}, "amiga-hires", 0.52),
        ({"page": (640, 400)}, "amiga-lace", 1.04),
        ({"page": (640, 400), "CAMG": 0xFFFF_0000 | 0x5000}, "amiga", 1.04),
        ({"CAMG": 0x0007_0000 | HIRES | LACE | HAM}, "amiga", 1.04),
        ({"page": (640, 200), "CAMG": 0x0007_0000}, "amiga-hires", 0.52),
        ({"CAMG": HIRES | LACE}, "amiga-lace", 1.04),
        ({"CAMG": LACE}, "amiga-lace", 2.08),
    ],
)
def test_the_mode_comes_from_camg_or_else_the_page(load, ilbm, options, mode, aspect):
    picture = load(ilbm([[1]], 1, CMAP=BLACK_WHITE, **options))
    assert (picture.mode, picture.pixel_aspect) == (mode, pytest.approx(aspect))


def test_both_maskings(load, ilbm):
    values, mask = [[0, 1, 2], [3, 2, 1]], [[1, 0, 1], [0, 0, 1]]
    with_plane, with_index = load(ilbm(values, 2, mask=mask)), load(ilbm(values, 2, clear=2))
    assert with_plane.pixels.tolist() == with_index.pixels.tolist() == values
    assert with_plane.mask.tolist() == mask
    assert with_index.mask.tolist() == [[1, 1, 0], [1, 0, 1]]


def test_24_planes_are_colors_and_32_add_alpha(load, ilbm):
    assert colors(load(ilbm([[0x030201]], 24, CMAP=BLACK_WHITE))) == ["010203"]
    picture = load(ilbm([[0xFF030201, 0x10060504]], 32))
    assert (colors(picture), picture.mask.tolist()) == (["010203 040506"], [[True, False]])


def test_byte_runs_skip_minus_128_and_stop_when_the_rows_are_full(load, ilbm):
    body = bytes.fromhex("80 01 80 00 80 ff c0 7f")
    assert load(ilbm([[0, 0]] * 2, 1, packed=1, ANNO=b"odd", BODY=body)).pixels.tolist() == [[1, 0], [1, 1]]


def test_pbm_rows_are_padded_to_even_length(load, ilbm):
    picture = load(ilbm([[0] * 3] * 2, 8, kind="PBM ", clear=5, BODY=bytes([1, 2, 3, 99, 4, 5, 200, 99])))
    assert picture.pixels.tolist() == [[1, 2, 3], [4, 5, 200]]
    assert picture.mask.tolist() == [[1, 1, 1], [1, 0, 1]]


def test_only_live_ranges_cycle(load, ilbm):
    ranges = [(16384, 1, 1, 3), (8192, 3, 4, 7), (36, 1, 1, 3), (8192, 2, 1, 3), (8192, 1, 2, 2), (8192, 1, 4, 8)]
    crng = [struct.pack(">2xHHBB", *fields) for fields in ranges]
    picture = load(ilbm([[0]], 3, CRNG=[*crng, b"\0"], CCRT=struct.pack(">hBBII2x", -1, 0, 5, 0, 250_000)))
    assert picture.cycles == ((1, 3, 60, 1), (4, 7, 30, -1), (0, 5, 4, -1))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data + b"\x1a" * 100,
        lambda data: data[:4] + bytes(4) + data[8:],
        lambda data: data[:4] + b"\x7f" * 4 + data[8:] + b"left-over bytes",
    ],
)
def test_a_wrong_form_length_is_forgiven(load, ilbm, spoil):
    assert colors(load(spoil(ilbm([[0, 1]], 1, CMAP=BLACK_WHITE)))) == ["000000 ffffff"]


def test_chunks_may_follow_the_body(load, ilbm):
    assert colors(load(ilbm([[0]], 1, BODY=bytes(2), CMAP=b"\x10\x20\x30"))) == ["112233"]


def test_printers_colors_stand_in_for_a_missing_map(load, ilbm):
    inks = bytes.fromhex("ff000000 00ffff00 00000080 000000ff")
    assert colors(load(ilbm([[0, 1, 2, 3]], 2, CMYK=inks))) == ["00ffff ff0000 7f7f7f 000000"]
    assert colors(load(ilbm([[0, 1]], 1, CMAP=BLACK_WHITE, CMYK=inks))) == ["000000 ffffff"]
    assert colors(load(ilbm([[0x000000FF]], 32, XBMI=b"\0\4" + bytes(4)))) == ["00ffff"]


def test_an_acbm_stores_plane_after_plane(load, ilbm):
    picture = load(ilbm([[0, 0]] * 2, 2, kind="ACBM", ABIT=bytes.fromhex("8000 4000 c000 0000")))
    assert picture.pixels.tolist() == [[3, 2], [0, 1]]


@pytest.mark.parametrize("before", [b"", b"ANNO\0\0\0\1x\0", b"FORM\0\0\0\x048SVX"])
def test_an_animation_gives_its_first_frame_whatever_follows(load, ilbm, before):
    first, later = ilbm([[0, 1]], 1, ANHD=bytes(40), CMAP=BLACK_WHITE), ilbm([[1, 1]], 1, CMAP=bytes(6))
    data = b"ANIM" + before + first + later * 5000
    assert colors(load(b"FORM" + struct.pack(">I", len(data)) + data[:-9])) == ["000000 ffffff"]
