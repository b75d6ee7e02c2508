"""Things that were turned on a lathe: the pint on the ledge, and the winner's cup."""

import numpy as np

from games.darts30.art.darts import dart
from games.darts30.art.surfaces import profile
from retro import Bob, Box, Canvas, clouds, grain

# Outlines run from the top down: the share of the height, and the radius as a share of half the height.
_PINT = ((0, 0.52), (0.12, 0.53), (0.24, 0.58), (0.36, 0.51), (0.96, 0.38), (1, 0.33))
_CUP = (
    (0, 0.5), (0.025, 0.52), (0.045, 0.45), (0.16, 0.445), (0.26, 0.41), (0.35, 0.34), (0.43, 0.22), (0.48, 0.09),
    (0.52, 0.055), (0.55, 0.12), (0.58, 0.055), (0.66, 0.07), (0.71, 0.17), (0.735, 0.3), (0.76, 0.33), (0.78, 0.33),
)  # fmt: skip
_PLINTH_TOP = 0.78
_REFLECTIONS = (
    (-1, 0.3),
    (-0.8, 0.62),
    (-0.52, 1),
    (-0.4, 1),
    (-0.2, 0.66),
    (0.15, 0.5),
    (0.45, 0.2),
    (0.75, 0.55),
    (1, 0.2),
)
"""What a polished round thing mirrors of the room, from its left edge to its right."""


def _stand(canvas: Canvas, box: Box, bob: Bob, shadow_dots: int) -> None:
    canvas.shadow(bob, box.left + shadow_dots * canvas.dot[0], box.top)
    canvas.put(bob.outlined(canvas.ink["black"]), box.left, box.top)


def paint_pint(canvas: Canvas, box: Box) -> None:
    x, y = canvas.plane(box)
    down = (y + 1) / 2
    across = x / profile(down, _PINT)
    gleam = np.maximum(1 - np.abs(across + 0.5) * 5, 0)
    is_foam, is_glass = down < 0.2 + 0.03 * clouds(x * 7, [0]), down > 0.92
    beer = 0.26 + 0.26 * (1 - across**2) * (0.6 + 0.6 * down) + 0.5 * gleam
    column = np.arange(box.width)
    is_bubbling = (column % (3 * canvas.dot[0]) == 0) & (abs(across - 0.15) < 0.5)
    parts = [is_foam, is_glass, is_bubbling]
    rising = (grain(column, 0) - 1.5 * down) % 1
    light = np.select(parts, [1 - 0.16 * across - 0.7 * down, profile(across, _REFLECTIONS), rising], beer)
    which = np.select(parts, [1, 1, 2], 0)
    _stand(canvas, box, canvas.shade(("brass", "steel", "bubbles"), light, which, cover=abs(across) < 1, still=True), 3)


def paint_trophy(canvas: Canvas, box: Box) -> None:
    """With the winning darts standing in it."""
    for degrees, seat in ((114, 1), (66, 1), (90, 0)):
        canvas.put(dart(canvas, box.width * 0.55, degrees, seat), box.center[0], box.top + box.height // 6)
    x, y = canvas.plane(box)
    down = (y + 1) / 2
    radius = profile(down, _CUP)
    across = x / radius
    facing_up = np.clip((profile(down + 0.012, _CUP) - profile(down - 0.012, _CUP)) * 14, -1, 1)
    is_engraved = (abs(down - 0.1) < 0.004) | (abs(down - 0.13) < 0.004)
    cup = profile(across, _REFLECTIONS) * (0.95 + 0.25 * facing_up - 0.35 * is_engraved) + 0.1 * facing_up
    is_cup = (abs(across) < 1) & (down < _PLINTH_TOP)

    # Each handle is a ring that leans outwards; `outwards` runs from -1 to 1 through its thickness.
    ring_x, ring_y = (abs(x) - 0.45 + 0.3 * (y + 0.6)) / 0.22, (y + 0.6) / 0.29
    distance = np.sqrt(ring_x**2 + ring_y**2)
    outwards = (distance - 1) / 0.17
    handle = 0.75 - 0.3 * outwards**2 - 0.3 * outwards * (ring_y + np.sign(x) * ring_x) / np.maximum(distance, 0.1)
    is_handle = (abs(outwards) < 1) & (abs(x) > radius) & (down < 0.45)

    half_width = np.where(down > 0.95, 0.56, 0.46)
    is_plinth = (down >= _PLINTH_TOP) & (abs(x) < half_width)
    is_top_edge = (down < _PLINTH_TOP + 0.012) | (abs(down - 0.957) < 0.007)
    plinth = 0.36 - 0.22 * x + 0.16 * clouds(x * 5, y * 70) + 0.3 * is_top_edge
    light = np.select([is_cup, is_plinth], [cup, plinth], handle)
    bob = canvas.shade(("brass", "wood"), light, is_plinth, cover=is_cup | is_handle | is_plinth, still=True)
    _stand(canvas, box, bob, 7)

    plate = box.part(0.5, 0.825, 0.5, 0.915).inset(-max(box.width // 4, 27), 0)
    canvas.fill(plate, "yellow")
    canvas.bevel(plate.inset(-1), "white", "brown")
    canvas.label("WINNER", plate, "umber")
