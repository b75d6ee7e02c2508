"""What the pub is made of: panelling, brick, velvet, slate and brass, all lit from above and to the left."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from retro import Box, Canvas, LineStyle, clouds, grain

Field = NDArray[np.floating]

DEEP_SHADOW = 0.65
"""The most that half-brite shows with its own twins."""

RAIL = 0.018
"""Its thickness, as a share of the picture's height."""

_LAMPLIGHT, _DUSK = 0xFFD890, 0x181040
_PLANK_WIDTH = 0.21
_BRICK = (0.3, 0.12)


def inset(canvas: Canvas, box: Box, dots: int) -> Box:
    return box.inset(dots * canvas.dot[0], dots * canvas.dot[1])


def lamp(x: Field, y: Field, at: tuple[float, float], reach: float) -> Field:
    """From 1 under a lamp, falling to a half at `reach`."""
    return np.asarray(1 / (1 + ((x - at[0]) / reach) ** 2 + ((y - at[1]) / reach) ** 2))


def _under_shade(x: Field, y: Field, lamp_x: float) -> Field:
    """A lampshade just above the picture throws a scallop of light on the wall."""
    in_cone = np.clip((y + 1.75 - np.sqrt(0.2 + 1.1 * (x - lamp_x) ** 2)) * 2.5, 0, 1)
    return np.asarray(lamp(x, y, (lamp_x, -0.75), 1.5) * (0.55 + 0.5 * in_cone))


def profile(place: Field, stops: Sequence[tuple[float, float]]) -> Field:
    """The value at each place, on straight lines between the stops."""
    places, values = np.transpose(stops)
    return np.asarray(np.interp(place, places, values))


def speckle(box: Box) -> Field:
    return grain(np.arange(box.width), np.arange(box.height)[:, None])


def _fraction(values: Field) -> Field:
    """As `values % 1`, which takes numpy several times as long."""
    return np.asarray(values - np.floor(values))


def _is_first_of_its_run(numbers: Field) -> NDArray[np.bool_]:
    return np.asarray(np.diff(numbers.ravel(), prepend=numbers.flat[0]) != 0).reshape(numbers.shape)


def paint_panelling(canvas: Canvas, box: Box, lamp_x: float) -> None:
    """Upright planks. Their figure is growth rings, cut at a slant that wanders."""
    x, y = (axis.astype(np.float32) for axis in canvas.plane(box))
    plank = np.floor(x / _PLANK_WIDTH)
    along = x + plank * 1.7
    rings = np.abs(_fraction(clouds(along * 4, y * 0.7) * 7 + x * 22) - 0.5)
    wood = 0.86 + 0.22 * grain(plank, 3) + 0.3 * rings + 0.2 * clouds(x * 130, y * 5)
    groove = _is_first_of_its_run(plank)
    wood = wood * np.where(groove, 0.15, 1 + 0.25 * np.roll(groove, 1) - 0.3 * np.roll(groove, -1))
    light = _under_shade(x, y, lamp_x)
    canvas.paint(box, "wood", wood * (0.06 + 0.8 * light), tint=(_DUSK, 0.4 * (1 - light) ** 2))


def paint_bricks(canvas: Canvas, box: Box, lamp_x: float) -> None:
    x, y = canvas.plane(box)
    courses, of_row = np.unique(np.floor(y.ravel() / _BRICK[1]), return_inverse=True)
    place = x / _BRICK[0] + courses[:, None] / 2
    across, down, rough = _fraction(place)[of_row], y / _BRICK[1] % 1, clouds(x * 45, y * 45)
    baked = grain(np.floor(place), courses[:, None])[of_row]
    face = 0.85 + 0.35 * baked + 0.22 * rough + 0.2 * clouds(x * 9, y * 9) + 0.25 * (down < 0.3) - 0.15 * (down > 0.88)
    is_joint = (across < 0.055 + 0.03 * rough) | (down < 0.16 + 0.06 * rough)
    light = _under_shade(x, y, lamp_x)
    shade = np.where(is_joint, 0.22, face) * (0.05 + 0.8 * light)
    canvas.paint(box, "brick", shade, tint=(_LAMPLIGHT, 0.3 * light**2 * (0.5 - baked) * ~is_joint))


