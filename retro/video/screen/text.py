"""BGI's bitmap and stroked text, and the character cells of the text modes."""

import os

import numpy as np

from retro.files import StrPath
from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.arguments import argument_error, integer, integers, shorts, within
from retro.video.constants import Direction, Font, GraphError, Justify, TextSettings
from retro.video.fonts import CELL_FONTS, StrokedFont, cell_font, encode, read_chr, stroked_font
from retro.video.modes import Mode
from retro.video.screen.styles import Styles

_STROKED_SCALES = ((3, 5), (2, 3), (3, 4), (1, 1), (4, 3), (5, 3), (2, 1), (5, 2), (3, 1), (4, 1))
_DEFAULT_TEXT = TextSettings(0, 0, 1, int(Justify.LEFT_TEXT), int(Justify.TOP_TEXT))


def _codes(name: str, text: str | bytes) -> bytes:
    if isinstance(text, str):
        return encode(text)
    if isinstance(text, bytes):
        return text
    raise TypeError(f"{name} must be a string, not {type(text).__name__}")


class Text(Styles):
    def __init__(self, mode: Mode) -> None:
        super().__init__(mode)
        self._user_fonts: list[StrokedFont] = []
        self._user_scale = (1, 1, 1, 1)

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._stroked: StrokedFont | None = None
        self._use_text(_DEFAULT_TEXT)
        self._scale = _STROKED_SCALES[0] * 2

    def _use_text(self, text: TextSettings) -> None:
        self._text, pen = text, self._pen
        size = text.charsize or 1
        pen.text_across, pen.text_down = size, size + (size > 1 and self._mode.chipset == "hercules")
        pen.text_stroked, pen.text_direction = self._stroked is not None, text.direction
        pen.text_horiz, pen.text_vert = text.horiz, text.vert

    def installuserfont(self, name: StrPath) -> int:
        """Reads a CHR file, and returns its number for `settextstyle`."""
        if not isinstance(name, str | os.PathLike):
            raise TypeError(f"name must be a path, not {type(name).__name__}")
        self._user_fonts.append(read_chr(name))
        return len(Font) + len(self._user_fonts) - 1

    def settextstyle(self, font: int, direction: int = 0, charsize: int = 1) -> None:
        """With a stroked font, size 4 is its natural one and 0 the one from `setusercharsize`."""
        font, direction, size = integers(font=font, direction=direction, charsize=charsize)
        if not 0 <= font < len(Font) + len(self._user_fonts):
            self._error = GraphError.grInvalidFontNum
            font, direction, size = _DEFAULT_TEXT[:3]
        if not self._accepts(0 <= direction <= 3 and 0 <= size <= SHORT_MAX):
            return
        if font != self._text.font:
            self._stroked = self._find_stroked(font)
            if self._stroked:
                self._error = GraphError.grOk  # BGI reports the success of loading it
        self._use_text(TextSettings(font, direction, size, self._text.horiz, self._text.vert))
        self._scale = _STROKED_SCALES[min(size, len(_STROKED_SCALES)) - 1] * 2 if size else self._user_scale

    def _find_stroked(self, font: int) -> StrokedFont | None:
        if font >= len(Font):
            return self._user_fonts[font - len(Font)]
        return stroked_font(font) if font else None

    def setusercharsize(self, multx: int, divx: int, multy: int, divy: int) -> None:
        """Scales stroked fonts by `multx / divx` across and `multy / divy` down, at once and for size 0."""
        multx, divx, multy, divy = shorts(multx=multx, divx=divx, multy=multy, divy=divy)
        if self._accepts(min(multx, multy) >= 0 and min(divx, divy) > 0):
            self._scale = self._user_scale = (multx, divx, multy, divy)

    def settextjustify(self, horiz: int, vert: int) -> None:
        """Sets where the point lies in the text: 0 is its left or bottom, 1 its centre, 2 its right or top."""
        horiz, vert = integers(horiz=horiz, vert=vert)
        if self._accepts(0 <= horiz <= 2 and 0 <= vert <= 2):
            self._use_text(TextSettings(*self._text[:3], horiz, vert))

    def gettextsettings(self) -> TextSettings:
        """The font, direction, size and justification."""
        return self._text

    def textwidth(self, textstring: str | bytes) -> int:
        """The text's length in pixels, in the present font and size."""
        codes = _codes("textstring", textstring)
        if self._stroked is None:
            return 8 * self._pen.text_across * len(codes)
        total = int(self._stroked.widths.take(np.frombuffer(codes, np.uint8)).sum())
        return total * self._scale[0] // self._scale[1]

    def textheight(self, textstring: str | bytes) -> int:
        """The height in pixels of the present font and size, whatever the text."""
        _codes("textstring", textstring)
        if self._stroked is None:
            return 8 * self._pen.text_down
        return (self._stroked.top - self._stroked.bottom) * self._scale[2] // self._scale[3]

    def outtext(self, textstring: str | bytes) -> None:
        """Draws at the cursor, which moves on only past horizontal, left-justified text."""
        x, y = self._pen.cursor_x, self._pen.cursor_y
        self.outtextxy(x, y, textstring)
        if not self._text.direction and self._text.horiz == Justify.LEFT_TEXT:
            self._place_cursor(min(x + self.textwidth(textstring), SHORT_MAX), y)

    def outtextxy(self, x: int, y: int, textstring: str | bytes) -> None:
        """Draws text justified about the point. The cursor stays where it is."""
        codes = _codes("textstring", textstring)
        if self._stroked is not None:
            x, y = shorts(x=x, y=y)
            self._stroked_text(self._stroked, x, y, codes)
            return
        try:
            self._kernels.bitmap_text(self._pixels, self._pen, cell_font("bgi"), x, y, codes)
        except TypeError:
            raise argument_error(x=x, y=y) from None

    def _stroked_text(self, font: StrokedFont, x: int, y: int, codes: bytes) -> None:
        _, direction, _, horiz, vert = self._text
        width, height = self.textwidth(codes), self.textheight(codes)
        if direction == Direction.VERT_DIR:
            x, y = x + height - height * horiz // 2 + (horiz == 1), y + width * vert // 2
        else:
            x, y = x - width * horiz // 2 + (horiz == 1), y + height * vert // 2
        self._kernels.stroked_text(
            self._pixels, self._pen, font.starts, font.strokes, codes, x, y, np.array(self._scale, np.int64)
        )

    def celltext(
        self,
        x: int,
        y: int,
        text: str | bytes,
        font: str = "8x16",
        *,
        background: int | None = None,
        scale: tuple[int, int] = (1, 1),
    ) -> None:
        """Text-mode characters in the drawing colour, from their top left corner, clipped to the pixel.

        `font` is "8x8", "8x14", "8x16", "amiga" or "bgi". `scale` repeats each dot across and down.
        """
        x, y = within("x", x, SHORT_MIN, SHORT_MAX), within("y", y, SHORT_MIN, SHORT_MAX)
        try:
            across, down = scale
        except (TypeError, ValueError):
            raise TypeError(f"scale must be two integers, across and down, not {scale!r}") from None
        across, down = within("scale", across, 1, SHORT_MAX), within("scale", down, 1, SHORT_MAX)
        if not (isinstance(font, str) and font in CELL_FONTS):
            error = ValueError if isinstance(font, str) else TypeError
            raise error(f"font must be one of {', '.join(CELL_FONTS)}, not {font!r}")
        codes, glyphs, pen = _codes("text", text), cell_font(font), self._pen
        if background is not None:
            color, pen.color = pen.color, self._indices[integer("background", background) & 0xFF]
            solid = np.full((1, glyphs.shape[1]), 0xFF, np.uint8)
            self._kernels.cell_text(self._pixels, pen, solid, bytes(len(codes)), x, y, across, down)
            pen.color = color
        self._kernels.cell_text(self._pixels, pen, glyphs, codes, x, y, across, down)
