"""The devices of a desktop: pyglet's window and gamepads, the sound device, and the signals of a terminal."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from retro import libraries
from retro.capture.keys import CaptureKeys
from retro.host.devices import Clipboard, Listener, Steps
from retro.host.display.display import Surface
from retro.host.display.window import on_display_lost, open_window
from retro.host.event_loop import run_event_loop
from retro.host.interrupts import Interrupts
from retro.host.sound.miniaudio_device import MiniaudioLoudspeaker


class Window:
    """The `on_` methods are pyglet's window events."""

    def __init__(
        self, size: Callable[[tuple[int, int]], tuple[int, int]], *, fullscreen: bool, mute: bool, otherwise: str
    ) -> None:
        self._window = open_window(size, fullscreen=fullscreen, otherwise=otherwise)
        from retro.host.display.renderer import Renderer  # it imports OpenGL, which is known to work only now

        self.surface: Surface = Renderer(self._window)
        self.loudspeaker = MiniaudioLoudspeaker(muted=mute)
        self.clipboard: Clipboard | None = self._window
        self._interrupts = Interrupts()
        self._switch_on_release = False

    def capture_keys(self, folder: Path, notify: Callable[[str], None]) -> CaptureKeys:
        return CaptureKeys(folder, notify)

    def run(self, host: Listener, steps: Steps, finish: Callable[[], None]) -> None:
        """Returns when the steps end."""
        from retro.host.input.window_input import WindowInput  # and so does this

        self._host, self._input = host, WindowInput(self._window, host.controls)
        self._window.push_handlers(self)
        on_display_lost(finish)
        # On macOS this also takes the signals back from pyglet, which would answer them with `terminate:`.
        with self._interrupts.deferred(), contextlib.closing(self._window), contextlib.closing(steps):
            run_event_loop(self._window, self._until_interrupted(steps), finish)

    def _until_interrupted(self, steps: Steps) -> Steps:
        with contextlib.closing(steps):  # before pyglet's loop ends, since on macOS that may end the process
            for wait in steps:
                yield wait
                self._interrupts.check()

    def finish_starting(self) -> None:
        self.loudspeaker.open()
        self._host.controls.gamepads.discover()
        _ = libraries.filelock  # slow to import, and better now than at a save in mid-game

    def set_caption(self, caption: str) -> None:
        self._window.set_caption(caption)

    def show_pointer(self, is_shown: bool) -> None:
        self._window.set_mouse_visible(is_shown)

    def switch_full_screen(self) -> None:
        self._switch_on_release = True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        """Full screen waits for this, since X11 may make a new window, which would never hear of the release."""
        if self._switch_on_release:
            self._switch_on_release = False
            self._window.set_fullscreen(not self._window.fullscreen)
            self._input.on_deactivate()
            self._host.display.invalidate()

    def on_deactivate(self) -> None:
        self._host.set_focus(False)

    def on_activate(self) -> None:
        self._host.set_focus(True)

    def on_hide(self) -> None:
        self._host.set_visible(False)

    def on_show(self) -> None:
        self._host.set_visible(True)

    on_expose = on_show

    def on_draw(self) -> None:
        """Windows asks for this while the window is being dragged."""
        self._host.display.paint()

    def on_close(self) -> bool:
        self._host.close()
        return True
