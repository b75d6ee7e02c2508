"""The pub: flock wallpaper under a spotlight, the oak bar, and slates to chalk on."""

import numpy as np
from numpy.typing import NDArray

from games.arcade_darts.art.board import board, tiled
from games.arcade_darts.art.plates import plate
from games.arcade_darts.layout import PICTURE_HEIGHT, grid, pixel_size
from retro import Box, Canvas, clouds

COUNTER_TOP = 0.865
COUNTER_FRONT = 0.915
DARK_OAK = 0.22

_TILE = (40, 56)
"""The wallpaper's repeat, in low-resolution pixels."""
_SMOKE, _LAMPLIGHT, _WINDOW_LIGHT = 0x605888, 0xFFC878, 0x6888B0


def paper_wall(canvas: Canvas, lamp: float, whole: Box) -> None:
    """From the top left corner. `lamp` is how far across the picture the spotlight hangs, just above it."""
    x, y = grid(canvas, whole)
    aside, below = x / PICTURE_HEIGHT - lamp * canvas.mode.picture_aspect, y / PICTURE_HEIGHT + 0.12
    breadth = (0.5 + 0.5 * below) ** 2
    light = 0.06 + breadth / (1 + 2.6 * below * below) / (breadth + 1.1 * aside * aside)
    smoke = (0.14 + 0.28 * clouds(x / 170 + 3, y / 30)) * (1.1 - light)
    canvas.paint(whole, ("wall", "flock"), light, tiled(canvas.cached(_damask), *light.shape), tint=(_SMOKE, smoke))


def hang_board(canvas: Canvas, place: tuple[float, float], size: float = 1) -> None:
    x, y = canvas.point(*place)
    across, down = canvas.dot
    bob = board(canvas, size)
    for distance in (7, 3):
        canvas.shadow(bob, x + round(distance * size * across * 0.6), y + round(distance * size * down))
    canvas.put(bob, x, y)


def stand(canvas: Canvas, name: str, x: float, y: float = COUNTER_TOP + 0.025, size: float = 1) -> None:
    """Puts a prop down, on the bar unless told otherwise."""
    bob, (column, row), (across, down) = plate(canvas, name, size), canvas.point(x, y), canvas.dot
    canvas.shadow(bob, column + 4 * across, row + down)
    canvas.put(bob, column, row)


def bar_room(canvas: Canvas) -> None:
    """A layer: the wall, with the bar along its foot."""
    paper_wall(canvas, 0.5, canvas.box(0, 0, 1, COUNTER_TOP))
    counter(canvas)


def counter(canvas: Canvas) -> None:
    plank(canvas, canvas.box(0, COUNTER_TOP, 1, COUNTER_FRONT), 0.66)
    plank(canvas, canvas.box(0, COUNTER_FRONT), DARK_OAK)


def plank(canvas: Canvas, box: Box, tone: float = 0.54) -> None:
    x, y = grid(canvas, box)
    figure = 0.4 * clouds(x / 110, y / 3.4) + 0.22 * clouds(x / 23, y / 2.1)
    polish = 1 / (1 + ((x - 250) / 220) ** 2 + (y / 700) ** 2)
    canvas.paint(box, "oak", tone * (0.88 + figure + 0.3 * polish), tint=(_LAMPLIGHT, 0.25 * tone * polish))
    canvas.bevel(box, "tan" if tone > DARK_OAK else "brown", "black")


def slate(canvas: Canvas, box: Box) -> None:
    """A blackboard in an oak frame, clouded by years of wiping."""
    plank(canvas, box)
    face = slate_face(canvas, box)
    x, y = grid(canvas, face)
    sheen = 1 / (1 + ((x - x[0]) / 260 + (y - y[0]) / 200) ** 2)
    smears = 0.24 * clouds(x / 70, y / 34) + 0.1 * clouds(x / 25, y / 7)
    canvas.paint(face, "slate", 0.36 + 0.3 * sheen + smears, tint=(_WINDOW_LIGHT, 0.1 * sheen))
    canvas.bevel(face.inset(-1), "black", "tan")


def hang_slate(canvas: Canvas, box: Box) -> None:
    """On a cord from a nail above it."""
    (across, down), nail = canvas.dot, (box.center[0], box.top - box.width // 8 * canvas.dot[1] // canvas.dot[0])
    canvas.shadow(box, 3 * across, 4 * down)
    canvas.setcolor(canvas.ink["cream"])
    for x in (box.left + box.width // 5, box.right - box.width // 5):
        canvas.line(*nail, x, box.top)
    canvas.fill(Box(*nail, *nail).inset(-across, -down), "grey")
    slate(canvas, box)


def slate_face(canvas: Canvas, box: Box) -> Box:
    """Where the lines are few, the frame is thinner and leaves them to the writing."""
    across, down = canvas.dot
    return box.inset(4 * across, (3 if canvas.mode.height // down <= 200 else 4) * down)


def _damask(canvas: Canvas) -> NDArray[np.uint8]:
    """One repeat: a wavy trellis, with a flower in each opening."""
    width = _TILE[0] * canvas.dot[0]
    height = 2 * round(_TILE[1] * 1.02 / pixel_size(canvas)[1])
    u, v = np.meshgrid(np.arange(width) / width, np.arange(height) / height)
    pattern = np.abs(np.abs(u - 0.5) - 0.25 + 0.235 * np.cos(v * 2 * np.pi)) < 0.026
    for shift in (0, 0.5):
        across, up = (u + shift) % 1 - 0.5, (0.5 - (v + shift) % 1) * 1.05
        radius, angle = np.hypot(across, up), np.arctan2(across, up)
        petals = 0.07 + 0.13 * np.abs(np.cos(2 * angle)) ** 1.5 + 0.07 * np.cos(angle) ** 8
        # Rounded, so that the platforms' last digits cannot matter.
        pattern |= ((radius - petals).round(9) < 0) & (np.abs(radius - 0.055) > 0.016)
    return pattern.astype(np.uint8)
