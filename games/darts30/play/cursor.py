"""How keys and the mouse move the aiming ring."""

import math

from games.darts import RIM_RADIUS
from games.darts.board import Point
from retro import KeyDown, KeyRepeat

SMALL_STEP_MM, LARGE_STEP_MM = 1, 10

_ARROWS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
_DIGITS = {"8": "up", "2": "down", "4": "left", "6": "right"}

_CENTRE, _RIM = (0.348, 0.388), (0.285, 0.378)
"""Where the board is, as fractions of the picture. Every mode draws it within a pixel or two of here."""


def pointed_at(x: float, y: float, scores_on_left: bool) -> Point | None:
    """The place under the pointer, to the millimetre, or None off the board."""
    middle = 1 - _CENTRE[0] if scores_on_left else _CENTRE[0]
    right, up = round((x - middle) / _RIM[0] * RIM_RADIUS), round((_CENTRE[1] - y) / _RIM[1] * RIM_RADIUS)
    return (right, up) if math.hypot(right, up) <= RIM_RADIUS else None


def moved(cursor: Point, event: KeyDown | KeyRepeat) -> Point:
    """Where a key takes the cursor. A step that would cross the rim stops short of it."""
    digit_arrow = _DIGITS.get(event.key.removeprefix("kp")) or _DIGITS.get(event.char)
    right, up = _ARROWS.get(digit_arrow or event.key, (0, 0))
    for step in range(LARGE_STEP_MM if digit_arrow or event.shift else SMALL_STEP_MM, 0, -1):
        x, y = cursor[0] + right * step, cursor[1] + up * step
        if math.hypot(x, y) <= RIM_RADIUS:
            return x, y
    return cursor
