"""Pictures and maps of tiles, and fitting them to a display mode."""

from retro.video.pictures.picture import Picture
from retro.video.pictures.tilemap import TileMap

__all__ = ["Picture", "TileMap"]
