"""IFF, PCX and the picture formats that Pillow reads."""

from retro.formats.pictures.loading import load_image

__all__ = ["load_image"]
