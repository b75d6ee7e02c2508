"""What all the scenes ask of a key."""

from retro import Event, KeyDown


def is_letter(event: Event, letter: str) -> bool:
    """By what the key typed, so that Q is the key marked Q on any keyboard."""
    return isinstance(event, KeyDown) and (event.char.lower() or event.key) == letter
