"""What all the scenes ask of a key or a click."""

from collections.abc import Mapping

from games.darts30.revisions import REVISIONS
from retro import Console, Event, KeyDown, Menu, MouseDown

Buttons = Mapping[tuple[float, float, float, float], str]
"""Areas of the picture, each with the keys that a click there presses."""


def as_keys(console: Console, event: Event, buttons: Buttons) -> list[Event]:
    match event:
        case MouseDown("left", x, y) if REVISIONS[console.revision].takes_mouse:
            button = Menu([*buttons]).item_at(x, y)
            keys = "" if button is None else [*buttons.values()][button]
            return [KeyDown(key, key if len(key) == 1 else "") for key in keys.split()]
    return [event]


def is_letter(event: Event, letter: str) -> bool:
    """By what the key typed, so that Q is the key marked Q on any keyboard."""
    return isinstance(event, KeyDown) and (event.char.lower() or event.key) == letter
