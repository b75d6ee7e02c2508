"""What the overlay is drawn with. It uses numpy alone, since a classic program's window loads no kernels."""

import functools
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from retro.draw.box import Box
from retro.machine.widgets import Area
from retro.video.fonts import cell_font, encode
from retro.video.gamut import Bytes

CELL_WIDTH, CELL_HEIGHT = 8, 16
HEADER_HEIGHT, FOOTER_HEIGHT, SHADOW = 36, 24, 6

# 0xRRGGBB, as in the launcher.
WHITE, TEXT, DIM, GOLD, RED = 0xFFFFFF, 0xC4CCE4, 0x7884AC, 0xF8D048, 0xFF7070
BLACK, WELL, SHADE, PLASTIC, LIT = 0x000000, 0x0A0E24, 0x161A30, 0x343C5C, 0x5C6894
STRIPES = (0xE8404C, 0xF08838, 0xF8D048, 0x58C068, 0x40A0E8)
CHOSEN = (0x4C7CE8, 0x203C9C)
"""The top and bottom of a highlight."""

_BODY = (0x1C2448, 0x0C1028)


def _guns(color: int) -> NDArray[np.float64]:
    return np.array([color >> 16, color >> 8 & 255, color & 255], np.float64)


@functools.lru_cache(maxsize=256)
def _dots(text: str) -> NDArray[np.bool_]:
    glyphs = cell_font("8x16")[list(encode(text))]
    return np.unpackbits(glyphs.T, axis=1).astype(np.bool_)


def shortened(text: str, columns: int) -> str:
    return text if len(text) <= columns else text[: columns - 2] + ".."


class Panel:
    """A raised plate with a shadow below it and to its right."""

    def __init__(self, width: int, height: int, *, shadow: int = SHADOW) -> None:
        self.box = Box(0, 0, width - 1, height - 1)
        self.rgba: Bytes = np.zeros((height + shadow, width + shadow, 4), np.uint8)
        self.rgba[shadow:, shadow:, 3] = 110
        self.fill(self.box, LIT, PLASTIC)
        self.fill(self.box.inset(1), *_BODY)

    def fill(self, box: Box, top: int, bottom: int | None = None) -> None:
        """With two colours, a gradient from one to the other."""
        area = self.rgba[box.top : box.bottom + 1, box.left : box.right + 1]
        rows = np.full((len(area), 1, 4), 255, np.uint8)
        rows[:, 0, :3] = np.linspace(_guns(top), _guns(top if bottom is None else bottom), len(area))
        area.view(np.uint32)[:] = rows.view(np.uint32)

    def bevel(self, box: Box, top: int, bottom: int | None = None, *, sunken: bool = False) -> None:
        upper, lower = (BLACK, PLASTIC) if sunken else (LIT, BLACK)
        self.fill(box, lower)
        self.fill(box._replace(right=box.right - 1, bottom=box.bottom - 1), upper)
        self.fill(box.inset(1), top, bottom)

    def text(self, text: str, box: Box, color: int, align: Literal["left", "center", "right"] = "left") -> Box:
        """One line, in the middle of the box's height. Returns what it covers."""
        dots = _dots(shortened(text, box.width // CELL_WIDTH))
        left = box.left + (box.width - dots.shape[1]) * ("left", "center", "right").index(align) // 2
        top = box.top + (box.height - CELL_HEIGHT + 1) // 2
        for offset, ink in ((1, BLACK), (0, color)):
            area = self.rgba[top + offset : top + offset + CELL_HEIGHT, left + offset : left + offset + dots.shape[1]]
            area[dots[: area.shape[0], : area.shape[1]]] = (*_guns(ink), 255)
        return Box(left, top, left + dots.shape[1] - 1, top + CELL_HEIGHT - 1)

    def picture(self, left: int, top: int, rgba: Bytes) -> None:
        self.rgba[top : top + rgba.shape[0], left : left + rgba.shape[1]] = rgba

    def header(self, title: str) -> None:
        """The title, and the console's five slanted stripes."""
        band = self.box.inset(1)._replace(bottom=HEADER_HEIGHT - 3)
        self.fill(band, BLACK)
        self.fill(band._replace(top=band.bottom + 1, bottom=band.bottom + 1), LIT)
        rows, columns = np.indices((band.height, band.width))
        stripe, across = np.divmod(columns + rows // 2 - (band.width - 58), 10)
        for number, color in enumerate(STRIPES):
            self.rgba[1 : band.bottom + 1, 1 : band.right + 1][(stripe == number) & (across < 8), :3] = _guns(color)
        self.text(title, band._replace(left=18, right=band.right - 74), WHITE)

    def footer(self, hints: dict[str, str]) -> list[Box]:
        """Keys and what they do. Returns the place of each pair."""
        band = self.box.inset(1)._replace(top=self.box.bottom - FOOTER_HEIGHT + 1)
        self.fill(band, BLACK)
        width = CELL_WIDTH * (sum(len(key) + len(action) + 3 for key, action in hints.items()) - 2)
        left = band.left + (band.width - width) // 2
        places = []
        for key, action in hints.items():
            first = self.text(key, band._replace(left=left), GOLD)
            last = self.text(action, band._replace(left=first.right + 1 + CELL_WIDTH), TEXT)
            places.append(band._replace(left=left, right=last.right))
            left = last.right + 1 + 2 * CELL_WIDTH
        return places

    def fractions(self, box: Box) -> Area:
        """The box as the mouse knows it."""
        height, width, _ = self.rgba.shape
        return box.left / width, box.top / height, (box.right + 1) / width, (box.bottom + 1) / height
