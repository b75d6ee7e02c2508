"""The boundary between the host and its devices, which are those of a desktop's window or of a browser's page."""

from collections.abc import Callable, Generator
from pathlib import Path
from typing import Protocol

from retro.capture.keys import CaptureKeys
from retro.host.display.display import Display, Surface
from retro.host.input.controls import Controls
from retro.host.playable import Playable
from retro.host.sound.loudspeaker import Loudspeaker

Steps = Generator[float, None, None]
"""A host's whole life. Each step yields the seconds for which the devices may wait before they take the next."""


class Listener(Protocol):
    """What the devices tell the host."""

    controls: Controls
    display: Display
    playing: Playable | None
    """None while something is loading."""

    def set_focus(self, has_focus: bool) -> None: ...

    def set_visible(self, is_visible: bool) -> None: ...

    def close(self) -> None:
        """The player wants to leave."""


class Clipboard(Protocol):
    def get_clipboard_text(self) -> str: ...

    def set_clipboard_text(self, text: str) -> None: ...


class Devices(Protocol):
    clipboard: Clipboard | None
    """Invitations pass through it, so without one the launcher offers no game with a friend."""

    @property
    def surface(self) -> Surface: ...

    @property
    def loudspeaker(self) -> Loudspeaker: ...

    def capture_keys(self, folder: Path, notify: Callable[[str], None]) -> CaptureKeys: ...

    def run(self, host: Listener, steps: Steps, finish: Callable[[], None]) -> None:
        """Takes the steps, and reports to the host between them. `finish` is for an end that cannot wait for a step."""

    def finish_starting(self) -> None:
        """The first frame is up, so whatever could wait for that may be done."""

    def set_caption(self, caption: str) -> None: ...

    def show_pointer(self, is_shown: bool) -> None: ...

    def switch_full_screen(self) -> None: ...
