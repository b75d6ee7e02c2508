"""SHAM, CTBL and PCHG, against netpbm where it is installed."""

import random
import shutil
import struct
import subprocess

import numpy as np
import pytest

from retro import InputError, Playthrough, Screen
from retro.builtin.viewer import viewer

HAM, HALF_BRITE, LACE = 0x800, 0x80, 0x4
CHANCE = np.random.default_rng(1)
WORDS = CHANCE.integers(0, 0x1000, (8, 32))
WORDS[:, 0] = 0  # netpbm starts a HAM row from black
CMAP = bytes(3) + bytes(range(0, 256, 17)) * 6


def table(rows, registers=16):
    return WORDS[:rows, :registers].astype(">u2").tobytes()


def shown(picture):
    return ((picture.rgb() >> 4) @ np.array([0x100, 0x10, 1])).tolist()


def small(*changes):
    low = sum(register < 16 for register, _ in changes)
    return bytes([low, len(changes) - low]) + b"".join((r % 16 << 12 | color).to_bytes(2) for r, color in changes)


def big(*changes):
    guns = [(register, *(17 * (color >> shift & 15) for shift in (8, 0, 4))) for register, color in changes]
    return len(changes).to_bytes(2) + b"".join(struct.pack(">HxBBB", *change) for change in guns)


def huffman(data):
    """Codes of eight bits each: every branch is a pair of words, and its 0 side lies just before it."""

    def subtree(values):
        if len(values) == 2:
            return [0x100 | values[0], values[1]]
        zeros, ones = subtree(values[: len(values) // 2]), subtree(values[len(values) // 2 :])
        return [*ones, *zeros, -2 * (len(zeros) + 1)]

    tree = subtree(range(256))
    return struct.pack(f">II{len(tree)}h", 2 * len(tree), len(data), *tree) + data


def pchg(changes, *, write=small, packed=False):
    first, count = min(changes), max(changes) - min(changes) + 1
    mask = sum(1 << 31 - (row - first) for row in changes).to_bytes(4)
    data = mask + b"".join(write(*changes[row]) for row in sorted(changes))
    total = sum(map(len, changes.values()))
    header = struct.pack(">HHhHHHHHI", packed, 1 if write is small else 2, first, count, len(changes), 0, 31, 9, total)
    return header + (huffman(data) if packed else data)


CHANGES = {-2: [(1, 0x123)], 1: [(1, 0x456), (17, 0xF00)], 3: [(2, 0x789)], 9: [(1, 0xFFF)]}


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize("write", [small, big])
def test_changes_hold_from_their_row_down(load, ilbm, write, packed):
    picture = load(ilbm([[1, 2, 17]] * 4, 5, CMAP=bytes(96), PCHG=pchg(CHANGES, write=write, packed=packed)))
    assert shown(picture) == [[0x123, 0, 0], [0x456, 0, 0xF00], [0x456, 0, 0xF00], [0x456, 0x789, 0xF00]]


def test_half_bright_twins_follow_their_registers(load, ilbm):
    picture = load(ilbm([[33]] * 2, 6, CAMG=HALF_BRITE, CMAP=bytes(96), PCHG=pchg({1: [(1, 0xE84)]})))
    assert shown(picture) == [[0], [0x742]]


@pytest.mark.parametrize(("stored", "rows"), [(4, [0, 1, 2, 3]), (2, [0, 0, 1, 1]), (3, [0, 1, 2, 2]), (8, range(4))])
def test_a_list_may_be_for_pairs_of_rows_or_of_another_length(load, ilbm, stored, rows):
    picture = load(ilbm([[5]] * 4, 6, CMAP=CMAP[:48], SHAM=bytes(2) + table(stored)))
    assert (shown(picture), picture.mode) == ([[WORDS[row, 5]] for row in rows], "amiga-ham")


def test_a_list_may_have_32_registers(load, ilbm):
    assert shown(load(ilbm([[20]] * 3, 5, CMAP=CMAP, CTBL=table(3, 32)))) == WORDS[:3, 20:21].tolist()


# netpbm loses all changes if they start above the picture.
FROM_THE_TOP = {max(row, 0): changes for row, changes in CHANGES.items()}
FILES = {
    "sliced HAM": (6, {"CAMG": HAM, "SHAM": bytes(2) + table(8)}),
    "laced sliced HAM": (6, {"CAMG": HAM | LACE, "SHAM": bytes(2) + table(4)}),
    "dynamic HAM": (6, {"CAMG": HAM, "CTBL": table(8)}),
    "dynamic hires": (4, {"CAMG": 0x8004, "CTBL": table(8)}),
    "eight colours": (3, {"CTBL": table(8)}),
    "32 colours, 16 of them listed": (5, {"CTBL": table(8)}),
    "changes": (5, {"PCHG": pchg(FROM_THE_TOP)}),
    "packed changes": (5, {"PCHG": pchg(FROM_THE_TOP, packed=True)}),
    "big changes": (5, {"PCHG": pchg(FROM_THE_TOP, write=big)}),
    "changes in HAM": (6, {"CAMG": HAM, "PCHG": pchg({2: [(3, 0xABC)]})}),
}


@pytest.fixture(params=FILES)
def data(request, ilbm):
    planes, chunks = FILES[request.param]
    values = np.random.default_rng(planes).integers(0, 2**planes, (8, 40))
    return ilbm(values, planes, CMAP=CMAP[: 48 if planes == 6 else 3 << planes], **chunks)


@pytest.mark.skipif(not shutil.which("ilbmtoppm"), reason="netpbm is not installed")
def test_netpbm_agrees(load, data):
    ppm = subprocess.run(["ilbmtoppm"], input=data, capture_output=True, check=True).stdout
    assert np.array_equal(load(data).rgb().ravel() >> 4, np.frombuffer(ppm[-8 * 40 * 3 :], np.uint8) >> 4)


def test_every_rows_colors_survive_the_viewer_cropping_and_drawing(load, data):
    picture = load(data)
    rgb, frame = picture.rgb(), Playthrough(viewer(picture, "")).draw().rgb()
    top, left = (len(frame) - 8) // 2, (frame.shape[1] - 40) // 2
    assert np.array_equal(frame[top : top + 8, left : left + 40], rgb)
    assert np.array_equal(picture.crop(0, 2, 9, 5).flip(down=True).rgb(), rgb[2:7, :9][::-1, ::-1])
    screen = Screen("vga256")
    screen.drawpicture(0, 0, picture, own_colors=True)
    assert np.abs(screen.rgb()[:8, :40].astype(int) - rgb).mean() < 3


def test_damage_gives_a_picture_or_an_input_error(load, data):
    chance = random.Random(len(data))
    for _ in range(40):
        spoilt = bytearray(data)
        for _ in range(3):
            spoilt[chance.randrange(40, len(data))] = chance.choice([0, 255, chance.randrange(256)])
        try:
            assert load(spoilt).rgb().shape == (8, 40, 3)
        except InputError as error:
            assert "picture.dat: " in str(error)
