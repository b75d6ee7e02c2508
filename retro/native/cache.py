"""Where compiled code is kept between runs.

A folder's name is a digest of all that the code depends on: sources, Python, LLVM and processor. So code that is stale,
or was made for another machine, is never looked at. Each file starts with a digest of the rest, so damaged code never
runs. Files are only ever replaced whole, which makes any number of first starts at once safe.
"""

import contextlib
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import platformdirs

_SEAL_BYTES = hashlib.sha256().digest_size
_KEY_LENGTH = 16
_SECONDS_KEPT = 90 * 24 * 3600


def seal(data: bytes) -> bytes:
    return hashlib.sha256(data).digest() + data


def unseal(sealed: bytes) -> bytes | None:
    """What was sealed, or None if it is not whole."""
    data = sealed[_SEAL_BYTES:]
    return data if seal(data) == sealed else None


def read_sealed(path: Path) -> bytes | None:
    try:
        return unseal(path.read_bytes())
    except OSError:
        return None


def cache_roots() -> Iterator[Path]:
    """In the order in which they are tried."""
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen).absolute()
    yield platformdirs.user_cache_path("retro")
    yield Path(__file__).parent / "__pycache__"


class Cache:
    def __init__(self, dependencies: str) -> None:
        key = hashlib.sha256(dependencies.encode()).hexdigest()[:_KEY_LENGTH]
        self._folders = [root / f"kernels-{key}" for root in cache_roots()]

    def read(self, name: str) -> bytes | None:
        """It looks no further than the folder that `write` would use."""
        for folder in self._folders:
            data = read_sealed(folder / name)
            if data or _make_writable(folder):
                return data
        return None

    def can_write(self) -> bool:
        return any(map(_make_writable, self._folders))

    def write(self, name: str, data: bytes) -> None:
        """A full disk or a locked file only means that the next start compiles again."""
        if folder := next(filter(_make_writable, self._folders), None):
            draft = folder / f"{name}.{os.urandom(8).hex()}"
            with contextlib.suppress(OSError):
                try:
                    draft.write_bytes(seal(data))
                    draft.replace(folder / name)
                finally:
                    draft.unlink(missing_ok=True)
                _remove_old_versions(folder.parent)


def _make_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        probe = folder / os.urandom(8).hex()  # tempfile would try two billion names in a folder that Windows denies
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def _remove_old_versions(root: Path) -> None:
    """Recent ones may belong to another install that is still in use."""
    for folder in root.glob("kernels-" + "[0-9a-f]" * _KEY_LENGTH):
        if time.time() - folder.stat().st_mtime > _SECONDS_KEPT:
            shutil.rmtree(folder, ignore_errors=True)
