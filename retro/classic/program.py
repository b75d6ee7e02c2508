"""The running program: what C's libraries kept in their globals, and the PC that they act on."""

import atexit
import contextlib
import functools
import os
import runpy
import sys
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from retro.classic.drivers import Drivers, Modes
from retro.classic.pc.base import Pc
from retro.classic.pc.desktop import DesktopPc
from retro.classic.pc.headless import HeadlessPc
from retro.classic.pc.mouse_driver import MouseDriver
from retro.classic.screens.cells import GraphicsCells, TextCells, text_mode
from retro.classic.screens.classic_screen import ClassicScreen, WindowMode
from retro.classic.screens.teletype import Teletype
from retro.errors import RetroError
from retro.reporting import say
from retro.video.constants import GraphError
from retro.video.drivers import VGA
from retro.video.fonts.numbering import NumberedFonts
from retro.video.modes import Mode
from retro.video.pictures import Picture


class NoGraphicsExit(RetroError, SystemExit):  # noqa: N818 - it ends the program, as SystemExit does
    """The program drew after `initgraph` had failed. The cause has been reported, so it needs no traceback."""


@functools.cache
def _unopened_screen() -> ClassicScreen:
    return ClassicScreen("vga")


@dataclass
class Program:
    pc: Pc
    forced_mode: str | None = None
    """What `initgraph` opens, whatever it is asked for."""
    screen: ClassicScreen | None = None
    drivers: Drivers = field(default_factory=Drivers)
    modes: Modes = field(default_factory=lambda: Drivers().modes(VGA))
    """The present driver's."""
    mode_number: int = 2
    may_be_for_winbgim: bool = False
    fonts: NumberedFonts = field(default_factory=lambda: NumberedFonts(None))
    """They may be installed before `initgraph`, and last until `closegraph`."""
    pictures: dict[Hashable, Picture] = field(default_factory=dict)
    """What `readimagefile` has read for this screen, the latest last."""
    mouse_driver: MouseDriver = field(default_factory=MouseDriver)
    mouse_handlers: dict[int, Callable[[int, int], object]] = field(default_factory=dict)
    text_size: tuple[int, int] = (80, 25)
    """The text screen's columns and rows."""
    last_text_size: tuple[int, int] = (80, 25)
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

    @property
    def shows_text(self) -> bool:
        """Whether the text screen is on the monitor."""
        return self._teletype is not None and isinstance(self._teletype.cells, TextCells)

    def running(self) -> Pc:
        """Closing the window ends the program at its next call."""
        if self.pc.closed:
            self.close_graphics()
            raise SystemExit(0)
        return self.pc

    def ready_pc(self) -> Pc:
        """The one on which a screen would now be opened."""
        return self.running()

    def graphics(self) -> ClassicScreen:
        if self.screen is not None and not self.pc.closed:
            return self.screen
        self.running()
        if not self.complaint:
            raise RetroError("graphics are not initialised: call initgraph first")
        say(self.complaint)
        ending = NoGraphicsExit(self.complaint)
        ending.code = 1
        raise ending

    def screen_to_ask(self) -> ClassicScreen:
        """C programs often ask before `initgraph`. They get the answers of the screen that `DETECT` will open."""
        if self.pc.closed:
            self.running()
        return self.screen or _unopened_screen()

    @property
    def mode_shown(self) -> Mode:
        return (self.pc.screen or _unopened_screen()).mode

    def open_graphics(self, mode_number: int, title: str | None = None, scale: int | None = None) -> None:
        mode = self.modes[mode_number]
        self._switch_on(mode, title, scale)
        self.screen = ClassicScreen(mode, self.fonts, may_become_winbgim=self.may_be_for_winbgim)
        self.mode_number = mode_number
        self.error, self.complaint, self.in_graphics, self._teletype = GraphError.grOk, "", True, None
        self.pictures.clear()
        self.pc.show(self.screen)

    def leave_graphics(self) -> None:
        """The text screen takes the monitor when something is first written to it."""
        if self.screen and self.in_graphics:
            self.pc.last_shown.note_unless_cleared(self.screen)
            self.in_graphics, self._teletype = False, None

    def open_text(self, columns: int, rows: int) -> None:
        self.leave_graphics()
        self.text_size, self._teletype = (columns, rows), None
        self.teletype()

    def close_graphics(self) -> None:
        """A program that has used the text screen keeps its window, to go back there."""
        had_own_size, was_drawing = self.screen and isinstance(self.screen.mode, WindowMode), self.in_graphics
        self.leave_graphics()
        self.screen, self.fonts = None, NumberedFonts(None)
        if self.pc.closed or had_own_size or not self._uses_text_screen:
            self._switch_off()
        elif was_drawing:
            self.pc.darken()

    def teletype(self) -> Teletype:
        self.running()
        if self._teletype is None and self.screen and self.in_graphics:
            self._teletype = Teletype(GraphicsCells(self.screen))
        elif self._teletype is None:
            self._switch_on(text_mode(self.text_size[0]))
            cells, self._uses_text_screen = TextCells(*self.text_size), True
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
            self.ready_pc().switch_on(mode, title, scale)
        except RetroError as error:
            raise SystemExit(f"retro: {error}") from None


class _ProcessProgram(Program):
    """That of plain `python`. One process may run many programs, so nothing of one window is left for the next."""

    @property
    def is_headless(self) -> bool:
        return super().is_headless or os.environ.get("RETRO_HEADLESS", "0") not in ("", "0")

    def ready_pc(self) -> Pc:
        if self.pc.screen is None and self.is_headless:
            self.pc = HeadlessPc()
        return super().ready_pc()

    def _switch_off(self) -> None:
        super()._switch_off()
        self.pc, self.mouse_driver, self.mouse_handlers = DesktopPc(), MouseDriver(), {}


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
