"""What every kind of PC has in common."""

from collections.abc import Callable

from retro.classic.pc.inputs import Inputs
from retro.video.modes import Mode
from retro.video.scanout import Frame
from retro.video.screen import Screen, freeze

Picture = Callable[[float], Frame]
"""What the monitor shows at so many milliseconds."""


class Pc:
    screen: Screen | None = None
    """The last screen that the program had."""
    earlier_drawing: Screen | None = None
    """The graphics screen as the program left it, until it opens another."""
    closed = False
    """Whether the program is to end at its next call."""

    def __init__(self) -> None:
        self.inputs = Inputs()
        self.on_tick: Callable[[], None] | None = None
        """Called sixty times a second."""
        self._picture: Picture | None = None

    def switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        """Gets ready to `show` a screen of that mode."""

    def show(self, screen: Screen, picture: Picture | None = None) -> None:
        self.screen, self._picture = screen, picture or (lambda _: freeze(screen))

    def frame(self) -> Frame:
        assert self._picture is not None
        return self._picture(self.clock())

    def last_picture(self) -> Screen | None:
        """What the program left. An empty text screen does not count, if there was a drawing before it."""
        return self.screen if self.screen and self.screen.pixels.any() else self.earlier_drawing or self.screen

    def darken(self) -> None:
        """Shows nothing until the next `show`."""

    def close(self) -> None:
        """Switches the monitor off."""

    def clock(self) -> float:
        """In milliseconds."""
        raise NotImplementedError

    def poll(self) -> Inputs:
        """The program has looked at the keyboard or the mouse."""
        return self.inputs

    def kbhit(self) -> bool:
        return bool(self.poll().codes)

    def getch(self) -> int:
        raise NotImplementedError

    def delay(self, milliseconds: float) -> None:
        raise NotImplementedError

    def sound(self, hertz: float) -> None:
        raise NotImplementedError
