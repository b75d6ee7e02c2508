"""The screen of a classic program: Borland's, or WinBGIm's once the program has shown that it was written for that."""

import copy
import dataclasses
from typing import Any

from retro.classic.screens.rgb_colors import RgbColors, is_rgb
from retro.draw.box import Box
from retro.files import StrPath
from retro.native.parameters import SHORT_MAX, SHORT_MIN
from retro.video.arguments import image_array, integer, integers, shorts
from retro.video.constants import Direction, FillStyle, Justify, PutOp, Thickness
from retro.video.modes import MODES, Mode
from retro.video.palette import builtin_palette
from retro.video.screen import Screen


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

    def __init__(
        self, mode: str | Mode, *, font_folder: StrPath | None = None, may_become_winbgim: bool = False
    ) -> None:
        self.is_winbgim = isinstance(mode, WindowMode)
        self.may_become_winbgim = may_become_winbgim
        self._has_sixteen_numbers = False
        self._paper = 0
        self._user_fonts: list[StrPath] = []
        self._user_size = (1, 1, 1, 1)
        self._font_folder = font_folder
        super().__init__(mode, font_folder=font_folder)
        self.rgb_colors = RgbColors(self)

    # Colours and places, as a program gives them

    def register_for(self, color: Any) -> Any:
        """Takes a colour's number, or what `COLOR` made."""
        if is_rgb(color):
            if self.may_become_winbgim:
                self.become_winbgim()
            return self.rgb_colors.register(int(color))
        return integer("color", color) & 15 if self._has_sixteen_numbers else color

    def in_16_bits(self, coordinate: int) -> int:
        """Borland's `int` wrapped round. WinBGIm's had 32 bits, so what is far off the screen stays there."""
        if self.is_winbgim:
            return max(SHORT_MIN, min(coordinate, SHORT_MAX))
        return (coordinate - SHORT_MIN & 0xFFFF) + SHORT_MIN

    def become_winbgim(self) -> None:
        """Gains 240 registers for RGB colours. What has been drawn and set stays, in this same object."""
        old = copy.copy(self)
        self.is_winbgim, self.may_become_winbgim, self._has_sixteen_numbers = True, False, True
        wider = dataclasses.replace(old.mode, colors=256, registers=256, gun_bits=8, chipset="vga")
        Screen.__init__(self, wider, font_folder=self._font_folder)
        self.rgb_colors, self._user_fonts = RgbColors(self), []
        for entry, guns in enumerate(builtin_palette("ega") >> 2):
            self.setrgbpalette(entry, *guns)
        self.setallpalette(old.getpalette())
        self.setcolors(old.getcolors())
        self._take_settings(old)
        if background := old.getbkcolor():
            self.setpalette(0, 0)
            self.setbkcolor(background)
        active_page = old.getactivepage()
        for page in range(old.mode.pages):
            old.setactivepage(page)
            self.setactivepage(page)
            self.pixels = old.pixels + (old.pixels == 0) * self._paper
        self.setactivepage(active_page)

    def _take_settings(self, old: "ClassicScreen") -> None:
        self.setvisualpage(old.getvisualpage())
        self.setviewport(*old.getviewsettings())
        self.moveto(old.getx(), old.gety())
        self.setaspectratio(*old.getaspectratio())
        self.setcolor(old.getcolor() & 15)
        self.setwritemode(old.getwritemode())
        self.setlinestyle(*old.getlinesettings())
        fill, text = old.getfillsettings(), old.gettextsettings()
        self.setfillpattern(old.getfillpattern(), fill.color & 15)
        if fill.pattern != FillStyle.USER_FILL:
            self.setfillstyle(fill.pattern, fill.color & 15)
        for name in old._user_fonts:
            self.installuserfont(name)
        self.setusercharsize(*old._user_size)
        self.settextstyle(text.font, text.direction, text.charsize)
        self.settextjustify(text.horiz, text.vert)

    def installuserfont(self, name: StrPath) -> int:
        number = super().installuserfont(name)
        self._user_fonts.append(name)
        return number

    def setusercharsize(self, multx: int, divx: int, multy: int, divy: int) -> None:
        super().setusercharsize(multx, divx, multy, divy)
        self._user_size = (multx, divx, multy, divy)

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._paper = 0
        if self._has_sixteen_numbers:
            self.setallpalette(Screen(MODES["vga"]).getpalette())

    def getmaxcolor(self) -> int:
        return 15 if self._has_sixteen_numbers else super().getmaxcolor()

    # Where WinBGIm differs

    def setbkcolor(self, color: int) -> None:
        if self.is_winbgim:
            self._paper = integer("color", color) & 0xFF
        else:
            super().setbkcolor(color)

    def getbkcolor(self) -> int:
        return self._paper if self.is_winbgim else super().getbkcolor()

    def setfillstyle(self, pattern: int, color: int) -> None:
        if self._paper and integer("pattern", pattern) == FillStyle.EMPTY_FILL:
            pattern, color = FillStyle.SOLID_FILL, self._paper
        super().setfillstyle(pattern, color)

    def setlinestyle(self, linestyle: int, upattern: int = 0, thickness: int = Thickness.NORM_WIDTH) -> None:
        if self.is_winbgim:
            thickness = min(integer("thickness", thickness), int(Thickness.THICK_WIDTH))
        super().setlinestyle(linestyle, upattern, thickness)

    def setviewport(self, left: int, top: int, right: int, bottom: int, clip: int = 1) -> None:
        if self.is_winbgim:
            right, bottom = map(min, integers(right=right, bottom=bottom), (self.getmaxx(), self.getmaxy()))
        super().setviewport(left, top, right, bottom, clip)

    def lineto(self, x: int, y: int) -> None:
        if self.is_winbgim:
            self.moveto(self.getx(), self.gety())  # BGI would start wherever a curve or text had ended
        super().lineto(x, y)

    def cleardevice(self) -> None:
        super().cleardevice()
        if self._paper:
            self.pixels.fill(self._paper)

    def clearviewport(self) -> None:
        super().clearviewport()
        if self._paper:
            self.pixels[Box(*self.getviewsettings()[:4]).slices] = self._paper

    def putimage(self, left: int, top: int, bitmap: Any, op: int = PutOp.COPY_PUT) -> None:
        if self.is_winbgim:
            (x, y), window = shorts(left=left, top=top), self._clip_window()
            left, top = max(x, window.left), max(y, window.top)
            rows, columns = slice(top - y, max(window.bottom + 1 - y, 0)), slice(left - x, max(window.right + 1 - x, 0))
            bitmap = image_array("bitmap", bitmap)[rows, columns]
        super().putimage(left, top, bitmap, op)

    def outtextxy(self, x: int, y: int, textstring: str | bytes) -> None:
        if not self.is_winbgim:
            super().outtextxy(x, y, textstring)
            return
        x, y = shorts(x=x, y=y)
        box, window, view = self._text_box(x, y, textstring), self._clip_window(), self.getviewsettings()
        visible = Box(*map(max, box[:2], window[:2]), *map(min, box[2:], window[2:]))
        if visible.width <= 0 or visible.height <= 0:
            return
        on_screen = visible.moved(view.left, view.top)
        self.pixels[on_screen.slices] = self._paper
        if self._typesetter.stroked is None:
            super().outtextxy(x, y, textstring)
            return
        cursor = self.getx(), self.gety()
        self.setviewport(*on_screen)
        self._fit_strokes(box.moved(-visible.left, -visible.top), textstring)
        self.setviewport(*view)
        self.moveto(*cursor)

    def _fit_strokes(self, box: Box, text: str | bytes) -> None:
        """BGI's accents and tails reached beyond `textheight`. Windows' lay inside it, so new text left no trace."""
        typesetter, settings = self._typesetter, self.gettextsettings()
        assert typesetter.stroked is not None
        heights, scale = typesetter.stroked.strokes[:, 1], typesetter._scale
        highest, rows = int(heights.max(initial=1)), typesetter.height() - 1
        span = highest - int(heights.min(initial=0))
        ascent = highest * rows // span
        typesetter._scale = (*scale[:2], rows, span)
        typesetter.justify(Justify.LEFT_TEXT, Justify.BOTTOM_TEXT)
        if settings.direction == Direction.HORIZ_DIR:
            x, y = box.left, box.top + ascent
        else:
            x, y = box.left + ascent - typesetter.height(), box.bottom
        super().outtextxy(self.in_16_bits(x), self.in_16_bits(y), text)
        typesetter._scale = scale
        typesetter.justify(settings.horiz, settings.vert)

    def _clip_window(self) -> Box:
        """What drawing is clipped to, from the viewport's corner."""
        view = self.getviewsettings()
        return (Box(*view[:4]) if view.clip else Box(0, 0, self.getmaxx(), self.getmaxy())).moved(-view.left, -view.top)

    def _text_box(self, x: int, y: int, text: str | bytes) -> Box:
        font, direction, _, horiz, vert = self.gettextsettings()
        length, height, is_centred = self.textwidth(text), self.textheight(text), horiz == Justify.CENTER_TEXT
        if direction == Direction.HORIZ_DIR or not (font or direction == Direction.VERT_DIR):
            left, top = x - length * horiz // 2 + is_centred, y - height * (2 - vert) // 2
            return Box(left, top, left + length - 1, top + height - 1)
        left = x - (height * horiz // 2 if font or is_centred else height) + is_centred
        top = y + length * vert // 2 - length + bool(font)
        return Box(left, top, left + height - 1, top + length - 1)
