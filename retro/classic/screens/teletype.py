"""One cursor, and the two ways of writing at it: DOS's, which `printf` uses, and conio.h's or Crt's."""

from retro.classic.screens.cells import NORMAL, SPACE, Cells, GraphicsCells
from retro.draw.box import Box

_BELL, _BACKSPACE, _TAB, _LINE_FEED, _RETURN = 7, 8, 9, 10, 13
_TAB_STOP = 8
_CONIO_ROWS = 25


class Teletype:
    def __init__(self, cells: Cells) -> None:
        self.cells = cells
        self.column = self.row = 0
        self.attribute = NORMAL
        self.shows_cursor = True
        self._whole = Box(0, 0, cells.columns - 1, cells.rows - 1)
        # conio.h believes in 25 rows even on a VGA's graphics screen, which has 30.
        rows = min(cells.rows, _CONIO_ROWS) if isinstance(cells, GraphicsCells) else cells.rows
        self.largest_window = self._whole._replace(bottom=rows - 1)
        self.window = self.largest_window

    @property
    def cursor(self) -> tuple[int, int] | None:
        return (self.column, self.row) if self.shows_cursor else None

    def write(self, codes: bytes, *, colored: bool) -> None:
        for code in codes:
            if colored:
                self._write(code, self.window, self.attribute)
            elif code == _TAB:
                self.write(bytes([SPACE]) * (_TAB_STOP - self.column % _TAB_STOP), colored=False)
            else:
                if code == _LINE_FEED:
                    self.column = 0
                self._write(code, self._whole, None)

    def rub_out(self, *, colored: bool) -> None:
        """The character before the cursor, even at the end of the row above."""
        window = self.window if colored else self._whole
        if self.column > window.left:
            self.column -= 1
        elif self.row > window.top:
            self.column, self.row = window.right, self.row - 1
        self.cells.put(self.column, self.row, SPACE, self.attribute if colored else None)

    def scroll(self, area: Box, rows_down: int, attribute: int | None) -> None:
        """By one row, up or down."""
        kept = area._replace(top=area.top + 1) if rows_down < 0 else area._replace(bottom=area.bottom - 1)
        if kept.height > 0:
            self.cells.copy(kept, rows_down)
        emptied = area.bottom if rows_down < 0 else area.top
        self.cells.clear(area._replace(top=emptied, bottom=emptied), attribute)

    def _write(self, code: int, window: Box, attribute: int | None) -> None:
        if code == _RETURN:
            self.column = window.left
        elif code == _BACKSPACE:
            self.column = max(self.column - 1, window.left)
        elif code == _LINE_FEED:
            self._down(window, attribute)
        elif code != _BELL:
            self.cells.put(self.column, self.row, code, attribute)
            if self.column < window.right:
                self.column += 1
            else:
                self.column = window.left
                self._down(window, attribute)

    def _down(self, window: Box, attribute: int | None) -> None:
        if self.row < window.bottom:
            self.row += 1
        else:
            self.scroll(window, -1, attribute)
