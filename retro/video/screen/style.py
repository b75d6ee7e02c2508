"""The drawing colour, line style and fill: as a program set them, and as the pen needs them."""

from retro.video.constants import Color, FillStyle, LineStyle, Thickness
from retro.video.pen import SOLID_LINE_BITS
from retro.video.screen.surface import Surface

_LINE_BITS = (SOLID_LINE_BITS, 0xCCCC, 0xFC78, 0xF8F8)
_ALWAYS_ZERO, _ALWAYS_ONE = bytes(256), bytes([1] * 256)


class Style:
    def __init__(self, surface: Surface) -> None:
        self._pen, self._driver = surface.pen, surface.driver
        self._fill_bits = [self._packed(rows) for rows in self._driver.fills]
        self.match_colors()
        self.reset()

    def match_colors(self) -> None:
        """Works out the index that each colour draws, for the depth that the pen has now."""
        self._max_color = top = self._pen.max_color
        self.indices = bytes(min(color, top) if self._driver.saturates else color & top for color in range(256))

    def reset(self) -> None:
        self.user_pattern = b"\xff" * 8
        self._pen.xor = 0
        self.set_color(min(Color.WHITE, self._max_color))
        self.set_line(int(LineStyle.SOLID_LINE), 0, int(Thickness.NORM_WIDTH))
        self.set_fill(int(FillStyle.SOLID_FILL), self.color)

    def set_color(self, color: int) -> None:
        self.color = color = color & 0xFF
        self._pen.color = index = self.indices[color]
        self._pen.dot_color = color & 1 if self._max_color == 1 else index

    def set_line(self, style: int, bits: int, thickness: int) -> None:
        self.line = (style, bits, thickness)
        self._pen.line_bits = _LINE_BITS[style] if style < len(_LINE_BITS) else bits
        self._pen.thick = thickness == Thickness.THICK_WIDTH

    def set_fill(self, style: int, color: int) -> None:
        """USER_FILL takes `user_pattern`."""
        self.fill_style, self.fill_color = style, color & 0xFF
        bits = self._fill_bits[style] if style < len(self._fill_bits) else self._packed(self.user_pattern)
        self._pen.fill_bits, self._pen.fill_color = bits, self.fill_indices()[color & 0xFF]

    def fill_indices(self) -> bytes:
        """The index that each colour fills with. In two colours a pattern is painted in 1, whatever its colour."""
        if self.fill_style == FillStyle.EMPTY_FILL:
            return _ALWAYS_ZERO
        return _ALWAYS_ONE if self._max_color == 1 and self.fill_style > FillStyle.SOLID_FILL else self.indices

    def _packed(self, rows: bytes) -> int:
        if self._driver.swaps_pattern_halves:
            rows = bytes(row >> 4 | row << 4 & 0xFF for row in rows)
        return int.from_bytes(rows, "little", signed=True)
