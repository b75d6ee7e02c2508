"""The libraries that are slow to import, or that a browser lacks. Each is imported when it is first used.

Write `from retro import libraries`, and `libraries.Image.open(...)` where it is needed.
"""

import importlib
import sys
from types import ModuleType
from typing import TYPE_CHECKING

__all__ = ["PIL", "GifImagePlugin", "Image", "ImageOps", "charset_normalizer", "filelock", "miniaudio", "zstd"]

_FULL_NAMES = {
    "GifImagePlugin": "PIL.GifImagePlugin",
    "Image": "PIL.Image",
    "ImageOps": "PIL.ImageOps",
    "zstd": "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd",
}

if TYPE_CHECKING:  # an export, too, learns from these lines what to take along
    import charset_normalizer
    import filelock
    import miniaudio
    import PIL
    from PIL import GifImagePlugin, Image, ImageOps

    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
else:

    def __getattr__(name: str) -> ModuleType:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(_FULL_NAMES.get(name, name))
