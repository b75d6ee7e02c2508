"""The host: one window, in which programs run one after another."""

import contextlib
import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from pathlib import Path

from retro.capture.captures import Captures
from retro.errors import RetroError
from retro.host.display.geometry import first_window_size
from retro.host.display.window import open_window
from retro.host.overlay.signs import Overlay
from retro.host.pacer import Pacer
from retro.host.program import Program
from retro.host.sound.loudspeaker import Loudspeaker
from retro.host.startup.boot_screen import boot_screen
from retro.host.startup.garbage import resume_collection
from retro.host.startup.kernel_loader import KernelLoader
from retro.reporting import say
from retro.video.modes import MODES, find_mode

Programs = Generator[Program, None, None]
"""Resumed when its last program has finished. If that one failed, the error is thrown into it."""

_BOOT_FRAME_SECONDS = 0.1


@dataclass(frozen=True)
class WindowOptions:
    mode: str
    """The mode that the window's first size is for."""
    data_folder: Path
    scale: int | None = None
    fullscreen: bool = False
    filter: str = "sharp"
    mute: bool = False


class Host:
    """The `on_` methods are pyglet's window events."""

    def __init__(self, options: WindowOptions, *, otherwise: str) -> None:
        self._window = open_window(
            lambda desktop: first_window_size(find_mode(options.mode), options.scale, options.filter, desktop),
            fullscreen=options.fullscreen,
            otherwise=otherwise,
        )
        # These import OpenGL, which is known to work only now.
        from retro.host.display.display import Display
        from retro.host.input.controls import Controls

        self.display = Display(self._window, options.filter)
        self.loudspeaker = Loudspeaker(muted=options.mute)
        self._controls = Controls(self._window, self.display, self._intercept)
        self._overlay = Overlay()
        self._captures = Captures(options.data_folder / "captures", self.notify)
        self._program: Program | None = None
        """None while one is loading."""
        self._closing = False
        self._switch_on_release = False
        self._window.push_handlers(self)

    def notify(self, message: str) -> None:
        """On the window for a moment, and on the terminal, where a path can be copied."""
        self._overlay.notify(message, time.perf_counter())
        say(message)

    def run(self, programs: Programs, *, kernels: bool = True) -> None:
        """Returns when there are no more programs, or the window is closed."""
        import pyglet

        steps = self._steps(programs, kernels)
        endings: list[BaseException] = []

        def step(_: float) -> None:
            # All is finished before the loop ends, since on macOS that may end the process.
            try:
                pyglet.clock.schedule_once(step, next(steps))
            except BaseException as ending:  # on macOS it could not pass through the system's own loop
                endings.append(ending)
                pyglet.app.exit()

        pyglet.clock.schedule_once(step, 0)
        with contextlib.closing(self._window), contextlib.closing(steps):
            pyglet.app.run(None)
        if endings and not isinstance(endings[0], StopIteration):
            raise endings[0]

    def _steps(self, programs: Programs, kernels: bool) -> Generator[float, None, None]:
        """The host's whole life. It yields how long pyglet may wait for input before it goes on."""
        with contextlib.closing(programs), contextlib.closing(self.loudspeaker):
            program = next(programs, None)
            if program:
                yield from self._power_on(program.cartridge.title, kernels)
            while program and not self._closing:
                try:
                    yield from self._load(program)
                    yield from self._play(program)
                except RetroError as error:
                    program = _throw(programs, error)
                else:
                    program = None if self._closing else next(programs, None)

    def _power_on(self, title: str, kernels: bool) -> Iterator[float]:
        if not kernels:
            self._find_devices()
            return
        with contextlib.closing(KernelLoader()) as loader:
            self.display.show(boot_screen(title, 0, 0, compiling=loader.compiling))
            loader.start()
            self._find_devices()
            while not self._closing and not loader.wait(_BOOT_FRAME_SECONDS):
                self.display.show(boot_screen(title, loader.progress, 0, compiling=loader.compiling))
                yield 0

    def _find_devices(self) -> None:
        self.loudspeaker.open()
        self._controls.find_gamepads()

    def _load(self, program: Program) -> Iterator[float]:
        shown = time.perf_counter()
        for progress in program.load():
            if time.perf_counter() - shown > _BOOT_FRAME_SECONDS:
                self.display.show(boot_screen(program.cartridge.title, 1, min(progress, 1), compiling=False))
                yield 0
                shown = time.perf_counter()
            if self._closing:
                return

    def _play(self, program: Program) -> Iterator[float]:
        cartridge = program.cartridge
        self._controls.begin(cartridge.gamepad)
        self._window.set_mouse_visible(not cartridge.draws_pointer)
        self._program = program
        resume_collection()
        pacer, mode = Pacer(cartridge.tick_rate, time.perf_counter()), None
        try:
            while not (program.finished or self._closing):
                advanced = self._advance(program, pacer)
                self.loudspeaker.follow(None if self._overlay.halts_play else program.sounding())
                if advanced or not mode:
                    frame = program.frame()
                if frame.mode != mode:
                    shown_mode = f" - {frame.mode.name}" if frame.mode.name in MODES else ""
                    self._window.set_caption(f"retro - {cartridge.title}{shown_mode} (F2: help)")
                    if mode:
                        self._announce("mode", f"{frame.mode.name}, {frame.mode.width}x{frame.mode.height}")
                    mode = frame.mode
                signs = self._overlay.signs(cartridge, time.perf_counter(), filming=self._captures.is_filming)
                self.display.show(frame, signs)
                yield pacer.seconds_to_next(time.perf_counter())
        finally:
            self._program = None
            self._captures.stop_gif(self.display.frame)
            self.loudspeaker.follow(None)

    def _advance(self, program: Program, pacer: Pacer) -> bool:
        """Runs the ticks that are due, and says whether there were any."""
        due, rate = pacer.ticks_due(time.perf_counter()), program.cartridge.tick_rate
        if self._overlay.halts_play:
            self._controls.discard_presses()
            due = int(self._controls.wants_next_mode)  # a change of mode takes a tick, so that it is recorded
        for _ in range(due):
            if not program.finished:
                program.tick(self._controls.take(1 / rate))
                self._captures.tick(program.frame, rate)
        return due > 0

    def _announce(self, topic: str, state: str) -> None:
        self._overlay.notify(f"{topic}: {state}", time.perf_counter(), topic)

    def _intercept(self, key: str) -> bool:
        """Acts on the host's own keys. F8 is not among them: a change of mode belongs in the recording."""
        overlay, program = self._overlay, self._program
        overlay.unfocused = False
        taken = True
        if key == "f11":
            self._switch_on_release = True
        elif key == "f7":
            self.display.next_filter()
            self._announce("filter", self.display.filter)
        elif key == "f5":
            self.loudspeaker.muted = not self.loudspeaker.muted
            self._announce("sound", "off" if self.loudspeaker.muted else "on")
        elif key == "f6":
            overlay.paused, overlay.helping = not (overlay.paused or overlay.helping), False
        elif key == "f2" or (key == "escape" and overlay.helping):
            overlay.helping = not overlay.helping
        elif key == "f9" and self._captures.is_filming:
            self._captures.stop_gif(self.display.frame)
        elif key == "f9" and program:
            self._captures.start_gif(program.cartridge.title)
        elif key == "f12" and program and self.display.frame:
            self._captures.screenshot(program.cartridge.title, self.display.frame)
        else:
            taken = False
        return taken

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Full screen waits for this, since X11 may make a new window, which would never hear of the release."""
        if self._switch_on_release:
            self._switch_on_release = False
            self._window.set_fullscreen(not self._window.fullscreen)
            self._controls.on_deactivate()
            self.display.invalidate()

    def on_deactivate(self) -> None:
        if self._program and self._program.waits_for_player:
            self._overlay.unfocused = True

    def on_activate(self) -> None:
        self._overlay.unfocused = False

    def on_expose(self) -> None:
        self.display.invalidate()

    def on_draw(self) -> None:
        """Windows asks for this while the window is being dragged."""
        self.display.paint()

    def on_close(self) -> bool:
        self._closing = True
        return True


def _throw(programs: Programs, error: RetroError) -> Program | None:
    try:
        return programs.throw(error)
    except StopIteration:
        return None
