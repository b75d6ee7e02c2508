"""What every kind of PC has in common."""

from collections.abc import Callable

from retro.classic.pc.inputs import Inputs
from retro.classic.pc.last_shown import LastShown
from retro.video.modes import Mode
from retro.video.scanout import Frame
from retro.video.screen import Screen, freeze

FrameSource = Callable[[float], Frame]
"""What the monitor shows at so many milliseconds."""


class Pc:
    screen: Screen | None = None
    """The last screen that the program had."""
    closed = False
    """Whether the program is to end at its next call."""

    def __init__(self) -> None:
        self.inputs = Inputs()
        self.last_shown = LastShown()
        self.on_tick: Callable[[], None] | None = None
        """Called sixty times a second."""
        self._picture: FrameSource | None = None

    def switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        """Gets ready to `show` a screen of that mode."""

    def show(self, screen: Screen, picture: FrameSource | None = None) -> None:
        self.screen, self._picture = screen, picture or (lambda _: freeze(screen))

    def frame(self) -> Frame:
        assert self._picture is not None
        return self._picture(self.clock())

    def last_picture(self) -> Screen | None:
        """What the program left on the screen, or what it last showed if it has only cleared that since."""
        return self.last_shown.picture(self.screen)

    def largest_window(self) -> tuple[int, int]:
        """Without a desktop it is a fixed size, so that pictures are the same everywhere."""
        return 1280, 720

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
