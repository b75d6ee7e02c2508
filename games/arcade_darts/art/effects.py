"""What is laid over a screen: fades, confetti, fireworks, a scroller, a label and the pointer."""

import bisect
import itertools

import numpy as np

from games.arcade_darts.art.lettering import CHALK, text_bob, text_mask, write
from games.darts.board import point_at
from retro import CLEAR, Bob, Box, Canvas, FillStyle, grain

SHOWER_TICKS = 220
"""How long confetti takes to fall."""

_FADE_TICKS = 9
_CONFETTI = np.arange(70)
_CONFETTI_LOTS = [grain(_CONFETTI, salt) for salt in (1, 2, 3)]
_CONFETTI_INKS = ("yellow", "red", "white", "sky", "green")
_SPARKS = np.array(
    [
        point_at(reach, 360 * (spark + reach) / count)
        for reach, count in ((1, 24), (0.68, 16), (0.35, 8))
        for spark in range(count)
    ]
)
_WAVE = (0, 1, 2, 3, 3, 3, 2, 1, 0, -1, -2, -3, -3, -3, -2, -1)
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


def firework(canvas: Canvas, centre: tuple[int, int], age: int, kind: int) -> None:
    """Sparks fly out, slow down, droop, and go out one by one."""
    (across, down), ink = canvas.dot, canvas.ink[_CONFETTI_INKS[kind % len(_CONFETTI_INKS)]]
    canvas.setfillstyle(FillStyle.SOLID_FILL, ink)
    for since, size in ((age - 6, 1), (age - 3, 1), (age, 2)):
        if since > 0:
            reach = 46 * since / (since + 12)
            x, y = (_SPARKS[_CONFETTI_LOTS[0][: len(_SPARKS)] > age / 30 - 1.8] * reach).T
            left, top = centre[0] + (x * across).astype(int), centre[1] + ((y + since**2 / 400) * down).astype(int)
            corners = np.column_stack([left, top, left + size * across - 1, top + size * down - 1])
            canvas.bars(corners, np.full(len(corners), ink if size == 1 or age > 24 else canvas.ink["white"]))


def scroller(canvas: Canvas, band: Box, text: str, age: int) -> None:
    """The text rides a wave from right to left, again and again."""
    across, down = canvas.dot
    edges, top = canvas.cached(_letter_edges, text), band.center[1] - len(text_mask(canvas, "A", CHALK)) // 2
    gone = age * across * 3 // 2 - band.width
    lap, first = divmod(max(gone, 0), edges[-1])
    letter = bisect.bisect(edges, first) - 1
    left = edges[letter] + lap * edges[-1] - gone
    while left < band.width:
        wave = _WAVE[(left // across + 3 * age) // 12 % len(_WAVE)] * down
        canvas.put(text_bob(canvas, text[letter], CHALK, "yellow"), left, top + wave)
        left, letter = left + edges[letter + 1] - edges[letter], (letter + 1) % len(text)


def _letter_edges(canvas: Canvas, text: str) -> list[int]:
    return [0, *itertools.accumulate(text_mask(canvas, char, CHALK).shape[1] + 2 * canvas.dot[0] for char in text)]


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
