"""The other end of `DesktopPc`'s pipes: the ordinary host, running something that only relays."""

import contextlib
import os
import pickle
import sys
import threading
from collections.abc import Iterable, Sequence
from typing import BinaryIO

from retro.audio.now_playing import NowPlaying, steady_tone
from retro.classic.pc.desktop import MEASURE, READY
from retro.classic.pc.keycodes import TICK_RATE
from retro.errors import RetroError
from retro.host.display.window import desktop_size
from retro.host.loop import Host, WindowOptions
from retro.host.playable import Playable, Playlist
from retro.machine.cartridge import Cartridge, Scene
from retro.machine.events import Event
from retro.storage.folder_store import default_data_folder
from retro.video.modes import Mode
from retro.video.scanout import Still


def _send(message: object, pipe: BinaryIO) -> None:
    with contextlib.suppress(OSError):  # the program has ended, as its other pipe is about to show
        pipe.write(pickle.dumps(message))


class _Relay(Playable):
    def __init__(self, title: str, mode: Mode, incoming: BinaryIO, outgoing: BinaryIO) -> None:
        self.cartridge = Cartridge(title, Scene, tick_rate=TICK_RATE)
        self._incoming, self._outgoing = incoming, outgoing
        self._frame = Still(mode, b"\0\0\0\xff" * mode.width * mode.height)
        self._hertz = 0.0
        self._has_ended = False

    @property
    def finished(self) -> bool:
        return self._has_ended

    def load(self) -> Iterable[float]:
        """By now the host has compiled the kernels behind its boot screen, and the program finds them in the cache."""
        threading.Thread(target=self._receive, daemon=True).start()
        _send(READY, self._outgoing)
        return ()

    def tick(self, events: Sequence[Event]) -> None:
        _send(list(events), self._outgoing)

    def now_playing(self) -> NowPlaying:
        return steady_tone(self._hertz)

    def frame(self) -> Still:
        return self._frame

    def _receive(self) -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                message = pickle.load(self._incoming)
                if isinstance(message, Still):
                    self._frame = message
                else:
                    self._hertz = message
        self._has_ended = True


def _only(relay: _Relay) -> Playlist:
    yield relay


def main() -> None:
    if MEASURE in sys.argv:
        print(*desktop_size())
        return
    # Files of its own: a thread that is still reading sys.stdin would stop the interpreter from exiting.
    incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb", buffering=0)
    sys.stdout = sys.stderr
    title, mode, scale = pickle.load(incoming)
    try:
        host = Host(WindowOptions(mode, default_data_folder(), scale), otherwise="retro run --headless")
    except RetroError as error:
        _send(str(error), outgoing)
    else:
        host.run(_only(_Relay(title, mode, incoming, outgoing)))


if __name__ == "__main__":
    with contextlib.suppress(KeyboardInterrupt):  # the program gets the same Ctrl+C, and reports it
        main()
