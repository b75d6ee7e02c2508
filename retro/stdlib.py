"""Borland C's random numbers, so that a seeded program draws what it drew then: `from retro.stdlib import *`."""

from retro.classic.headers.names import STDLIB

globals().update(STDLIB)
__all__ = sorted(STDLIB)
