"""The one PC that a classic program's functions act on, and the screen that it is showing."""

import atexit
import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass, field

from retro.bgi.rgb_colors import RgbColors
from retro.bgi.text.cells import GraphicsCells, TextCells
from retro.bgi.text.teletype import Teletype
from retro.errors import RetroError
from retro.host.classic.desktop import DesktopPc
from retro.host.classic.headless import HeadlessPc
from retro.host.classic.pc import Pc
from retro.reporting import say
from retro.video.constants import GraphError
from retro.video.drivers import DRIVER_MODES, VGA
from retro.video.modes import Mode, find_mode
from retro.video.screen import Screen


class NoGraphicsExit(RetroError, SystemExit):  # noqa: N818 - it ends the program, as SystemExit does
    """The program drew after `initgraph` had failed. The cause has been reported, so it needs no traceback."""


@dataclass
class Computer:
    pc: Pc
    forced_mode: str | None = None
    """What `initgraph` opens, whatever it is asked for."""
    screen: Screen | None = None
    colors: RgbColors | None = None
    modes: tuple[str | Mode, ...] = DRIVER_MODES[VGA]
    """The present driver's, by number."""
    error: int = GraphError.grOk
    """For `graphresult` while there is no screen to keep it."""
    complaint: str = ""
    """Why `initgraph` failed, until the program asks."""
    in_graphics: bool = False
    seed: int = 1
    """The state of the random numbers."""
    words: list[str] = field(default_factory=list)
    """Typed, and not yet taken by `scanf`."""
    _teletype: Teletype | None = None

    def running(self) -> Pc:
        """Closing the window ends the program at its next call."""
        if self.pc.closed:
            self.close_graphics()
            raise SystemExit(0)
        return self.pc

    def graphics(self) -> Screen:
        if self.screen is not None and not self.pc.closed:
            return self.screen
        self.running()
        if not self.complaint:
            raise RetroError("graphics are not initialised: call initgraph first")
        say(self.complaint)
        ending = NoGraphicsExit(self.complaint)
        ending.code = 1
        raise ending

    def open_graphics(self, mode: str | Mode, title: str | None = None, scale: int | None = None) -> None:
        self._switch_on(find_mode(mode), title, scale)
        self.screen = Screen(mode)
        self.colors = RgbColors(self.screen)
        self.error, self.complaint, self.in_graphics, self._teletype = GraphError.grOk, "", True, None
        self.pc.show(self.screen)

    def leave_graphics(self) -> None:
        """The text screen takes the monitor when something is first written to it."""
        self.in_graphics, self._teletype = False, None

    def close_graphics(self) -> None:
        self.leave_graphics()
        self.screen = None
        self.pc.close()

    def teletype(self) -> Teletype:
        self.running()
        if self._teletype is None and self.screen and self.in_graphics:
            self._teletype = Teletype(GraphicsCells(self.screen))
        elif self._teletype is None:
            self._switch_on(TextCells.MODE)
            cells = TextCells()
            self._teletype = teletype = Teletype(cells)
            self.pc.show(cells.screen, lambda milliseconds: cells.frame(milliseconds, teletype.cursor))
        return self._teletype

    def shut_down(self) -> None:
        """DOS left the text screen standing when a program ended. A window cannot, so the terminal gets its words."""
        cells = self._teletype.cells if self._teletype else None
        self.close_graphics()
        if isinstance(cells, TextCells) and isinstance(self.pc, DesktopPc) and not self.pc.closed:
            cells.print()

    def _switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        try:
            self.running().switch_on(mode, title, scale)
        except RetroError as error:
            raise SystemExit(f"retro: {error}") from None


_computers: list[Computer] = []


def computer() -> Computer:
    if not _computers:
        is_headless = os.environ.get("RETRO_HEADLESS", "0") not in ("", "0")
        _computers.append(Computer(HeadlessPc() if is_headless else DesktopPc()))
        atexit.register(_computers[0].shut_down)
    return _computers[-1]


@contextlib.contextmanager
def using(other: Computer) -> Iterator[None]:
    _computers.append(other)
    try:
        yield
    finally:
        _computers.pop().shut_down()
