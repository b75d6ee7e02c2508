"""Arcade Darts, for the Amiga. See docs/arcade-darts.md."""

import importlib
from collections.abc import Callable
from typing import Any

from games.arcade_darts.palette import COLORS, MODE_COLORS
from games.arcade_darts.revisions import REVISIONS
from retro import Cartridge

__all__ = ["cartridge"]

TICK_RATE = 50
"""PAL's frames, in which the game counts all time."""


def _from_boot(name: str) -> Callable[[Any], Any]:
    """Puts off importing the game, and numpy with it, until it is played."""
    return lambda argument: getattr(importlib.import_module(f"{__name__}.boot"), name)(argument)


cartridge = Cartridge(
    "Arcade Darts",
    _from_boot("start"),
    mode="amiga",
    tick_rate=TICK_RATE,
    colors=COLORS,
    mode_colors=MODE_COLORS,
    origin="Rob Massey, 1996, for the Amiga. An unofficial port made from the manual.",
    controls={
        "Mouse, arrows": "Aim; choose",
        "Hold button": "Build up power",
        "Let go": "Set the power",
        "Press again": "Throw, at the blue line",
        "Space": "Same as the button",
        "Click": "Hurry the computer",
        "H": "Checkout hints",
        "Left, Tab": "To the club room",
        "N": "Name the players",
        "Esc": "Leave the game",
    },
    actions={
        "space": "Throw; choose",
        "up": "Aim up",
        "down": "Aim down",
        "left": "Aim left",
        "right": "Aim right",
        "h": "Checkout hints",
        "escape": "Leave the game",
    },
    gamepad={"stick": "pointer", "a": "space", "x": "enter", "rightshoulder": "h"},
    draws_pointer=True,
    hears_pauses=True,
    players=8,
    prepare=_from_boot("prepare"),
    preview=_from_boot("preview"),
    revision=max(REVISIONS),
    oldest_revision=min(REVISIONS),
    self_contained=True,
)
