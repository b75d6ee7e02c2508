"""The launcher's colours, and its still picture: a monitor on a desk at dusk. It has one mode, so it is in pixels."""

import numpy as np
from numpy.typing import NDArray

from retro.builtin.launcher import preview
from retro.draw.box import Box
from retro.draw.canvas import Canvas
from retro.draw.inks import Ink, Ramp
from retro.draw.noise import clouds
from retro.video.constants import Font

TUBE = Box(0, 0, preview.SIZE[0] - 1, preview.SIZE[1] - 1).moved(278, 74)
CHIN = Box(TUBE.left - 6, TUBE.bottom + 10, TUBE.right + 6, TUBE.bottom + 25)
SWITCHES = Box(14, 265, 241, 348)
CARD = Box(16, 355, 623, 460)
_MONITOR = Box(TUBE.left - 24, TUBE.top - 15, TUBE.right + 24, SWITCHES.bottom)
_HEADER, _DESK, _FOOTER = Box(0, 0, 639, 51), Box(0, 322, 639, 463), Box(0, 464, 639, 479)

_HINTS = {"↑↓": "Choose", "Enter": "Play", "←→": "Mode", "Tab": "Filter", "M": "Monitor", "F2": "Help", "Esc": "Quit"}
_STRIPE_COLORS = (0xE8404C, 0xF08838, 0xF8D048, 0x58C068, 0x40A0E8)
STRIPES = tuple(f"stripe {number}" for number in range(len(_STRIPE_COLORS)))

FIRST_PREVIEW_REGISTER = 1
_REGISTERS_A_CYCLE = 16

COLORS: dict[str, int | Ink | Ramp] = {
    "black": 0x000000,
    # A cycling ramp has registers that nothing else is mixed from, which is what the preview needs.
    **{f"preview {run}": Ramp([0x000000], cycles=True) for run in range(preview.COLORS // _REGISTERS_A_CYCLE)},
    "white": 0xFFFFFF,
    "text": 0xC4CCE4,
    "dim": 0x7884AC,
    "gold": 0xF8D048,
    "well": 0x0A0E24,
    "print": 0x343C5C,
    "red ink": 0xA02018,
    "paper": 0xF4ECD4,
    **dict(zip(STRIPES, _STRIPE_COLORS, strict=True)),
    "wall": Ramp([0x04060F, 0x141C44, 0x34448C, 0x6C7CC0], weight=3, dither=1),
    "wood": Ramp([0x100804, 0x502C14, 0x98602C, 0xD09C58], dither=1),
    "beige": Ramp([0x302C28, 0x847C68, 0xC8BEA0, 0xF4ECD4], weight=3, dither=1),
    "plastic": Ramp([0x0A0E24, 0x343C5C, 0x7884AC], dither=1),
}


def _depth_inside(box: Box, corner: float) -> NDArray[np.float64]:
    """How many pixels each is inside the box, once its corners are rounded."""
    across = abs(np.arange(box.width) + 0.5 - box.width / 2) - box.width / 2 + corner
    down = abs(np.arange(box.height)[:, None] + 0.5 - box.height / 2) - box.height / 2 + corner
    beyond = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
    return np.asarray(corner - beyond - np.minimum(np.maximum(across, down), 0))


def _paint_moulding(canvas: Canvas, box: Box, ramp: str, corner: int, light: float, relief: float) -> None:
    """A rounded slab, lit from the top left. With a negative `relief` it is a recess."""
    depth, (x, y) = _depth_inside(box, corner), canvas.plane(box)
    down, across = np.gradient(np.sqrt(np.clip(depth, 0, corner) / corner))
    canvas.paint(
        box, ramp, light - 0.09 * y - 0.04 * x / x[-1] + relief * corner * (down + across / 2), cover=depth > 0
    )


def paint_case(canvas: Canvas, box: Box, ramp: str, corner: int) -> None:
    """A plastic case, and its shadow."""
    canvas.shadow(box.inset(1), 5, 6, strength=0.3)
    canvas.shadow(box.inset(1), 3, 3)
    _paint_moulding(canvas, box, ramp, corner, 0.68 if ramp == "beige" else 0.52, 0.35)


def _paint_room(canvas: Canvas) -> None:
    x, y = canvas.plane(canvas.box())
    glow = 1 / (1 + ((x - 0.3) / 1.1) ** 2 + ((y + 0.3) / 0.9) ** 2)
    canvas.paint(canvas.box(), "wall", 0.08 + 0.75 * glow + 0.025 * (np.arange(640) // 8 % 2))
    x, y = canvas.plane(_DESK)
    rings = abs((clouds(x * 0.3, y * 2.5) * 4 + y * 7) % 1 - 0.5)
    wood = (0.8 + 0.3 * rings + 0.2 * clouds(x * 1.5, y * 60)) * (0.25 + 0.5 / (1 + ((x - 1) / 4) ** 2))
    canvas.paint(_DESK, "wood", wood * np.minimum(0.55 + 2 * (y + 1), 1))


def _paint_header(canvas: Canvas) -> None:
    canvas.gradient(_HEADER, "wall", 0, 0.2)
    slant = np.arange(_HEADER.width) + np.arange(_HEADER.height)[:, None] // 2 - 526
    is_stripe = (slant >= 0) & (slant < 22 * len(STRIPES)) & (slant % 22 < 18)
    canvas.paint(_HEADER, STRIPES, 0, slant // 22 % len(STRIPES), cover=is_stripe)
    canvas.gradient(Box(0, 52, 639, 54), "plastic", 1, 0)
    for depth, ink in (*reversed([*enumerate(STRIPES[2::-1], 1)]), (0, "white")):
        if letters := canvas.strokes("retro", 190, 37, ink, Font.TRIPLEX_SCR_FONT, 0.09):
            canvas.put(letters, 94 + 2 * depth, 22 + depth * 3 // 2)
    canvas.label("CGA · Hercules · EGA · VGA · Amiga", Box(206, 26, 490, 47), "dim", align="left")


def _paint_footer(canvas: Canvas) -> None:
    canvas.fill(_FOOTER, "black")
    box = _FOOTER.inset(16, 0)
    for key, action in _HINTS.items():
        written = canvas.label(key, box, "gold", align="left")
        written = canvas.label(action, box._replace(left=written.right + 9), "text", align="left")
        box = box._replace(left=written.right + 21)


def paint(canvas: Canvas) -> None:
    _paint_room(canvas)
    _paint_header(canvas)
    _paint_footer(canvas)
    paint_case(canvas, SWITCHES, "beige", 5)
    paint_case(canvas, _MONITOR, "beige", 9)
    _paint_moulding(canvas, TUBE.inset(-12, -9), "beige", 8, 0.42, -0.5)
    canvas.paint(TUBE.inset(-6, -3), "black", 0, cover=_depth_inside(TUBE.inset(-6, -3), 6) > 0)
    canvas.shadow(CARD, 3, 3)
    canvas.fill(CARD, "paper")
