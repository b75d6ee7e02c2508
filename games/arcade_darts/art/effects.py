"""What is laid over a screen: fades, confetti, a label and the pointer."""

import numpy as np

from games.arcade_darts.art.lettering import write
from retro import CLEAR, Bob, Box, Canvas, FillStyle, grain

SHOWER_TICKS = 220
"""How long confetti takes to fall."""

_FADE_TICKS = 9
_CONFETTI = np.arange(70)
_CONFETTI_LOTS = [grain(_CONFETTI, salt) for salt in (1, 2, 3)]
_CONFETTI_INKS = ("yellow", "red", "white", "sky", "green")
_POINTER = "# ## ### #### ##### ###### ### #..# ....#"


def fade_in(canvas: Canvas, age: int) -> None:
    if age < _FADE_TICKS:
        canvas.setfade(1 - (age + 1) / (_FADE_TICKS + 1))


def confetti(canvas: Canvas, box: Box, age: int, *figures: Box) -> None:
    """One shower, which has fallen out of the box after about four seconds. It passes behind `figures`."""
    across, down = canvas.dot
    start, speed, phase = _CONFETTI_LOTS
    x = 0.5 + start * 0.92 + 0.02 * np.sin(age / 7 + 9 * phase)
    y = age * (0.012 + 0.007 * speed) + (phase - 0.5) * 0.7
    left, top = (box.left + x * box.width).astype(int), (box.top + y * box.height).astype(int)
    flat = (age // 4 + _CONFETTI) % 2
    corners = np.column_stack([left, top, left + (2 + flat) * across - 1, top + (2 - flat) * down - 1])
    falling = (y >= 0) & (y < 0.98)
    for area in figures:
        falling &= (left < area.left - across) | (left > area.right) | (top < area.top) | (top > area.bottom)
    inks = np.resize([canvas.ink[name] for name in _CONFETTI_INKS], len(_CONFETTI))
    canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink["white"])
    canvas.bars(corners[falling], inks[falling])


def show_assisted(canvas: Canvas) -> None:
    """A label on the top edge of the picture."""
    label = canvas.box(0.14, 0, 0.86, 0.05)
    canvas.fill(label, "blue")
    canvas.bevel(label, "white", "white")
    write(canvas, "Rewound or loaded: this game sets no record", label, "white")


def show_pointer(canvas: Canvas, pointer: tuple[float, float]) -> None:
    canvas.put(canvas.cached(_arrow), *canvas.point(*pointer))


def _arrow(canvas: Canvas) -> Bob:
    across, down = canvas.dot
    dots = np.array([[cell == "#" for cell in row.ljust(6)] for row in _POINTER.split()])
    image = np.where(dots, np.uint8(canvas.ink["cream"]), np.uint8(CLEAR)).repeat(down, 0).repeat(across, 1)
    return Bob(image).outlined(canvas.ink["black"])
