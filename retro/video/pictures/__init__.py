"""Pictures, and fitting them to a display mode."""

from retro.video.pictures.picture import Picture

__all__ = ["Picture"]
