"""A browser's keys under the machine's names, and the keys that a phone shows for a cartridge."""

import re

from retro.machine.cartridge import Cartridge
from retro.machine.keys import ACTIONS, OTHER_KEY, find_key, key_of

_NAMES = {"Control": "ctrl", "Backquote": "grave", "Quote": "apostrophe"}
_USUAL = ("up", "down", "left", "right", "enter", "escape", "space")
_LABELS = {"escape": "Esc", "backspace": "⌫", "mouse right": "Right click", "mouse middle": "Middle click"}
_LABELS |= {"up": "▲", "down": "▼", "left": "◀", "right": "▶"}
_FIRST_NON_LATIN = "\u0370"


def key_name(key: str, code: str) -> str:
    """From a KeyboardEvent: `key` is what it means under the layout, and `code` is its place on a US keyboard."""
    if code.startswith("Numpad") and key.isdecimal():
        return f"kp{key}"
    if len(key) == 1 and key < _FIRST_NON_LATIN:
        return key_of(key)
    name = code.removeprefix("Key") if len(key) == 1 else key.removeprefix("Arrow")
    return find_key(_NAMES.get(name, name)) or OTHER_KEY


def keys_to_show(cartridge: Cartridge) -> list[tuple[str, str, str]]:
    """Each key's name, label and meaning: the usual ones, and all that the cartridge's help and pad mention."""
    named = {*_USUAL, *cartridge.actions, *cartridge.gamepad.values()}
    for keys in cartridge.controls:
        for part in re.split(r"[,/+]| or | and ", keys.replace("WASD", "W A S D")):
            words = part.split()
            if len(words) == 1 or all(len(word) == 1 for word in words):
                named.update(filter(None, map(find_key, words)))
    shown = (key for key in ACTIONS if key in named and key != "mouse left")
    return [(key, _LABELS.get(key, key.capitalize()), cartridge.actions.get(key, "")) for key in shown]
