"""Borland C's random numbers, so that a seeded program draws what it drew then: `from retro.stdlib import *`."""

import time

from retro.bgi.c_values import truncated
from retro.bgi.computer import computer
from retro.video.arguments import integer

__all__ = ["RAND_MAX", "rand", "random", "randomize", "srand"]

RAND_MAX = 0x7FFF
_MULTIPLIER = 0x015A4E35


def srand(seed: int) -> None:
    """Starts the sequence again from a seed. A program starts with 1."""
    computer().seed = integer("seed", truncated(seed)) & 0xFFFFFFFF


def rand() -> int:
    """The next number, from 0 to `RAND_MAX`."""
    pc = computer()
    pc.seed = (1 if pc.seed is None else pc.seed) * _MULTIPLIER + 1 & 0xFFFFFFFF
    return pc.seed >> 16 & RAND_MAX


def random(limit: int) -> int:
    """A number from 0 to `limit` - 1."""
    return rand() * integer("limit", truncated(limit)) // (RAND_MAX + 1)


def randomize() -> None:
    """Seeds from the clock, or in a headless run with 0, so that the run can be repeated."""
    srand(0 if computer().is_headless else int(time.time()) & 0xFFFF)
