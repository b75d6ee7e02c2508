"""Opening the pyglet window, and saying what is wrong when there is no display for it."""

import os
import sys
from collections.abc import Callable
from typing import Any, NoReturn

import pyglet

from retro.errors import RetroError
from retro.host.quiet import silenced_stderr
from retro.reporting import say

# These have to be set before any of pyglet's submodules is imported.
pyglet.options.shadow_window = False
pyglet.options.debug_gl = False

_INSTALL = "on Debian: apt install libgl1 libglx-mesa0 libgl1-mesa-dri"
_xlib_callbacks: list[object] = []
"""Kept alive here, since Xlib holds only their addresses."""


def desktop_size() -> tuple[int, int]:
    screen = pyglet.display.get_display().get_default_screen()
    return screen.width, screen.height


def open_window(size: Callable[[tuple[int, int]], tuple[int, int]], *, fullscreen: bool, otherwise: str) -> Any:
    """`size` is given the desktop's. `otherwise` is the way to run without a window, for the error message."""
    try:
        with silenced_stderr():
            window = _window_class()(*size(desktop_size()), caption="retro", resizable=True)
    except Exception as error:  # pyglet has a different class for every platform and every cause
        if type(error).__name__ == "NoSuchDisplayException" or "X11" in str(error):
            name = os.environ.get("DISPLAY")
            cause = f"cannot open the display {name}" if name else "there is no display"
            raise RetroError(f"{cause}: run it on a desktop (X11 or XWayland), or use {otherwise}") from None
        advice = _INSTALL if sys.platform == "linux" else "update the graphics driver"
        raise RetroError(
            f"cannot start OpenGL 3.3 ({error or type(error).__name__}): {advice}, or use {otherwise}"
        ) from None
    window.set_minimum_size(160, 120)
    if fullscreen:
        window.set_fullscreen(True)
    return window


def on_display_lost(finish: Callable[[], None]) -> None:
    """When its server dies, Xlib ends the process from inside whichever call notices. This has `finish` run first."""
    if sys.platform != "linux":
        return
    from pyglet.libs.x11 import xlib

    def end(_: object) -> NoReturn:
        try:
            say("the display has gone")
            finish()
        except RetroError as error:
            say(str(error))
        finally:
            os._exit(1)  # any tidier way out would call Xlib again

    _xlib_callbacks.append(xlib.XIOErrorHandler(end))
    xlib.XSetIOErrorHandler(_xlib_callbacks[-1])


class _SameSizeAfterFullScreen:
    """A base for the window class. On macOS pyglet notes the size in Retina pixels, and restores it as points."""

    fullscreen: bool
    _width: int
    _height: int

    def set_fullscreen(self, fullscreen: bool = True) -> None:
        size = (self._width, self._height)  # in the units in which a window is made, on every system
        was_windowed = not self.fullscreen
        super().set_fullscreen(fullscreen)  # type: ignore[misc]
        if was_windowed:
            self._windowed_size = size


def _window_class() -> Any:
    from retro.host.input.layouts import SteadyX11Keys, name_cocoa_letters  # it imports pyglet.window

    name_cocoa_letters()
    return type("Window", (SteadyX11Keys, _SameSizeAfterFullScreen, pyglet.window.Window), {})