def paint_curtain(canvas: Canvas, box: Box, spot: tuple[float, float]) -> None:
    """Folds of velvet, with a spotlight on them."""
    x, y = canvas.plane(box)
    fold = np.abs(_fraction(x * 5.5 + 1.1 * clouds(x * 3.1, y * 0.5)) - 0.5) * 2
    fold = fold * fold * (3 - 2 * fold)
    beam = np.clip((0.66 - np.sqrt((x - spot[0]) ** 2 + (y - spot[1]) ** 2)) * 9, 0, 1)
    light = 0.36 * lamp(x, y, spot, 1.6) + 0.1 + 0.36 * beam
    canvas.paint(box, "velvet", (0.3 + 0.85 * fold) * light, tint=(0xC040A0, 0.3 * fold * (1 - beam) * (y + 1) / 2))


def paint_rail(canvas: Canvas, box: Box) -> None:
    """A brass tube."""
    x, y = canvas.plane(box)
    round_off = np.interp(y, (-1, -0.45, 0.3, 1), (0.55, 1, 0.45, 0.08))
    canvas.paint(box, "brass", round_off * (0.92 + 0.3 * clouds(x / 30, [0])))


def paint_fascia(canvas: Canvas, foot: float) -> None:
    """A lacquered board across the top of the picture, for gilt lettering."""
    canvas.gradient(canvas.box(bottom=foot), "lacquer", 0.1, 0.95)
    canvas.shadow(canvas.box(0, foot + RAIL, 1, foot + 2 * RAIL))
    paint_rail(canvas, canvas.box(0, foot, 1, foot + RAIL))


def paint_ledge(canvas: Canvas, box: Box, lamp_x: float) -> None:
    """A polished shelf with a rounded front edge."""
    x, y = canvas.plane(box)
    round_off = np.interp(y, (-1, -0.2, 0.15, 1), (0.4, 0.75, 1.05, 0.2))
    light = 0.5 + 0.45 * lamp(x / x[-1], 0 * y, (lamp_x, 0), 0.7)
    canvas.paint(box, "wood", round_off * light * (1 + 0.25 * clouds(x / 6, y * 4)))


def cast_shadow(canvas: Canvas, box: Box) -> None:
    across, down = canvas.dot
    canvas.shadow(box, 4 * across, 5 * down, strength=0.25)
    canvas.shadow(box, 2 * across, 3 * down, strength=DEEP_SHADOW)


def slate_within(canvas: Canvas, frame: Box) -> Box:
    return inset(canvas, frame, 4)


def paint_chalkboard(canvas: Canvas, frame: Box) -> None:
    """A slate in a mitred frame, cloudy from the duster."""
    slate = slate_within(canvas, frame)
    cast_shadow(canvas, frame)
    x, y = canvas.plane(frame)
    columns, rows = np.arange(frame.width) + 0.5, np.arange(frame.height)[:, None] + 0.5
    from_side = np.minimum(columns, frame.width - columns) / (slate.left - frame.left)
    from_end = np.minimum(rows, frame.height - rows) / (slate.top - frame.top)
    is_upright = from_side < from_end
    slope = (1 - 2 * np.minimum(np.minimum(from_side, from_end), 1)) * np.where(is_upright, -np.sign(x), -np.sign(y))
    fibre = np.where(is_upright, clouds(x * 90, y * 4), clouds(x * 4, y * 90))
    canvas.paint(frame, "wood", 0.6 + 0.3 * slope + 0.16 * fibre - 0.07 * y)
    canvas.bevel(frame, "amber", "brown")
    canvas.bevel(frame.inset(-1), "black", "black")

    x, y = canvas.plane(slate)
    dust = np.maximum(clouds(x * 2.5, y * 4) + 0.5 * clouds(x * 4, y * 30), 0)
    canvas.paint(slate, "slate", 0.5 - 0.3 * y - 0.06 * x / x[-1] + 0.4 * dust + 0.04 * speckle(slate))
    canvas.bevel(slate.inset(-1), "black", "amber")


def paint_band(canvas: Canvas, box: Box, ink: str = "yellow") -> None:
    """What a chosen word is written on."""
    canvas.gradient(box, f"{ink} band", 0.95, 0.2)


def draw_rule(canvas: Canvas, x1: int, y1: int, x2: int, y2: int) -> None:
    """A chalk line."""
    canvas.setcolor(canvas.ink["gray"])
    canvas.setlinestyle(LineStyle.USERBIT_LINE, 0xFEF7)
    canvas.line(x1, y1, x2, y2)
    canvas.setlinestyle(LineStyle.SOLID_LINE)
