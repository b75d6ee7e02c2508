"""What a click means on a screen that has nothing to point at."""

from games.vgabomb.revisions import REVISIONS
from retro import Console, Event, KeyDown, MouseDown


def as_key(console: Console, event: Event, left: str | None = None, right: str | None = "escape") -> Event:
    """The key that stands for a button, in the revisions whose screens all take the mouse."""
    if isinstance(event, MouseDown) and REVISIONS[console.revision].takes_mouse:
        key = {"left": left, "right": right}.get(event.button)
        return KeyDown(key) if key else event
    return event
