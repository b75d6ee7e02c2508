"""`Screen`, and the parts that it owns."""

from retro.video.screen.screen import Screen, freeze

__all__ = ["Screen", "freeze"]
