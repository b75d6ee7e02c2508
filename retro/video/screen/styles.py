"""The drawing colour, line style, write mode and fill."""

from collections.abc import Iterable
from itertools import islice

from retro.video.arguments import integer
from retro.video.constants import Color, FillSettings, FillStyle, LineSettings, LineStyle, Thickness
from retro.video.modes import Mode
from retro.video.pen import SOLID_FILL_BITS, SOLID_LINE_BITS
from retro.video.screen.surface import Surface

_LINE_BITS = (SOLID_LINE_BITS, 0xCCCC, 0xFC78, 0xF8F8)
_FILL_ROWS = (
    "00 00 00 00 00 00 00 00",
    "FF FF FF FF FF FF FF FF",
    "FF FF 00 00 FF FF 00 00",
    "01 02 04 08 10 20 40 80",
    "E0 C1 83 07 0E 1C 38 70",
    "F0 78 3C 1E 0F 87 C3 E1",
    "A5 D2 69 B4 5A 2D 96 4B",
    "FF 88 88 88 FF 88 88 88",
    "81 42 24 18 18 24 42 81",
    "CC 33 CC 33 CC 33 CC 33",
    "80 00 08 00 80 00 08 00",
    "88 00 22 00 88 00 22 00",
)


def _pack_rows(rows: Iterable[int]) -> int:
    return int.from_bytes(bytes(rows), "little", signed=True)


_FILL_BITS = tuple(_pack_rows(bytes.fromhex(rows)) for rows in _FILL_ROWS)
_LOW_NIBBLES = 0x0F0F0F0F0F0F0F0F
_ALWAYS_ZERO, _ALWAYS_ONE = bytes(256), bytes([1] * 256)


class Styles(Surface):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        top = self._max_color
        self._indices = bytes(min(color, top) if mode.fixed_colors else color & top for color in range(256))
        """The index that each colour draws."""

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._user_pattern: tuple[int, ...] = (0xFF,) * 8
        self._pen.xor = 0
        self.setcolor(min(Color.WHITE, self._max_color))
        self.setlinestyle(LineStyle.SOLID_LINE)
        self.setfillstyle(FillStyle.SOLID_FILL, self._color)

    def setcolor(self, color: int) -> None:
        """Sets the colour of lines, outlines and text.

        One that the mode lacks loses its high bits, or in two and four colours becomes the highest.
        """
        self._color = integer("color", color) & 0xFF
        self._pen.color = index = self._indices[self._color]
        self._pen.dot_color = self._color & 1 if self._max_color == 1 else index

    def getcolor(self) -> int:
        """The low eight bits of the colour last given to `setcolor`."""
        return self._color

    def setwritemode(self, mode: int) -> None:
        """XOR_PUT affects lines, outlines made of lines, and stroked text."""
        self._pen.xor = integer("mode", mode) & 1

    def getwritemode(self) -> int:
        """COPY_PUT or XOR_PUT."""
        return self._pen.xor

    def setlinestyle(self, linestyle: int, upattern: int = 0, thickness: int = Thickness.NORM_WIDTH) -> None:
        """Sets the dashes and the thickness, 1 or 3. The 16 bits of `upattern` count only for USERBIT_LINE."""
        style, bits = integer("linestyle", linestyle), integer("upattern", upattern) & 0xFFFF
        thickness = integer("thickness", thickness)
        if self._accepts(0 <= style <= len(_LINE_BITS) and 0 <= thickness <= Thickness.THICK_WIDTH):
            self._line = (style, bits, thickness)
            self._pen.line_bits = _LINE_BITS[style] if style < len(_LINE_BITS) else bits
            self._pen.thick = thickness == Thickness.THICK_WIDTH

    def getlinesettings(self) -> LineSettings:
        """The line style, user pattern and thickness."""
        return LineSettings(*self._line)

    def setfillstyle(self, pattern: int, color: int) -> None:
        """Sets one of BGI's twelve patterns and its colour. A pattern's clear bits paint colour 0."""
        pattern, color = integer("pattern", pattern), integer("color", color)
        if self._accepts(0 <= pattern < len(_FILL_BITS)):
            self._set_fill(pattern, _FILL_BITS[pattern], color)

    def setfillpattern(self, upattern: Iterable[int], color: int) -> None:
        """Eight rows of eight bits, the high bit leftmost."""
        if not isinstance(upattern, Iterable):
            raise TypeError(f"upattern must be eight integers, not {type(upattern).__name__}")
        rows, color = tuple(integer("upattern", row) & 0xFF for row in islice(upattern, 9)), integer("color", color)
        if len(rows) != 8:
            raise ValueError(f"upattern must have eight rows, not {len(rows) if len(rows) < 8 else 'more'}")
        if self._accepts(color & 0xFF <= self._max_color):
            self._user_pattern = rows
            self._set_fill(FillStyle.USER_FILL, _pack_rows(rows), color)

    def _set_fill(self, style: int, bits: int, color: int) -> None:
        if self._max_color == 3:  # CGA's driver swaps the halves of each row, and takes no fill for a solid one in 0
            bits = (
                SOLID_FILL_BITS
                if style == FillStyle.EMPTY_FILL
                else bits >> 4 & _LOW_NIBBLES | (bits & _LOW_NIBBLES) << 4
            )
        self._fill_style, self._fill_color = style, color & 0xFF
        self._pen.fill_bits, self._pen.fill_color = bits, self._fill_indices()[color & 0xFF]

    def _fill_indices(self) -> bytes:
        """The index that each colour fills with. In two colours a pattern is painted in 1, whatever its colour."""
        if self._fill_style == FillStyle.EMPTY_FILL:
            return _ALWAYS_ZERO
        return _ALWAYS_ONE if self._max_color == 1 and self._fill_style > FillStyle.SOLID_FILL else self._indices

    def getfillsettings(self) -> FillSettings:
        """The fill's pattern number and colour."""
        return FillSettings(self._fill_style, self._fill_color)

    def getfillpattern(self) -> tuple[int, ...]:
        """The last pattern given to `setfillpattern`."""
        return self._user_pattern
