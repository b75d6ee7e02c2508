"""The pub, from the back of the room."""

import numpy as np

from games.arcade_darts.art import pub
from games.arcade_darts.art.board import SMALL
from games.arcade_darts.art.room.places import BOARD_Y, FLOOR
from games.arcade_darts.layout import grid, pixel_size
from retro import Box, Canvas, clouds, grain

_DADO = 0.585
_PANEL_WIDTH = 75
_HORIZON = 200
"""These two are in millimetres of the picture."""


def draw_saloon(canvas: Canvas, middle: float, right: float) -> None:
    """The board hangs at `middle`, and nothing is painted beyond `right`."""
    pub.paper_wall(canvas, middle, canvas.box(0, 0, right, _DADO))
    _panelling(canvas, canvas.box(0, _DADO, right, FLOOR), middle)
    _floorboards(canvas, canvas.box(0, FLOOR, right, 1), middle)
    pub.hang_board(canvas, (middle, BOARD_Y), SMALL)
    _lamp(canvas, middle)
    _shelf(canvas, middle - 0.31, {"trophy": (-0.035, 0.5), "stout": (0.045, 0.6)})
    if right > middle + 0.4:
        _shelf(canvas, middle + 0.36, {"gin": (-0.05, 0.6), "vodka": (0, 0.6), "stout": (0.05, 0.6)})


def _from_middle(canvas: Canvas, middle: float) -> float:
    return canvas.point(middle, 0)[0] * pixel_size(canvas)[0]


def _panelling(canvas: Canvas, box: Box, middle: float) -> None:
    x, y = grid(canvas, box)
    x, y = x - _from_middle(canvas, middle), y - y[0]
    across = np.abs(x % _PANEL_WIDTH - _PANEL_WIDTH / 2)
    inside = np.minimum(_PANEL_WIDTH / 2 - 8 - across, 27 - np.abs(y - 47))
    relief = np.where(inside < 0, 1, np.where(inside < 4, np.where(y < 26, 0.3, 0.55), 0.86))
    relief[(inside >= 0) & (inside < 4) & (y > 69)] = 1.5
    rail = np.interp(y, (0, 3, 7, 9, 13, 14, 78, 81, 84), (1.9, 1.5, 1.1, 0.2, 0.5, 1, 1, 1.4, 0.6))
    lamplight = 0.2 + 0.3 / (1 + (x / 230) ** 2)
    canvas.paint(box, "oak", lamplight * rail * (relief + 0.3 * clouds(x / 4, y / 60)))


def _floorboards(canvas: Canvas, box: Box, middle: float) -> None:
    """They run towards the board, with the mat along them."""
    x, y = grid(canvas, box)
    x = x - _from_middle(canvas, middle)
    boards = x * 5 / (y - _HORIZON)
    shade = np.interp(y, (y[0, 0], y[0, 0] + 16, y[-1, 0]), (0.4, 1, 0.55)) / (1 + (x / 420) ** 2)
    wood = (0.56 + 0.16 * grain(np.floor(boards), 1)) * np.where(boards % 1 < 0.09, 0.45, 1)
    is_mat = (np.abs(boards) < 1.5) & (y > y[0, 0] + 8)
    mat = np.where(np.abs(np.abs(boards) - 1.28) < 0.06, 0.8, 0.3)
    canvas.paint(box, ("oak", "bottle"), np.where(is_mat, mat, wood) * shade, is_mat)


def _lamp(canvas: Canvas, middle: float) -> None:
    shade = canvas.box(middle - 0.075, 0, middle + 0.075, 0.052)
    x, y = np.linspace(-1, 1, shade.width), np.linspace(0, 1, shade.height)[:, None]
    side = x / (0.35 + 0.65 * np.sqrt(y))
    is_lip = y > 0.8
    light = np.where(is_lip, 1 - 0.5 * x * x, 0.62 - 0.42 * np.abs(side + 0.35))
    canvas.paint(shade, ("bottle", "gold"), light, is_lip, cover=np.abs(side) <= 1)


def _shelf(canvas: Canvas, x: float, props: dict[str, tuple[float, float]]) -> None:
    """Each prop has its place from the shelf's middle, and its size."""
    board = canvas.box(x - 0.09, 0.2, x + 0.09, 0.218)
    canvas.shadow(board, 2 * canvas.dot[0], 4 * canvas.dot[1])
    pub.plank(canvas, board, 0.6)
    for name, (aside, size) in props.items():
        pub.stand(canvas, name, x + aside, 0.2, size)
