# Made by tools/make_classic_stubs.py; do not edit.
"""Borland C's random numbers, so that a seeded program draws what it drew then: `from retro.stdlib import *`."""

from retro.classic.headers.stdlib import (
    rand as rand,
    random as random,
    randomize as randomize,
    srand as srand,
    system as system,
)

RAND_MAX: int
__all__ = [
    "RAND_MAX", "rand", "random", "randomize", "srand", "system",
]  # fmt: skip
