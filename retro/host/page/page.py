"""A page's devices, as the host sees them. The browser keeps the clock, and asks for each step."""

import json
from collections.abc import Callable
from pathlib import Path

import page_devices

from retro.audio.limits import RATE
from retro.audio.mixer import Mixer
from retro.audio.output import Pcm
from retro.capture.keys import CaptureKeys
from retro.errors import RetroError
from retro.host.devices import Clipboard, Listener, Steps
from retro.host.page.input import PageInput
from retro.host.page.keys import keys_to_show
from retro.host.page.surface import PageSurface
from retro.host.playable import Playable
from retro.host.sound.loudspeaker import Loudspeaker
from retro.reporting import report
from retro.video.raster import kernels
from retro.video.scanout import Image


class _Downloads(CaptureKeys):
    def screenshot(self, title: str, frame: Image) -> None:
        page_devices.screen.download(title, frame.rgba())

    def start_gif(self, title: str) -> None:
        self._notify("a browser cannot record a GIF")


class Page:
    """`static/main.js` calls the methods from `step` on."""

    clipboard: Clipboard | None = None

    def __init__(self, *, mute: bool) -> None:
        kernels()  # there are no threads to load them in the background
        self.surface = PageSurface(page_devices.screen)
        self.loudspeaker = Loudspeaker(muted=mute)
        self._mixer: Mixer | None = None
        self._playable: Playable | None = None
        self._state: tuple[bool, bool] | None = None

    def capture_keys(self, folder: Path, notify: Callable[[str], None]) -> CaptureKeys:
        return _Downloads(folder, notify)

    def run(self, host: Listener, steps: Steps, finish: Callable[[], None]) -> None:
        """Returns at once."""
        self._host, self._steps, self.input = host, steps, PageInput(host.controls)
        page_devices.attach(self, RATE)

    def finish_starting(self) -> None:
        page_devices.reveal()

    def set_caption(self, caption: str) -> None:
        """The page keeps its title, which a bookmark takes."""

    def show_pointer(self, is_shown: bool) -> None:
        page_devices.screen.showPointer(is_shown)

    def switch_full_screen(self) -> None:
        page_devices.switchFullScreen()

    def step(self) -> float | None:
        """The seconds until the next, or None after the last."""
        try:
            wait = next(self._steps, None)
        except RetroError as error:
            report(error)
            page_devices.fail(str(error))
            return None
        if self._host.playing and self._host.playing is not self._playable:
            self._playable = self._host.playing
            page_devices.showKeys(json.dumps(keys_to_show(self._playable.cartridge)))
        if self._playable and (state := (self._playable.is_typing, self.loudspeaker.muted)) != self._state:
            self._state = state
            page_devices.showState(*state)
        return wait

    def tick(self) -> int:
        """The launcher is no game, and has none."""
        return self._playable.game.position if self._playable and self._playable.game else 0

    def mix(self, count: int) -> Pcm:
        self._mixer = self._mixer or Mixer()
        return self.loudspeaker.frames(self._mixer, count)

    def resize(self, width: int, height: int) -> None:
        self.surface.resize(width, height)

    def restore(self) -> None:
        self.surface.restore()
        self._host.display.invalidate()

    def set_focus(self, has_focus: bool) -> None:
        if not has_focus:
            self.input.release_all()
        self._host.set_focus(has_focus)

    def set_visible(self, is_visible: bool) -> None:
        """A phone ends a hidden page without a word, so the place for Continue is kept now."""
        self._host.set_visible(is_visible)
        if not is_visible and self._host.playing:
            self.input.release_all()
            self._host.playing.keep_place()

    def close(self) -> None:
        self._steps.close()
