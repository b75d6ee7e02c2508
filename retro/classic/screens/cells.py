"""Where characters go. An attribute is a byte: blink, three bits of background and four of foreground."""

import dataclasses
import sys
from typing import Protocol

import numpy as np

from retro.classic.screens.classic_screen import WindowMode
from retro.draw.box import Box
from retro.video.fonts import cell_font
from retro.video.fonts.cp437 import GLYPHS
from retro.video.gamut import Bytes
from retro.video.modes import MODES, Mode
from retro.video.scanout import Frame
from retro.video.screen import Screen, freeze

NORMAL = 0x07
BLINK = 0x80
SPACE = 0x20
TEXT = "text"
"""The name of the text screen's mode."""

_CELL_WIDTH = 8
# A VGA turns the cursor on or off every 8 frames of 70 a second, and blinking characters every 16.
_CURSOR_MILLISECONDS = 8000 / 70
_TEXT_LINES = 400


class Cells(Protocol):
    """An attribute of None is that of DOS's own output, which has no colours."""

    columns: int
    rows: int

    def put(self, column: int, row: int, code: int, attribute: int | None) -> None: ...

    def clear(self, area: Box, attribute: int | None) -> None: ...

    def copy(self, area: Box, rows_down: int) -> None: ...


def _glyphs(height: int) -> Bytes:
    """[256, height, 8] dots."""
    return np.unpackbits(cell_font(f"8x{height}")[..., None], axis=2)


def _pixels_of(area: Box, cell_height: int) -> tuple[slice, slice]:
    left, top, right, bottom = area
    return np.s_[top * cell_height : (bottom + 1) * cell_height, left * _CELL_WIDTH : (right + 1) * _CELL_WIDTH]


class GraphicsCells:
    """The BIOS draws on the visible picture itself, and takes no notice of BGI's settings."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        height = screen.mode.height
        self._height = 16 if height >= 400 or isinstance(screen.mode, WindowMode) else 14 if height > 300 else 8
        self._glyphs = _glyphs(self._height)
        # Hercules is two lines short of its 25th row.
        self.columns, self.rows = max(screen.mode.width // _CELL_WIDTH, 1), max((height + 2) // self._height, 1)

    def put(self, column: int, row: int, code: int, attribute: int | None) -> None:
        cell = self._screen.pixels[_pixels_of(Box(column, row, column, row), self._height)]
        dots = self._glyphs[code, : len(cell), : cell.shape[1]] * self._index(15 if attribute is None else attribute)
        cell[:] = cell ^ dots if (attribute or 0) & BLINK else dots

    def clear(self, area: Box, attribute: int | None) -> None:
        """With an attribute, the BIOS takes it for a colour."""
        self._screen.pixels[_pixels_of(area, self._height)] = self._index(attribute or 0)

    def copy(self, area: Box, rows_down: int) -> None:
        pixels = self._screen.pixels
        source, target = (pixels[_pixels_of(box, self._height)] for box in (area, area.moved(0, rows_down)))
        target[: len(source)] = source[: len(target)].copy()

    def _index(self, attribute: int) -> int:
        return min(attribute & 15, self._screen.getmaxcolor())


def text_mode(columns: int) -> Mode:
    return dataclasses.replace(MODES["vga"], name=TEXT, width=columns * _CELL_WIDTH, height=_TEXT_LINES)


class TextCells:
    """A VGA's text screen, which has 400 lines however many characters they hold."""

    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows, self._height = columns, rows, _TEXT_LINES // rows
        self.screen = Screen(text_mode(columns))
        self._glyphs = _glyphs(self._height)
        self._cells = np.tile(np.array([SPACE, NORMAL], np.uint8), (self.rows, self.columns, 1))

    def put(self, column: int, row: int, code: int, attribute: int | None) -> None:
        self._cells[row, column] = code, self._cells[row, column, 1] if attribute is None else attribute
        self._show(Box(column, row, column, row))

    def clear(self, area: Box, attribute: int | None) -> None:
        self._cells[area.slices] = SPACE, NORMAL if attribute is None else attribute
        self._show(area)

    def copy(self, area: Box, rows_down: int) -> None:
        target = area.moved(0, rows_down)
        self._cells[target.slices] = self._cells[area.slices].copy()
        self._show(target)

    def read(self, area: Box) -> bytearray:
        """As in video memory: a character and then its attribute, row by row."""
        return bytearray(self._cells[area.slices].tobytes())

    def write(self, area: Box, memory: bytes) -> None:
        self._cells[area.slices] = np.frombuffer(memory, np.uint8).reshape(area.height, area.width, 2)
        self._show(area)

    def frame(self, milliseconds: float, cursor: tuple[int, int] | None) -> Frame:
        """With the blinking that the card adds."""
        frame, beat = freeze(self.screen), int(milliseconds / _CURSOR_MILLISECONDS)
        pixels = (
            np.frombuffer(frame.indices, np.uint8).reshape(self.rows, self._height, self.columns, _CELL_WIDTH).copy()
        )
        attributes = self._cells[..., 1]
        if beat & 2:
            rows, columns = np.nonzero(attributes & BLINK)
            pixels[rows, :, columns] = (attributes[rows, columns] >> 4 & 7)[:, None, None]
        if cursor and not beat & 1:
            pixels[cursor[1], -3:-1, cursor[0]] = attributes[cursor[1], cursor[0]] & 15
        return frame._replace(indices=pixels.tobytes())

    def print(self) -> None:
        text = "\n".join("".join(GLYPHS[code] for code in row).rstrip() for row in self._cells[..., 0]).strip("\n")
        if text and sys.stdout:
            print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))

    def _show(self, area: Box) -> None:
        codes, attributes = self._cells[area.slices].transpose(2, 0, 1)
        dots, attributes = self._glyphs[codes], attributes[..., None, None]
        colored = np.where(dots, attributes & 15, attributes >> 4 & 7).transpose(0, 2, 1, 3)
        self.screen.pixels[_pixels_of(area, self._height)] = colored.reshape(-1, _CELL_WIDTH * area.width)
