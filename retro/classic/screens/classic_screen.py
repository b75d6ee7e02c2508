"""The screen of a classic program: Borland's, or WinBGIm's once the program has shown that it was written for that."""

import dataclasses
from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from retro.classic.screens.c_adapter import CAdapter
from retro.classic.screens.rgb_colors import STANDARD_COLORS, RgbColors, indices_in, is_rgb
from retro.draw.box import Box
from retro.video.arguments import integer, short_rows, text_codes
from retro.video.constants import Direction, FillStyle, Justify, PutOp, Thickness, ViewSettings
from retro.video.fonts.numbering import NumberedFonts
from retro.video.gamut import Bytes
from retro.video.modes import Mode
from retro.video.screen import Screen, figures


class WindowMode(Mode):
    """What `initwindow` opens."""

    @property
    def picture_aspect(self) -> float:
        """Its pixels are square."""
        return self.width / self.height


class ClassicScreen(Screen):
    """WinBGIm drew with Windows' own calls, so a few of its rules are not BGI's.

    Its background is no palette register, but only the colour that clearing paints and that text is written on. Images
    and viewports are cut at the screen's edge, where BGI refused them.
    """

    _adapter: CAdapter

    def __init__(
        self, mode: str | Mode, fonts: NumberedFonts | None = None, *, may_become_winbgim: bool = False
    ) -> None:
        super().__init__(mode)
        self.is_winbgim = isinstance(mode, WindowMode)
        self.may_become_winbgim = may_become_winbgim
        self.rgb_colors = RgbColors(self, self._registers_in_use)
        self._numbered_colors = self.mode.colors
        """How many a program can name without `COLOR`."""
        self._adapter = CAdapter(self._register_for)
        self._adapter.wraps_round = not self.is_winbgim
        if fonts:
            self._typesetter.fonts = fonts

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._paper = self._paper_as_given = 0
        self._fills_with_paper = False

    # RGB colours

    def become_winbgim(self) -> None:
        """Gains 240 registers for RGB colours. All that has been drawn and set stays as it is."""
        self.is_winbgim, self.may_become_winbgim, self._adapter.wraps_round = True, False, False
        self._deepen(dataclasses.replace(self.mode, colors=256, registers=256, gun_bits=8, chipset="vga"))
        self.rgb_colors = RgbColors(self, self._registers_in_use)
        if background := super().getbkcolor():  # BGI showed colour 0 as that one, where WinBGIm paints with it
            self.setpalette(0, 0)
            self._set_paper(background)
            pages = self._surface.pages
            pages[pages == 0] = background

    @property
    def _has_gained_registers(self) -> bool:
        return self.mode.colors > self._numbered_colors

    def _register_for(self, color: int) -> int:
        if not is_rgb(color):
            return color % self._numbered_colors if self._has_gained_registers else color
        if self.may_become_winbgim:
            self.become_winbgim()
        return self.rgb_colors.register(color)

    def _registers_in_use(self) -> list[int]:
        return [*indices_in(self._surface.pages), self._style.color, self._style.fill_color, self._paper]

    def getimage(self, left: int, top: int, right: int, bottom: int) -> Bytes:
        image = super().getimage(left, top, right, bottom)
        self.rgb_colors.keep(image)
        return image

    def put_pixel_of_any_color(self, x: float, y: float, color: float) -> None:
        """`putpixel` goes straight to machine code, which knows only registers."""
        register = self._adapter.color("color", color)
        self._surface.put_pixel(self._adapter.place("x", x), self._adapter.place("y", y), register)

    def getmaxcolor(self) -> int:
        return self._numbered_colors - 1

    # Where WinBGIm differs

    def setbkcolor(self, color: int) -> None:
        register = self._adapter.color("color", color)
        if self.is_winbgim:
            self._set_paper(register & 0xFF)
            self._paper_as_given = color
        else:
            super().setbkcolor(register)

    def _set_paper(self, register: int) -> None:
        self._paper = register
        if self._fills_with_paper:
            self._style.set_fill(FillStyle.SOLID_FILL if register else FillStyle.EMPTY_FILL, register)

    def getbkcolor(self) -> int:
        return self._paper if self.is_winbgim else super().getbkcolor()

    def setfillstyle(self, pattern: int, color: int) -> None:
        super().setfillstyle(pattern, color)
        self._fills_with_paper = self._style.fill_style == FillStyle.EMPTY_FILL
        if self._paper:
            self._set_paper(self._paper)

    def setfillpattern(self, upattern: Iterable[int], color: int) -> None:
        super().setfillpattern(upattern, color)
        self._fills_with_paper = False

    def setlinestyle(self, linestyle: int, upattern: int = 0, thickness: int = Thickness.NORM_WIDTH) -> None:
        if self.is_winbgim:
            thickness = min(integer("thickness", thickness), int(Thickness.THICK_WIDTH))
        super().setlinestyle(linestyle, upattern, thickness)

    def setviewport(self, left: int, top: int, right: int, bottom: int, clip: int = 1) -> None:
        if self.is_winbgim:
            right, bottom = self._adapter.places(right=right, bottom=bottom)
            right, bottom = min(right, self.getmaxx()), min(bottom, self.getmaxy())
        super().setviewport(left, top, right, bottom, clip)

    def lineto(self, x: int, y: int) -> None:
        if self.is_winbgim:
            self.moveto(self.getx(), self.gety())  # BGI would start wherever a curve or text had ended
        super().lineto(x, y)

    def fillpoly(self, polypoints: ArrayLike) -> None:
        if not self.is_winbgim:
            super().fillpoly(polypoints)
            return
        points = short_rows("polypoints", polypoints, 2, self._adapter.place_array)
        figures.path(self._surface, points, closed=True, filled=self._style.fill_style != FillStyle.EMPTY_FILL)

    def _slice_angles(self, start: int, end: int) -> tuple[int, int]:
        if not self.is_winbgim:
            return super()._slice_angles(start, end)
        return start % 360, start % 360 + ((end - start) % 360 or 360 * (end != start))

    def floodfill(self, x: int, y: int, border: int) -> None:
        """WinBGIm went by a pixel's colour, so `WHITE` and `COLOR(255, 255, 255)` are one border."""
        register, pixels = self._adapter.color("border", border) & 0xFF, self.pixels
        places = [(twin, pixels == twin) for twin in self.rgb_colors.twins(register)]
        for _, where in places:
            pixels[where] = register
        try:
            super().floodfill(x, y, border)
        finally:
            for twin, where in places:
                pixels[where] = twin

    def _note_clearing(self) -> None:
        self.rgb_colors.note_clearing()
        if is_rgb(self._paper_as_given):  # there may have been no room for it
            self.setbkcolor(self._paper_as_given)

    def cleardevice(self) -> None:
        super().cleardevice()
        self._note_clearing()
        if self._paper:
            self.pixels.fill(self._paper)

    def clearviewport(self) -> None:
        super().clearviewport()
        self._note_clearing()
        if self._paper:
            self.pixels[Box(*self.getviewsettings()[:4]).slices] = self._paper

    def _put_image(self, left: int, top: int, image: Bytes, op: int) -> None:
        if self.is_winbgim:
            _, (rows, columns) = self._surface.overlap(left, top, *image.shape)
            left, top, image = left + columns.start, top + rows.start, image[rows, columns]
        if op == PutOp.NOT_PUT and self._has_gained_registers:  # the sixteen are still one another's opposites
            image, op = np.where(image < STANDARD_COLORS, image ^ (STANDARD_COLORS - 1), image), PutOp.COPY_PUT
        super()._put_image(left, top, image, op)

    def outtextxy(self, x: int, y: int, textstring: str | bytes) -> None:
        if not self.is_winbgim:
            super().outtextxy(x, y, textstring)
            return
        surface, codes = self._surface, text_codes("textstring", textstring)
        x, y = self._adapter.places(x=x, y=y)
        box = self._text_box(x, y, codes)
        (rows, columns), (box_rows, box_columns) = surface.overlap(box.left, box.top, box.height, box.width)
        surface.pixels[rows, columns] = self._paper
        if self._typesetter.stroked is None:
            super().outtextxy(x, y, codes)
        elif surface.pixels[rows, columns].size:
            # A stroke that left the background would never be painted over.
            view, cursor = surface.viewport, (self.getx(), self.gety())
            surface.set_viewport(ViewSettings(columns.start, rows.start, columns.stop - 1, rows.stop - 1, 1))
            self._typesetter.write_fitted(-box_columns.start, -box_rows.start, codes)
            surface.set_viewport(view)
            surface.move_cursor(*cursor)

    def _text_box(self, x: int, y: int, text: bytes) -> Box:
        """Where BGI would put text that is justified about the point."""
        font, direction, _, horiz, vert = self.gettextsettings()
        length, height, is_centred = self.textwidth(text), self.textheight(text), horiz == Justify.CENTER_TEXT
        if direction == Direction.HORIZ_DIR or not (font or direction == Direction.VERT_DIR):
            left, top = x - length * horiz // 2 + is_centred, y - height * (2 - vert) // 2
            return Box(left, top, left + length - 1, top + height - 1)
        left = x - (height * horiz // 2 if font or is_centred else height) + is_centred
        top = y + length * vert // 2 - length + bool(font)
        return Box(left, top, left + height - 1, top + length - 1)
