"""The host: one window, in which a playlist runs."""

import contextlib
import importlib
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from retro.capture.keys import CaptureKeys
from retro.errors import RetroError
from retro.host.display.geometry import first_window_size
from retro.host.display.window import on_display_lost, open_window
from retro.host.driver import Driver
from retro.host.event_loop import run_event_loop
from retro.host.interrupts import Interrupts
from retro.host.overlay import signs
from retro.host.overlay.overlay import Overlay
from retro.host.playable import Playable, Playlist
from retro.host.sound.loudspeaker import Loudspeaker
from retro.host.startup.boot_screen import boot_screen
from retro.host.startup.garbage import resume_collection
from retro.host.startup.kernel_loader import KernelLoader
from retro.machine.settings import SettingsFile
from retro.video.modes import MODES, Mode, find_mode
from retro.video.scanout import Image

_PROGRESS_FRAME_SECONDS = 0.1
_IDLE_SHARE, _LEAST_IDLE_SECONDS = 0.6, 0.001


@dataclass(frozen=True)
class WindowOptions:
    mode: str
    """The mode that the window's first size is for."""
    data_folder: Path
    scale: int | None = None
    fullscreen: bool = False
    mute: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    """Flags, which override the remembered settings of the same names."""


class Host:
    """The `on_` methods are pyglet's window events.

    What runs is changed by the playlist, and how it is shown and heard by `settings`, which every frame obeys.
    """

    def __init__(self, options: WindowOptions, *, otherwise: str) -> None:
        self._notices = signs.Notices()
        self.notify = self._notices.tell
        self._settings_file = SettingsFile(options.data_folder, self.notify, **options.settings)
        self.settings = self._settings_file.settings
        filter_name = self.settings.filter
        self._window = open_window(
            lambda desktop: first_window_size(find_mode(options.mode), options.scale, filter_name, desktop),
            fullscreen=options.fullscreen,
            otherwise=otherwise,
        )
        # These import OpenGL, which is known to work only now.
        from retro.host.display.display import Display
        from retro.host.input.controls import Controls

        self._display = Display(self._window, filter_name, self.settings.monitor)
        self._loudspeaker = Loudspeaker(muted=options.mute)
        self._controls = Controls(self._window, self._display, self._intercept)
        self._captures = CaptureKeys(options.data_folder / "captures", self.notify)
        self._interrupts = Interrupts()
        self._overlay: Overlay | None = None
        """None while something is loading."""
        self._closing = self._hidden = self._switch_on_release = False
        self._pointer_shown = True
        self._window.push_handlers(self)

    def run(self, playlist: Playlist, *, kernels: bool = True) -> None:
        """Returns when the playlist ends, or the window is closed."""

        def finish() -> None:
            with contextlib.closing(self._loudspeaker), contextlib.closing(playlist):
                self._captures.stop_gif(self._display.frame)

        def steps() -> Generator[float, None, None]:
            try:
                yield from self._steps(playlist, kernels)
            finally:
                finish()  # before pyglet's loop ends, since on macOS that may end the process

        on_display_lost(finish)
        # On macOS this also takes the signals back from pyglet, which would answer them with `terminate:`.
        with self._interrupts.deferred(), contextlib.closing(self._window), contextlib.closing(steps()) as running:
            run_event_loop(self._window, running, finish)

    def _steps(self, playlist: Playlist, kernels: bool) -> Iterator[float]:
        """The host's whole life. It yields how long pyglet may wait for input before it goes on."""
        playable = next(playlist, None)
        if playable and kernels:
            yield from self._power_on(playable.cartridge.title)
        while playable and not self._closing:
            try:
                yield from self._wait_for(playable.load(), playable.cartridge.title)
                if not self._closing:
                    yield from self._play(playable)
            except RetroError as error:
                playable = _throw(playlist, error)
            else:
                playable = None if self._closing else next(playlist, None)

    def _power_on(self, title: str) -> Iterator[float]:
        with contextlib.closing(KernelLoader()) as loader:
            if loader.compiling:
                self._display.show(boot_screen(title, 0, 0, compiling=True))
            loader.start()
            while not self._closing and not loader.wait(_PROGRESS_FRAME_SECONDS):
                self._interrupts.check()
                self._display.show(boot_screen(title, loader.progress, 0, compiling=loader.compiling))
                yield 0

    def _wait_for(self, work: Iterable[float], title: str) -> Generator[float, None, bool]:
        """Slow work shows its progress: on the boot screen, or in mid-game over the picture. Says if there was any."""
        shown, worked = time.perf_counter(), False
        for progress in work:
            worked = True
            if time.perf_counter() - shown > _PROGRESS_FRAME_SECONDS:
                self._interrupts.check()
                self._loudspeaker.follow(None)
                if self._overlay and self._display.frame:
                    self._display.show(self._display.frame, [signs.progress(min(progress, 1))])
                else:
                    self._display.show(boot_screen(title, 1, min(progress, 1), compiling=False))
                yield 0
                shown = time.perf_counter()
                if self._closing:
                    break
        return worked

    def _play(self, playable: Playable) -> Iterator[float]:
        overlay = Overlay(playable, self.settings, self._controls, self._notices)
        driver = Driver(playable, overlay, self._controls, self._captures)
        mode = None
        try:
            while not (playable.finished or overlay.leaving or self._closing):
                self._interrupts.check()
                if self._overlay:
                    was_halted, was_used = not overlay.speed, overlay.update(time.perf_counter())
                    if (yield from self._wait_for(playable.work(), "")) or was_halted:
                        driver.restart_clock()
                    if self._closing:
                        break
                    driver.advance(visible=not self._hidden, redraw=was_used)
                self._settings_file.save_changes()
                self._loudspeaker.volume, self._loudspeaker.music = self.settings.volume / 100, self.settings.music
                self._loudspeaker.follow(driver.now_playing if overlay.speed == 1 else None)
                if driver.frame.mode != mode:
                    self._announce(playable.cartridge.title, driver.frame.mode, is_change=bool(mode and playable.mode))
                    mode = driver.frame.mode
                if not self._hidden:
                    self._show(overlay.frame or driver.frame, overlay)
                if not self._overlay:
                    self._overlay = overlay
                    self._finish_starting()
                    driver.restart_clock()
                playable.use_idle_time(max(driver.seconds_to_wait() * _IDLE_SHARE, _LEAST_IDLE_SECONDS))
                yield driver.seconds_to_wait()
            self._settings_file.save_changes()
        finally:
            self._overlay = None
            self._captures.stop_gif(self._display.frame)
            self._loudspeaker.follow(None)

    def _finish_starting(self) -> None:
        """What can wait until the first frame is up."""
        self._loudspeaker.open()
        self._controls.find_gamepads()
        importlib.import_module("filelock")  # slow, and better now than at a save in mid-game
        resume_collection()

    def _announce(self, title: str, mode: Mode, *, is_change: bool) -> None:
        self._window.set_caption(f"retro - {title}{f' - {mode.name}' if mode.name in MODES else ''} (F2: help)")
        if is_change:
            self._notices.add(f"mode: {mode.name}, {mode.width}x{mode.height}", "mode")

    def _show(self, frame: Image, overlay: Overlay) -> None:
        if overlay.wants_pointer != self._pointer_shown:
            self._pointer_shown = overlay.wants_pointer
            self._window.set_mouse_visible(self._pointer_shown)
        self._display.filter, self._display.monitor = self.settings.filter, self.settings.monitor
        self._display.show(frame, overlay.signs(filming=self._captures.is_recording_gif))

    def _intercept(self, key: str, shift: bool) -> bool:
        """Acts on the console's own keys, and says whether it took this one."""
        overlay, frame = self._overlay, self._display.frame
        if overlay:
            overlay.regain_focus()
        if key == "f11":
            self._switch_on_release = True
        elif key == "f5":
            self._loudspeaker.muted = not self._loudspeaker.muted
            self._notices.add(f"sound: {'off' if self._loudspeaker.muted else 'on'}", "sound")
        elif key == "f9" and self._captures.is_recording_gif:
            self._captures.stop_gif(frame)
        elif key == "f9" and overlay:
            self._captures.start_gif(overlay.title)
        elif key == "f12" and overlay and frame:
            self._captures.screenshot(overlay.title, frame)
        else:
            return overlay is not None and overlay.press(key, shift=shift)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Full screen waits for this, since X11 may make a new window, which would never hear of the release."""
        if self._switch_on_release:
            self._switch_on_release = False
            self._window.set_fullscreen(not self._window.fullscreen)
            self._controls.on_deactivate()
            self._display.invalidate()

    def on_deactivate(self) -> None:
        if self._overlay:
            self._overlay.lose_focus()

    def on_activate(self) -> None:
        self._hidden = False
        if self._overlay:
            self._overlay.regain_focus()

    def on_hide(self) -> None:
        self._hidden = True
        self.on_deactivate()

    def on_show(self) -> None:
        self._hidden = False

    def on_expose(self) -> None:
        self._hidden = False
        self._display.invalidate()

    def on_draw(self) -> None:
        """Windows asks for this while the window is being dragged."""
        self._display.paint()

    def on_close(self) -> bool:
        self._closing = True
        return True


def _throw(playlist: Playlist, error: RetroError) -> Playable | None:
    try:
        return playlist.throw(error)
    except StopIteration:
        return None
