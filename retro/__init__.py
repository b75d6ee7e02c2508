"""A small console for old PC and Amiga graphics.

`__init__.pyi` lists the public names. Each is imported when first used, so that `import retro` costs nothing.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
