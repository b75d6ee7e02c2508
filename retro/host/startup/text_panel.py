"""Text-mode panels drawn with numpy alone, since the boot screen is up before any kernel is."""

from collections.abc import Sequence

import numpy as np

from retro.video.constants import Color
from retro.video.fonts import cell_font, encode
from retro.video.gamut import RGBI_COLORS, Bytes

_CELL_HEIGHT = 16

_RGBA = np.column_stack([RGBI_COLORS, np.full(16, 255, np.uint8)]).view(np.uint32)[:, 0]


class TextPanel:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self._codes = np.zeros((rows, columns), np.uint8)
        self._inks = np.zeros((rows, columns), np.uint8)

    def write(self, column: int, row: int, text: str, ink: Color) -> None:
        codes = list(encode(text)[: self.columns - column])
        self._codes[row, column : column + len(codes)] = codes
        self._inks[row, column : column + len(codes)] = ink

    def write_lines(self, column: int, row: int, lines: Sequence[str], ink: Color) -> None:
        for offset, line in enumerate(lines):
            self.write(column, row + offset, line, ink)

    def rgba(self) -> Bytes:
        dots = np.unpackbits(cell_font("8x16")[self._codes].transpose(0, 2, 1)[..., None], axis=3)
        packed = np.where(dots, _RGBA[self._inks][:, None, :, None], _RGBA[Color.BLACK])
        return np.ascontiguousarray(packed).view(np.uint8).reshape(self.rows * _CELL_HEIGHT, -1, 4)
