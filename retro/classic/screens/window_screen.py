"""The screen that `initwindow` makes."""

from retro.video.arguments import integer
from retro.video.constants import FillStyle
from retro.video.modes import Mode
from retro.video.screen import Screen


class WindowMode(Mode):
    @property
    def picture_aspect(self) -> float:
        """Its pixels are square."""
        return self.width / self.height


class WindowScreen(Screen):
    """BGI's background was a palette register. WinBGIm's is only what clearing paints, so `BLACK` stays black."""

    def graphdefaults(self) -> None:
        super().graphdefaults()
        self._clearing_color = 0

    def setbkcolor(self, color: int) -> None:
        self._clearing_color = integer("color", color) & 0xFF

    def getbkcolor(self) -> int:
        return self._clearing_color

    def setfillstyle(self, pattern: int, color: int) -> None:
        if integer("pattern", pattern) == FillStyle.EMPTY_FILL and self._clearing_color:
            pattern, color = FillStyle.SOLID_FILL, self._clearing_color
        super().setfillstyle(pattern, color)

    def cleardevice(self) -> None:
        super().cleardevice()
        if self._clearing_color:
            self.pixels.fill(self._clearing_color)

    def clearviewport(self) -> None:
        super().clearviewport()
        left, top, right, bottom, _ = self.getviewsettings()
        self.pixels[top : bottom + 1, left : right + 1] = self._clearing_color
