"""The host: it runs a playlist on some devices, and knows nothing of what they are."""

import contextlib
import sys
import time
from collections.abc import Generator, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from retro.errors import RetroError
from retro.host.devices import Clipboard, Devices, Steps
from retro.host.display.display import Display
from retro.host.display.geometry import first_window_size
from retro.host.driver import Driver
from retro.host.input.controls import Controls
from retro.host.overlay import signs
from retro.host.overlay.overlay import Overlay
from retro.host.playable import Playable, Playlist
from retro.host.startup.boot_screen import boot_screen
from retro.host.startup.garbage import resume_collection
from retro.host.startup.kernel_loader import KernelLoader
from retro.machine.settings import SettingsFile
from retro.video.modes import MODES, Mode, find_mode
from retro.video.raster import DRAWING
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


def _open_devices(options: WindowOptions, filter_name: str, otherwise: str) -> Devices:
    if sys.platform == "emscripten":
        from retro.host.page.page import Page  # it imports the page's JavaScript

        return Page(mute=options.mute)
    from retro.host.window import Window  # pyglet is for desktops only

    return Window(
        lambda desktop: first_window_size(find_mode(options.mode), options.scale, filter_name, desktop),
        fullscreen=options.fullscreen,
        mute=options.mute,
        otherwise=otherwise,
    )


class Host:
    """What runs is changed by the playlist, and how it is shown and heard by `settings`, which every frame obeys."""

    def __init__(self, options: WindowOptions, *, otherwise: str) -> None:
        self._notices = signs.Notices()
        self.notify = self._notices.tell
        self._settings_file = SettingsFile(options.data_folder, self.notify, **options.settings)
        self.settings = self._settings_file.settings
        self._devices = _open_devices(options, self.settings.filter, otherwise)
        self.display = Display(self._devices.surface, self.settings.filter, self.settings.monitor)
        self.controls = Controls(self.display, self._intercept)
        self._loudspeaker = self._devices.loudspeaker
        self._captures = self._devices.capture_keys(options.data_folder / "captures", self.notify)
        self.playing: Playable | None = None
        self._overlay: Overlay | None = None
        """Both are None while something is loading."""
        self._closing = self._hidden = False
        self._pointer_shown = True

    def run(self, playlist: Playlist) -> None:
        """Goes on until the playlist ends, or the player leaves."""

        def finish() -> None:
            with contextlib.closing(self._loudspeaker), contextlib.closing(playlist):
                self._captures.stop_gif(self.display.frame)

        def steps() -> Steps:
            try:
                yield from self._steps(playlist)
            finally:
                finish()

        self._devices.run(self, steps(), finish)

    @property
    def clipboard(self) -> Clipboard | None:
        return self._devices.clipboard

    def set_focus(self, has_focus: bool) -> None:
        self._hidden &= not has_focus
        if self._overlay:
            self._overlay.set_focus(has_focus)

    def set_visible(self, is_visible: bool) -> None:
        self._hidden = not is_visible
        if is_visible:
            self.display.invalidate()
        else:
            self.set_focus(False)

    def close(self) -> None:
        self._closing = True

    def _steps(self, playlist: Playlist) -> Iterator[float]:
        playable = next(playlist, None)
        if playable and not DRAWING.is_loaded:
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
                self.display.show(boot_screen(title, 0, 0, compiling=True))
            loader.start()
            while not self._closing and not loader.wait(_PROGRESS_FRAME_SECONDS):
                self.display.show(boot_screen(title, loader.progress, 0, compiling=loader.compiling))
                yield 0

    def _wait_for(self, work: Iterable[float], title: str) -> Generator[float, None, bool]:
        """Slow work shows its progress: on the boot screen, or in mid-game over the picture. Says if there was any."""
        shown, worked = time.perf_counter(), False
        for progress in work:
            worked = True
            if time.perf_counter() - shown > _PROGRESS_FRAME_SECONDS:
                self._loudspeaker.follow(None)
                if self._overlay and self.display.frame:
                    self.display.show(self.display.frame, [signs.progress(min(progress, 1))])
                else:
                    self.display.show(boot_screen(title, 1, min(progress, 1), compiling=False))
                yield 0
                shown = time.perf_counter()
                if self._closing:
                    break
        return worked

    def _play(self, playable: Playable) -> Iterator[float]:
        overlay = Overlay(playable, self.settings, self.controls, self._notices)
        driver = Driver(playable, overlay, self.controls, self._captures)
        mode = None
        try:
            while not (playable.finished or overlay.leaving or self._closing):
                if self._overlay:
                    was_halted, was_used = not overlay.speed, overlay.update(time.perf_counter())
                    playable.pause(not overlay.speed)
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
                    self.playing, self._overlay = playable, overlay
                    self._devices.finish_starting()
                    resume_collection()
                    driver.restart_clock()
                playable.use_idle_time(max(driver.seconds_to_wait() * _IDLE_SHARE, _LEAST_IDLE_SECONDS))
                yield driver.seconds_to_wait()
            self._settings_file.save_changes()
        finally:
            self.playing = self._overlay = None
            self._captures.stop_gif(self.display.frame)
            self._loudspeaker.follow(None)

    def _announce(self, title: str, mode: Mode, *, is_change: bool) -> None:
        self._devices.set_caption(f"retro - {title}{f' - {mode.name}' if mode.name in MODES else ''} (F2: help)")
        if is_change:
            self._notices.add(f"mode: {mode.name}, {mode.width}x{mode.height}", "mode")

    def _show(self, frame: Image, overlay: Overlay) -> None:
        if overlay.wants_pointer != self._pointer_shown:
            self._pointer_shown = overlay.wants_pointer
            self._devices.show_pointer(self._pointer_shown)
        self.display.filter, self.display.monitor = self.settings.filter, self.settings.monitor
        self.display.show(frame, overlay.signs(filming=self._captures.is_recording_gif))

    def _intercept(self, key: str, shift: bool) -> bool:
        """Acts on the console's own keys, and says whether it took this one."""
        overlay, frame = self._overlay, self.display.frame
        if overlay:
            overlay.set_focus(True)
        if key == "f11":
            self._devices.switch_full_screen()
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


def _throw(playlist: Playlist, error: RetroError) -> Playable | None:
    try:
        return playlist.throw(error)
    except StopIteration:
        return None
