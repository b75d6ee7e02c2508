"""Each test runs a copy of the package, with the quickest kernel to compile."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import retro

DRAW_A_BOB = """
import numpy as np
from retro.video.pen import Pen
from retro.video.raster import Kernels, blits, load_kernels
next(load_kernels(["blits"]))
pixels = np.zeros((1, 1), np.uint8)
Kernels.bob(pixels, Pen(max_color=255), np.full((1, 1), 7, np.uint8), 0, 0, 0)
print(pixels[0, 0], "loaded" if blits.bob._dispatcher.stats.cache_hits else "compiled")
"""


@pytest.fixture
def package(tmp_path):
    copy = shutil.copytree(
        Path(retro.__file__).parent, tmp_path / "retro", ignore=shutil.ignore_patterns("__pycache__")
    )
    # Not even root can make a folder where a file is, so this stands for a read-only install.
    (copy / "video/raster/__pycache__").touch()
    return copy


def draw(package, cache):
    environment = {**os.environ, **dict.fromkeys(("NUMBA_CACHE_DIR", "XDG_CACHE_HOME", "HOME"), str(cache))}
    environment["PYTHONPATH"] = os.pathsep.join(sys.path)
    command = [sys.executable, "-c", DRAW_A_BOB]
    result = subprocess.run(command, cwd=package.parent, env=environment, capture_output=True, text=True)
    return result.stdout.strip() + result.stderr


def test_the_cache_serves_a_read_only_install_and_is_never_stale(package, tmp_path):
    assert [draw(package, tmp_path / "cache") for _ in range(2)] == ["7 compiled", "7 loaded"]
    other_file = package / "video/raster/simd.py"
    other_file.write_text(other_file.read_text().replace("EVERY_BYTE = 0x01", "EVERY_BYTE = 0 * 0x01"))
    assert draw(package, tmp_path / "cache") == "0 compiled"


def test_a_damaged_cache_is_compiled_over(package, tmp_path):
    draw(package, tmp_path / "cache")
    for file in tmp_path.glob("cache/**/*.nb?"):
        file.write_bytes(file.read_bytes()[:50])
    assert draw(package, tmp_path / "cache") == "7 compiled"


@pytest.mark.skipif(sys.platform == "win32", reason="the user's cache folder cannot be moved there")
def test_with_nowhere_writable_it_runs_without_a_cache(package, tmp_path):
    (tmp_path / "file").touch()
    assert draw(package, tmp_path / "file") == "7 compiled"
