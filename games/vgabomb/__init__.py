"""VGABOMB: an artillery duel across a mountain."""

from games.vgabomb.art import prepare
from games.vgabomb.art.palette import SUNSET
from games.vgabomb.duel import TICK_RATE
from games.vgabomb.revisions import REVISIONS
from games.vgabomb.scenes.preview import Preview
from games.vgabomb.scenes.title import Title
from retro import Cartridge

__all__ = ["cartridge"]

cartridge = Cartridge(
    "VGABOMB",
    Title,
    mode="vga",
    tick_rate=TICK_RATE,
    colors=SUNSET.colors,
    cga="cga0",
    origin="An artillery duel by Rad Delaroderie, 1988. This is an unofficial port made from the manual.",
    controls={
        "Up, Down": "Angle",
        "Left, Right": "Speed",
        "Shift+arrow": "Steps of ten",
        "Enter": "Fire; hurry the shell",
        "Space": "Next shell; title: opponent",
        "F1": "New scene; Esc undoes it",
        "F10": "End match (pad: Back)",
        "C, M, R": "Campaign, custom, records",
        "Tab": "Title: names (pad: RB)",
    },
    actions={
        "up": "Raise the gun",
        "down": "Lower the gun",
        "right": "More speed",
        "left": "Less speed",
        "shift": "Steps of ten",
        "enter": "Fire",
        "space": "Next shell",
        "tab": "Names",
        "escape": "Back",
        "f1": "New scene",
        "f10": "End the match",
    },
    gamepad={"y": "f1", "back": "f10", "rightshoulder": "tab"},
    prepare=prepare,
    preview=Preview,
    players=2,
    revision=max(REVISIONS),
    oldest_revision=min(REVISIONS),
    self_contained=True,
)
