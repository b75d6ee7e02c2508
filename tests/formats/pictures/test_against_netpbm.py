"""netpbm is an independent reader and writer of the same formats."""

import re
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from retro.formats.pictures import load_image

pytestmark = pytest.mark.skipif(not shutil.which("ilbmtoppm"), reason="netpbm is not installed")

# Other people's pictures, which cannot be kept in this repository.
REAL_FILES = sorted((Path(__file__).parents[4] / "shared" / "reference" / "ilbm").glob("*"))


def run(command, data):
    return subprocess.run(command.split(), input=data, capture_output=True, check=True).stdout


def ilbmtoppm(data):
    ppm = run("pamdepth 255", run("ilbmtoppm", data))
    header = re.match(rb"P6\s(\d+) (\d+)\s255\s", ppm)
    return np.frombuffer(ppm[header.end() :], np.uint8).reshape(int(header[2]), int(header[1]), 3)


def sample(colors):
    chance = np.random.default_rng(colors)
    rgb = chance.integers(0, 256, (colors, 3), np.uint8)[chance.integers(0, colors, (20, 37))]
    rgb[5:15] = rgb[0, 0]
    return rgb, b"P6 37 20 255\n" + rgb.tobytes()


@pytest.mark.outside_data
@pytest.mark.parametrize("path", REAL_FILES, ids=lambda path: path.name)
def test_real_files(path):
    expected = ilbmtoppm(path.read_bytes())
    assert np.array_equal(load_image(path).rgb(), expected if path.suffix == ".lbm" else (expected >> 4) * 17)


@pytest.mark.parametrize(
    ("colors", "options"),
    [
        *((colors, "-aga") for colors in (1, 2, 3, 8, 16, 32, 64, 128, 256)),
        (7, "-nocompress"),
        (7, "-hires -lace"),
        (7, "-fixplanes 6"),
        (30, "-fixplanes 6"),
        (7, "-fixplanes 12"),
        (999, "-maxplanes 10"),
        (999, ""),
        (999, "-24force -nocompress"),
        (999, "-deepforce -deepplanes 12"),
        (999, "-dcforce"),
        (999, "-dcforce -dcbits 8 4 2"),
        (999, "-rgb8"),
        (999, "-rgbn"),
        (999, "-ham8"),
        *((999, f"-hamforce -hamplanes {planes}") for planes in (3, 5, 7, 10)),
    ],
)
def test_what_ppmtoilbm_writes(load, colors, options):
    data = run(f"ppmtoilbm {options}", sample(colors)[1])
    assert np.array_equal(load(data).rgb(), ilbmtoppm(data))


@pytest.mark.parametrize(
    "options",
    [
        "-ham6",
        "-ham6 -nocompress",
        "-ham6 -hammap fixed",
        "-ham6 -hammap rgb4",
        "-ham6 -hammap rgb5",
    ],
)
def test_ham6_agrees_in_the_high_nibbles(load, options):
    data = run(f"ppmtoilbm {options}", sample(60)[1])
    assert np.array_equal(load(data).rgb(), (ilbmtoppm(data) >> 4) * 17)


def test_half_brite_agrees_in_the_high_nibbles(load, ilbm):
    data = ilbm(np.arange(64).reshape(2, 32), 6, CAMG=0x80, CMAP=sample(60)[0][0, :32].tobytes())
    assert np.array_equal(load(data).rgb(), (ilbmtoppm(data) >> 4) * 17)


def test_a_transparent_color(load):
    rgb, ppm = sample(7)
    picture = load(run(f"ppmtoilbm -transparent #{rgb[0, 0].tobytes().hex()}", ppm))
    assert np.array_equal(picture.mask, (rgb != rgb[0, 0]).any(axis=2))


@pytest.mark.parametrize("options", ["", "-24force", "-nocompress"])
def test_a_mask_plane(load, tmp_path, monkeypatch, options):
    rgb, ppm = sample(7)
    mask = rgb[::-1, :, 0] > 128
    monkeypatch.chdir(tmp_path)
    Path("mask.pbm").write_bytes(b"P4 37 20\n" + np.packbits(mask, axis=1).tobytes())
    picture = load(run(f"ppmtoilbm -maskfile mask.pbm {options}", ppm))
    assert np.array_equal(picture.rgb(), rgb)
    assert np.array_equal(picture.mask, mask)


@pytest.mark.parametrize("colors", [2, 4, 7, 16, 200])
@pytest.mark.parametrize(
    "writer", ["ppmtopcx", "ppmtopcx -packed", "ppmtopcx -24bit", "ppmtobmp", "ppmtobmp -os2", "ppmtogif", "pnmtopng"]
)
def test_pc_formats_come_back_unchanged(load, writer, colors):
    rgb, ppm = sample(colors)
    assert np.array_equal(load(run(writer, ppm)).rgb(), rgb)
