"""Pyodide and the compiled libraries for it: fixed versions, fetched by the user's own npm and pip, and checked."""

import contextlib
import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

import platformdirs

from retro.errors import InputError, RetroError
from retro.reporting import say

Files = dict[str, bytes]
"""By their paths, with forward slashes."""

_PLATFORM = "pyemscripten_2026_0_wasm32"
_PIP = f"-m pip download --no-deps --only-binary=:all: --platform={_PLATFORM} --python-version=3.14"


class Download(NamedTuple):
    name: str
    version: str
    sha256: str

    @property
    def is_wheel(self) -> bool:
        return self.name != "pyodide"

    @property
    def file(self) -> str:
        return f"{self.name}-{self.version}" + (f"-cp314-cp314-{_PLATFORM}.whl" if self.is_wheel else ".tgz")


PYODIDE = Download("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
WHEELS = (
    Download("numpy", "2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"),
    Download("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
)


def unpacked(download: Download, folder: Path | None) -> Files:
    """From the user's folder if they name one, else from the cache, else from a registry."""
    kept = platformdirs.user_cache_path("retro") / "browser" / download.file
    data = _from_folder(download, folder) if folder else _checked(download, kept) or _fetched(download)
    if not _checked(download, kept):
        with contextlib.suppress(OSError):  # it is then fetched again next time
            kept.parent.mkdir(parents=True, exist_ok=True)
            kept.write_bytes(data)
    if download.is_wheel:
        return unzipped(data)
    with tarfile.open(fileobj=io.BytesIO(data)) as archive:
        return {Path(each.name).name: file.read() for each in archive if (file := archive.extractfile(each))}


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _checked(download: Download, path: Path) -> bytes | None:
    with contextlib.suppress(OSError):
        if hashlib.sha256(data := path.read_bytes()).hexdigest() == download.sha256:
            return data
    return None


def _from_folder(download: Download, folder: Path) -> bytes:
    if data := _checked(download, path := folder / download.file):
        return data
    raise InputError(
        f"{path} {'is damaged or not the real one: its SHA-256 differs' if path.exists() else 'is missing'}"
    )


def _fetched(download: Download) -> bytes:
    tool = "pip" if download.is_wheel else "npm"
    otherwise = f"name a folder that holds {download.file} with --runtime"
    if download.is_wheel:
        command = [sys.executable, *_PIP.split(), f"{download.name}=={download.version}"]
    elif npm := shutil.which("npm"):
        command = [npm, "pack", "--ignore-scripts", "--loglevel=error", f"{download.name}@{download.version}"]
    else:
        raise RetroError(f"npm is missing, which fetches Pyodide: install Node.js, or {otherwise}")
    say(f"fetching {download.name} {download.version} with {tool} (first time only)")
    with tempfile.TemporaryDirectory() as folder:
        ended = subprocess.run(
            command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", errors="replace"
        )
        if data := _checked(download, Path(folder, download.file)):
            return data
    complaints = [line for line in ended.stderr.splitlines() if "error" in line.lower() or "No module" in line]
    cause = (complaints or [f"status {ended.returncode}"])[0] if ended.returncode else "its SHA-256 differs"
    raise RetroError(f"{tool} could not fetch {download.name} {download.version} ({cause}); try again, or {otherwise}")
