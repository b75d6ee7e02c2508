"""Darts 3.0: Cricket, Around the Clock and 301, as a Turbo Pascal program of 1991. See docs/darts30.md."""

from games.darts30.art.backdrops import paint_backdrops
from games.darts30.art.colors import COLORS, MODE_COLORS
from games.darts30.revisions import REVISIONS
from games.darts30.scenes import questions
from retro import Cartridge

__all__ = ["cartridge"]

cartridge = Cartridge(
    "Darts 3.0",
    questions.start,
    mode="vga",
    tick_rate=60,
    colors=COLORS,
    mode_colors=MODE_COLORS,
    cga="cga0",
    origin="Scott C. Williams, 1991, in Turbo Pascal 6.0. An unofficial port made from the manual.",
    controls={
        "Arrows": "Aim in small steps",
        "8 2 4 6": "Aim in large steps",
        "Shift+arrows": "Aim in large steps",
        "Enter": "Fix the aim",
        "Space x 3": "Start, turn and release",
        "Mouse": "Aim; a click is Enter or Space",
        "Esc": "Aim again, or go back",
        "Tab": "Options and tally",
        "Q": "Quit",
    },
    actions={
        "up": "Aim higher",
        "down": "Aim lower",
        "left": "Aim left",
        "right": "Aim right",
        "shift": "Large steps",
        "enter": "Fix the aim",
        "space": "Swing",
        "escape": "Aim again",
        "tab": "Options",
        "q": "Quit",
    },
    gamepad={"back": "q", "y": "tab"},
    prepare=paint_backdrops,
    preview=questions.preview,
    hears_pauses=True,
    players=2,
    revision=max(REVISIONS),
    oldest_revision=min(REVISIONS),
    self_contained=True,
)
