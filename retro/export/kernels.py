"""The kernels of an exported game, which has no numba."""

import shutil
import sys
from pathlib import Path

from retro.audio.output import SOUND
from retro.native.cache import seal
from retro.video.raster import DRAWING

KERNEL_SETS = (DRAWING, SOUND)


def write_kernel_bundle(folder: Path) -> bool:
    """Compiles every kernel for a baseline processor. As `retro.native.kernel_set.BUNDLE`, the folder replaces numba.

    Returns whether loading it needs llvmlite, as it does wherever Linux's `ld` is not at hand.
    """
    folder.mkdir(parents=True, exist_ok=True)
    can_link = sys.platform == "linux" and shutil.which("ld")
    for kernels in KERNEL_SETS:
        for file, part in kernels.compile("shared" if can_link else "baseline").items():
            (folder / file).write_bytes(seal(part))
    return not can_link
