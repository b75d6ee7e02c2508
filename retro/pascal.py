"""Turbo Pascal's Graph and Crt units: `from retro.pascal import *`.

These are the functions and constants of `retro.bgi` and `retro.conio`, under Pascal's spellings.
"""

from retro.classic.headers.names import PASCAL

globals().update(PASCAL)
__all__ = sorted(PASCAL)
