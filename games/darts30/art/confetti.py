"""One shower of paper, which is over within a few seconds."""

from random import Random

import numpy as np

from retro import Box, Canvas, FillStyle

_COLORS = ("yellow", "cyan", "red", "white", "green")


class Confetti:
    def __init__(self, looks: Random, pieces: int) -> None:
        draws = np.array([looks.random() for _ in range(3 * pieces)]).reshape(3, pieces)
        self._x, self._start, self._fall = draws[0], -0.02 - 0.8 * draws[1], 0.005 + 0.005 * draws[2]
        self._age = 0

    def advance(self) -> None:
        self._age += 1

    def draw(self, canvas: Canvas, behind: Box) -> None:
        whole, (across, down), piece = canvas.box(), canvas.dot, np.arange(len(self._x))
        flutter = abs((self._age // 4 + piece) % 8 - 4)
        x = (self._x * whole.width).astype(int) + flutter * across
        y = (np.minimum(self._start + self._fall * self._age, 1) * whole.height).astype(int)
        corners = np.stack([x, y, x + 2 * across - 1, y + flutter * down // 2], axis=1)
        shows = (corners[:, 2] < behind.left) | (x > behind.right) | (corners[:, 3] < behind.top)
        canvas.setfillstyle(FillStyle.SOLID_FILL, canvas.ink["white"])
        canvas.bars(corners[shows], np.array([canvas.ink[color] for color in _COLORS]).take(piece[shows], mode="wrap"))
