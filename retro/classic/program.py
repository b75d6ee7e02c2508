"""The running program: what C's libraries kept in their globals, and the PC that they act on."""

import atexit
import contextlib
import copy
import os
import runpy
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from retro.classic.pc.base import Pc
from retro.classic.pc.desktop import DesktopPc
from retro.classic.pc.headless import HeadlessPc
from retro.classic.screens.cells import GraphicsCells, TextCells
from retro.classic.screens.rgb_colors import RgbColors
from retro.classic.screens.teletype import Teletype
from retro.classic.screens.window_screen import WindowMode, WindowScreen
from retro.errors import RetroError
from retro.reporting import say
from retro.video.constants import GraphError
from retro.video.drivers import DRIVER_MODES, VGA
from retro.video.modes import Mode, find_mode
from retro.video.screen import Screen


class NoGraphicsExit(RetroError, SystemExit):  # noqa: N818 - it ends the program, as SystemExit does
    """The program drew after `initgraph` had failed. The cause has been reported, so it needs no traceback."""


@dataclass
class Program:
    pc: Pc
    forced_mode: str | None = None
    """What `initgraph` opens, whatever it is asked for."""
    screen: Screen | None = None
    colors: RgbColors = field(init=False, repr=False)
    """Those of `screen`."""
    modes: tuple[str | Mode, ...] = DRIVER_MODES[VGA]
    """The present driver's, by number."""
    error: int = GraphError.grOk
    """For `graphresult` while there is no screen to keep it."""
    complaint: str = ""
    """Why `initgraph` failed, until the program asks."""
    in_graphics: bool = False
    seed: int | None = None
    """The state of the random numbers, which C and Pascal start differently."""
    typed: str = ""
    """What `scanf` and `getchar` have left of a line."""
    _teletype: Teletype | None = None
    _uses_text_screen: bool = False

    @property
    def is_headless(self) -> bool:
        return isinstance(self.pc, HeadlessPc)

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
        self.screen = WindowScreen(mode) if isinstance(mode, WindowMode) else Screen(mode)
        self.colors = RgbColors(self.screen)
        self.error, self.complaint, self.in_graphics, self._teletype = GraphError.grOk, "", True, None
        self.pc.earlier_drawing = None
        self.pc.show(self.screen)

    def leave_graphics(self) -> None:
        """The text screen takes the monitor when something is first written to it."""
        if self.screen and self.in_graphics:
            self.pc.earlier_drawing = copy.copy(self.screen)
            self.in_graphics, self._teletype = False, None

    def close_graphics(self) -> None:
        """A program that has used the text screen keeps its window, to go back there."""
        had_own_size, was_drawing = isinstance(self.screen, WindowScreen), self.in_graphics
        self.leave_graphics()
        self.screen = None
        if self.pc.closed or had_own_size or not self._uses_text_screen:
            self._switch_off()
        elif was_drawing:
            self.pc.darken()

    def teletype(self) -> Teletype:
        self.running()
        if self._teletype is None and self.screen and self.in_graphics:
            self._teletype = Teletype(GraphicsCells(self.screen))
        elif self._teletype is None:
            self._switch_on(TextCells.MODE)
            cells, self._uses_text_screen = TextCells(), True
            self._teletype = teletype = Teletype(cells)
            self.pc.show(cells.screen, lambda milliseconds: cells.frame(milliseconds, teletype.cursor))
        return self._teletype

    def shut_down(self) -> None:
        """DOS left the text screen standing when a program ended. A window cannot, so the terminal gets its words."""
        cells = self._teletype.cells if self._teletype else None
        if isinstance(cells, TextCells) and not (self.is_headless or self.pc.closed):
            cells.print()
        self.leave_graphics()
        self._switch_off()

    def _switch_off(self) -> None:
        self.screen, self._teletype, self._uses_text_screen = None, None, False
        self.pc.close()

    def _switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        try:
            self.running().switch_on(mode, title, scale)
        except RetroError as error:
            raise SystemExit(f"retro: {error}") from None


class _ProcessProgram(Program):
    """That of plain `python`. One process may run many programs, so nothing of one window is left for the next."""

    @property
    def is_headless(self) -> bool:
        return super().is_headless or os.environ.get("RETRO_HEADLESS", "0") not in ("", "0")

    def _switch_on(self, mode: Mode, title: str | None = None, scale: int | None = None) -> None:
        if self.pc.screen is None and self.is_headless:
            self.pc = HeadlessPc()
        super()._switch_on(mode, title, scale)

    def _switch_off(self) -> None:
        super()._switch_off()
        self.pc = DesktopPc()


_programs: list[Program] = [_ProcessProgram(DesktopPc())]
atexit.register(_programs[0].shut_down)


def this_program() -> Program:
    return _programs[-1]


@contextlib.contextmanager
def using(other: Program) -> Iterator[None]:
    _programs.append(other)
    try:
        yield
    finally:
        _programs.pop().shut_down()


def run_file(path: Path, program: Program) -> dict[str, object]:
    """As `python FILE` would. Returns the file's globals."""
    argv, search_path = sys.argv, sys.path.copy()
    sys.argv = [str(path)]
    sys.path.append(str(path.absolute().parent))  # last, so that a file named like a library cannot replace it
    try:
        with using(program):
            return runpy.run_path(str(path), run_name="__main__")
    finally:
        sys.argv, sys.path[:] = argv, search_path
