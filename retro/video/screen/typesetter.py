"""Measuring and drawing text: in BGI's bitmap and stroked fonts, and in the character cells of the text modes."""

from pathlib import Path

import numpy as np

from retro.video.constants import Direction, Justify, TextSettings
from retro.video.fonts import StrokedFont, cell_font
from retro.video.fonts.numbering import NumberedFonts
from retro.video.screen.surface import Surface

Scale = tuple[int, ...]
"""A multiplier and a divisor across, then the same down."""

_STROKED_SCALES = ((3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1))
_DEFAULT_TEXT = TextSettings(0, 0, 1, int(Justify.LEFT_TEXT), int(Justify.TOP_TEXT))


class Typesetter:
    """Text comes as codes of code page 437."""

    def __init__(self, surface: Surface, font_folder: Path | None) -> None:
        self._surface = surface
        self.fonts = NumberedFonts(font_folder)
        self._user_scale: Scale = (1, 1, 1, 1)
        self.reset()

    def reset(self) -> None:
        """The fonts that were installed stay, and so does the user's scale."""
        self.stroked: StrokedFont | None = None
        """None for the bitmap font."""
        self._use(_DEFAULT_TEXT)
        self._scale: Scale = _STROKED_SCALES[0] * 2

    def _use(self, settings: TextSettings) -> None:
        self.settings, pen = settings, self._surface.pen
        size = settings.charsize or 1
        pen.text_across, pen.text_down = size, size + (size > 1 and self._surface.driver.heightens_large_text)
        pen.text_stroked, pen.text_direction = self.stroked is not None, settings.direction
        pen.text_horiz, pen.text_vert = settings.horiz, settings.vert

    def choose(self, font: int, direction: int, size: int) -> bool:
        """Returns whether a stroked font had to be loaded."""
        is_another = font != self.settings.font
        if is_another:
            self.stroked = self.fonts.load(font) if font else None
        self._use(TextSettings(font, direction, size, self.settings.horiz, self.settings.vert))
        self._scale = _STROKED_SCALES[min(size, len(_STROKED_SCALES)) - 1] * 2 if size else self._user_scale
        return is_another and self.stroked is not None

    def set_user_scale(self, scale: Scale) -> None:
        self._scale = self._user_scale = scale

    def justify(self, horiz: int, vert: int) -> None:
        self._use(TextSettings(*self.settings[:3], horiz, vert))

    def width(self, codes: bytes) -> int:
        if self.stroked is None:
            return 8 * self._surface.pen.text_across * len(codes)
        total = int(self.stroked.widths.take(np.frombuffer(codes, np.uint8)).sum())
        return total * self._scale[0] // self._scale[1]

    def height(self) -> int:
        if self.stroked is None:
            return 8 * self._surface.pen.text_down
        return (self.stroked.top - self.stroked.bottom) * self._scale[2] // self._scale[3]

    def write(self, x: int, y: int, codes: bytes) -> None:
        surface, font = self._surface, self.stroked
        if font is None:
            surface.kernels.bitmap_text(surface.pixels, surface.pen, surface.glyphs, x, y, codes)
            return
        _, direction, _, horiz, vert = self.settings
        width, height = self.width(codes), self.height()
        if direction != Direction.HORIZ_DIR:
            x, y = x + height - height * horiz // 2 + (horiz == 1), y + width * vert // 2
        else:
            x, y = x - width * horiz // 2 + (horiz == 1), y + height * vert // 2
        self._stroke(font, x, y, codes, self._scale)

    def write_fitted(self, left: int, top: int, codes: bytes) -> None:
        """Stroked text by its top left corner, made short enough for its accents and tails to lie within `height`."""
        font = self.stroked
        assert font is not None
        heights, rows = font.strokes[:, 1], self.height() - 1
        highest = int(heights.max(initial=1))
        span = highest - int(heights.min(initial=0))
        ascent, scale = highest * rows // span, (*self._scale[:2], rows, span)
        if self.settings.direction == Direction.HORIZ_DIR:
            self._stroke(font, left, top + ascent, codes, scale)
        else:
            self._stroke(font, left + ascent, top + self.width(codes) - 1, codes, scale)

    def _stroke(self, font: StrokedFont, x: int, y: int, codes: bytes, scale: Scale) -> None:
        """From the start of the baseline."""
        surface, ratios = self._surface, np.array(scale, np.int64)
        surface.kernels.stroked_text(surface.pixels, surface.pen, font.starts, font.strokes, codes, x, y, ratios)

    def write_cells(self, x: int, y: int, codes: bytes, font: str, across: int, down: int) -> None:
        surface = self._surface
        surface.kernels.cell_text(surface.pixels, surface.pen, cell_font(font), codes, x, y, across, down)

    def fill_cells(self, x: int, y: int, count: int, font: str, across: int, down: int, index: int) -> None:
        """Paints the ground of that many cells."""
        surface, pen = self._surface, self._surface.pen
        color, pen.color = pen.color, index
        solid = np.full((1, cell_font(font).shape[1]), 0xFF, np.uint8)
        surface.kernels.cell_text(surface.pixels, pen, solid, bytes(count), x, y, across, down)
        pen.color = color
